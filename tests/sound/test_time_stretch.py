"""Stretching a clip changes its length, and keeps its pitch, its level and its first and last sounds."""

import numpy as np
import pytest
import soundfile

from narrator.sound.samples import SPEECH_LUFS, SPEECH_PEAK, loudness, silence
from narrator.sound.time_stretch import stretch
from narrator.sound.timing import RATE, frames
from narrator.speech.clips import cache
from tests.sound.helpers import sample_of, tone

SPEEDS = [0.75, 0.9, 1.25, 1.5]


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("pitch", [80, 133, 440])
def test_a_tone_keeps_its_pitch_and_stays_pure(pitch, speed):
    samples = stretch(tone(pitch, 1), speed)
    power = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), 4 * RATE)) ** 2
    assert np.argmax(power) / 4 == pytest.approx(pitch, rel=0.01)
    assert power[4 * (pitch - 5) : 4 * (pitch + 5)].sum() > 0.99 * power.sum()


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.sampled
def test_recordings_keep_their_level_and_stay_clear_of_clipping(speed):
    for path in sample_of(sorted(cache.recorded_folder().iterdir())[::25]):
        samples = stretch(soundfile.read(path, dtype="float32")[0], speed)
        assert samples.dtype == np.float32
        assert abs(loudness(samples) - SPEECH_LUFS) < 0.5 and np.abs(samples).max() <= SPEECH_PEAK + 1e-6, path.name


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("gap", [0.3, 0.304, 0.308])
def test_soft_first_and_last_sounds_are_kept(gap, speed):
    soft, quiet = tone(3000, 0.03) / 30, silence(frames(gap))
    samples = stretch(np.concatenate([soft, quiet, tone(200, 1), quiet, soft]), speed)
    level = np.abs(samples).max() / 30
    for end in (samples, samples[::-1]):
        assert np.abs(end[: frames(0.001)]).max() > 0.8 * level
        assert np.sum(end[: frames(0.1)] ** 2) > 0.5 * level**2 / 2 * len(soft) / speed


@pytest.mark.parametrize("speed", SPEEDS)
def test_very_short_clips_work(speed):
    for length in (0, 1, *range(2, frames(0.1), 41)):
        for clip in (tone(200, 1)[:length], silence(length)):
            samples = stretch(clip, speed)
            assert len(samples) == (round(length / speed) if length >= frames(0.036) else length)
            assert np.isfinite(samples).all()
