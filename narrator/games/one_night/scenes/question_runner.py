"""An interview is an ordinary function that calls `ask`.

It is run again from the start with the answers so far, so taking an answer back is only a matter of dropping it.
"""

from collections.abc import Callable
from typing import TypeVar

from narrator.engine.flow import Given
from narrator.engine.messages import Message
from narrator.engine.questions import Choice, Question
from narrator.games.one_night.engine.legal_moves import NONE

_T = TypeVar("_T")
Ask = Callable[[Question], str]


class _UnansweredError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


def run(interview: Callable[[Ask], _T], given: Given, answered: list[Question] | None = None) -> _T | Question:
    """The interview's result, or its next question. One with a single choice is not asked.

    The questions on the way are added to `answered`.
    """

    def ask(question: Question) -> str:
        values = [choice.value for choice in question.choices]
        if len(values) == 1:
            return values[0]
        if given.get(question.name) not in values:  # a correction elsewhere can leave an answer with no place
            raise _UnansweredError(question)
        if answered is not None:
            answered.append(question)
        return given[question.name]

    try:
        return interview(ask)
    except _UnansweredError as unanswered:
        return unanswered.question


def none(key: str) -> Choice:
    return Choice(NONE, Message(key), "0", ("none",))
