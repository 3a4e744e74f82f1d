"""Closed or full streams, and an early Ctrl-C, end the program with a plain message or none."""

import os
import subprocess
import sys

import pytest

from tests.support.programs import NARRATOR

pytestmark = pytest.mark.platform

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX streams")


def shell(line):
    """Run a shell line in which "$@" is the program, and return its exit status and standard error."""
    done = subprocess.run(["sh", "-c", line, "sh", *NARRATOR], capture_output=True, text=True, timeout=60)
    return done.returncode, done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("command", ["script", "--help", "presets starter-5", "host --bind 127.0.0.1 --port 0"])
def test_output_to_a_full_disk(command):
    said = "Error: cannot write the output: No space left on device. Send it somewhere else\n"
    assert shell(f'"$@" {command} >/dev/full') == (1, said)


@posix
def test_closed_streams():
    assert shell('"$@" script >&-') == shell('"$@" roles <&- 2>&-') == (0, "")
    assert shell('"$@" script nothing 2>&-')[0] == 2


@posix
@pytest.mark.parametrize("command", ["script", "host --bind 127.0.0.1 --port 0"])
def test_a_reader_that_has_gone(command):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*NARRATOR, *command.split()], stdout=writing, stderr=subprocess.PIPE, timeout=60)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


INTERRUPTED = """
import signal, sys
module = sys.argv.pop()
class Finder:
    def find_spec(self, name, *_):
        if name == module:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                if name == "numpy":
                    raise ImportError("as a compiled module does") from None
                raise
sys.meta_path.insert(0, Finder())
from narrator.cli import main
main()
"""


@pytest.mark.parametrize("module", ["narrator.text", "click", "yaml", "numpy"])
def test_ctrl_c_while_the_program_is_still_being_imported(module):
    done = subprocess.run([sys.executable, "-c", INTERRUPTED, "check", module], capture_output=True)
    assert (done.returncode, done.stderr.strip()) == (130, b"")


def test_advice_names_the_command_as_it_was_typed(monkeypatch, capsys):
    from narrator.cli import process

    monkeypatch.setattr(process.signal, "signal", lambda *_: None)
    for arguments, advice in (
        (["script", "nothing"], "`werewolf-narrator presets`"),
        (["-h"], " werewolf-narrator new"),
    ):
        monkeypatch.setattr(sys, "argv", ["bin/werewolf-narrator", *arguments])
        process.run()
        assert advice in "".join(capsys.readouterr())
