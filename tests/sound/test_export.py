"""What an exported file holds, and what is left when it cannot be written."""

import errno
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
import soundfile
from mutagen.mp3 import MP3, BitrateMode

from narrator.sound.export.encoders import encode
from narrator.sound.export.formats import FORMATS
from narrator.sound.samples import RATE, silence
from narrator.speech.clips import cache
from tests.support.environment import need
from tests.support.programs import NARRATOR
from tests.support.speaker import find

pytestmark = pytest.mark.platform

SHORT = ("--players", "5", "--style", "brief", "--pause", "default=1s", "--discussion", "0", "--seed", "1")
NOISE = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)


@pytest.fixture(params=["lameenc", "libsndfile"])
def mp3_encoder(request, monkeypatch):
    if request.param == "lameenc":
        pytest.importorskip("lameenc")
        monkeypatch.delattr("narrator.sound.export.encoders._Libsndfile")
    else:
        monkeypatch.setitem(sys.modules, "lameenc", None)


def test_an_mp3_keeps_time_with_the_wav_at_a_constant_bit_rate(run, mp3_encoder):
    assert run("render", *SHORT, "-o", "a.mp3").status == 0
    info = MP3("a.mp3").info
    assert (info.bitrate, info.bitrate_mode) == (64_000, BitrateMode.CBR)
    subprocess.run([*NARRATOR, "render", *SHORT, "-o", "a.wav"], check=True, capture_output=True)
    expected, written = soundfile.read("a.wav")[0], soundfile.read("a.mp3")[0]
    assert len(written) == len(expected)
    at, likeness = find(expected[2 * RATE : 5 * RATE], written)
    assert at == 2 * RATE and likeness > 0.98


@pytest.mark.parametrize("count", [576 * 20 - 1, 576 * 20, 576 * 20 + 1, RATE])
def test_ffmpeg_finds_every_sample_of_an_mp3_in_its_place(count, mp3_encoder):
    encode(Path("a.mp3"), FORMATS[".mp3"], [NOISE[:100], silence(0), NOISE[100:count]])
    command = [need("ffmpeg"), "-v", "error", "-i", "a.mp3", "-f", "f32le", "-"]
    done = subprocess.run(command, check=True, capture_output=True)
    heard = np.frombuffer(done.stdout, np.float32)
    assert (len(heard), find(NOISE[5000:9000], heard)[0], done.stderr) == (count, 5000, b"")


@contextmanager
def room_for(size):
    """No file can grow past this size."""
    resource = pytest.importorskip("resource", reason="limiting a file's size needs POSIX")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("ending", FORMATS)
def test_a_disk_that_is_a_little_short_gives_an_error_and_keeps_the_old_file(run, tmp_path, ending):
    path = tmp_path / f"a{ending}"
    run("render", *SHORT, "-o", path)
    good = path.read_bytes()
    for size in (len(good) - 1, len(good) - 600, len(good) - 3000, len(good) // 2, 10):
        with room_for(size):
            result = run("render", *SHORT, "-o", path)
        assert (result.status, result.out) == (1, "")
        assert os.strerror(errno.EFBIG) in result.err and "free space" in result.err
        assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == good


@pytest.mark.parametrize("short", [1, 600, 30_000])
def test_a_clip_that_does_not_fit_is_left_out_of_the_cache(short):
    cache.store("voice", "Hello", NOISE)
    (entry,) = cache.cached_folder().iterdir()
    size = entry.stat().st_size
    entry.unlink()
    with room_for(size - short):
        cache.store("voice", "Hello", NOISE)
    assert not list(cache.cached_folder().iterdir())
