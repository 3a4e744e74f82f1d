"""The Kokoro engine."""

import os
from pathlib import Path
from types import SimpleNamespace

import pytest

import narrator
from narrator.engine.cues import Say
from narrator.sound.samples import RATE
from narrator.speech.announcer import Announcer
from narrator.speech.clips import cache
from narrator.speech.engines import kokoro, model_files, onnx_runtime
from narrator.speech.engines.kokoro import FULL, QUANTISED
from narrator.system.reporter import Reporter
from narrator.wording import built_in
from tests.support.environment import missing


@pytest.mark.parametrize(
    ("machine", "downloaded", "expected"),
    [
        ("x86_64", [], QUANTISED),
        ("AMD64", [QUANTISED, FULL], FULL),
        ("arm64", [], FULL),
        ("ARM64", [], FULL),
        ("aarch64", [], FULL),
        ("aarch64", [QUANTISED], QUANTISED),
    ],
)
def test_a_downloaded_model_is_used_or_else_the_one_for_the_processor(monkeypatch, machine, downloaded, expected):
    def fetch(repository, name, advice):
        Path("tokenizer.json").write_text('{"model": {"vocab": {}}}')
        return Path(name)

    monkeypatch.setattr(kokoro.platform, "machine", lambda: machine)
    monkeypatch.setattr(model_files, "cached", lambda _, name: name in downloaded)
    monkeypatch.setattr(model_files, "fetch", fetch)
    monkeypatch.setattr(onnx_runtime, "load", lambda: SimpleNamespace(InferenceSession=lambda path, providers: path))
    assert Path(kokoro.load_model.__wrapped__()[0]) == Path(expected)
    assert kokoro.Kokoro("ef_dora", "es", 1).identity == "kokoro ef_dora es 1", "the names of cached clips"


@pytest.mark.model
@pytest.mark.platform
def test_kokoro_speaks_other_voices_speeds_and_languages(neural):
    if not os.environ.get("NARRATOR_VOICES"):
        missing("needs Kokoro's model in the hub's cache, and its voices in NARRATOR_VOICES")

    def length(**settings):
        role_set = narrator.load_role_set({"roles": "2 werewolves, 4 villagers", **settings})
        return Announcer.aloud(role_set, Reporter()).speak(Say("warning.minute")).length / RATE

    assert 1.3 < length() / length(speed=1.7) < 2.1
    assert 0.5 < length(voice="bm_george") < 3
    assert 0.5 < length(language="es") < 3
    assert len(list(cache.cached_folder().iterdir())) == 3


@pytest.mark.parametrize(
    ("system", "machine", "bits", "version", "advice"),
    [
        ("darwin", "x86_64", 64, (3, 14), "use Python 3.13 or older"),
        ("darwin", "x86_64", 64, (3, 13), "install the neural extra"),
        ("darwin", "arm64", 64, (3, 14), "install the neural extra"),
        ("linux", "x86_64", 64, (3, 15), "use Python 3.14 or older"),
        ("linux", "aarch64", 32, (3, 11), "use a 64-bit Python"),
        ("win32", "AMD64", 32, (3, 13), "use a 64-bit Python"),
    ],
)
def test_the_advice_says_which_python_the_neural_extra_needs(monkeypatch, system, machine, bits, version, advice):
    monkeypatch.setattr(kokoro, "sys", SimpleNamespace(platform=system, version_info=version, maxsize=2 ** (bits - 1)))
    monkeypatch.setattr(kokoro.platform, "machine", lambda: machine)
    assert built_in.english().words(kokoro._how_to_install()).startswith(advice)
