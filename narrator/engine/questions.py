"""Asking a row of questions with undo, for a terminal or a phone.

An interview is an ordinary function that calls `ask`. It is run again from the start with the answers so far, so
taking an answer back is only a matter of dropping it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from narrator.errors import InputError
from narrator.text import fold, listed, quoted

_T = TypeVar("_T")


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    key: str = ""  # a short way to choose it, such as a seat number
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    prompt: str
    options: tuple[Option, ...]

    def choose(self, typed: str) -> Option:
        """The option that a key, a name or its first letters mean."""
        text = fold(typed.strip())
        tests: tuple[Callable[[Option], bool], ...] = (
            lambda option: text == option.key,
            lambda option: typed.strip().casefold() == option.label.casefold(),
            lambda option: text in map(fold, (option.label, *option.aliases)),
            lambda option: fold(option.label).startswith(text),
            lambda option: any(fold(name).startswith(text) for name in (*option.label.split()[1:], *option.aliases)),
        )
        for test in tests[:3] if text.isdigit() else tests if text else ():
            if len(found := [option for option in self.options if test(option)]) == 1:
                return found[0]
            if found:
                raise InputError(f"{quoted(typed)} could be {listed((o.label for o in found), 'or')}: type more of it")
        raise InputError(f"{quoted(typed)} is not one of the choices: type a number, or a name's first letters")


Ask = Callable[[Question], str]


@dataclass(frozen=True)
class Finished(Generic[_T]):
    result: _T


class _UnansweredError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


def advance(interview: Callable[[Ask], _T], answers: Sequence[str]) -> Question | Finished[_T]:
    """The next question after these answers, or the interview's result. A question with one option is not asked."""
    given = iter(answers)

    def ask(question: Question) -> str:
        if len(question.options) == 1:
            return question.options[0].value
        if (answer := next(given, None)) is None:
            raise _UnansweredError(question)
        return answer

    try:
        return Finished(interview(ask))
    except _UnansweredError as unanswered:
        return unanswered.question


def seats(players: Sequence[str], among: Sequence[str]) -> tuple[Option, ...]:
    """Some of the players, each under their own seat number."""
    return tuple(Option(name, name, str(seat)) for seat, name in enumerate(players, 1) if name in among)


def numbered(labels: Mapping[str, str]) -> tuple[Option, ...]:
    return tuple(Option(value, label, str(number)) for number, (value, label) in enumerate(labels.items(), 1))
