"""Reading an answer key by key, so that one that can mean only one thing needs no Enter."""

import sys
from collections.abc import Mapping

from narrator.terminal.device.computer import Clock
from narrator.terminal.device.keyboard import BACKSPACES, ENTER, Keyboard

_CLEAR, _END = "\x15", "\x04"  # Ctrl-U and Ctrl-D
_HABIT_SECONDS = 1.5  # seconds for which the rest of a word, and Enter, are taken to belong to the answer before


class QuickAnswers:
    """The keyboard must be listening for as long as this is used, or keys that are typed ahead would be lost."""

    def __init__(self, keyboard: Keyboard, clock: Clock) -> None:
        self._keyboard, self._clock = keyboard, clock
        self._rest, self._until = "", 0.0

    def read(self, at_once: Mapping[str, str]) -> str | None:
        """None at the end of input. `at_once` has the texts that need no Enter, each with the word that it begins."""
        typed = ""
        while typed not in at_once:
            key = self._key()
            if key == _END and not typed:
                return None
            if key == ENTER:
                break
            if key in BACKSPACES and typed:
                typed = typed[:-1]
                _echo("\b \b")
            elif key == _CLEAR:
                _echo("\b \b" * len(typed))
                typed = ""
            elif key.isprintable():
                typed += key
                _echo(key)
        else:
            self._rest, self._until = at_once[typed].removeprefix(typed), self._clock.now() + _HABIT_SECONDS
        _echo("\n")
        return typed

    def _key(self) -> str:
        while True:
            if not (key := self._keyboard.key(0.1)):
                continue
            if self._clock.now() < self._until and self._rest.startswith(key):
                self._rest, self._until = self._rest[1:], self._clock.now() + _HABIT_SECONDS
                continue
            is_habit, self._until = key == ENTER and self._clock.now() < self._until, 0.0
            if not is_habit:
                return key


def _echo(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
