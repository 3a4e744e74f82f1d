"""How `speed` is applied: recordings are stretched, and engines use their own speed control."""

from dataclasses import replace

import numpy as np
import pytest
import soundfile

import narrator
from narrator.engine.cues import announcement, says
from narrator.errors import InputError
from narrator.sound.timing import RATE, frames
from narrator.speech.announcer import Announcer
from narrator.speech.clarity import clarified
from narrator.speech.clips import cache
from narrator.speech.engines import kokoro
from narrator.speech.engines.kokoro import Kokoro
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.pace import speed_of_words
from narrator.speech.voice import Voice
from narrator.system.reporter import Reporter
from narrator.wording import built_in
from narrator.wording.language import Phrase
from tests.sound.helpers import SHORT, tone

pytestmark = pytest.mark.filterwarnings("ignore:.*no recording")

SPEEDS = [0.75, 0.9, 1.25, 1.5]
RECORDED = Phrase(name="seer-wake", text="Now the Seer.")
HOUSE_LINE = Phrase(name="nudge", text="Jiggle your cards.")
NAME = Phrase(name="name-ada", text="Ada.")


def voice(speed=1.0, name=None, language="en"):
    language = built_in.language(language)
    sound = replace(narrator.load_role_set("starter-5").sound, speed=speed, voice=name or language.voice)
    return Voice(sound, language, Reporter())


def fundamental(samples):
    """Return the median pitch of the voiced parts, found by autocorrelation."""
    pitches = []
    for part in np.lib.stride_tricks.sliding_window_view(samples, frames(0.04))[:: frames(0.005)]:
        likeness = np.correlate(part, part, "full")[len(part) - 1 :]
        period = RATE // 400 + np.argmax(likeness[RATE // 400 : RATE // 80])
        if likeness[period] > 0.6 * likeness[0] > 0.1:
            pitches.append(RATE / period)
    return np.median(pitches)


@pytest.fixture
def spoken(monkeypatch):
    """Make both engines speak a second of tone, divided by their speed, and list each call's engine and speed."""
    calls = []

    def synthesise(engine, texts):
        calls.append((type(engine), engine.speed))
        return (tone(200, 1 / engine.speed) for _ in texts)

    real = Kokoro.synthesise
    monkeypatch.setattr(Kokoro, "download_size", lambda _: 0)
    monkeypatch.setattr(SystemVoice, "synthesise", synthesise)
    monkeypatch.setattr(Kokoro, "synthesise", lambda *args: (synthesise if kokoro.installed() else real)(*args))
    monkeypatch.setattr(kokoro, "installed", lambda: True)
    return calls


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "me").mkdir()
    soundfile.write(folder / "seer-wake.wav", tone(120, 2), RATE)
    soundfile.write(folder / "name-ada.wav", tone(120, 1), RATE)
    return folder


@pytest.mark.parametrize("speed", SPEEDS)
def test_the_recorded_voice_keeps_its_pitch(speed):
    plain, stretched = voice().clip(RECORDED), voice(speed).clip(RECORDED)
    assert len(stretched) == round(len(plain) / speed_of_words(speed))
    assert fundamental(stretched) == pytest.approx(fundamental(plain), rel=0.03)


def test_the_recorded_voice_is_stored_and_stretched_even_with_kokoro(spoken):
    assert len(voice(1.25).clip(RECORDED)) == round(len(voice().clip(RECORDED)) / speed_of_words(1.25))
    assert not spoken


@pytest.mark.parametrize(("installed", "call"), [(True, (Kokoro, 1)), (False, (SystemVoice, 1.25))])
@pytest.mark.parametrize("own", [False, True])
def test_an_unrecorded_line_is_sped_up_once_whether_made_or_cached(spoken, monkeypatch, folder, own, installed, call):
    monkeypatch.setattr(kokoro, "installed", lambda: installed)
    for _ in range(2):
        length = RATE / (speed_of_words(1.25) if installed else 1.25)
        assert len(voice(1.25, folder if own else None).clip(HOUSE_LINE)) == pytest.approx(length, rel=0.02)
    assert spoken == [call]


def test_a_name_is_sped_up_and_the_cache_serves_every_speed(spoken):
    for speed in (1.5, 1, 0.75):
        speaking = voice(speed)
        assert speaking.can_say([NAME])
        assert len(speaking.clip(NAME)) == pytest.approx(RATE / speed_of_words(speed), rel=0.02)
    assert spoken == [(Kokoro, 1)]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("speed", [0.75, 1.5])
def test_own_recordings_are_stretched_with_no_extra(folder, language, speed):
    own = voice(speed, folder, language)
    assert own.can_say([NAME])
    assert len(own.clip(NAME)) == pytest.approx(RATE / speed_of_words(speed), rel=0.02)
    assert len(own.clip(RECORDED)) == pytest.approx(2 * RATE / speed_of_words(speed), rel=0.02)


@pytest.mark.parametrize(
    ("speed", "name", "language", "engine"),
    [
        (1.25, "bf_emma", "en", Kokoro),
        (1.25, None, "es", Kokoro),
        (1.25, "af_heart", "es", Kokoro),
        (1.25, "system", "en", SystemVoice),
        (0.74, None, "en", Kokoro),
        (1.51, None, "en", Kokoro),
    ],
)
def test_everything_else_keeps_its_own_speed_control(spoken, speed, name, language, engine):
    assert np.array_equal(voice(speed, name, language).clip(RECORDED), clarified(tone(200, 1 / speed)))
    assert spoken == [(engine, speed)]


def test_out_of_range_own_recordings_are_left_alone(spoken, folder):
    assert np.array_equal(voice(2, folder).clip(RECORDED), voice(1, folder).clip(RECORDED))


@pytest.mark.parametrize("speed", [0.74, 1.51])
def test_the_refusal_says_which_speeds_need_nothing(speed):
    with pytest.raises(InputError, match=rf"from 0\.75 to 1\.5 need nothing, but {speed} needs Kokoro"):
        voice(speed)


@pytest.mark.parametrize("speed", [0.75, 1.2, 1.5])
def test_words_and_pauses_together_come_to_about_the_speed(speed):
    def length(speed):
        role_set = narrator.load_role_set({"roles": "2 werewolves, seer, robber, drunk, witch", "speed": speed})
        lines = [announcement("lines", *says(role_set.calls()))]
        return Announcer.aloud(role_set, Reporter()).timeline(lines).length

    assert length(1) / length(speed) == pytest.approx(speed, rel=0.05)


def test_speed_1_is_the_recording_itself():
    (recording,) = cache.stored("kokoro af_heart en-us 1", [built_in.language("en").respell(RECORDED.text)]).values()
    assert np.array_equal(voice().clip(RECORDED), recording)


def test_render_at_another_speed_needs_no_engine(run, home):
    for speed in ("1", "1.25"):
        result = run("render", *SHORT, "--speed", speed, "--ambience", "none", "-o", f"{speed}.wav")
        assert (result.status, result.err) == (0, "")
    plain, fast = (np.count_nonzero(soundfile.read(name)[0]) for name in ("1.wav", "1.25.wav"))
    assert plain / fast == pytest.approx(speed_of_words(1.25), rel=0.03)
    assert not home.exists()
