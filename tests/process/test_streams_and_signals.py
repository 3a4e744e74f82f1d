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


# Python runs this as it starts. It sends Ctrl-C at the first import or call of the name in MOMENT.
INTERRUPTER = """
import os, signal, sys
how, wanted = os.environ["MOMENT"].split()
def interrupt():
    signal.raise_signal(signal.SIGINT)
class Finaliser:
    def __del__(self):
        interrupt()
class HalfMade:
    def __del__(self):
        raise ValueError
class Finder:
    def find_spec(self, name, *_):
        if name == wanted and how == "finaliser":
            Finaliser()
        elif name == wanted and how == "exec":
            exec("interrupt()")  # as dataclasses and named tuples are made
        elif name == wanted:
            try:
                interrupt()
            except KeyboardInterrupt:
                if name == "yaml":
                    HalfMade()
                if name == "numpy":
                    raise ImportError("as a compiled module does") from None
                raise
def trace(frame, *_):
    if f"{frame.f_globals.get('__name__')}:{frame.f_code.co_name}" == wanted:
        sys.settrace(None)
        interrupt()
sys.settrace(trace) if how == "call" else sys.meta_path.insert(0, Finder())
"""


@pytest.fixture
def interrupted(tmp_path, monkeypatch):
    """A function that runs Python with these arguments, interrupts it at a moment, and returns how it ended."""
    (tmp_path / "site").mkdir()
    (tmp_path / "site/sitecustomize.py").write_text(INTERRUPTER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    (tmp_path / "site/werewolf-narrator").write_text("from narrator.cli import main\nmain()")  # as pip writes it

    def interrupted(moment, *arguments):
        monkeypatch.setenv("MOMENT", moment)
        done = subprocess.run([sys.executable, *arguments], capture_output=True, timeout=60)
        return done.returncode, done.stderr.strip()

    return interrupted


@pytest.mark.parametrize("program", ["-m narrator", "site/werewolf-narrator"])
@pytest.mark.parametrize(
    "moment",
    [
        "call narrator:_is_the_command",
        "import narrator.errors",
        "import narrator.cli",
        "call narrator.cli:main",
        "import narrator.text",
        "import click",
        "import yaml",
        "import numpy",
        "finaliser yaml",
        "exec yaml",
    ],
)
def test_ctrl_c_while_the_program_is_still_being_imported(interrupted, program, moment):
    assert interrupted(moment, *program.split(), "render", "-o", "a.wav") == (130, b"")


@pytest.mark.parametrize("program", ["own.py", "-m own narrator"])
def test_a_program_that_imports_the_package_keeps_its_own_ctrl_c(interrupted, write, program):
    write("try:\n    import narrator\nexcept KeyboardInterrupt:\n    raise SystemExit(7)", "own.py")
    assert interrupted("import narrator.errors", *program.split()) == (7, b"")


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
