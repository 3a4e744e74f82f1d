"""Encoding samples as an audio file. A write that fails raises OSError."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import BinaryIO

import soundfile

from narrator.sound.export import mp3
from narrator.sound.export.formats import Format, Tags
from narrator.sound.samples import Samples, pcm16
from narrator.sound.timing import RATE


def encode(path: Path, format: Format, blocks: Iterable[Samples], tags: Tags | None = None) -> None:
    """Write `blocks` of samples to `path`."""
    with path.open("wb") as file:
        if format.codec == "VORBIS":
            from narrator.sound.export.vorbis import write_vorbis

            write_vorbis(file, blocks, tags or Tags())
        elif format.container == "MP3" and mp3.has_lame():
            mp3.write_mp3(file, blocks)
        else:
            _write_with_libsndfile(file, format, blocks, tags or Tags())


def _write_with_libsndfile(file: BinaryIO, format: Format, blocks: Iterable[Samples], tags: Tags) -> None:
    """Encode in another thread, so that mixing goes on meanwhile and Ctrl-C is never raised in a C callback."""
    with ThreadPoolExecutor(1) as thread:
        opening = thread.submit(_Libsndfile, file, format, tags)
        writes: deque[Future[None]] = deque()
        try:
            encoder = opening.result()
            for block in blocks:
                writes.append(thread.submit(encoder.write, block))
                if len(writes) > 2:
                    writes.popleft().result()
        finally:
            writes.append(thread.submit(lambda: opening.result().close()))
        for write in writes:
            write.result()


class _Libsndfile:
    def __init__(self, file: BinaryIO, format: Format, tags: Tags) -> None:
        self._file, self._format = _ErrorKeepingFile(file), format
        rate = {"bitrate_mode": "CONSTANT", "compression_level": 0.6} if format.container == "MP3" else {}
        self._sound = soundfile.SoundFile(self._file, "w", RATE, 1, format.codec, format=format.container, **rate)
        for name, text in tags._asdict().items():
            if text and format.has_title:
                setattr(self._sound, name, text)

    def write(self, block: Samples) -> None:
        self._sound.write(pcm16(block) if self._format.codec == "PCM_16" else block)
        self._file.check()

    def close(self) -> None:
        self._sound.close()
        self._file.check()


class _ErrorKeepingFile:
    """A file wrapper that keeps its first error for `check` to raise. libsndfile misses errors in the last bytes."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._error: OSError | None = None

    def write(self, data: bytes) -> int:
        self._try(lambda: self._file.write(data))
        return len(data)

    def seek(self, offset: int, whence: int) -> None:
        self._try(lambda: self._file.seek(offset, whence))

    def tell(self) -> int:
        return self._file.tell()

    def check(self) -> None:
        if self._error:
            raise self._error

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OSError as error:
            self._error = self._error or error
