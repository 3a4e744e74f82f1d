"""A neural engine that is installed but does not work never stops a game that another voice can speak."""

import sys

import pytest

import narrator
from narrator.speech.announcer import Announcer
from narrator.speech.engines import downloads, kokoro, model_files, onnx_runtime
from narrator.speech.engines.system_voice import SystemVoice
from narrator.system.reporter import Reporter
from tests.sound.helpers import CARDS, SHORT, tone


@pytest.fixture
def break_library(monkeypatch, tmp_path, new_worker):
    """A function that makes the engines look installed, and one of their libraries run this code when imported."""
    monkeypatch.setattr(kokoro, "installed", lambda: True)
    monkeypatch.setattr(downloads, "download", lambda *_: pytest.fail("a download for an engine that cannot run"))
    monkeypatch.setattr(SystemVoice, "synthesise", lambda _, texts: (tone(seconds=0.2) for _ in texts))
    (tmp_path / "onnxruntime.py").write_text("def disable_telemetry_events(): pass")

    def break_library(name, code='raise ImportError("DLL load failed")'):
        (tmp_path / f"{name}.py").write_text(code)
        monkeypatch.syspath_prepend(tmp_path)
        for module in [module for module in sys.modules if module.partition(".")[0] == name]:
            monkeypatch.delitem(sys.modules, module)

    return break_library


@pytest.mark.parametrize("code", ["raise OSError", "import os; os._exit(1)"])
def test_an_english_game_goes_on_with_seat_numbers(break_library, monkeypatch, tmp_path, code):
    (tmp_path / "tokenizer.json").write_text('{"model": {"vocab": {}}}')
    (tmp_path / "af_heart.bin").write_bytes(bytes(522_240))
    monkeypatch.setattr(model_files, "cached", lambda _, name: tmp_path / name.rpartition("/")[2])
    break_library("espeakng_loader", code)
    announcer = Announcer.aloud(narrator.load_role_set({"roles": CARDS}), Reporter())
    announcer.expect(["Ada", "Ben", "Cleo"])
    list(announcer.introducing())
    assert announcer.says_numbers


@pytest.mark.parametrize(("library", "language"), [("onnxruntime", "es"), ("espeakng_loader", "de")])
def test_the_system_voice_takes_over_and_the_cause_is_named(break_library, run, library, language):
    break_library(library)
    result = run("render", *SHORT, "--language", language, "--subtitles", "a.vtt")
    assert result.status == 0 and "DLL load failed" in result.err


def test_the_doctor_does_not_call_a_broken_engine_ok(break_library, run, monkeypatch):
    break_library("onnxruntime")
    monkeypatch.setattr("narrator.cli.doctor._check_speaker", lambda _: "")
    monkeypatch.setattr("narrator.cli.doctor._check_recorded", lambda: "")
    report = run("doctor").out
    assert "Kokoro: cannot load ONNX Runtime" in report and "Piper: cannot load ONNX Runtime" in report


def test_ctrl_c_is_not_taken_for_a_broken_library(break_library):
    break_library("onnxruntime", "raise ImportError from KeyboardInterrupt()")
    with pytest.raises(KeyboardInterrupt):
        onnx_runtime.load()


def test_telemetry_is_turned_off_before_the_import_and_after_it(break_library, monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    seen = "import os\nseen = [os.environ['ORT_DISABLE_TELEMETRY']]\n"
    break_library("onnxruntime", f"{seen}def disable_telemetry_events(): seen.append('called')")
    assert onnx_runtime.load().seen == ["1", "called"]
    del sys.modules["onnxruntime"]
