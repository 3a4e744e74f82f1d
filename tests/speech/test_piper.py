"""The Piper engine, run with the English voice that CI downloads."""

import ast
import asyncio
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import narrator
from narrator.cli import options
from narrator.engine.cues import Say
from narrator.rooms.http.voice_pool import VoicePool
from narrator.sound.samples import RATE, loudness
from narrator.speech.announcer import Announcer
from narrator.speech.clips import cache
from narrator.speech.engines import model_files, piper
from narrator.speech.engines.piper import Piper
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.errors import EngineError
from narrator.speech.phonemes import phonemes
from narrator.system.reporter import Reporter
from narrator.wording import built_in
from tests.support.environment import ROOT, missing

NAME = "en_US-ljspeech-medium"
VOICE, MODEL = f"piper:{NAME}", f"en/en_US/ljspeech/medium/{NAME}.onnx"
LINE = "You may see one other player's card, or else two cards from the center."
TONE = np.sin(np.arange(RATE // 5, dtype=np.float32) / 10) / 4

pytestmark = pytest.mark.filterwarnings("ignore:.*stay in English")


@pytest.fixture
def has_piper(neural):
    if not find_spec("piper"):
        missing("needs the neural extra, with Piper")


@pytest.fixture
def model(has_piper):
    if not (path := model_files.cached(piper.REPOSITORY, MODEL)):
        missing(f"needs Piper's {NAME} in the hub's cache: see .ci/run")
    return path


@pytest.fixture
def hub(has_piper, monkeypatch, tmp_path):
    """An empty cache, and a hub that cannot be reached until it is given a `response`."""
    import huggingface_hub

    def ask(url, **_):
        hub.asked.append(url)
        error = OSError()
        error.response = hub.response
        raise error

    hub = SimpleNamespace(asked=[], response=None)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(huggingface_hub, "hf_hub_url", lambda repository, name: f"{repository}/{name}")
    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", ask)
    monkeypatch.delenv("NARRATOR_VOICES", raising=False)
    piper.load_voice.cache_clear()
    return hub


@pytest.fixture
def system_said(monkeypatch):
    """Replace the system voice with a tone, and list the texts that it is asked to say."""
    said = []
    monkeypatch.setattr(SystemVoice, "synthesise", lambda _, texts: (said.append(text) or TONE for text in texts))
    return said


@pytest.fixture
def language(write):
    """A function that writes a language file with the given voice, and returns its name."""
    return lambda voice, code="de": write(f"code: {code}\nvoice: {voice}\n", "language.yaml")


def role_set(**keys):
    return narrator.load_role_set({"roles": "2 werewolves, 4 villagers", "style": "quick", "discussion": 0, **keys})


def spoken(text=LINE, **keys):
    """Return the audio of `text`, spoken by Piper with these role-set keys."""
    announcer = Announcer.aloud(role_set(**{"voice": VOICE, "lines": {"nudge": text}} | keys), Reporter())
    return np.concatenate([clip for _, clip in announcer.speak(Say("nudge")).clips])


@pytest.mark.model
def test_piper_speaks_at_the_speed_asked_for_and_each_speed_is_cached(model, monkeypatch):
    slow, usual, fast = (spoken(speed=speed) for speed in (0.5, 1, 2))
    assert len(slow) > 1.4 * len(usual) and len(usual) > 1.4 * len(fast)
    assert 3 < len(usual) / RATE < 6 and abs(loudness(usual) + 16) < 1
    monkeypatch.delattr(Piper, "synthesise")
    assert np.allclose(spoken(speed=2), fast, atol=1e-3)


@pytest.mark.model
def test_pipers_sentences_come_at_our_rate_with_a_pause_between(has_piper, monkeypatch):
    second = SimpleNamespace(audio_float_array=np.ones(16_000, np.float32), sample_rate=16_000)
    voice = SimpleNamespace(config=SimpleNamespace(length_scale=1), synthesize=lambda *_: [second, second])
    monkeypatch.setattr(piper, "load_voice", lambda _: voice)
    (clip,) = Piper(VOICE, 1).synthesise(["One. Two."])
    assert (clip > 0.5).sum() == pytest.approx(2 * RATE, abs=5)
    assert not clip[RATE + 10 : RATE + RATE // 10].any()


@pytest.mark.parametrize("text", ["[[ 12345 ]]", "[[[ 12345 ]]]", "[[ 12345"])
@pytest.mark.model
def test_brackets_are_not_taken_for_phonemes(model, monkeypatch, text):
    voice, sounds = piper.load_voice(NAME), []
    real = voice.phonemes_to_ids
    monkeypatch.setattr(voice, "phonemes_to_ids", lambda letters: sounds.extend(letters) or real(letters))
    spoken(text)
    assert "θˈaʊzənd" in "".join(sounds)


@pytest.mark.model
def test_piper_and_kokoros_phonemizer_keep_their_own_languages_in_threads(model):
    voice = piper.load_voice(NAME)
    jobs = (lambda: voice.phonemize(LINE), lambda: phonemes("Fermez les yeux.", "fr-fr"))
    alone = [job() for job in jobs]
    assert "kˈɑːd" in "".join(alone[0][0]) and "jˈø" in alone[1]
    with ThreadPoolExecutor(2) as threads:
        together = list(threads.map(lambda job: [job() for _ in range(300)], jobs))
    assert together == [[each] * 300 for each in alone]


@pytest.mark.parametrize("folder", ["Łucja é", "long"])
@pytest.mark.model
@pytest.mark.platform
def test_piper_works_wherever_it_is_installed(model, tmp_path, folder):
    """On Linux, Piper's eSpeak accepts either path, so also check that it was given a copy of its data."""
    user = tmp_path / (folder if folder != "long" else "x" * max(20, 175 - len(str(tmp_path))))
    unneeded = shutil.ignore_patterns("hebrew", "train", "*.onnx", "ru_dict", "__pycache__")
    shutil.copytree(Path(find_spec("piper").origin).parent, user / "piper", ignore=unneeded)
    code = f"""from narrator.speech.engines import piper
assert next(piper.Piper({VOICE!r}, 1).synthesise(['Hello.'])).any()
print(ascii(str(piper.load_voice({NAME!r}).espeak_data_dir)))"""
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (user, ROOT)))}
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | paths, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert user.name not in ast.literal_eval(done.stdout)


@pytest.mark.parametrize(
    ("typed", "meant"), [("Piper: EN_us-ljspeech-Medium", VOICE), ("piper:pt_PT-tugão-medium",) * 2]
)
def test_a_name_is_read_and_is_kept_with_a_saved_game(typed, meant):
    assert narrator.load_role_set(dict(role_set(voice=typed).source)).sound.voice == meant


@pytest.mark.parametrize(
    "voice", ["piper", "piper:", "piper:thorsten", NAME, "piper:../en_US-a-low", "piper:en_US-..-low", f"{VOICE}/x"]
)
def test_a_malformed_name_is_refused(run, voice):
    result = run("check", "--voice", voice)
    assert result.status == 2 and f"as in {VOICE}" in result.err


@pytest.mark.model
def test_a_language_files_malformed_name_is_not_looked_for(hub, system_said, run, language):
    result = run("render", "--language", language("piper:../../a-b-low"), "-o", "night.wav")
    assert (result.status, hub.asked) == (0, []) and f"etwa {VOICE}" in result.err


@pytest.mark.model
def test_a_voice_that_is_asked_for_is_never_swapped(hub, system_said, run):
    command = ("render", "--voice", "piper:de_DE-eva_k-x_low", "-o", "night.wav")
    result = run(*command)
    assert result.status and "connect to the internet, or set NARRATOR_VOICES" in result.err
    assert hub.asked == ["rhasspy/piper-voices/de/de_DE/eva_k/x_low/de_DE-eva_k-x_low.onnx.json"]
    hub.response = SimpleNamespace(status_code=404)
    result = run(*command)
    assert result.status and "has no voice called de_DE-eva_k-x_low" in result.err
    assert not system_said


def test_without_the_extra_it_is_named(run, system_said, monkeypatch):
    monkeypatch.setattr("narrator.cli.doctor._check_speaker", lambda _: "")
    result = run("render", "--voice", VOICE, "-o", "night.wav")
    assert result.status == 2 and "needs Piper: install the neural extra" in result.err
    assert "Piper's voices (to use them, " in run("voices").out
    assert "absent Piper: " in run("doctor").out


def test_windows_on_arm_is_told_that_there_is_no_piper(monkeypatch):
    monkeypatch.setattr(piper, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(piper.platform, "machine", lambda: "ARM64")
    assert "no build for Windows on Arm" in built_in.english().words(piper._how_to_install())


def test_the_shell_completes_a_name_with_capitals():
    assert options._completer(options._voices)(None, None, "piper:de_DE") == ["piper:de_DE-thorsten-medium"]


@pytest.fixture
def own_voice(model, hub, monkeypatch, tmp_path):
    (folder := tmp_path / "Łucja").mkdir()
    for ending in ("", ".json"):
        shutil.copy(f"{model}{ending}", folder / f"en_US-mine-low.onnx{ending}")
    monkeypatch.setenv("NARRATOR_VOICES", str(folder))
    return folder / "en_US-mine-low.onnx"


@pytest.mark.model
@pytest.mark.platform
def test_a_voice_in_the_users_folder_needs_no_hub(own_voice, hub):
    assert len(spoken(voice="piper:en_US-mine-low")) > RATE and not hub.asked


@pytest.mark.parametrize("ending", [".onnx", ".onnx.json"])
@pytest.mark.model
@pytest.mark.platform
def test_a_damaged_file_is_named(own_voice, ending):
    path = own_voice.with_suffix(ending)
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(EngineError, match=f"en_US-mine-low{ending}: delete it"):
        spoken(voice="piper:en_US-mine-low")


@pytest.mark.model
def test_a_voice_that_espeak_cannot_read_for_is_an_error(own_voice):
    path = own_voice.with_suffix(".onnx.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"espeak": {"voice": "nonesuch"}}))
    with pytest.raises(EngineError, match=r"cannot say .* use another voice"):
        spoken(voice="piper:en_US-mine-low")


@pytest.mark.model
@pytest.mark.platform
def test_a_download_is_still_found_once_the_cache_has_moved_on(hub, tmp_path):
    (old := tmp_path / "hub/models--a--b/snapshots/old/voice.onnx").parent.mkdir(parents=True)
    old.touch()
    (old.parents[2] / "refs").mkdir()
    (old.parents[2] / "refs/main").write_text("new")
    assert model_files.fetch("a/b", "voice.onnx", "") == old


@pytest.mark.parametrize(
    ("lacking", "cause"),
    [("extra", "for the natural voice"), pytest.param("network", "cannot download", marks=pytest.mark.model)],
)
@pytest.mark.parametrize(("code", "speed"), [("de", 1), ("en", 1.8)])
def test_a_languages_own_voice_gives_way_in_a_room_names_and_all(
    request, system_said, language, lacking, cause, code, speed
):
    if lacking == "network":
        request.getfixturevalue("hub")
    table = role_set(language=language("piper:de_DE-thorsten-medium", code), players="Ada, Ben, Cleo", speed=speed)
    with pytest.warns(Warning, match=f"the system voice speaks .* {cause}"):
        announcer = asyncio.run(VoicePool(Reporter()).announcer(table))
    assert not announcer.says_numbers and "Cleo." in system_said


@pytest.mark.parametrize(("name", "by_number"), [("Cleo", False), ("—", True)])
@pytest.mark.model
def test_names_are_said_by_the_languages_own_voice_or_not_at_all(model, system_said, language, name, by_number):
    announcer = Announcer.aloud(role_set(language=language(VOICE)), Reporter())
    announcer.introduce(["Ada", "Ben", name])
    assert (announcer.says_numbers, system_said) == (by_number, [])


@pytest.mark.model
def test_a_room_speaks_with_its_languages_piper_voice(model, system_said, language):
    table = role_set(language=language(VOICE), players="Ada, Ben, Cleo")
    assert not asyncio.run(VoicePool(Reporter()).announcer(table)).says_numbers
    assert cache.stored(f"piper {NAME} 1", ["Cleo."]) and not system_said
