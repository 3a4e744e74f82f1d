"""Asking questions one line at a time. They are printed to standard error, so that results can be piped."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from rich.cells import cell_len

from narrator.engine.messages import Message
from narrator.engine.questions import Choice
from narrator.errors import InputError
from narrator.system.command import as_invoked
from narrator.terminal.prompts.matching import chosen
from narrator.terminal.prompts.quick_answers import QuickAnswers
from narrator.terminal.prompts.reports import wrapped
from narrator.text import fold, inert
from narrator.wording.words import Words

_T = TypeVar("_T")
_UNDO = ("u", "undo", "<")


class EndOfInputError(InputError):
    def __init__(self) -> None:
        super().__init__(Message("typing.ended"))


def tell(message: str = "") -> None:
    print(message, file=sys.stderr, flush=True)


def line(prompt: str, keys: QuickAnswers | None = None, at_once: Mapping[str, str] | None = None) -> str:
    """Print a prompt and return the answer. Raise EndOfInputError if the input has ended."""
    sys.stdout.flush()
    print(textwrap.fill(prompt, shutil.get_terminal_size().columns - 2), end=" ", file=sys.stderr, flush=True)
    if keys:
        if (answer := keys.read(at_once or {})) is None:
            raise EndOfInputError
        return answer.strip()
    typed = sys.stdin.readline() if sys.stdin else ""
    if not (typed and sys.stdin.isatty()):
        tell(inert(typed.strip()))
    if not typed:
        raise EndOfInputError
    return typed.strip()


def until_valid(
    prompt: str, read: Callable[[str], _T], keys: QuickAnswers | None = None, at_once: Mapping[str, str] | None = None
) -> _T:
    """Ask until `read` accepts the answer, and return its result. With `keys`, answers in `at_once` need no Enter."""
    while True:
        typed = line(prompt, keys, at_once)
        try:
            return read(typed)
        except InputError as error:
            for fault in error.faults:
                tell(wrapped(f"  {as_invoked(inert(fault))}", 4, sys.stderr))


def yes_and_no(words: Words) -> dict[str, bool]:
    """Map each way of typing yes or no to its meaning: the language's words, their initials, and English."""
    own = {words.text("lobby.yes").lower(): True, words.text("lobby.no").lower(): False}
    short = {form: meaning for word, meaning in own.items() for form in (word[0], fold(word), word)}
    return short | {"y": True, "yes": True, "n": False, "no": False}


def confirm(
    prompt: str, words: Words, default: bool = False, undo: bool = False, keys: QuickAnswers | None = None
) -> bool | None:
    """Ask a yes-or-no question. Return None if `undo` is allowed and typed, and False if the input has ended."""
    answers: dict[str, bool | None] = {"": default, **yes_and_no(words)}
    answers |= dict.fromkeys(_UNDO if undo else ())

    def read(typed: str) -> bool | None:
        if typed.lower() not in answers:
            raise InputError(words.text("typing.yes-or-no"))
        return answers[typed.lower()]

    how = "Y/n" if default else "y/N"
    at_once = {word[0]: word for word in answers if len(word) > 1}
    try:
        return until_valid(f"{prompt} [{words.text('typing.or-undo', keys=how) if undo else how}]", read, keys, at_once)
    except EndOfInputError:
        return False


def ask(prompt: Message, choices: Sequence[Choice], words: Words, keys: QuickAnswers | None = None) -> str | None:
    """List the choices and return the value of the one that is typed, or None for undo."""
    width, lines = shutil.get_terminal_size().columns - 1, [""]
    for choice in choices:
        item = f"   {choice.key} {words(choice.label)}"
        if lines[-1] and cell_len(lines[-1] + item) > width:
            lines.append("")
        lines[-1] += item
    tell("\n".join(("", wrapped(words(prompt), 0, sys.stderr), *lines)))

    def read(typed: str) -> str | None:
        return None if typed.lower() in _UNDO else chosen(choices, typed, words).value

    return until_valid(">", read, keys, _needing_no_enter(choices, words))


def _needing_no_enter(choices: Sequence[Choice], words: Words) -> dict[str, str]:
    """Return the answers to take without Enter, in the form that `QuickAnswers.read` wants.

    They are the keys that begin no other key or name, and the numbers that begin nothing, which are refused at once.
    """
    keys = [*(choice.key for choice in choices if choice.key), _UNDO[0]]
    texts = [*keys, *(words(choice.label).lower() for choice in choices)]
    alone = (key for key in keys if sum(text.startswith(key) for text in texts) == 1)
    wrong = (number for number in map(str, range(100)) if not any(text.startswith(number) for text in texts))
    return {key: _UNDO[1] if key == _UNDO[0] else key for key in (*alone, *wrong)}
