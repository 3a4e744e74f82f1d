"""Keeping sound under a true peak: the height that its wave reaches between samples, once it is played."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from narrator.sound.mixer import BLOCK
from narrator.sound.samples import HOP, Samples, dipped, hop_peaks

_REACH = 48  # samples on either side that shape the wave at a point
_MARGIN = 4 * HOP  # as far as a peak affects the gain


def limited(mix: Callable[[int, int], Samples], start: int, end: int, ceiling: float) -> Iterator[Samples]:
    """A long stretch in short blocks. Away from the peaks that pass the ceiling, no sample changes."""
    for at in range(start, end, BLOCK):
        samples = mix(at - _MARGIN, BLOCK + 2 * _MARGIN)
        if max(samples.max(), -samples.min()) > ceiling / 2:
            samples = dipped(samples, _true_peaks(samples, ceiling), ceiling)
        yield samples[_MARGIN : _MARGIN + min(BLOCK, end - at)]


def _true_peaks(samples: Samples, ceiling: float) -> Samples:
    """One for each hop. For speed, a hop that cannot reach the ceiling is given its highest sample instead.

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
    """A windowed sinc, from a hop and the samples round it to three points between each two of its own."""
    points = np.arange(0, HOP, 0.25, dtype=np.float32).reshape(-1, 4)[:, 1:].ravel()
    distance = np.arange(-_REACH, HOP + _REACH, dtype=np.float32)[:, None] - points
    return np.asarray(np.sinc(distance) * np.maximum(0, 1 - (distance / _REACH) ** 2), np.float32)
