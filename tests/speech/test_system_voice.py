"""The operating system's voice. A mock of pyttsx3 stands in for macOS and Windows."""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from narrator.sound.timing import RATE
from narrator.speech.engines import system_voice, system_voice_child
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.errors import EngineError
from tests.speech import jobs
from tests.support.speaker import find

ALBERT, EDDY = "com.apple.speech.synthesis.voice.Albert", "com.apple.eloquence.es-ES.Eddy"
DANIEL, SAMANTHA = "com.apple.voice.compact.en-GB.Daniel", "com.apple.voice.compact.en-US.Samantha"
MONICA = "com.apple.voice.compact.es-ES.Monica"
MACOS = {ALBERT: "en_US", DANIEL: "en_GB", EDDY: "es_ES", MONICA: "es_ES", SAMANTHA: "en_US"}


@pytest.fixture
def chosen_voice(monkeypatch):
    """A function that returns the voice which the child picks. Listing voices fails unless `voices` is given."""

    def choose(platform, language, usual, voices=None):
        engine = MagicMock()
        engine.getProperty = ({"voice": usual} | ({"voices": voices} if voices else {})).__getitem__
        monkeypatch.setitem(sys.modules, "pyttsx3", SimpleNamespace(init=lambda: engine, Engine=lambda: engine))
        monkeypatch.setattr(system_voice_child, "sys", SimpleNamespace(platform=platform))
        system_voice_child.write_files(language.lower(), 160, {"a.wav": "Hello"})
        return dict(call.args for call in engine.setProperty.call_args_list).get("voice")

    return choose


def test_a_line_is_spoken_again_if_espeak_dropped_its_rate(monkeypatch, tmp_path):
    path, rates = tmp_path / "a.wav", iter([200, 200, 160, 200])

    def new_engine():
        engine, rate = MagicMock(), next(rates)
        engine.getProperty = {"rate": rate}.__getitem__
        engine.isBusy = lambda: False
        engine.runAndWait = lambda: path.write_text(str(rate))
        return engine

    first = SimpleNamespace(getProperty={"voice": "en", "voices": [SimpleNamespace(id="en", languages=["en"])]}.get)
    monkeypatch.setitem(sys.modules, "pyttsx3", SimpleNamespace(init=lambda: first, Engine=new_engine))
    monkeypatch.setattr(system_voice_child, "sys", SimpleNamespace(platform="linux"))
    assert system_voice_child.write_files("en", 160, {str(path): "Hello"}) and path.read_text() == "160"


@pytest.mark.parametrize(
    ("language", "usual", "expected"),
    [
        ("en", DANIEL, DANIEL),
        ("en", None, SAMANTHA),
        ("en", MONICA, SAMANTHA),
        ("es", DANIEL, MONICA),
        ("fr", DANIEL, None),
    ],
)
def test_macos_does_not_get_a_novelty_voice(chosen_voice, language, usual, expected):
    voices = [SimpleNamespace(id=name, languages=[tag]) for name, tag in MACOS.items()]
    assert chosen_voice("darwin", language, usual, voices) == expected


@pytest.fixture
def sapi(monkeypatch):
    """Mocks of Windows' speech objects. `SpVoice` lists the older voices, and the category those of Settings."""

    def tokens(**voices):
        return [SimpleNamespace(Id=name, GetAttribute=attributes.__getitem__) for name, attributes in voices.items()]

    objects = SimpleNamespace(SpVoice=MagicMock(), SpFileStream=MagicMock(), SpObjectTokenCategory=MagicMock())
    objects.SpVoice.GetVoices.return_value = tokens(
        Nameless={},
        Blank={"Language": ""},
        Anna={"Language": "409;9"},
        Both={"Language": "809;40C"},
        Helena={"Language": "C0A"},
    )
    objects.SpObjectTokenCategory.EnumerateTokens.return_value = tokens(
        Mark={"Language": "409"}, Michael={"Language": "C07"}, Katja={"Language": "407"}
    )
    comtypes = MagicMock(COMError=KeyError)
    comtypes.client.CreateObject = lambda name: getattr(objects, name.removeprefix("SAPI."))
    monkeypatch.setitem(sys.modules, "comtypes", comtypes)
    monkeypatch.setitem(sys.modules, "comtypes.client", comtypes.client)
    return objects


@pytest.mark.parametrize(("language", "expected"), [("en", "Anna"), ("es", "Helena"), ("fr", "Both"), ("it", None)])
def test_a_windows_voice_may_have_several_languages_or_none(chosen_voice, sapi, language, expected):
    assert chosen_voice("win32", language, "Nameless") == expected
    assert not sapi.SpVoice.Speak.called


@pytest.mark.parametrize(("language", "expected"), [("de", "Katja"), ("de-AT", "Michael")])
def test_a_voice_from_windows_settings_speaks_into_the_file(chosen_voice, sapi, language, expected):
    chosen_voice("win32", language, "Anna")
    assert sapi.SpObjectTokenCategory.SetId.call_args.args[0].endswith(r"\Speech_OneCore\Voices")
    speaker, file = sapi.SpVoice, sapi.SpFileStream
    assert (speaker.Voice.Id, speaker.AudioOutputStream, speaker.Rate) == (expected, file, 0)
    assert (file.Open.call_args.args[0], speaker.Speak.call_args.args[0], file.Close.called) == ("a.wav", "Hello", True)


def test_a_windows_with_no_such_voices_lacks_the_language(chosen_voice, sapi):
    sapi.SpObjectTokenCategory.SetId.side_effect = KeyError
    assert chosen_voice("win32", "de", "Anna") is None and not sapi.SpVoice.Speak.called


@pytest.mark.platform
def test_a_service_that_the_system_voice_leaves_running_is_not_waited_for(tmp_path, monkeypatch):
    (wanted := tmp_path / "wanted").touch()
    monkeypatch.setattr(system_voice_child, "write_files", jobs.leave_a_service)
    try:
        with pytest.raises(EngineError, match="no voice for the language"):
            next(system_voice.SystemVoice("xx").synthesise(["Hello"]))
    finally:
        wanted.unlink()


def test_the_system_voice_writes_every_line_in_the_right_language(system_voice):
    short, long = SystemVoice("en").synthesise(["Yes.", "This sentence is a good deal longer than that."])
    assert 0.2 * RATE < len(short) < len(long) / 2
    if sys.platform == "linux":
        english, *others = (next(SystemVoice(code).synthesise(["97 99"])) for code in ("en", "es", "fr"))
        assert all(find(english[:RATE], other)[1] < 0.5 for other in others)
    with pytest.raises(EngineError, match="no voice for the language"):
        next(SystemVoice("xx").synthesise(["Hello"]))


@pytest.mark.platform
def test_a_hung_system_voice_is_given_up_on(monkeypatch):
    monkeypatch.setattr(system_voice_child, "write_files", jobs.hang)
    with pytest.raises(EngineError, match="no answer"):
        next(SystemVoice("en", time_limit=0.3).synthesise(["Hello"]))
