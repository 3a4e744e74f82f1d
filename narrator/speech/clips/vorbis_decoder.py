"""Decoding the bundled recordings with the stb_vorbis in miniaudio, which takes two thirds of libsndfile's time."""

from _miniaudio import ffi, lib  # `miniaudio.ffi` and `miniaudio.lib`, without 30 ms of imports for its web streams

from narrator.sound.samples import Samples, silence

_HEADER = 27  # the bytes of an Ogg page before the sizes of its segments
_ENDS_THE_STREAM = 4


def length(data: bytes) -> int:
    """Return the number of samples that an Ogg file's last page states, or 0 if the file is cut short."""
    page = data[data.rfind(b"OggS\0") :]
    if len(page) <= _HEADER or not page[5] & _ENDS_THE_STREAM:
        return 0
    sizes = page[_HEADER : _HEADER + page[_HEADER - 1]]
    return int.from_bytes(page[6:14], "little") if len(page) == _HEADER + len(sizes) + sum(sizes) else 0


def decode(data: bytes) -> Samples:
    """Return the samples of a whole mono file."""
    samples = silence(length(data))
    if decoder := lib.stb_vorbis_open_memory(data, len(data), ffi.new("int*"), ffi.NULL):
        lib.stb_vorbis_get_samples_float_interleaved(decoder, 1, ffi.from_buffer("float[]", samples), len(samples))
        lib.stb_vorbis_close(decoder)
    return samples
