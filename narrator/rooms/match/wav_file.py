"""A stretch of a track as a WAV file. The file is never written: any range of its bytes is mixed on demand."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from narrator.rooms.match.audio_track import AudioTrack
from narrator.sound.samples import pcm16
from narrator.sound.timeline import CHIME_SECONDS
from narrator.sound.timing import RATE, frames

_MARGIN = frames(1)  # of quiet on each side of a cut
_HEADER = struct.Struct("<4sI4s4sIHHIIHH4sI")


class WavFile(NamedTuple):
    track: AudioTrack
    first: int  # the track's frame at which the file begins
    end: int

    @classmethod
    def of(cls, track: AudioTrack, from_ms: int) -> "WavFile":
        length = track.timeline.length
        return cls(track, min(frames(from_ms / 1000), length), length)

    def at_most(self, seconds: float) -> "WavFile":
        """Return the file, or if it is longer than this, its first part. That ends where no word or chime is heard."""
        if (end := self.first + frames(seconds)) >= self.end:
            return self
        timeline = self.track.timeline
        sounds = [(line.start, line.end) for line in timeline.captions]
        sounds += [(start, start + frames(CHIME_SECONDS)) for start in timeline.chimes]
        for start, stop in sorted(sounds, reverse=True):
            end = start - _MARGIN if start - _MARGIN < end < stop + _MARGIN else end
        return self._replace(end=end)

    @property
    def size(self) -> int:
        return self.offset(self.end)

    def offset(self, frame: int) -> int:
        """Return the byte at which the file has this frame of the track."""
        return _HEADER.size + 2 * (frame - self.first)

    def read(self, start: int, end: int) -> Iterator[bytes]:
        """Yield the file's bytes from `start` to `end`, a block at a time."""
        size = self.size - _HEADER.size
        header = _HEADER.pack(b"RIFF", size + 36, b"WAVE", b"fmt ", 16, 1, 1, RATE, 2 * RATE, 2, 16, b"data", size)
        yield header[start:end]
        start, end = max(0, start - len(header)), max(0, end - len(header))
        at = start // 2 * 2
        for block in self.track.mixer.blocks(self.first + start // 2, self.first + (end + 1) // 2):
            yield pcm16(block).astype("<i2", copy=False).tobytes()[max(0, start - at) : end - at]
            at += 2 * len(block)
