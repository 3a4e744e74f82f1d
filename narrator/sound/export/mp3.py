"""Encoding MP3 with LAME, which is several times faster than libsndfile's encoder.

The bit rate is constant, so that audio players seek to the right place.
"""

import struct
from collections.abc import Iterable
from typing import Any, BinaryIO, Self

from narrator.sound.export.runs import Packet, Run, encoded
from narrator.sound.export.system_lame import SystemLame
from narrator.sound.samples import Samples, pcm16
from narrator.sound.timing import RATE

KILOBITS = 64
_QUALITY = 5  # 7 is a third faster, and measurably worse
_FRAME_SAMPLES = 576
_FRAME_BYTES = _FRAME_SAMPLES * KILOBITS * 1000 // (8 * RATE)
_FRAME_HEADER = bytes.fromhex("fff384c4") + bytes(9)  # MPEG-2 layer III, 64 kbit/s, 24 kHz, mono; no side information
_DELAY = 576  # samples that LAME puts before the sound


def _new_encoder() -> Any:
    try:
        import lameenc
    except ImportError:
        return SystemLame(RATE, KILOBITS, _QUALITY)
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_out_sample_rate(RATE)
    encoder.set_bit_rate(KILOBITS)
    encoder.set_quality(_QUALITY)
    return encoder


def has_lame() -> bool:
    try:
        _new_encoder()
    except ImportError:
        return False
    return True


def write_mp3(file: BinaryIO, blocks: Iterable[Samples]) -> None:
    file.write(bytes(_FRAME_BYTES))  # room for the info frame
    for run in encoded(blocks, _LameRun):
        file.write(b"".join(packet.data for packet in run.packets))
    size = file.tell()
    file.seek(0)
    file.write(_info_frame(run.end, size))


class _LameRun(Run):
    """Each packet is a frame. A frame's sound may begin in bytes that the frames before it did not need."""

    LEAD = RATE * 3 // 4
    STEP = _FRAME_SAMPLES

    def __init__(self, start: int) -> None:
        super().__init__(start)
        self._encoder, self._position = _new_encoder(), start
        self._unfinished = bytes(self._encoder.encode(b""))  # it cannot be flushed until it has been started

    def _encode(self, samples: Samples) -> None:
        self._collect(self._encoder.encode(pcm16(samples).astype("<i2").tobytes()))

    def close(self) -> None:
        self._collect(self._encoder.flush())

    def _collect(self, output: bytes) -> None:
        data = self._unfinished + output
        whole = len(data) - len(data) % _FRAME_BYTES
        for at in range(0, whole, _FRAME_BYTES):
            self.packets.append(Packet(self._position, data[at : at + _FRAME_BYTES]))
            self._position += _FRAME_SAMPLES
        self._unfinished = data[whole:]

    def _link(self, index: int, later: Self, later_index: int) -> bool:
        """Copy into this run's last frames the bytes that the later frame borrows, if there is room for them."""
        borrowed = _borrowed(later.packets[later_index])
        if borrowed > _borrowed(self.packets[index]):
            return False
        if _switches_window(self.packets[index - 1]) or _switches_window(later.packets[later_index]):
            return False
        for back in (1, 2):  # no frame borrows more than two frames can hold
            count = min(borrowed, _FRAME_BYTES - len(_FRAME_HEADER))
            ours, theirs = self.packets[index - back], later.packets[later_index - back]
            cut = _FRAME_BYTES - count
            self.packets[index - back] = ours._replace(data=ours.data[:cut] + theirs.data[cut:])
            borrowed -= count
        return True


def _borrowed(frame: Packet) -> int:
    """Return how many bytes of a frame's sound lie in earlier frames. The standard calls this `main_data_begin`."""
    return frame.data[4]


def _switches_window(frame: Packet) -> bool:
    """Check whether a frame is at a sudden sound. Its window then fits only the neighbours that it was made for."""
    return bool(frame.data[9] & 1)


def _info_frame(samples: int, size: int) -> bytes:
    """Build LAME's info frame, which lameenc leaves out. Without it the sound is 46 ms behind its chapters.

    The layout is at http://gabriel.mp3-tech.org/mp3infotag.html.
    """
    count = size // _FRAME_BYTES - 1
    padding = count * _FRAME_SAMPLES - _DELAY - samples
    seek_table = bytes(percent * 256 // 100 for percent in range(100))
    xing = struct.pack(">4sIII100sI", b"Info", 0b1111, count, size, seek_table, 0)  # the flags say: all four fields
    gaps = (_DELAY << 12 | padding).to_bytes(3)
    lame = struct.pack(">9sB10xB3s4xI2x", b"LAME3.100", 1, KILOBITS, gaps, size)  # 1 is a constant bit rate
    frame = _FRAME_HEADER + xing + lame
    return frame + _crc16(frame).to_bytes(2)


def _crc16(data: bytes) -> int:
    crc = 0
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0xA001 if crc & 1 else 0)
    return crc
