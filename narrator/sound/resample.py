"""Converting samples to `RATE`, with a windowed sinc filter.

soxr would do this, but it has no wheel for several systems that an installer's markers cannot tell from the others.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from narrator.sound.samples import Samples, silence
from narrator.sound.timing import RATE

_REACH = 48  # samples at the lower of the two rates, on either side of a point, that shape the wave there
_CUTOFF = 0.94  # as a share of the highest frequency that the lower rate can hold
_KAISER_BETA = 9.0  # keeps aliases about 90 dB down
_LARGEST_RUN = 480  # every usual rate is exact within this, and any other is within 0.2%
_SMALLEST_RUN = 64  # shorter runs would make the product of the matrices slow


@lru_cache(maxsize=4)
def _filter(rate: int) -> tuple[Samples, int]:
    """Return a matrix that maps a run of input, with a margin on either side, to a run of output; and that margin."""
    step = Fraction(rate, RATE).limit_denominator(_LARGEST_RUN)
    outputs = step.denominator * -(-_SMALLEST_RUN // step.denominator)
    width = max(1.0, float(step))
    margin = int(_REACH * width) + 1
    distance = (np.arange(-margin, int(outputs * step) + margin)[:, None] - np.arange(outputs) * float(step)) / width
    window = np.i0(_KAISER_BETA * np.sqrt(np.maximum(0, 1 - (distance / _REACH) ** 2))) * (np.abs(distance) < _REACH)
    weights = np.sinc(_CUTOFF * distance) * window
    return np.asarray(weights / weights.sum(axis=0), np.float32), margin


def resampled(blocks: Iterable[Samples], rate: int) -> Samples:
    if rate == RATE:
        return np.concatenate([silence(0), *blocks])
    weights, margin = _filter(rate)
    size, outputs = weights.shape
    run = size - 2 * margin
    waiting, parts, count = silence(margin), [], -size
    for block in chain(blocks, [silence(size)]):
        waiting, count = np.concatenate([waiting, block]), count + len(block)
        if len(waiting) >= size:
            runs = sliding_window_view(waiting, size)[::run]
            parts.append((np.ascontiguousarray(runs) @ weights).ravel())
            waiting = waiting[len(runs) * run :]
    return np.concatenate(parts)[: round(count * outputs / run)]
