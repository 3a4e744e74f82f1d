"""People's own audio files: damaged, too loud, at any rate, in any folder."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from narrator.sound.decode import decode
from narrator.sound.export.formats import FORMATS
from narrator.sound.export.limiter import limited
from narrator.sound.generated_sounds import add
from narrator.sound.samples import RATE, loudness, silence
from narrator.speech.clips import cache
from tests.support.environment import need
from tests.support.speaker import find

pytestmark = [pytest.mark.platform, pytest.mark.filterwarnings("error")]

SHORT = ("--players", "5", "--style", "brief", "--pause", "default=1s", "--discussion", "0", "--seed", "1")


def tone(rate, hz=440):
    return (0.3 * np.sin(2 * np.pi * hz * np.arange(2 * rate) / rate)).astype(np.float32)


def true_peak(samples):
    """By ideal interpolation, which finds more than a meter does."""
    size = 1 << len(samples).bit_length()
    return 4 * np.abs(np.fft.irfft(np.fft.rfft(samples, size), 4 * size)).max()


@pytest.fixture(params=["soxr", "miniaudio"])
def resampler(request, monkeypatch):
    if request.param == "soxr":
        pytest.importorskip("soxr")
    else:
        monkeypatch.setitem(sys.modules, "soxr", None)


@pytest.fixture(params=["libsndfile", "ffmpeg"])
def saved(request):
    """Writes floats as they are, in a file that only this reader can open."""

    def saved(samples, rate):
        soundfile.write("take.wav", samples, rate, "FLOAT")
        if request.param == "libsndfile":
            return Path("take.wav")
        subprocess.run([need("ffmpeg"), "-v", "error", "-i", "take.wav", "-c", "copy", "take.mka"], check=True)
        return Path("take.mka")

    return saved


@pytest.mark.parametrize("rate", [8000, 22_050, 44_100, 96_000])
def test_any_rate_keeps_its_length_pitch_and_level(rate, resampler):
    soundfile.write("take.wav", np.tile(tone(rate), 4), rate)
    samples = decode(Path("take.wav"))
    assert abs(len(samples) - 8 * RATE) <= 2
    assert find(tone(RATE), samples)[1] > 0.995
    assert loudness(samples) == pytest.approx(loudness(tone(RATE)), abs=0.2)


def test_the_system_voice_and_an_ambience_work_with_either_resampler(run, resampler, system_voice):
    soundfile.write("hum.wav", tone(44_100), 44_100)
    result = run("render", *SHORT, "--voice", "system", "--ambience", "hum.wav", "-o", "a.wav")
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize("damage", [np.nan, np.inf, -np.inf, 3e38, -1e20, 50])
def test_samples_that_are_not_sound_are_left_out(saved, damage):
    take = np.stack([tone(44_100)] * 2, axis=1)
    take[1000::9000] = damage
    samples = decode(saved(take, 44_100))
    assert find(tone(RATE)[:RATE], samples)[1] > 0.99
    assert 0.25 < np.abs(samples).max() < 0.5


@pytest.mark.parametrize("scale", [10, 32_768, 1e25])
def test_a_file_on_another_scale_is_brought_down_whole(saved, scale):
    take = np.concatenate([tone(44_100)[:44_100], np.tile(tone(44_100), 6) / 1000])
    samples = decode(saved(take * np.float32(scale), 44_100))
    assert find(tone(RATE)[:RATE], samples)[1] > 0.999
    assert np.abs(samples).max() == pytest.approx(1)


@pytest.mark.parametrize("take", [[], [0.5], [0] * RATE, [np.nan] * RATE, [np.inf] * RATE, [3e38, -3e38] * RATE])
def test_a_file_with_no_sound_in_it_is_named(run, saved, take, resampler):
    path = saved(np.array(take, np.float32), 44_100)
    refused = run("render", *SHORT, "--ambience", path, "-o", "a.wav")
    assert refused.status == 2 and path.name in refused.err

    Path("me").mkdir()
    path.rename(f"me/werewolf-wake-plural{path.suffix}")
    filled_in = run("render", *SHORT, "--voice", "me", "-o", "a.wav")
    assert filled_in.status == 0 and f"werewolf-wake-plural{path.suffix}" in filled_in.err


@pytest.mark.parametrize("rate", [1, 2_000_000_000])
def test_an_absurd_rate_is_refused(run, rate, resampler):
    soundfile.write("hum.wav", tone(RATE), rate)
    result = run("render", *SHORT, "--ambience", "hum.wav", "-o", "a.wav")
    assert result.status == 2 and "cannot read" in result.err


@pytest.mark.parametrize("ending", FORMATS)
def test_no_export_clips_with_harsh_recordings_over_a_loud_bed(run, write, ending):
    noise, time = np.sign(np.random.default_rng(0).normal(size=30 * RATE)), np.arange(30 * RATE)
    soundfile.write("bed.wav", noise * (time % 2000 < 40), RATE)
    Path("me").mkdir()
    soundfile.write("me/werewolf-wake-plural.wav", (noise * (time % 7001 < 60))[: 5 * RATE], RATE)
    for line in run("recording-list").out.splitlines():
        if line.startswith("warning"):  # long enough to run into the next chime and warning
            soundfile.write(f"me/{line.split()[0]}", noise * (time % 7001 < 400), RATE)
    settings = "roles: 6 werewolves\nstyle: brief\ndiscussion: 45s\nvoice: me\nambience: bed.wav\nambience_volume: 200"
    assert run("render", write(settings), "--seed", 1, "-o", f"a{ending}").status == 0
    assert 0.5 < true_peak(soundfile.read(f"a{ending}")[0]) < 1


def test_no_recorded_clip_passes_full_scale_once_limited():
    for path in cache.recorded_folder().iterdir():
        if np.abs(clip := decode(path)).max() > 0.76:
            assert true_peak(through_limiter(clip, FORMATS[".wav"].ceiling)) < 0.95, path.name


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


@pytest.fixture
def latin_1_folder(tmp_path):
    if sys.platform != "linux":
        pytest.skip("only Linux has file names that are not Unicode")
    (folder := tmp_path / os.fsdecode(b"M\xfcller")).mkdir()
    return folder


@pytest.mark.parametrize("ending", FORMATS)
def test_writing_into_a_latin_1_folder(run, latin_1_folder, ending):
    audio, calls = latin_1_folder / f"a{ending}", latin_1_folder / "calls"
    assert run("render", *SHORT, "-o", audio, "--subtitles", audio.with_suffix(".vtt"), "--clips", calls).status == 0
    assert len(decode(audio)) > 5 * RATE and len(decode(calls / f"02-werewolf{ending}")) > RATE


def test_reading_from_a_latin_1_folder(run, latin_1_folder, saved, monkeypatch):
    take = saved(tone(RATE), RATE)
    take = take.rename(latin_1_folder / f"werewolf-wake-plural{take.suffix}")
    monkeypatch.chdir(latin_1_folder)
    result = run("render", *SHORT, "--ambience", take.name, "--voice", ".", "-o", "a.wav")
    assert result.status == 0 and "cannot read" not in result.err
    assert find(tone(RATE)[:RATE], decode(Path("a.wav")))[1] > 0.99


def test_the_cache_works_in_a_latin_1_folder(latin_1_folder, monkeypatch):
    monkeypatch.setenv("NARRATOR_HOME", str(latin_1_folder))
    cache.store("voice", "Hello", tone(RATE))
    np.testing.assert_allclose(cache.stored("voice", ["Hello"])["Hello"], tone(RATE), atol=1e-4)
