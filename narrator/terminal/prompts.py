"""Questions that are answered a line at a time. They go to standard error, so that results can be piped."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Sequence
from typing import TypeVar

from narrator.engine.messages import Message
from narrator.engine.questions import Choice
from narrator.errors import InputError
from narrator.system.command import as_invoked
from narrator.terminal.matching import chosen
from narrator.text import inert
from narrator.wording.words import Words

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
        tell(inert(typed.strip()))
    if not typed:
        raise EndOfInputError
    return typed.strip()


def until_valid(prompt: str, read: Callable[[str], _T]) -> _T:
    while True:
        typed = line(prompt)
        try:
            return read(typed)
        except InputError as error:
            for fault in error.faults:
                tell(f"  {as_invoked(inert(fault))}")


def confirm(prompt: str, words: Words, default: bool = False, undo: bool = False) -> bool | None:
    """Yes or no, or None for `undo`. With no answer to be had, it is no."""
    answers: dict[str, bool | None] = {"": default, "y": True, "yes": True, "n": False, "no": False}
    answers |= dict.fromkeys(_UNDO if undo else ())

    def read(typed: str) -> bool | None:
        if typed.lower() not in answers:
            raise InputError(words.text("typing.yes-or-no"))
        return answers[typed.lower()]

    keys = "Y/n" if default else "y/N"
    try:
        return until_valid(f"{prompt} [{words.text('typing.or-undo', keys=keys) if undo else keys}]", read)
    except EndOfInputError:
        return False


def ask(prompt: Message, choices: Sequence[Choice], words: Words) -> str | None:
    """The value of the choice that is typed, or None for undo."""
    width, lines = shutil.get_terminal_size().columns - 1, [""]
    for choice in choices:
        item = f"   {choice.key} {words(choice.label)}"
        if lines[-1] and len(lines[-1]) + len(item) > width:
            lines.append("")
        lines[-1] += item
    tell("\n".join(("", words(prompt), *lines)))
    return until_valid(">", lambda typed: None if typed.lower() in _UNDO else chosen(choices, typed, words).value)
