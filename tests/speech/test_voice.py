import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soundfile
from hypothesis import given

import narrator
from narrator.engine.cues import SPARE_LINES, Say, says
from narrator.engine.scenes import Arrangement, Mode
from narrator.sound.samples import RATE, loudness
from narrator.speech import record
from narrator.speech.announcer import Announcer
from narrator.speech.clips import cache
from narrator.speech.engines import kokoro
from narrator.speech.engines.kokoro import installed as kokoro_installed
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.errors import EngineError
from narrator.system.reporter import Reporter
from narrator.wording import built_in
from tests.support.environment import missing, need
from tests.support.programs import NARRATOR
from tests.support.random_decks import role_sets
from tests.support.speaker import find

ENGLISH = built_in.language("en")
RECORDED = set(record.repertoire(ENGLISH))
OWN_LINE = "roles: 2 werewolves, 4 villagers\nstyle: brief\ndiscussion: 0\nlines: {nudge: Jiggle your cards.}\n"


def unrecorded(sections):
    lines = (ENGLISH.line(say) for say in (*says(sections), *SPARE_LINES))
    return {phrase.text for line in lines for phrase in line.phrases} - RECORDED


@pytest.mark.platform
def test_no_recording_is_missing_and_none_is_stale():
    files = set(cache.recorded_folder().iterdir())
    assert files == set(record.wanted()), "run python -m narrator.speech.record"
    assert sum(path.stat().st_size for path in files) < 25_000_000


@given(role_sets())
def test_any_deck_style_and_timer_needs_only_recordings(role_set):
    assert not unrecorded((*role_set.scripts()[""], *role_set.deck.repertoire(role_set.pacing, Arrangement())))


@pytest.mark.parametrize("rules", [{}, {"random_white": True, "madman_knows_wolves": True}])
@pytest.mark.parametrize(
    "roles",
    [
        "werewolf, madman, knight, medium, fortune teller",
        "3 wolves, 2 madmen, 4 knights, 4 mediums, 4 fortune tellers, 3 villagers",
    ],
)
def test_village_needs_only_recordings(roles, rules):
    role_set = narrator.load_role_set({"game": "village", "roles": roles, "rules": rules})
    assert not unrecorded(section for script in role_set.scripts().values() for section in script)
    for mode in (Mode.ROUND, Mode.CALLS, Mode.PHONES):
        assert not unrecorded(role_set.deck.repertoire(role_set.pacing, Arrangement(mode)))


def test_recordings_are_trimmed_and_even():
    for path in record.wanted():
        samples, rate = soundfile.read(path, dtype="float32")
        audible = np.flatnonzero(np.abs(samples) > 0.003)
        assert rate == RATE
        assert audible[0] < 0.15 * RATE and len(samples) - audible[-1] < 0.2 * RATE, path.name
        assert abs(loudness(samples) + 16) < 1 and np.abs(samples).max() < record.HIGHEST_PEAK, path.name


@pytest.fixture
def no_system_voice(monkeypatch, tmp_path):
    (child := tmp_path / "child.py").write_text("raise SystemExit(1)")
    monkeypatch.setattr("narrator.speech.engines.system_voice._CHILD", child)
    return child


@pytest.mark.platform
def test_the_default_voice_needs_no_engine(run, no_system_voice, home):
    result = run("render", "mixed-10", "--discussion", "37s", "-o", "night.wav")
    assert (result.status, result.err) == (0, "")
    assert not home.exists()


def test_an_unrecorded_line_goes_to_the_system_voice_with_a_notice(run, write, system_voice):
    result = run("render", write(OWN_LINE), "-o", "night.wav")
    assert result.status == 0
    assert "the system voice speaks 1 line with no recording, such as 'Jiggle your cards.'" in result.err


@pytest.mark.platform
def test_with_no_engine_an_unrecorded_line_is_refused(run, write, no_system_voice, tmp_path):
    result = run("render", write(OWN_LINE), "-o", "night.wav")
    assert result.status == 2
    assert "Jiggle your cards" in result.err and "[neural]" in result.err
    assert not (tmp_path / "night.wav").exists()


@pytest.mark.parametrize("option", [("--speed", "1.6"), ("--voice", "bf_emma")])
def test_another_speed_or_voice_names_the_extra(run, option):
    result = run("render", *option, "-o", "night.wav")
    assert (result.status, "[neural]" in result.err) == (2, True)


def test_the_system_voice_writes_every_line_in_the_right_language(system_voice):
    short, long = SystemVoice("en").synthesise(["Yes.", "This sentence is a good deal longer than that."])
    assert 0.2 * RATE < len(short) < len(long) / 2
    if sys.platform == "linux":
        english, *others = (next(SystemVoice(code).synthesise(["97 99"])) for code in ("en", "es", "fr"))
        assert all(find(english[:RATE], other)[1] < 0.5 for other in others)
    with pytest.raises(EngineError, match="no voice for the language"):
        next(SystemVoice("xx").synthesise(["Hello"]))


@pytest.mark.platform
def test_a_hung_system_voice_is_given_up_on(no_system_voice):
    no_system_voice.write_text("import time; time.sleep(600)")
    with pytest.raises(EngineError, match="no answer"):
        next(SystemVoice("en", time_limit=0.3).synthesise(["Hello"]))


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: os.urandom(999)]
)
@pytest.mark.platform
def test_a_corrupt_cache_entry_is_made_again(run, write, system_voice, damage):
    run("render", write(OWN_LINE), "-o", "first.wav")
    (entry,) = cache.cached_folder().iterdir()
    length = soundfile.info(entry).frames
    entry.write_bytes(damage(entry.read_bytes()))
    assert run("render", "set.yaml", "-o", "second.wav").status == 0
    assert abs(len(soundfile.read(entry)[0]) - length) < 0.05 * RATE


@pytest.mark.platform
def test_two_processes_share_the_cache(write, system_voice):
    command = [*NARRATOR, "render", write(OWN_LINE), "--voice", "system", "-o"]
    both = [subprocess.Popen([*command, name], stdout=subprocess.PIPE) for name in ("a.wav", "b.wav")]
    assert [process.communicate()[0].split() for process in both] == [[b"Wrote", b"a.wav"], [b"Wrote", b"b.wav"]]
    assert all(len(soundfile.read(path)[0]) and path.suffix == ".flac" for path in cache.cached_folder().iterdir())


def test_players_are_named_only_when_the_voice_can_say_it(system_voice):
    role_set, turn = narrator.load_role_set("village-4"), Say("village.turn", seats=(1,))
    by_seat = Announcer.aloud(role_set, Reporter()).speak(turn)
    recorded = Announcer.aloud(role_set, Reporter())
    recorded.introduce(["Ada", "Ben", "Cleo", "Dev"])
    assert (recorded.speak(turn).text, recorded.speak(turn).length) == (
        "The next turn goes to: Ben (2).",
        by_seat.length,
    )
    robot = Announcer.aloud(replace(role_set, sound=replace(role_set.sound, voice="system")), Reporter())
    robot.introduce(["Ada", "Ben", "Cleo", "Dev"])
    assert any(path.name.startswith("ben-") for path in cache.cached_folder().iterdir())


@pytest.mark.parametrize(
    ("ending", "rate"), [("wav", 8000), ("MP3", 44100), ("flac", 96000), ("ogg", 48000), ("m4a", 44100)]
)
@pytest.mark.platform
def test_own_recordings_are_trimmed_levelled_and_filled_in(run, tmp_path, ending, rate):
    assert "seer-wake.wav\tNow the Seer. Open your eyes.\n" in run("recording-list").out
    role_set, wake = narrator.load_role_set("starter-5"), Say("seer.wake", "any.wake", "seer")
    other = Announcer.aloud(role_set, Reporter()).speak(Say("nudge")).clips[0][1]
    take = pytest.importorskip("soxr").resample(np.pad(other, 2 * RATE) * 0.03, RATE, rate)
    take += np.random.default_rng(0).normal(0, 2e-5, len(take))
    (folder := tmp_path / "me").mkdir()
    if ending == "m4a":
        soundfile.write("take.wav", take, rate)
        subprocess.run([need("ffmpeg"), "-v", "error", "-i", "take.wav", folder / "Seer Wake.m4a"], check=True)
    else:
        soundfile.write(folder / f"Seer Wake.{ending}", np.stack([take, take], axis=1), rate)
    own = Announcer.aloud(replace(role_set, sound=replace(role_set.sound, voice=folder)), Reporter())
    clip = own.speak(wake).clips[0][1]
    assert abs(len(clip) - len(other)) < 0.25 * RATE
    assert abs(loudness(clip) + 16) < 0.7

    (folder / "nudge.wav").write_text("not audio")
    result = run("render", "--voice", "me", "--discussion", "0", "-o", "night.wav")
    assert result.status == 0
    assert "cannot read" in result.err and "another voice fills in" in result.err


@pytest.fixture
def neural(monkeypatch):
    if not kokoro_installed():
        missing("needs the neural extra")
    monkeypatch.setattr(kokoro, "installed", kokoro_installed)


@pytest.mark.model
def test_phonemes(neural):
    from narrator.speech.phonemes import phonemes

    assert phonemes(ENGLISH.respell("Minion, close your eyes."), "en-us") == "mˈɪnjən, klˈOz jʊɹ ˈIz."
    assert not any("klˈOs" in phonemes(text, "en-us") for text in record.wanted().values())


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
