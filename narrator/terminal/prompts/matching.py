"""Matching a typed answer to one of a question's choices."""

from collections.abc import Sequence

from narrator.engine.questions import Choice
from narrator.errors import InputError
from narrator.text import fold, quoted
from narrator.wording.words import Words


def chosen(choices: Sequence[Choice], typed: str, words: Words) -> Choice:
    """Return the choice that `typed` means, or raise InputError if it matches none or several.

    It tries, in order, the choice's key, its name or an alias, the start of its name, and the start of a later word or
    of an alias.
    """
    text, labels = fold(typed.strip()), [words(choice.label) for choice in choices]
    named = list(zip(choices, labels, strict=True))
    rounds = [
        [choice for choice in choices if text == choice.key],
        [choice for choice, label in named if typed.strip().casefold() == label.casefold()],
        [choice for choice, label in named if text in map(fold, (label, *choice.aliases))],
    ]
    if not text.isdigit():
        rounds.append([choice for choice, label in named if fold(label).startswith(text)])
        rounds.append([choice for choice, label in named if _starts_any(text, (*label.split()[1:], *choice.aliases))])
    found = next(filter(None, rounds), []) if text else []
    if len(found) > 1:
        raise InputError(words.text("typing.unclear", typed=quoted(typed), choices=[choice.label for choice in found]))
    if not found:
        raise InputError(words.text("typing.no-choice", typed=quoted(typed)))
    return found[0]


def _starts_any(text: str, names: Sequence[str]) -> bool:
    return any(fold(name).startswith(text) for name in names)
