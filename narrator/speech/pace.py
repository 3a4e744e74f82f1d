"""How `--speed` changes recorded speech and the short pauses within it."""

from collections.abc import Sequence

import numpy as np

from narrator.sound.samples import Samples, frames, silence

SLOWEST, FASTEST = 0.75, 1.5  # the range of speeds to which a recording can be stretched
_SENTENCE_GAP = 0.3  # seconds


def at_speed(clip: Samples, speed: float) -> Samples:
    """Return a clip that was made at the usual speed, stretched for a narration at this one."""
    if speed == 1:
        return clip
    from narrator.sound.time_stretch import stretch

    return stretch(clip, speed)


def gap(seconds: float, speed: float) -> int:
    """Return the samples in a pause between words that takes `seconds` at the usual speed."""
    return frames(seconds / speed)


def joined(sentences: Sequence[Samples], speed: float) -> Samples:
    """Join the clips of a phrase's sentences, with a pause between each two."""
    pause = silence(gap(_SENTENCE_GAP, speed))
    return np.concatenate([part for clip in sentences for part in (pause, clip)][1:])
