"""Making synthesised speech carry from a small speaker across a room, as a radio station would.

The consonants that tell words apart are high and quiet, so they are the first to be lost in echo and noise.
"""

import numpy as np

from narrator.sound.samples import HOP, Samples, trim, trim_and_level
from narrator.sound.timing import RATE

# Points of the tone curve, as (hertz, decibels). A small speaker cannot play the lowest notes anyway.
_TONE = ((80, -6), (250, -2), (700, 0), (2000, 6), (4500, 6), (8000, 1))
_LIFT, _MOST_LIFT = 0.5, 9  # a sound is raised by this share of what it lacks, and by no more decibels than this
_SILENT, _AUDIBLE = -45, -30  # decibels below the loud vowels. Breath and hiss are not raised


def clarified(speech: Samples) -> Samples:
    """Return an engine's speech trimmed, brightened, evened out and levelled. It is empty if the speech is silent."""
    speech = trim(speech)
    return trim_and_level(_compressed(_equalised(speech)) if len(speech) > 8 * HOP else speech)


def _equalised(speech: Samples) -> Samples:
    size = 1 << (len(speech) + 1024).bit_length()  # with room for the filter to ring
    hertz, decibels = np.transpose(_TONE)
    curve = np.interp(np.log(np.fft.rfftfreq(size, 1 / RATE).clip(min=1)), np.log(hertz), decibels)
    return np.fft.irfft(np.fft.rfft(speech, size) * 10 ** (curve / 20))[: len(speech)].astype(np.float32)


def _compressed(speech: Samples) -> Samples:
    hops = len(speech) // HOP
    levels = 10 * np.log10(_smoothed((speech[: hops * HOP].reshape(hops, HOP) ** 2).mean(axis=1), 7) + 1e-12)
    levels -= np.percentile(levels, 90)
    lift = np.minimum(-levels * _LIFT, _MOST_LIFT) * np.interp(levels, (_SILENT, _AUDIBLE), (0, 1))
    gains = np.interp(np.arange(len(speech)), (np.arange(hops) + 0.5) * HOP, 10 ** (_smoothed(lift, 3) / 20))
    return np.asarray(speech * gains, np.float32)


def _smoothed(values: Samples, width: int) -> Samples:
    window = np.hanning(width + 2)[1:-1]
    return np.convolve(values, window / window.sum(), "same").astype(np.float32)
