"""Reading users' audio files, which may be damaged, too loud or at any sample rate."""

from pathlib import Path

import numpy as np
import pytest
import soundfile

import narrator
from narrator.errors import InputError
from narrator.sound.ambience import ambience
from narrator.sound.decode import decode
from narrator.sound.resample import resampled
from narrator.sound.samples import loudness
from narrator.sound.timing import RATE
from narrator.speech.clips.own_recordings import OwnRecordings
from tests.sound.helpers import CARDS, SHORT, tone
from tests.support.speaker import find

pytestmark = [pytest.mark.platform, pytest.mark.filterwarnings("error")]


@pytest.mark.parametrize("rate", [8000, 22_050, 44_100, 96_000])
def test_any_rate_keeps_its_length_pitch_and_level(rate):
    soundfile.write("take.wav", tone(seconds=8, rate=rate), rate)
    samples = decode(Path("take.wav"))
    assert abs(len(samples) - 8 * RATE) <= 2
    assert find(tone(), samples)[1] > 0.995
    assert loudness(samples) == pytest.approx(loudness(tone()), abs=0.2)


@pytest.mark.parametrize("rate", [1000, 11_025, 16_000, 22_050, 44_100, 48_000, 768_000])
def test_resampling_in_blocks_of_any_size_gives_the_same_wave(rate):
    blocks = np.split(tone(300, 0.4, rate), [0, 1, 70, 71, rate // 5])
    samples, expected = resampled(blocks, rate), tone(300, 0.4)
    assert len(samples) == len(expected)
    assert np.abs(samples - expected)[1500:-1500].max() < 1e-4


@pytest.mark.parametrize(("hz", "least", "most"), [(10_000, 0.99, 1.01), (12_200, 0, 1e-3), (15_000, 0, 1e-4)])
@pytest.mark.parametrize("rate", [44_100, 44_101, 48_000])
def test_resampling_keeps_the_treble_and_folds_nothing_back(rate, hz, least, most):
    assert least <= resampled([tone(hz, 0.5, rate)], rate)[1000:-1000].std() / tone().std() < most


def test_the_system_voice_and_an_ambience_are_resampled(run, system_voice):
    soundfile.write("hum.wav", tone(rate=44_100), 44_100)
    result = run("render", *SHORT, "--voice", "system", "--ambience", "hum.wav", "-o", "a.wav")
    assert (result.status, result.err) == (0, "")
    samples = decode(Path("a.wav"))
    lead_in, first_line = samples[:RATE], samples[2 * RATE : 4 * RATE]
    assert np.abs(np.fft.rfft(lead_in)).argmax() == 440
    assert loudness(first_line) == pytest.approx(-16, abs=2)


@pytest.mark.parametrize("damage", [np.nan, np.inf, -np.inf, 3e38, -1e20, 50])
def test_samples_that_are_not_sound_are_left_out(save_take, damage):
    take = np.stack([tone(rate=44_100)] * 2, axis=1)
    take[1000::9000] = damage
    samples = decode(save_take(take, 44_100))
    assert find(tone()[:RATE], samples)[1] > 0.99
    assert 0.25 < np.abs(samples).max() < 0.5


@pytest.mark.parametrize("scale", [10, 32_768, 1e25])
def test_a_file_on_another_scale_is_brought_down_whole(save_take, scale):
    take = np.concatenate([tone(rate=44_100)[:44_100], np.tile(tone(rate=44_100), 6) / 1000])
    samples = decode(save_take(take * np.float32(scale), 44_100))
    assert find(tone()[:RATE], samples)[1] > 0.999
    assert np.abs(samples).max() == pytest.approx(1)


@pytest.mark.parametrize("take", [[], [0.5], [0] * RATE, [np.nan] * RATE, [np.inf] * RATE, [3e38, -3e38] * RATE])
def test_a_file_with_no_sound_in_it_is_refused_by_name(save_take, take):
    path = save_take(np.array(take, np.float32), 44_100)
    with pytest.raises(InputError, match=path.name):
        ambience(narrator.load_role_set({"roles": CARDS, "ambience": str(path)}).sound, seed=0)

    Path("me").mkdir()
    path.rename(Path("me", path.name))
    with pytest.raises(InputError, match=path.name):
        OwnRecordings(Path("me")).clip(path.stem)


def test_a_silent_ambience_stops_a_render_and_a_silent_recording_is_filled_in(run):
    Path("me").mkdir()
    soundfile.write(path := Path("me/werewolf-wake-plural.wav"), np.zeros(RATE), RATE)
    refused = run("render", *SHORT, "--ambience", path, "-o", "a.wav")
    assert refused.status == 2 and path.name in refused.err
    filled_in = run("render", *SHORT, "--voice", "me", "-o", "a.wav")
    assert filled_in.status == 0 and path.name in filled_in.err


@pytest.mark.parametrize("rate", [1, 2_000_000_000])
def test_an_absurd_rate_is_refused(run, rate):
    soundfile.write("hum.wav", tone(), rate)
    result = run("render", *SHORT, "--ambience", "hum.wav", "-o", "a.wav")
    assert result.status == 2 and "cannot read" in result.err
