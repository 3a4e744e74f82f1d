"""Odd paths, streams and signals give a plain refusal, or nothing: never an unexpected error."""

import os
import subprocess
import sys

import pytest

import narrator
from tests.support.programs import NARRATOR

pytestmark = pytest.mark.platform

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX streams, links and signals")
TAKE_A_PATH = [
    "script {}", "script --ambience {}.wav", "script --voice {}", "script --language {}", "judge {}", "judge --set {}",
    "play --resume {}", "new {}", "presets {}", "host {}", "recording-list -o {}", "render -o {}.wav",
    "render --subtitles {}.vtt", "render --discussion 0 --clips {}",
]  # fmt: skip


@pytest.mark.parametrize("command", TAKE_A_PATH)
@pytest.mark.parametrize("path", ["a" * 300, "a" * 300 + "/b", "file/b", pytest.param("loop", marks=posix)], ids=len)
def test_an_impossible_path_is_refused(run, tmp_path, command, path):
    (tmp_path / "file").touch()
    for name in ("loop", "loop.wav", "loop.vtt") if path == "loop" else ():
        (tmp_path / name).symlink_to(name)
    result = run(*command.format(path).split())
    assert result.status == 2 and result.err.startswith("Error: ") and len(result.err) < 600


def test_impossible_values_through_the_api(tmp_path):
    role_set, huge = narrator.load_role_set("starter-3"), 10**5000
    for attempt in (
        lambda: narrator.load_role_set("a\0b"),
        lambda: narrator.load_role_set("~a\0b"),
        lambda: narrator.load_role_set({"roles": "6 wolves", "ambience": "a\0b", "voice": "\0", "language": "\0"}),
        lambda: narrator.judge("a\0b"),
        lambda: narrator.render(role_set, "a\0b.wav"),
        lambda: narrator.load_role_set({"roles": {"werewolf": huge}}),
        lambda: narrator.load_role_set({"roles": "6 wolves", "players": huge}),
        lambda: narrator.load_role_set({"roles": "6 wolves", "players": "9" * 5000}),
        lambda: narrator.load_role_set({"roles": "9" * 5000 + " wolves"}),
        lambda: narrator.judge({huge: 1}),
    ):
        with pytest.raises(narrator.InputError) as refusal:
            attempt()
        assert "\0" not in str(refusal.value)


@pytest.mark.parametrize("arguments", ["script a \x1b]0;x\x07", "--\x1b[2J", "\x1b[2J", "play --night \x1b[2J"])
def test_an_escape_in_an_argument_is_not_echoed(run, arguments):
    result = run(*arguments.split())
    assert result.status == 2 and "Usage" in result.err and "\x1b" not in result.err and "\x07" not in result.err


def shell(line):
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
