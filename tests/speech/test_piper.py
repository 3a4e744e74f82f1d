"""The Piper engine, run with the English voice that CI downloads."""

import asyncio
import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import narrator
from narrator.cli import options
from narrator.engine.cues import Say
from narrator.rooms.http.voice_pool import VoicePool
from narrator.sound.samples import loudness
from narrator.sound.timing import RATE
from narrator.speech.announcer import Announcer
from narrator.speech.clips import cache
from narrator.speech.engines import downloads, model_files, onnx_runtime, piper
from narrator.speech.engines.model_files import StoredFile
from narrator.speech.engines.piper import Piper
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.errors import EngineError
from narrator.system.reporter import Reporter
from tests.support.environment import missing

NAME = "en_US-ljspeech-medium"
VOICE, MODEL = f"piper:{NAME}", f"en/en_US/ljspeech/medium/{NAME}.onnx"
LINE = "You may see one other player's card, or else two cards from the center."
TONE = np.sin(np.arange(RATE // 5, dtype=np.float32) / 10) / 4

pytestmark = pytest.mark.filterwarnings("ignore:.*stay in English")


@pytest.fixture
def model(neural):
    if not (path := model_files.cached(piper.REPOSITORY, MODEL)):
        missing(f"needs Piper's {NAME} in the hub's cache: see .ci/run")
    return path


@pytest.fixture
def hub(neural, monkeypatch, tmp_path):
    """An empty cache, and a hub that cannot be reached. It lists the files that were asked for."""

    def download(worker, files, progress):
        hub.asked += files
        real(worker, files, progress)

    hub, real = SimpleNamespace(asked=[]), downloads.download
    monkeypatch.setattr(downloads, "download", download)
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.delenv("NARRATOR_VOICES", raising=False)
    return hub


@pytest.fixture
def model_inputs(monkeypatch):
    """A function that speaks in this process with a made-up voice. It returns the clip and the model's inputs."""

    def speak(text, speed=1, **settings):
        ids = {letter: [number] for number, letter in enumerate(["_", "^", "$", "a", "i", "ai", "θ"])}
        usual = {"audio": {"sample_rate": 16_000}, "espeak": {"voice": "en"}, "num_speakers": 1, "phoneme_id_map": ids}
        Path("voice.json").write_text(json.dumps(usual | settings))
        given = []
        session = SimpleNamespace(run=lambda _, inputs: given.append(inputs) or [np.ones((1, 1, 16_000), np.float32)])
        monkeypatch.setattr(onnx_runtime, "session", lambda _: session)
        clip = Piper(VOICE, speed).speak([StoredFile(Path("voice.json"), True)] * 2, text)
        return clip, [{name: value.tolist() for name, value in inputs.items()} for inputs in given]

    return speak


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
    monkeypatch.setattr(Piper, "synthesise", None)
    assert np.allclose(spoken(speed=2), fast, atol=1e-3)


@pytest.mark.model
def test_pipers_sentences_come_at_our_rate_with_a_pause_between(neural, model_inputs):
    clip, _ = model_inputs("One. Two.")
    assert (clip > 0.5).sum() == pytest.approx(2 * RATE, abs=5)
    assert not clip[RATE + 10 : RATE + RATE // 10].any()


@pytest.mark.parametrize("text", ["[[ 12345 ]]", "[[[ 12345 ]]]", "[[ 12345"])
@pytest.mark.model
def test_brackets_are_not_taken_for_phonemes(neural, model_inputs, text):
    _, (given,) = model_inputs(role_set().language.respell(text))
    assert 6 in given["input"][0], "the first sound of 'thousand'"


def test_a_voices_settings_shape_what_the_model_is_given(model_inputs):
    _, plain = model_inputs("xia", phoneme_type="text")
    assert plain == [{"input": [[1, 0, 4, 0, 3, 0, 2]], "input_lengths": [7], "scales": pytest.approx([0.667, 1, 0.8])}]
    settings = {"vowel_clusters": [["a", "i"]], "num_speakers": 3, "default_speaker_id": 2}
    _, (given,) = model_inputs("aia", 2, phoneme_type="text", inference={"length_scale": 1.5}, **settings)
    assert (given["input"], given["scales"][1], given["sid"]) == ([[1, 0, 5, 0, 3, 0, 2]], 0.75, [2])


def test_a_voice_that_needs_another_phonemiser_is_refused(model_inputs):
    with pytest.raises(EngineError, match="does not read eSpeak's phonemes"):
        model_inputs("a", phoneme_type="pinyin")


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
    result = run("render", "--voice", "piper:de_DE-eva_k-x_low", "-o", "night.wav")
    assert result.status and "connect to the internet, or set NARRATOR_VOICES" in result.err
    assert not system_said


@pytest.mark.slow
def test_without_the_engine_it_is_named(run, system_said, monkeypatch):
    monkeypatch.setattr("narrator.cli.doctor._check_speaker", lambda _: "")
    result = run("render", "--voice", VOICE, "-o", "night.wav")
    assert result.status == 2 and "needs Piper: " in result.err
    assert "Piper's voices (to use them, " in run("voices").out
    assert "absent Piper: " in run("doctor").out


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
    with pytest.raises(EngineError, match=f"en_US-mine-low{ending}: replace it"):
        spoken(voice="piper:en_US-mine-low")


def test_a_damaged_download_is_to_be_deleted(tmp_path):
    (path := tmp_path / "voice.onnx.json").write_text("[]")
    with pytest.raises(EngineError, match=r"voice\.onnx\.json: delete it"):
        piper.Settings.read(StoredFile(path, is_own=False))


@pytest.mark.model
def test_a_voice_that_espeak_cannot_read_for_is_an_error(own_voice):
    path = own_voice.with_suffix(".onnx.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"espeak": {"voice": "nonesuch"}}))
    with pytest.raises(EngineError, match="cannot read 'nonesuch'"):
        spoken(voice="piper:en_US-mine-low")


@pytest.mark.model
@pytest.mark.platform
def test_a_download_is_still_found_once_the_cache_has_moved_on(hub, tmp_path):
    (old := tmp_path / "hub/models--a--b/snapshots/old/voice.onnx").parent.mkdir(parents=True)
    old.touch()
    (old.parents[2] / "refs").mkdir()
    (old.parents[2] / "refs/main").write_text("new")
    assert model_files.cached("a/b", "voice.onnx") == old


@pytest.mark.parametrize(
    ("lacking", "cause"),
    [("engine", "for the natural voice"), pytest.param("network", "not downloaded", marks=pytest.mark.model)],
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
    announcer.expect(["Ada", "Ben", name])
    list(announcer.introducing())
    assert (announcer.says_numbers, system_said) == (by_number, [])


@pytest.mark.model
def test_a_room_speaks_with_its_languages_piper_voice(model, system_said, language):
    table = role_set(language=language(VOICE), players="Ada, Ben, Cleo")
    announcer = asyncio.run(VoicePool(Reporter()).announcer(table))
    list(announcer.finishing())
    assert announcer.is_ready and not announcer.says_numbers
    assert cache.stored(f"piper {NAME} 1", ["Cleo."]) and not system_said
