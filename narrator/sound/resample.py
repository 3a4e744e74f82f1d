"""Converting samples to `RATE`, with soxr if it is installed, or else with miniaudio's simpler converter."""

from collections.abc import Iterable

import numpy as np

from narrator.sound.samples import RATE, Samples, silence


def resampled(blocks: Iterable[Samples], rate: int) -> Samples:
    if rate == RATE:
        return np.concatenate([silence(0), *blocks])
    try:
        import soxr
    except ImportError:
        return _by_miniaudio(blocks, rate)
    stream = soxr.ResampleStream(rate, RATE, 1)
    return np.concatenate([*map(stream.resample_chunk, blocks), stream.resample_chunk(silence(0), last=True)])


def _by_miniaudio(blocks: Iterable[Samples], rate: int) -> Samples:
    import miniaudio

    whole, floats = b"".join(block.tobytes() for block in blocks), miniaudio.SampleFormat.FLOAT32
    return np.frombuffer(miniaudio.convert_frames(floats, 1, rate, whole, floats, 1, RATE), np.float32)
