"""Splitting a phrase into sentences. An engine speaks each by itself, so one that many lines share is made once."""

import re

from narrator.wording.language import Language

_END = re.compile(r"(?P<word>\w+)[.!?](?P<gap>\s+)(?=[¡¿]?(?P<next>\w))")
_LONGEST_TITLE = 3  # letters in a shortened title, such as "Dr." or "Mrs."


def _ends_a_sentence(end: re.Match[str]) -> bool:
    word = end["word"]
    may_be_shortened = len(word) == 1 or word.isdigit() or (word[0].isupper() and len(word) <= _LONGEST_TITLE)
    return end["next"].isupper() and not may_be_shortened


def split(text: str) -> list[str]:
    starts = [0, *(end.end() for end in _END.finditer(text) if _ends_a_sentence(end))]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def sentences(language: Language, text: str) -> list[str]:
    """Return the sentences of a phrase, respelled for an engine."""
    return [language.respell(sentence) for sentence in split(text)]
