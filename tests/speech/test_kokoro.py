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
from narrator.speech.engines import kokoro
from narrator.system.reporter import Reporter
from narrator.wording import built_in
from tests.support.environment import missing


@pytest.mark.parametrize("has_full", [False, True])
@pytest.mark.model
def test_the_quantised_model_is_downloaded_unless_the_full_one_is_cached(neural, monkeypatch, tmp_path, has_full):
    import huggingface_hub
    import onnxruntime

    snapshot = tmp_path / "models--onnx-community--Kokoro-82M-v1.0-ONNX" / "snapshots" / "old"
    (snapshot / "onnx").mkdir(parents=True)
    (snapshot / "tokenizer.json").write_text('{"model": {"vocab": {}}}')
    if has_full:
        (snapshot / "onnx" / "model.onnx").touch()
    downloads = []
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda _, name: downloads.append(name) or name)
    monkeypatch.setattr(onnxruntime, "InferenceSession", lambda path, providers: Path(path).name)
    loaded, _ = kokoro.load_model.__wrapped__()
    assert loaded == ("model.onnx" if has_full else "model_quantized.onnx")
    assert downloads == ([] if has_full else ["onnx/model_quantized.onnx"])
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
    ("machine", "version", "too_new"),
    [("x86_64", (3, 14), True), ("x86_64", (3, 13), False), ("arm64", (3, 14), False)],
)
def test_an_intel_mac_is_told_which_python_the_neural_extra_needs(monkeypatch, machine, version, too_new):
    monkeypatch.setattr(kokoro, "sys", SimpleNamespace(platform="darwin", version_info=version))
    monkeypatch.setattr(kokoro.platform, "machine", lambda: machine)
    assert ("Python 3.13 or older" in built_in.english().words(kokoro._how_to_install())) is too_new
