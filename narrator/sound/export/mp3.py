"""Encoding MP3 with LAME. The bit rate is constant, so that audio players seek to the right place."""

import struct
from typing import Any, BinaryIO

from narrator.sound.export.system_lame import SystemLame
from narrator.sound.samples import RATE, Samples, pcm16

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


class Lame:
    """An MP3 encoder several times faster than libsndfile's. Creating one raises ImportError if LAME is missing."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._count, self._encoder = file, 0, _new_encoder()
        file.write(bytes(_FRAME_BYTES))  # room for the info frame
        file.write(self._encoder.encode(b""))  # it cannot be flushed until it has been started

    def write(self, block: Samples) -> None:
        self._count += len(block)
        self._file.write(self._encoder.encode(pcm16(block).astype("<i2").tobytes()))

    def close(self) -> None:
        self._file.write(self._encoder.flush())
        size = self._file.tell()
        self._file.seek(0)
        self._file.write(_info_frame(self._count, size))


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
