"""How `--speed` changes recorded speech and the short pauses within it.

An echo blurs quick words together. So a faster narration takes more from its pauses than from its words.
"""

import re

from narrator.sound.timing import frames

SLOWEST, FASTEST = 0.75, 1.5  # the range of speeds to which a recording can be stretched
READING_PACE = 0.33  # seconds a word
# Above the usual speed, words and pauses are sped up by these powers of it. Together they come to about the speed.
_FOR_WORDS, _FOR_PAUSES = 0.75, 3


def reading_time(text: str, seconds_a_word: float = READING_PACE) -> float:
    """Return the seconds that it takes to read a line aloud."""
    return 0.3 + seconds_a_word * len(re.findall(r"\S{1,12}", text))


def speed_of_words(speed: float) -> float:
    """Return how much faster the recorded words are in a narration at this speed."""
    return float(speed**_FOR_WORDS) if speed > 1 else speed


def gap(seconds: float, speed: float) -> int:
    """Return the samples in a pause between words that takes `seconds` at the usual speed."""
    return frames(seconds / (min(speed, FASTEST) ** _FOR_PAUSES if speed > 1 else speed))
