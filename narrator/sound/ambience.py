"""The sounds besides speech, each set to its level.

The "bed" is the background sound, such as rain. A "cover" is a decoy sound that hides the noise of moving cards or
pressing keys during a pause.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from narrator.engine.cues import Cover
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.formats.role_set import NO_AMBIENCE, Sound
from narrator.sound.generated_sounds import BED_LEVELS, BED_RECIPES, EndlessSound, add, clicks, rustles
from narrator.sound.samples import Samples, decibels, loudness, silence
from narrator.sound.timing import RATE, frames
from narrator.text import inert

BED_LUFS = -30.0  # the bed's loudness at night, between lines
_BED_PEAK = 0.25
_DECOY_LEVEL = 0.06

Source = Callable[[int, int], Samples]  # takes a start position and a count, and returns those samples


@dataclass(frozen=True)
class Ambience:
    bed: Source
    covers: Mapping[Cover, Source]


def ambience(sound: Sound, seed: int) -> Ambience | None:
    """Build the bed and the covers for a role set's sound settings. Return None if ambience is switched off."""
    if sound.ambience == NO_AMBIENCE:
        return None
    if isinstance(sound.ambience, Path):
        bed, level = _looped(sound.ambience)
    else:
        bed, level = EndlessSound(BED_RECIPES[sound.ambience], seed), BED_LEVELS[sound.ambience]
    covers = {Cover.CLICKS: _scaled(EndlessSound(clicks, seed), _DECOY_LEVEL, 0.5)}
    if sound.rustles:
        covers[Cover.RUSTLES] = _scaled(EndlessSound(rustles, seed), _DECOY_LEVEL, 0.5)
    return Ambience(_scaled(bed, decibels(BED_LUFS - level) * sound.ambience_volume, _BED_PEAK), covers)


def _scaled(source: Source, gain: float, peak: float) -> Source:
    """Return `source` multiplied by `gain` and clipped at `peak`."""

    def scaled(start: int, count: int) -> Samples:
        samples = source(start, count)
        samples *= gain
        return samples.clip(-peak, peak, out=samples)

    return scaled


def _looped(path: Path) -> tuple[Source, float]:
    """Return the user's file as an endless loop, and its loudness. Its end fades into its start to avoid a click."""
    from narrator.sound.decode import decode  # which needs libsndfile, and a browser has none

    samples = decode(path)
    audible = np.abs(samples) > 1e-4
    samples = (
        samples[int(audible.argmax()) : len(samples) - int(audible[::-1].argmax())] if audible.any() else samples[:0]
    )
    if len(samples) < frames(0.1):
        raise InputError(Message("sound.cannot-loop", path=inert(path)))
    blend = min(RATE, len(samples) // 4)
    angle = np.linspace(0, np.pi / 2, blend, dtype=np.float32)
    samples[:blend] = samples[:blend] * np.sin(angle) + samples[-blend:] * np.cos(angle)
    loop = samples[:-blend]

    def looped(start: int, count: int) -> Samples:
        out = silence(count)
        for offset in range(-(start % len(loop)), count, len(loop)):
            add(out, offset, loop)
        return out

    excerpts = [looped(start, RATE) for start in range(0, len(loop), max(RATE, len(loop) // 20))]
    return looped, max(-60.0, loudness(np.concatenate(excerpts)))
