"""Speech at another speed and the same pitch, by WSOLA: overlapping short pieces where their waves agree."""

from itertools import pairwise

import numpy as np

from narrator.sound.samples import (
    SPEECH_LUFS,
    SPEECH_PEAK,
    Samples,
    decibels,
    dipped,
    frames,
    hop_peaks,
    loudness,
    silence,
)

_STEP = frames(0.012)
_REACH = frames(0.007)  # either way, so it spans one period of a voice as deep as 72 Hz
_EDGE = frames(0.05)  # this much of each end keeps its speed, so that no first or last sound is skipped


def stretch(clip: Samples, speed: float) -> Samples:
    """A polished clip at this speed, levelled again but not trimmed again. One too short to cut up stays as it is."""
    if len(clip) < 3 * _STEP:
        return clip
    samples = _spliced(clip, round(len(clip) / speed))
    if (level := loudness(samples)) > -np.inf:
        samples *= np.float32(decibels(SPEECH_LUFS - level))
    return dipped(samples, hop_peaks(samples), SPEECH_PEAK)


def _spliced(clip: Samples, length: int) -> Samples:
    """Each step fades from what would come next in the clip to a like piece that is on time."""
    bounds = [*range(0, length - _STEP, _STEP), length]
    edge = min(_EDGE, length // 4, len(clip) // 4)
    on_time = np.interp(bounds, [0, edge, length - edge, length], [0, edge, len(clip) - edge, len(clip)])
    padded, samples = np.pad(clip, (0, 2 * _STEP)), silence(length)
    position = 0
    for (start, end), due in zip(pairwise(bounds), on_time.astype(int).tolist(), strict=False):
        size = end - start
        following = padded[position : position + size]
        if end == length:
            position = len(clip) - size  # so that both end alike
        elif abs(position - due) > _REACH:
            first = max(due - _REACH, 0)
            position = first + _best_match(following, padded[first : due + _REACH + size])
        fade = np.arange(1, size + 1, dtype=np.float32) / size
        samples[start:end] = following + fade * (padded[position : position + size] - following)
        position += size
    return samples


def _best_match(piece: Samples, within: Samples) -> int:
    """Where the wave is most like the piece in shape, however loud it is there."""
    total = np.concatenate(([0.0], np.cumsum(within**2, dtype=np.float64)))
    energy = total[len(piece) :] - total[: -len(piece)]
    return int(np.argmax(np.correlate(within, piece) / np.sqrt(energy + 1e-12)))
