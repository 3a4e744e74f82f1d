"""A limiter for exported audio. It limits the true peak: the height that the played wave reaches between samples."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from narrator.sound.mixer import BLOCK
from narrator.sound.samples import HOP, Samples, hop_peaks, limit_peaks

_REACH = 48  # samples on either side that shape the wave at a point
_MARGIN = 4 * HOP  # how far from a peak the gain can change


def limited(mix: Callable[[int, int], Samples], start: int, end: int, ceiling: float) -> Iterator[Samples]:
    """Yield the mix from `start` to `end` in short blocks. Only samples near a peak over the ceiling are changed."""
    for at in range(start, end, BLOCK):
        samples = mix(at - _MARGIN, BLOCK + 2 * _MARGIN)
        if max(samples.max(), -samples.min()) > ceiling / 2:
            samples = limit_peaks(samples, _true_peaks(samples, ceiling), ceiling)
        yield samples[_MARGIN : _MARGIN + min(BLOCK, end - at)]


def _true_peaks(samples: Samples, ceiling: float) -> Samples:
    """Return the true peak of each hop. For speed, a hop that cannot reach the ceiling gets its highest sample.

    A wave rises above its samples by at most about half of the largest step between two of them.
    """
    peaks = hop_peaks(samples)
    highest = peaks + hop_peaks(np.diff(samples)) / 2
    near = np.flatnonzero(highest[1:-1] > ceiling) + 1
    stretches = sliding_window_view(samples, HOP + 2 * _REACH)[near * HOP - _REACH]
    peaks[near] = np.maximum(peaks[near], np.abs(stretches @ _interpolation()).max(axis=1))
    return peaks


@cache
def _interpolation() -> Samples:
    """Return a windowed sinc matrix. It maps a hop and its surroundings to three points after each of its samples."""
    points = np.arange(0, HOP, 0.25, dtype=np.float32).reshape(-1, 4)[:, 1:].ravel()
    distance = np.arange(-_REACH, HOP + _REACH, dtype=np.float32)[:, None] - points
    return np.asarray(np.sinc(distance) * np.maximum(0, 1 - (distance / _REACH) ** 2), np.float32)
