import gc
import io
import signal
import sys
import threading
from dataclasses import dataclass

import pytest
from hypothesis import is_hypothesis_test, settings

from narrator import cli
from narrator.formats import languages
from narrator.formats.role_set import RoleSet
from narrator.rooms.common import own_languages
from narrator.speech.clips import vorbis_decoder
from narrator.speech.engines import kokoro
from narrator.wording import current
from tests.support import examples  # noqa: F401  (registers the profiles)
from tests.support.environment import ROOT, WINE, hide_engines, need
from tests.support.made_up_language import written
from tests.support.recordings import decoded_once
from tests.support.speaker import virtual_speaker

settings.load_profile("quick")
gc.set_threshold(100_000)  # as the command line does; frequent garbage collection only slows the tests

# A background job inherits an ignored Ctrl-C, and would pass that on to the programs under test.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in items:
        if "speaker" in item.fixturenames:
            item.add_marker("speaker")
        if is_hypothesis_test(item.obj):
            item.add_marker("sampled")


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests last to the end, so no garbage collection need look at them


@pytest.fixture(autouse=True)
def finished_speech(monkeypatch):
    """Let a test's speech threads end while its fakes are in place, or they would speak through the next test's."""
    earlier = set(threading.enumerate())
    yield
    for thread in set(threading.enumerate()) - earlier:
        if thread.name == "speech":
            thread.join(2)


@pytest.fixture(autouse=True)
def first_wordings(request, monkeypatch):
    """Give every line its first wording, so that a test can quote it, unless the test is marked `wordings`."""
    if not request.node.get_closest_marker("wordings"):
        worded = RoleSet.worded
        monkeypatch.setattr(RoleSet, "worded", lambda role_set, sections, seed: worded(role_set, sections, None))


@pytest.fixture(autouse=True)
def home(request, tmp_path, monkeypatch):
    """Each test has its own folders, no Kokoro unless it asks, and no way to the model hub."""
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))  # child processes run this checkout, not an installed copy
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each of them would compile the checkout again
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("NARRATOR_DEBUG", "1")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-speaker")
    monkeypatch.setattr(kokoro, "installed", lambda: False)
    if not request.node.get_closest_marker("model"):
        hide_engines(monkeypatch, tmp_path)
    monkeypatch.delenv("NARRATOR_LANGUAGE", raising=False)
    monkeypatch.setattr(current, "_chosen", None)
    monkeypatch.setattr(languages, "_held", {})
    monkeypatch.setattr(own_languages, "_offered", {})
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def shared_recordings(monkeypatch):
    """Decode each bundled recording once for all the tests, rather than in every game."""
    monkeypatch.setattr(vorbis_decoder, "decode", decoded_once)


@dataclass
class Result:
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command line in this process."""

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["narrator", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        monkeypatch.setattr(signal, "signal", lambda *_: None)
        with pytest.raises(SystemExit) as end:
            cli.main()
        return Result(end.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    def write(content, name="set.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write


@pytest.fixture
def made_up_language(tmp_path, monkeypatch, home):
    monkeypatch.setenv("NARRATOR_LANGUAGE", str(written(tmp_path)))


@pytest.fixture
def speaker(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("the virtual speaker is PulseAudio on Linux")
    for program in ("pulseaudio", "pactl", "parec"):
        need(program)
    with virtual_speaker() as speaker:
        monkeypatch.setenv("PULSE_SERVER", speaker.environment["PULSE_SERVER"])
        yield speaker


@pytest.fixture
def system_voice():
    if sys.platform == "linux":
        need("espeak-ng")
    if WINE:
        pytest.skip("Wine has no system voice")


@pytest.fixture
def simulate(monkeypatch):
    """Starts a command in this process, on a simulated terminal of 80x24 with a virtual clock."""
    from tests.support.simulated_terminal import ENVIRONMENT, SimulatedTerminal

    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    started = []
    yield lambda *arguments, **devices: started.append(SimulatedTerminal(arguments, **devices)) or started[-1]
    for each in started:
        each.close()


@pytest.fixture
def terminal():
    """Starts a command in a real pseudo-terminal of 80x24."""
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    from tests.support.pseudo_terminal import PseudoTerminal

    started = []
    yield lambda *command: started.append(PseudoTerminal(command)) or started[-1]
    for each in started:
        each.child.close(force=True)
