"""Reading an answer key by key, so that an answer that can mean only one thing needs no Enter."""

import sys
from collections.abc import Mapping

from narrator.terminal.device.computer import Clock
from narrator.terminal.device.keyboard import BACKSPACES, ENTER, Keyboard

_CLEAR, _END = "\x15", "\x04"  # Ctrl-U and Ctrl-D
_HABIT_SECONDS = 1.5  # seconds for which the rest of a word, and Enter, are taken to belong to the answer before


class QuickAnswers:
    """A reader of answers. Keep the keyboard listening between questions, or keys typed ahead are lost."""

    def __init__(self, keyboard: Keyboard, clock: Clock) -> None:
        self._keyboard, self._clock = keyboard, clock
        self._rest, self._until = "", 0.0

    def read(self, at_once: Mapping[str, str]) -> str | None:
        """Return the typed answer, or None for Ctrl-D on an empty line.

        `at_once` maps each answer that needs no Enter to the word that it begins, such as "y" to "yes".
        """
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
        """Return the next key, skipping the rest of the last answer's word and an Enter typed out of habit."""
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
