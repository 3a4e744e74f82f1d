"""Questions that are answered a line at a time. They go to standard error, so that results can be piped."""

import shutil
import sys
import textwrap
from collections.abc import Callable
from typing import TypeVar

from narrator.engine.questions import Ask, Finished, Question, advance
from narrator.errors import InputError
from narrator.text import plain

_T = TypeVar("_T")
_UNDO = ("u", "undo", "<")


class EndOfInputError(InputError):
    def __init__(self) -> None:
        super().__init__("the answers ended before the questions did: run this in a terminal")


def tell(message: str = "") -> None:
    print(message, file=sys.stderr, flush=True)


def line(prompt: str) -> str:
    sys.stdout.flush()
    print(textwrap.fill(prompt, shutil.get_terminal_size().columns - 2), end=" ", file=sys.stderr, flush=True)
    typed = sys.stdin.readline() if sys.stdin else ""
    if not (typed and sys.stdin.isatty()):
        tell(plain(typed))
    if not typed:
        raise EndOfInputError
    return plain(typed)


def until_valid(prompt: str, read: Callable[[str], _T]) -> _T:
    while True:
        typed = line(prompt)
        try:
            return read(typed)
        except InputError as error:
            for fault in error.faults:
                tell(f"  {fault}")


def confirm(prompt: str, default: bool = False, undo: bool = False) -> bool | None:
    """Yes or no, or None for `undo`. With no answer to be had, it is no."""
    answers: dict[str, bool | None] = {"": default, "y": True, "yes": True, "n": False, "no": False}
    answers |= dict.fromkeys(_UNDO if undo else ())

    def read(typed: str) -> bool | None:
        if typed.lower() not in answers:
            raise InputError("type y or n")
        return answers[typed.lower()]

    try:
        return until_valid(f"{prompt} [{'Y/n' if default else 'y/N'}{', or u to undo' * undo}]", read)
    except EndOfInputError:
        return False


def _show(question: Question) -> None:
    width = shutil.get_terminal_size().columns - 1
    lines = [""]
    for option in question.options:
        if lines[-1] and len(lines[-1]) + len(option.key + option.label) + 4 > width:
            lines.append("")
        lines[-1] += f"   {option.key} {option.label}"
    tell("\n".join(("", question.prompt, *lines)))


def interview(questions: Callable[[Ask], _T], answers: list[str] | None = None) -> _T:
    """Ask until there is a result. `answers` keeps what was said, so that a caller can take the last one back."""
    answers = [] if answers is None else answers
    while not isinstance(step := advance(questions, answers), Finished):
        _show(step)

        def read(typed: str, question: Question = step) -> str | None:
            return None if typed.lower() in _UNDO else question.choose(typed).value

        if (answer := until_valid(">", read)) is not None:
            answers.append(answer)
        elif answers:
            answers.pop()
    return step.result
