"""Decoding the bundled recordings with the stb_vorbis in miniaudio, which takes two thirds of libsndfile's time."""

import numpy as np
from _miniaudio import ffi, lib  # `miniaudio.ffi` and `miniaudio.lib`, without 30 ms of imports for its web streams

from narrator.sound.samples import RATE, Samples


def decode_vorbis(data: bytes, most: int) -> Samples | None:
    """Return the samples of a mono Ogg file at our rate, or None if it is anything else, cut short or over `most`."""
    if not _is_whole(data) or not (decoder := lib.stb_vorbis_open_memory(data, len(data), ffi.new("int*"), ffi.NULL)):
        return None
    try:
        info, length = lib.stb_vorbis_get_info(decoder), lib.stb_vorbis_stream_length_in_samples(decoder)
        if (info.sample_rate, info.channels) != (RATE, 1) or not 0 < length <= most:
            return None
        samples = np.empty(length, np.float32)
        count = lib.stb_vorbis_get_samples_float_interleaved(decoder, 1, ffi.from_buffer("float[]", samples), length)
        return samples if count == length else None
    finally:
        lib.stb_vorbis_close(decoder)


def _is_whole(data: bytes) -> bool:
    """Check that a file ends with all of the page that ends its stream. The decoder would just stop early."""
    page = data[data.rfind(b"OggS\0") :]
    return len(page) > 27 and bool(page[5] & 4) and len(page) == 27 + page[26] + sum(page[27 : 27 + page[26]])
