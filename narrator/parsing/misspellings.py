"""Recognising common misspellings. Words must first be normalised with `fields.spelling`."""

import re
from functools import lru_cache

_SHORTEST, _SHORTEST_FOR_A_TYPO, _SHORTEST_FOR_BOTH = 4, 5, 9
_SAME_SOUND = (
    ("ph", "f"), ("wh", "w"), ("tch", "ch"), ("^kni", "ni"), ("le(?![aeiou])", "el"), ("c(?=[ei])", "s"), ("[cq]", "k"),
    ("z", "s"),
    ("[aeiouy]+", "a"), (r"(.)\1+", r"\1"),
)  # fmt: skip


@lru_cache(maxsize=2048)
def _sound(word: str) -> str:
    """Return a rough English pronunciation, in which all vowels are alike and doubled letters are single."""
    for letters, sound in _SAME_SOUND:
        word = re.sub(letters, sound, word)
    return word


def _within_one_typo(a: str, b: str) -> bool:
    """Check that at most one letter is added, dropped, changed, or swapped with the next."""
    at = next((index for index, pair in enumerate(zip(a, b, strict=False)) if pair[0] != pair[1]), min(len(a), len(b)))
    a, b = a[at:], b[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[1::-1] + a[2:] == b


def resembles(typed: str, word: str, last_word: str = "") -> bool:
    """Check whether `typed` sounds like `word`, or has one typo after the first letter. A long word may have both.

    `last_word` is the last of the words that `typed` was joined from. If it is right, it adds nothing to the length.
    """
    if min(len(typed), len(word)) < _SHORTEST or abs(len(typed) - len(word)) > 3:
        return False
    if _sound(typed) == _sound(word):
        return True
    if typed[0] != word[0] or len(word) < _SHORTEST_FOR_A_TYPO:
        return False
    is_long = len(word.removesuffix(last_word)) >= _SHORTEST_FOR_BOTH
    return _within_one_typo(typed, word) or (is_long and _within_one_typo(_sound(typed), _sound(word)))
