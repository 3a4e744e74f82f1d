"""The kinds of word that people write round their cards, such as headings and remarks. Language files list them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from narrator.text import unaccented
from narrator.wording import built_in

# A date or a time of day is one word, and so is a range such as 5-7 or 5+.
_WORD = re.compile(r"\d+(?:[:./]\d+)+|\d+-\d+-\d+|\d+(?: ?[-–] ?\d+|\+)?|[^\W\d_]+")
_STEM = "*"  # ends a word that may have any ending
_LONGEST_PHRASE = 4  # in words


def words_of(text: str) -> list[str]:
    """Split text into words and numbers, without capitals, accents or punctuation."""
    return _WORD.findall(unaccented(text))


class Vocabulary:
    """The words and phrases of each kind, in every built-in language and in the document's own."""

    def __init__(self, own: Mapping[str, str]) -> None:
        self._own = own

    def spans(self, words: Sequence[str], *kinds: str) -> Iterator[range]:
        """Yield the positions of each word or phrase of these kinds. The longest at a position wins."""
        whole, stems = _entries_of_all(*((kind, self._own.get(kind, "")) for kind in kinds))
        start = 0
        while start < len(words):
            for end in range(min(len(words), start + _LONGEST_PHRASE), start, -1):
                phrase = " ".join(words[start:end])
                if phrase in whole or (end == start + 1 and phrase.startswith(stems)):
                    yield range(start, end)
                    start = end - 1
                    break
            start += 1

    def positions(self, words: Sequence[str], *kinds: str) -> set[int]:
        return {at for span in self.spans(words, *kinds) for at in span}

    def has(self, words: Sequence[str], *kinds: str) -> bool:
        return any(self.spans(words, *kinds))

    def without(self, words: Sequence[str], *kinds: str) -> list[str]:
        return outside(words, self.positions(words, *kinds))

    def trimmed(self, words: Sequence[str], *kinds: str) -> Iterator[Sequence[str]]:
        """Yield the words with more and more of those of these kinds taken off the ends."""
        found = self.positions(words, *kinds)
        kept = [at for at in range(len(words)) if at not in found] or [len(words) - 1]
        for end in range(len(words), kept[-1], -1):
            for start in range(kept[0] + 1):
                yield words[start:end]


def outside(words: Sequence[str], positions: Iterable[int]) -> list[str]:
    """Return the words that are not at these positions."""
    taken = set(positions)
    return [word for at, word in enumerate(words) if at not in taken]


@cache
def _entries_of_all(*kinds: tuple[str, str]) -> tuple[frozenset[str], tuple[str, ...]]:
    """Return the whole phrases and the stems of several kinds. Each kind comes with the document's own words for it."""
    each = [_entries(kind, own) for kind, own in kinds]
    return frozenset[str]().union(*(whole for whole, _ in each)), tuple(stem for _, stems in each for stem in stems)


@cache
def _entries(kind: str, own: str) -> tuple[frozenset[str], tuple[str, ...]]:
    """Return the whole phrases and the stems of one kind."""
    listed = ",".join((own, *(built_in.vocabulary(code).get(kind, "") for code in built_in.codes())))
    phrases = [(" ".join(words_of(entry)), entry.strip().endswith(_STEM)) for entry in listed.split(",")]
    return frozenset(phrase for phrase, _ in phrases), tuple(
        phrase for phrase, is_stem in phrases if is_stem and phrase
    )
