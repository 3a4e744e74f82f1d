"""How `--speed` changes recorded speech and the short pauses within it.

An echo blurs quick words together. So a faster narration takes more from its pauses than from its words.
"""

import re
from collections.abc import Sequence

import numpy as np

from narrator.sound.samples import Samples, frames, silence
from narrator.sound.time_stretch import stretch, stretched_length

SLOWEST, FASTEST = 0.75, 1.5  # the range of speeds to which a recording can be stretched
READING_PACE = 0.33  # seconds a word
_SENTENCE_GAP = 0.25  # seconds
# Above the usual speed, words and pauses are sped up by these powers of it. Together they come to about the speed.
_FOR_WORDS, _FOR_PAUSES = 0.75, 3


def reading_time(text: str, seconds_a_word: float = READING_PACE) -> float:
    """Return the seconds that it takes to read a line aloud."""
    return 0.3 + seconds_a_word * len(re.findall(r"\S{1,12}", text))


def speed_of_words(speed: float) -> float:
    """Return how much faster the recorded words are in a narration at this speed."""
    return float(speed**_FOR_WORDS) if speed > 1 else speed


def at_speed(clip: Samples, speed: float) -> Samples:
    """Return a clip that was made at the usual speed, stretched for a narration at this one."""
    return clip if speed == 1 else stretch(clip, speed_of_words(speed))


def length_at_speed(length: int, speed: float) -> int:
    """Return the length of what `at_speed` makes of a clip with this length."""
    return stretched_length(length, speed_of_words(speed))


def gap(seconds: float, speed: float) -> int:
    """Return the samples in a pause between words that takes `seconds` at the usual speed."""
    return frames(seconds / (min(speed, FASTEST) ** _FOR_PAUSES if speed > 1 else speed))


def joined_length(lengths: Sequence[int], speed: float) -> int:
    """Return the length of what `joined` makes of clips with these lengths."""
    return sum(lengths) + gap(_SENTENCE_GAP, speed) * (len(lengths) - 1)


def joined(sentences: Sequence[Samples], speed: float) -> Samples:
    """Join the clips of a phrase's sentences, with a pause between each two."""
    if len(sentences) == 1:
        return sentences[0]
    pause = silence(gap(_SENTENCE_GAP, speed))
    return np.concatenate([part for clip in sentences for part in (pause, clip)][1:])
