"""Running an interview, which is an ordinary function that calls `ask` for each of its questions.

The interview is rerun from the start with the answers so far, so undoing an answer just means dropping it.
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
    """Return the interview's result, or its next unanswered question. A question with one choice is not asked.

    The questions that `given` answers along the way are appended to `answered`.
    """

    def ask(question: Question) -> str:
        values = [choice.value for choice in question.choices]
        if len(values) == 1:
            return values[0]
        if given.get(question.name) not in values:  # a correction elsewhere can make a stored answer invalid
            raise _UnansweredError(question)
        if answered is not None:
            answered.append(question)
        return given[question.name]

    try:
        return interview(ask)
    except _UnansweredError as unanswered:
        return unanswered.question


def none(key: str) -> Choice:
    """Return the choice that declines a question, labeled with the text `key`."""
    return Choice(NONE, Message(key), "0", ("none",))
