"""The speech engines on computers unlike this one."""

import io
import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from narrator.speech import phonemes
from narrator.speech.engines import kokoro, system_voice, system_voice_child
from narrator.speech.engines.kokoro import installed as kokoro_installed
from narrator.speech.errors import EngineError
from narrator.wording import built_in
from tests.support.environment import ROOT, missing

ALBERT, EDDY = "com.apple.speech.synthesis.voice.Albert", "com.apple.eloquence.es-ES.Eddy"
DANIEL, SAMANTHA = "com.apple.voice.compact.en-GB.Daniel", "com.apple.voice.compact.en-US.Samantha"
MONICA = "com.apple.voice.compact.es-ES.Monica"
MACOS = {ALBERT: "en_US", DANIEL: "en_GB", EDDY: "es_ES", MONICA: "es_ES", SAMANTHA: "en_US"}


@pytest.fixture
def chosen_voice(monkeypatch):
    """Runs the child with a mock pyttsx3, which fails to list voices unless it is given some."""

    def choose(platform, language, usual, voices=None):
        engine = MagicMock()
        engine.getProperty = ({"voice": usual} | ({"voices": voices} if voices else {})).__getitem__
        job = io.StringIO(json.dumps({"language": language, "rate": 160, "files": {"a.wav": "Hello"}}))
        monkeypatch.setitem(sys.modules, "pyttsx3", SimpleNamespace(init=lambda: engine, Engine=lambda: engine))
        monkeypatch.setattr(system_voice_child, "sys", SimpleNamespace(platform=platform, stdin=job))
        system_voice_child.main()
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
    job = io.StringIO(json.dumps({"language": "en", "rate": 160, "files": {str(path): "Hello"}}))
    monkeypatch.setitem(sys.modules, "pyttsx3", SimpleNamespace(init=lambda: first, Engine=new_engine))
    monkeypatch.setattr(system_voice_child, "sys", SimpleNamespace(platform="linux", stdin=job))
    assert (system_voice_child.main(), path.read_text()) == (0, "160")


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


@pytest.mark.parametrize(("language", "expected"), [("en", "Anna"), ("es", "Helena"), ("fr", "Both"), ("de", None)])
def test_a_windows_voice_may_have_several_languages_or_none(chosen_voice, monkeypatch, language, expected):
    tokens = [
        SimpleNamespace(Id=name, GetAttribute=attributes.__getitem__)
        for name, attributes in {
            "Nameless": {},
            "Blank": {"Language": ""},
            "Anna": {"Language": "409;9"},
            "Both": {"Language": "809;40C"},
            "Helena": {"Language": "C0A"},
        }.items()
    ]
    comtypes = MagicMock(COMError=KeyError)
    comtypes.client.CreateObject().GetVoices.return_value = tokens
    monkeypatch.setitem(sys.modules, "comtypes", comtypes)
    monkeypatch.setitem(sys.modules, "comtypes.client", comtypes.client)
    assert chosen_voice("win32", language, "Nameless") == expected


@pytest.mark.platform
def test_a_service_that_the_system_voice_leaves_running_is_not_waited_for(tmp_path, monkeypatch):
    service = "import os, time\nwhile os.path.exists('wanted'): time.sleep(0.05)"
    (wanted := tmp_path / "wanted").touch()
    (child := tmp_path / "child.py").write_text(
        f"import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', {service!r}])\nsys.exit(3)"
    )
    monkeypatch.setattr(system_voice, "_CHILD", child)
    try:
        with pytest.raises(EngineError, match="no voice for the language"):
            next(system_voice.SystemVoice("xx").synthesise(["Hello"]))
    finally:
        wanted.unlink()


@pytest.mark.parametrize("folder", ["Łucja é", "long"])
@pytest.mark.model
@pytest.mark.platform
def test_espeak_works_wherever_it_is_installed(tmp_path, folder):
    if not kokoro_installed():
        missing("needs the neural extra")
    import espeakng_loader

    user = tmp_path / (folder if folder != "long" else "x" * max(1, 175 - len(str(tmp_path))))
    shutil.copytree(espeakng_loader.__path__[0], user / "espeakng_loader")
    (user / "tmp").mkdir()
    code = "from narrator.speech.phonemes import phonemes; print(ascii(phonemes('your eyes', 'en-us')))"
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (user, ROOT))), "TMPDIR": str(user / "tmp")}
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | paths, capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (0, ascii("jʊɹ ˈIz")), done.stderr
    assert not list((user / "tmp").iterdir())


@pytest.mark.platform
def test_with_no_folder_that_suits_espeak_it_is_not_started(tmp_path, monkeypatch):
    (data := tmp_path / "Łucja" / "data").mkdir(parents=True)
    monkeypatch.setattr(phonemes, "_temporary_folders", lambda: [str(data.parent), str(tmp_path / "absent")])
    with pytest.raises(EngineError, match="short path and no accents"):
        phonemes.usable_espeak_data(data)


@pytest.mark.parametrize(
    ("machine", "version", "too_new"),
    [("x86_64", (3, 14), True), ("x86_64", (3, 13), False), ("arm64", (3, 14), False)],
)
def test_an_intel_mac_is_told_which_python_the_neural_extra_needs(monkeypatch, machine, version, too_new):
    monkeypatch.setattr(kokoro, "sys", SimpleNamespace(platform="darwin", version_info=version))
    monkeypatch.setattr(kokoro.platform, "machine", lambda: machine)
    assert ("Python 3.13 or older" in built_in.english().words(kokoro._how_to_install())) is too_new
