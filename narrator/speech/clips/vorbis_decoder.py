"""Decoding the bundled recordings with the stb_vorbis in miniaudio, which takes two thirds of libsndfile's time."""

import zlib

from _miniaudio import ffi, lib  # `miniaudio.ffi` and `miniaudio.lib`, without 30 ms of imports for its web streams

from narrator.sound.samples import Samples, silence

_HEADER = 27  # the bytes of an Ogg page before the sizes of its segments
_ENDS_THE_STREAM = 4
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))  # zlib's checksum is Ogg's, mirrored


def length(data: bytes) -> int:
    """Return the number of samples in an Ogg file, or 0 if it is damaged, which the decoder would not notice."""
    mirrored, start, end = data.translate(_BITS_REVERSED), 0, 0
    while end + _HEADER <= len(data):
        start, sizes = end, data[end + _HEADER : end + _HEADER + data[end + _HEADER - 1]]
        end += _HEADER + len(sizes) + sum(sizes)
        page = mirrored[start:end]
        if zlib.crc32(page[:22] + bytes(4) + page[26:], 0xFFFFFFFF) ^ 0xFFFFFFFF != int.from_bytes(page[22:26], "big"):
            return 0
    is_whole = 0 < end == len(data) and data[start + 5] & _ENDS_THE_STREAM
    return int.from_bytes(data[start + 6 : start + 14], "little") if is_whole else 0


def decode(data: bytes) -> Samples:
    """Return the samples of a whole mono file."""
    samples = silence(length(data))
    if decoder := lib.stb_vorbis_open_memory(data, len(data), ffi.new("int*"), ffi.NULL):
        lib.stb_vorbis_get_samples_float_interleaved(decoder, 1, ffi.from_buffer("float[]", samples), len(samples))
        lib.stb_vorbis_close(decoder)
    return samples
