"""Stretching and joining the clips of sentences for a narration's speed. Each length can be had without the work."""

from collections.abc import Sequence

import numpy as np

from narrator.sound.samples import Samples, silence
from narrator.sound.time_stretch import stretch, stretched_length
from narrator.speech.pace import gap, speed_of_words

_SENTENCE_GAP = 0.25  # seconds


def at_speed(clip: Samples, speed: float) -> Samples:
    """Return a clip that was made at the usual speed, stretched for a narration at this one."""
    return clip if speed == 1 else stretch(clip, speed_of_words(speed))


def length_at_speed(length: int, speed: float) -> int:
    """Return the length of what `at_speed` makes of a clip with this length."""
    return stretched_length(length, speed_of_words(speed))


def joined_length(lengths: Sequence[int], speed: float) -> int:
    """Return the length of what `joined` makes of clips with these lengths."""
    return sum(lengths) + gap(_SENTENCE_GAP, speed) * (len(lengths) - 1)


def joined(sentences: Sequence[Samples], speed: float) -> Samples:
    """Join the clips of a phrase's sentences, with a pause between each two."""
    if len(sentences) == 1:
        return sentences[0]
    pause = silence(gap(_SENTENCE_GAP, speed))
    return np.concatenate([part for clip in sentences for part in (pause, clip)][1:])
