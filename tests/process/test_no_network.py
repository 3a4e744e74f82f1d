"""Playing, hosting and speaking never connect to anything or look up a name, with any engine."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.process.isolated import traced
from tests.support.environment import missing
from tests.support.programs import NARRATOR, WITHOUT_KOKORO

# ONNX Runtime's first upload comes nine seconds after it is loaded, and this game lasts longer than that.
GAME = "roles: 2 werewolves, 3 villagers, tanner\nstyle: quick\ndiscussion: 0\npauses: {default: 0}\n"
HOST = ("host", "--bind", "127.0.0.1", "--port", "0")
VOICES = {
    "recordings": "",
    "system": "voice: system",
    "kokoro": "lines: {dawn.wake: Up you get.}",
    "piper": "voice: piper:en_US-ljspeech-medium",
}

pytestmark = pytest.mark.model


@pytest.fixture
def new_user(tmp_path):
    """A function that makes the home folder of a user who has downloaded the models, and has done nothing else."""
    if not (find_spec("huggingface_hub") and os.environ.get("NARRATOR_VOICES")):
        missing("needs the neural engines, their models in the hub's cache, and Kokoro's voices in NARRATOR_VOICES")
    from huggingface_hub import constants

    def new_user(name):
        (hub := tmp_path / name / ".cache/huggingface/hub").parent.mkdir(parents=True)
        hub.symlink_to(constants.HF_HUB_CACHE)
        return tmp_path / name

    return new_user


def assert_silent(trace, user):
    assert trace.attempts == [], user.name
    assert not (user / ".cache/Microsoft").exists(), "ONNX Runtime keeps events there, to send them later"
    assert "Warning" not in trace.output, "another voice took over, or there was no speaker"
    assert any(user.glob(".cache/werewolf-narrator/clips/*.flac")) is (user.name != "recordings")


def test_a_game_played_aloud_by_each_engine(new_user, speaker, system_voice):
    def play(user):
        (user / "set.yaml").write_text(GAME + VOICES[user.name])
        return traced([*NARRATOR, "play", "set.yaml"], user)

    users = list(map(new_user, VOICES))
    with ThreadPoolExecutor(len(users)) as threads:  # the games take real time
        for user, trace in zip(users, threads.map(play, users), strict=True):
            assert trace.status == 0 and "Now the Werewolves" in trace.output, trace.output
            assert_silent(trace, user)


@pytest.mark.parametrize(("voice", "program"), [("recordings", WITHOUT_KOKORO), ("kokoro", NARRATOR)])
def test_a_hosted_game(new_user, voice, program):
    trace = traced([*program, *HOST], user := new_user(voice))
    assert trace.status == 130 and "RIFF" in trace.output, trace.output
    assert_silent(trace, user)


LISTENER = "import socket; server = socket.create_server(('127.0.0.1', 0)); address = server.getsockname()\n"
CHILD = "import socket, time; time.sleep(0.2); socket.socket(type=socket.SOCK_DGRAM).sendto(b'', {address})"


@pytest.mark.parametrize(
    "attempt",
    [
        "import ctypes; ctypes.CDLL(None).gethostbyname(b'nowhere.invalid')",
        "import atexit; atexit.register(socket.create_connection, address)",
        f"import subprocess, sys; subprocess.Popen([sys.executable, '-c', f{CHILD!r}])",
    ],
    ids=["a look-up in native code", "a connection at exit", "a datagram from a child that lives on"],
)
def test_an_attempt_is_seen(tmp_path, attempt):
    Path("attempt.py").write_text(LISTENER + attempt)
    trace = traced([sys.executable, "attempt.py"], tmp_path)
    assert (trace.status, trace.output) == (0, "") and trace.attempts
