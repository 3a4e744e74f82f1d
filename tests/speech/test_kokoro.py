"""The Kokoro engine."""

import os
from types import SimpleNamespace

import pytest

import narrator
from narrator.engine.cues import Say
from narrator.sound.timing import RATE
from narrator.speech.announcer import Announcer
from narrator.speech.clips import cache
from narrator.speech.engines import install_advice, kokoro, model_files
from narrator.speech.engines.kokoro import FULL, QUANTISED, Kokoro
from narrator.speech.errors import EngineError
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
    monkeypatch.setattr(kokoro.platform, "machine", lambda: machine)
    monkeypatch.setattr(model_files, "cached", lambda _, name: name in downloaded)
    assert Kokoro("ef_dora", "es", 1).files()[-1].name == expected
    assert Kokoro("ef_dora", "es", 1).identity == "kokoro ef_dora es 1", "the names of cached clips"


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


@pytest.mark.model
def test_a_damaged_voice_of_the_users_is_not_to_be_deleted(neural, tmp_path, monkeypatch):
    (tmp_path / "ef_dora.bin").write_text("<html>")
    monkeypatch.setenv("NARRATOR_VOICES", str(tmp_path))
    with pytest.raises(EngineError, match=r"ef_dora\.bin: replace it"):
        next(Kokoro("ef_dora", "es", 1).synthesise(["Hola."]))


@pytest.mark.parametrize(
    ("system", "release", "machine", "bits", "version", "advice"),
    [
        ("darwin", "15.1", "x86_64", 64, (3, 14), "use Python 3.13 or older"),
        ("darwin", "13.6", "arm64", 64, (3, 14), "use Python 3.13 or older"),
        ("darwin", "15.1", "x86_64", 64, (3, 13), "install the program again"),
        ("darwin", "15.1", "arm64", 64, (3, 14), "install the program again"),
        ("darwin", "12.7", "arm64", 64, (3, 13), "use macOS 13"),
        ("linux", "2.36", "x86_64", 64, (3, 15), "use Python 3.14 or older"),
        ("linux", "2.17", "x86_64", 64, (3, 12), "use macOS 13"),
        ("linux", "", "x86_64", 64, (3, 12), "use macOS 13"),
        ("linux", "2.36", "aarch64", 32, (3, 11), "use a 64-bit Python"),
        ("win32", "", "AMD64", 32, (3, 13), "use a 64-bit Python"),
    ],
)
def test_the_advice_says_what_the_engines_need(monkeypatch, system, release, machine, bits, version, advice):
    python = SimpleNamespace(platform=system, version_info=version, maxsize=2 ** (bits - 1))
    computer = SimpleNamespace(
        machine=lambda: machine, mac_ver=lambda: (release,), libc_ver=lambda: (release and "glibc", release)
    )
    monkeypatch.setattr(install_advice, "sys", python)
    monkeypatch.setattr(install_advice, "platform", computer)
    assert built_in.english().words(install_advice.how_to_install()).startswith(advice)
