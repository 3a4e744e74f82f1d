"""Exported audio never clips, however loud the recordings and the background sound are."""

from pathlib import Path

import numpy as np
import pytest
import soundfile

from narrator.sound.decode import decode
from narrator.sound.export.encoders import encode
from narrator.sound.export.formats import FORMATS
from narrator.sound.export.limiter import limited
from narrator.sound.generated_sounds import add
from narrator.sound.samples import silence
from narrator.sound.timing import RATE
from narrator.speech.clips import cache
from tests.sound.helpers import sample_of

pytestmark = pytest.mark.filterwarnings("error")


def true_peak(samples):
    """Measure the peak between samples by ideal interpolation, which is stricter than a standard meter."""
    size = 1 << len(samples).bit_length()
    return 4 * np.abs(np.fft.irfft(np.fft.rfft(samples, size), 4 * size)).max()


def through_limiter(samples, ceiling):
    def mix(start, count):
        add(out := silence(count), -start, samples)
        return out

    return np.concatenate(list(limited(mix, 0, len(samples), ceiling)))


@pytest.mark.parametrize("at", [RATE, 2 * RATE - 50, 2 * RATE, 2 * RATE + 50])
def test_the_limiter_dips_smoothly_round_a_peak_between_samples_and_nowhere_else(at):
    samples = np.full(3 * RATE + 7, 0.1, np.float32)
    samples[at - 2 : at + 2] = -0.75, 0.75, 0.75, -0.75
    gains = through_limiter(samples, 0.85) / samples
    assert true_peak(samples) > 1.1 and true_peak(samples * gains) < 0.87
    assert np.abs(np.diff(gains)).max() < 0.005
    assert np.abs(np.flatnonzero(gains != 1) - at).max() < 0.02 * RATE


@pytest.mark.sampled
def test_no_recorded_clip_passes_full_scale_once_limited():
    clips = {path.name: decode(path) for path in sample_of(sorted(cache.recorded_folder().iterdir()))}
    loud = {name: clip for name, clip in clips.items() if np.abs(clip).max() > 0.76}
    assert loud
    for name, clip in loud.items():
        assert true_peak(through_limiter(clip, FORMATS[".wav"].ceiling)) < 0.95, name


@pytest.mark.platform
def test_the_ceiling_leaves_room_for_what_mp3_adds_to_a_rough_wave(mp3_encoder):
    """This wave comes out just under full scale. With a ceiling of 0.75, both encoders take it past."""
    rough = np.repeat(np.sign(np.random.default_rng(0).normal(size=RATE // 2)), 8).astype(np.float32)
    encode(Path("a.mp3"), FORMATS[".mp3"], [through_limiter(rough, FORMATS[".mp3"].ceiling)])
    assert 0.8 < true_peak(soundfile.read("a.mp3")[0]) < 1


@pytest.mark.platform
@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.slow
def test_no_export_clips_with_harsh_recordings_over_a_loud_bed(run, write, ending):
    noise, time = np.sign(np.random.default_rng(0).normal(size=10 * RATE)), np.arange(10 * RATE)
    soundfile.write("bed.wav", noise * (time % 2000 < 40), RATE)
    Path("me").mkdir()
    soundfile.write("me/werewolf-wake-plural.wav", (noise * (time % 7001 < 60))[: 2 * RATE], RATE)
    # The warning is long enough to run into the vote, so that two voices are heard at once.
    soundfile.write("me/warning-ten.wav", np.tile(noise * (time % 7001 < 400), 2)[: 14 * RATE], RATE)
    settings = "roles: 6 werewolves\nstyle: brief\ndiscussion: 15s\nvoice: me\nambience: bed.wav\nambience_volume: 200"
    assert run("render", write(settings), "--pause", "default=0", "--seed", 1, "-o", f"a{ending}").status == 0
    assert 0.5 < true_peak(soundfile.read(f"a{ending}", dtype="float32")[0]) < 1
