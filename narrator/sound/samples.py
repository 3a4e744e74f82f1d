"""The sample format (mono floats at `RATE`), and functions that measure, trim and level a clip."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from narrator.sound.timing import RATE, frames

Samples = NDArray[np.float32]

SPEECH_LUFS = -16.0
HOP = RATE // 250  # peaks are found and limited 4 ms at a time
SPEECH_PEAK = 0.7  # leaves room for the background sound, and for a lossy codec's overshoot

# The two filters of ITU-R BS.1770's K-weighting, as (numerator, denominator) at 48 kHz.
_K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)


def silence(count: int) -> Samples:
    return np.zeros(count, np.float32)


def decibels(level: float) -> float:
    """Convert a level in decibels to the factor by which to multiply samples."""
    return float(10 ** (level / 20))


def pcm16(samples: Samples) -> NDArray[np.int16]:
    scaled = samples * 32767
    return np.rint(scaled, out=scaled).astype(np.int16)


@lru_cache(maxsize=16)
def _k_weighting(size: int) -> Samples:
    """Return the filter's gain at each frequency of an FFT of this size."""
    delay = np.exp(-2j * np.pi * np.linspace(0, RATE / 2, 2049) / 48_000)
    response = np.ones(len(delay))
    for top, bottom in _K_WEIGHTING:
        response *= np.abs(np.polyval(top[::-1], delay) / np.polyval(bottom[::-1], delay))
    return np.asarray(
        np.interp(np.linspace(0, 1, size // 2 + 1), np.linspace(0, 1, len(response)), response), np.float32
    )


def loudness(samples: Samples) -> float:
    """Measure gated loudness in LUFS, as ITU-R BS.1770 defines it.

    The filter is applied with an FFT, because importing SciPy would slow every start.
    """
    step = 1 << max(len(samples).bit_length() - 2, 1)
    spectrum = np.fft.rfft(samples, size := (len(samples) // step + 1) * step)  # a size that is quick to transform
    spectrum *= _k_weighting(size)
    energy = np.concatenate(([0.0], np.cumsum(np.fft.irfft(spectrum)[: len(samples)] ** 2, dtype=np.float64)))
    window = max(1, min(frames(0.4), len(samples)))
    blocks = (energy[window:] - energy[:-window])[:: frames(0.1)] / window
    blocks = blocks[blocks > 1e-7]
    if not len(blocks):
        return -np.inf
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def trim(samples: Samples) -> Samples:
    """Cut the quiet from both ends, keeping enough for a soft first or last consonant."""
    hop = frames(0.01)
    levels = np.sqrt((samples[: len(samples) // hop * hop].reshape(-1, hop) ** 2).mean(axis=1))
    if not len(levels) or levels.max() < 1e-4:
        return silence(0)
    hiss = min(3 * float(np.percentile(levels, 5)), 0.1 * levels.max())  # a home recording is never silent
    loud = np.flatnonzero(levels > max(levels.max() * decibels(-42), hiss))
    cut: Samples = samples[max(0, loud[0] - 3) * hop : (loud[-1] + 6) * hop].copy()
    ramp = np.linspace(0, 1, min(hop, len(cut)), dtype=np.float32)
    cut[: len(ramp)] *= ramp
    cut[-len(ramp) :] *= ramp[::-1]
    return cut


def hop_peaks(samples: Samples) -> Samples:
    """Return the largest absolute value in each run of `HOP` samples."""
    return np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), HOP))


def limit_peaks(samples: Samples, peaks: Samples, ceiling: float) -> Samples:
    """Lower the gain smoothly around each hop whose peak is over the ceiling. `peaks` has one value for each hop."""
    if peaks.max() <= ceiling:
        return samples
    peaks = np.concatenate((peaks[:1], peaks, peaks[-1:]))
    gains = ceiling / np.maximum(ceiling, np.maximum(np.maximum(peaks[:-2], peaks[1:-1]), peaks[2:]))
    touched = np.flatnonzero(np.convolve(gains < 1, [True] * 3)[1:-1])  # the hops in which the gain is not always 1
    at = (touched[:, None] * HOP + np.arange(HOP)).ravel()
    at = at[at < len(samples)]
    limited = samples.astype(np.float32)
    limited[at] = samples[at] * np.interp(at, (np.arange(len(gains)) + 0.5) * HOP, gains)
    return limited


def trim_and_level(samples: Samples) -> Samples:
    """Trim speech, bring it to `SPEECH_LUFS` and limit its peaks. Return an empty clip if it is silent."""
    samples = trim(samples - samples.mean()) if len(samples) else samples
    for _ in range(3):  # limiting takes some loudness away again
        if not len(samples) or (level := loudness(samples)) == -np.inf:
            return silence(0)
        samples = samples * np.float32(decibels(SPEECH_LUFS - level))
        if (peaks := hop_peaks(samples)).max() <= SPEECH_PEAK:
            break
        samples = limit_peaks(samples, peaks, SPEECH_PEAK)
    return samples
