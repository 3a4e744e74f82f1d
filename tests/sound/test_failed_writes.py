"""A write that fails, as on a full disk, is reported and leaves the earlier files as they were."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from narrator.sound.export.formats import FORMATS
from narrator.sound.mixer import Mixer
from narrator.sound.timing import RATE
from narrator.speech.clips import cache
from tests.sound.helpers import NOISE, SHORT

pytestmark = pytest.mark.platform


@contextmanager
def room_for(size):
    """Stop any file from growing past this size, as a full disk would."""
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
    command = ("render", *SHORT, "--style", "quick", "-o", path)
    assert run(*command).status == 0
    good = path.read_bytes()
    for size in (len(good) - 1, len(good) - 600, len(good) - 3000, len(good) // 2, 10):
        with room_for(size):
            result = run(*command)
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


@pytest.mark.parametrize(("trouble", "status"), [(KeyboardInterrupt(), 130), (OSError(28, "No space left"), 1)])
def test_a_failed_render_leaves_earlier_files_whole(run, monkeypatch, tmp_path, trouble, status):
    Path("a.wav").write_text("earlier")
    mix = Mixer.mix

    def failing(self, position, count):
        if position > 10 * RATE:
            raise trouble
        return mix(self, position, count)

    monkeypatch.setattr(Mixer, "mix", failing)
    assert run("render", *SHORT, "-o", "a.wav", "--subtitles", "a.vtt").status == status
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.wav", "earlier")]
