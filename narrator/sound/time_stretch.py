"""Changing the speed of speech without changing its pitch.

The method is WSOLA: cut the clip into short pieces, and overlap them where their waveforms match.
"""

from itertools import pairwise

import numpy as np

from narrator.sound.samples import (
    SPEECH_LUFS,
    SPEECH_PEAK,
    Samples,
    decibels,
    hop_peaks,
    limit_peaks,
    loudness,
    silence,
)
from narrator.sound.timing import frames

_STEP = frames(0.012)
_SHORTEST = 3 * _STEP
_REACH = frames(0.007)  # how far to search each way; together that covers one period of a voice as deep as 72 Hz
_EDGE = frames(0.05)  # this much of each end keeps its speed, so that no first or last sound is skipped


def stretched_length(length: int, speed: float) -> int:
    return length if length < _SHORTEST else round(length / speed)


def stretch(clip: Samples, speed: float) -> Samples:
    """Return a trimmed clip at this speed, levelled again. A clip too short to cut into pieces is returned as it is."""
    if len(clip) < _SHORTEST:
        return clip
    samples = _spliced(clip, stretched_length(len(clip), speed))
    if (level := loudness(samples)) > -np.inf:
        samples *= np.float32(decibels(SPEECH_LUFS - level))
    return limit_peaks(samples, hop_peaks(samples), SPEECH_PEAK)


def _spliced(clip: Samples, length: int) -> Samples:
    """Build a clip of `length` samples from pieces of `clip`.

    Each step fades from the samples that come next in the clip to a similar piece near the position that the new speed
    calls for.
    """
    bounds = [*range(0, length - _STEP, _STEP), length]
    edge = min(_EDGE, length // 4, len(clip) // 4)
    on_time = np.interp(bounds, [0, edge, length - edge, length], [0, edge, len(clip) - edge, len(clip)])
    padded, samples = np.pad(clip, (0, 2 * _STEP)), silence(length)
    total = np.concatenate(([0.0], np.cumsum(padded**2, dtype=np.float64)))
    strength = np.sqrt(np.maximum(total[_STEP:] - total[:-_STEP], 0) + 1e-12)  # of the piece at each position
    position = 0
    for (start, end), due in zip(pairwise(bounds), on_time.astype(int).tolist(), strict=False):
        size = end - start
        samples[start:end] = following = padded[position : position + size]
        was = position
        if end == length:
            position = len(clip) - size  # so that the result ends as the clip does
        elif abs(position - due) > _REACH:
            first = max(due - _REACH, 0)
            likeness = np.correlate(padded[first : due + _REACH + size], following)
            position = first + int((likeness / strength[first : first + len(likeness)]).argmax())  # in shape alone
        if position != was:
            fade = np.arange(1, size + 1, dtype=np.float32) / size
            samples[start:end] += fade * (padded[position : position + size] - following)
        position += size
    return samples
