"""MP3 and Ogg are encoded in pieces. The joins must not be heard, and the result must be one ordinary stream."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
import soundfile
from mutagen.ogg import OggPage

from narrator.sound.export import mp3, runs, vorbis
from narrator.sound.export.encoders import encode
from narrator.sound.export.formats import FORMATS, Tags
from narrator.sound.samples import silence
from narrator.sound.timing import RATE
from narrator.speech.clips import cache
from tests.support.environment import missing, need

pytestmark = pytest.mark.platform
PIECE = 3 * RATE


def hum(count):
    """A steady sound, in which any flaw at a join stands out."""
    time = np.arange(count) / RATE
    return (0.02 * np.sin(2 * np.pi * 220 * time) + 0.01 * np.sin(2 * np.pi * 1310 * time)).astype(np.float32)


def talk(count, seed=0):
    """Recorded speech over a faint hum, with pauses of up to five seconds."""
    chance, parts = np.random.default_rng(seed), []
    recordings = sorted(cache.recorded_folder().glob("*.ogg"))
    while sum(map(len, parts)) < count:
        parts += [soundfile.read(chance.choice(recordings), dtype="float32")[0], silence(chance.integers(5 * RATE))]
    return 0.7 * np.concatenate(parts)[:count] + hum(count) / 2


def ticks(count):
    """A loud hum with faint, sudden sounds, at which an encoder changes the size of its blocks."""
    samples = 10 * hum(count)
    samples[np.random.default_rng(0).integers(count, size=6 * count // RATE)] += 0.1
    return samples


@pytest.fixture(params=[".mp3", ".ogg"])
def ending(request):
    if request.param == ".mp3" and not mp3.has_lame():
        missing("needs lameenc, or on Linux the library libmp3lame")
    return request.param


@pytest.fixture
def write_in_pieces(ending, monkeypatch):
    """A function that encodes samples in pieces of a given length, and returns the file and its number of joins."""
    hand_over = runs.Run.hand_over

    def write_in_pieces(samples, piece=PIECE):
        joins = []
        monkeypatch.setattr(runs, "PIECE", piece)
        monkeypatch.setattr(runs.Run, "hand_over", lambda *given: joins.append(hand_over(*given)) or joins[-1])
        blocks = (samples[at : at + RATE // 2] for at in range(0, len(samples), RATE // 2))
        encode(path := Path(f"{piece}{ending}"), FORMATS[ending], blocks)
        return path, sum(joins)

    return write_in_pieces


def errors(path, samples):
    """Return how far the decoded file is from the samples, in each twentieth of a second."""
    heard = soundfile.read(path, dtype="float32")[0]
    assert len(heard) == len(samples)
    return np.maximum.reduceat(np.abs(heard - samples), np.arange(0, len(samples), RATE // 20))


@pytest.mark.parametrize("sound", [hum, talk, ticks])
def test_no_moment_is_further_from_the_sound_than_with_one_encoder(sound, write_in_pieces, monkeypatch):
    samples = sound(30 * RATE)
    if sound is ticks:  # every other run begins out of step, and so is joined at a sudden sound
        monkeypatch.setattr(vorbis._VorbisRun, "phase", property(lambda run: run.start + 256))
    (whole, no_joins), (joined, joins) = write_in_pieces(samples, len(samples)), write_in_pieces(samples)
    assert (no_joins, joins >= 8) == (0, True)
    usual = np.lib.stride_tricks.sliding_window_view(np.pad(errors(whole, samples), 1), 3).max(axis=1)
    assert (errors(joined, samples) < 2 * usual + 0.001).all()


def test_runs_are_not_joined_where_only_one_has_heard_a_sudden_sound(ending):
    """Their windows would not fit. Two runs of one sound seldom disagree so, and these are given different sounds."""
    begin = mp3._LameRun if ending == ".mp3" else lambda start: vorbis._VorbisRun(start, Tags())
    refused = {}
    for name in ("alike", "unlike"):
        steady, other = begin(0).write(ticks(4 * RATE)), ticks(4 * RATE)
        other[RATE :: RATE // 3] += 0.9 * (name == "unlike")
        later = begin(0).write(other)
        places = {packet.position: index for index, packet in enumerate(later.packets)}
        shared = [(i, places[p.position]) for i, p in enumerate(steady.packets) if p.position in places][5:]
        refused[name] = sum(not steady._link(index, later, place) for index, place in shared)
    assert refused["alike"] < refused["unlike"]


@pytest.mark.parametrize("ending", [".mp3"], indirect=True)
def test_an_mp3_is_joined_in_a_steady_sound_but_not_at_a_sudden_one(ending):
    samples = hum(4 * RATE)
    samples[2 * RATE : 2 * RATE + 50] = 0.9
    first, later = (mp3._LameRun(0).write(samples) for _ in range(2))
    refused = [first.packets[at].position for at in range(10, len(first.packets)) if not first._link(at, later, at)]
    assert refused and all(abs(position - 2 * RATE) < RATE // 5 for position in refused)


@pytest.mark.parametrize("count", [1, PIECE - 1, PIECE, PIECE + 1, PIECE + 600, 2 * PIECE + 1])
def test_the_end_is_exact_wherever_it_falls(count, write_in_pieces):
    assert errors(write_in_pieces(hum(count))[0], hum(count))[1:-2].max(initial=0) < 0.003


def test_silence_keeps_its_length(write_in_pieces):
    samples = np.concatenate([talk(2 * RATE), silence(15 * RATE), talk(2 * RATE)])
    samples[2 * RATE : 17 * RATE] = 0
    assert errors(write_in_pieces(samples)[0], samples)[45:335].max() < 0.001


def test_runs_that_never_agree_leave_the_work_to_the_first(write_in_pieces, monkeypatch):
    samples = talk(10 * RATE)
    expected = errors(write_in_pieces(samples, len(samples))[0], samples)
    monkeypatch.setattr(runs, "_WARM_UP", len(samples))
    path, joins = write_in_pieces(samples)
    assert joins == 0 and np.allclose(errors(path, samples), expected, atol=0.01)


def test_ffmpeg_has_no_complaint(write_in_pieces):
    path, joins = write_in_pieces(samples := talk(12 * RATE))
    command = [need("ffmpeg"), "-v", "warning", "-err_detect", "+crccheck+bitstream+buffer", "-i", path, "-f", "f32le"]
    done = subprocess.run([*command, "-"], check=True, capture_output=True)
    heard = np.frombuffer(done.stdout, np.float32)
    assert joins and not done.stderr and abs(len(heard) - len(samples)) <= 512
    assert np.corrcoef(heard[: 11 * RATE], samples[: 11 * RATE])[0, 1] > 0.97


@pytest.mark.parametrize("ending", [".ogg"])
def test_an_ogg_is_one_stream_in_which_a_player_can_seek(write_in_pieces):
    path, joins = write_in_pieces(samples := talk(12 * RATE))
    with path.open("rb") as file:
        pages = list(iter(lambda: file.peek() and OggPage(file), b""))
    assert joins and len({page.serial for page in pages}) == 1
    assert [(page.sequence, page.first, page.last) for page in pages] == [
        (number, number == 0, number == len(pages) - 1) for number in range(len(pages))
    ]
    whole = soundfile.read(path)[0]
    for start in range(RATE, len(samples) - RATE, RATE):
        assert np.allclose(soundfile.read(path, 1000, start)[0], whole[start : start + 1000], atol=1e-4)
