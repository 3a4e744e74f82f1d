"""What the lobby's pages share: the keys' names, the draft with its past, and a line of typing."""

from abc import ABC, abstractmethod

from narrator.terminal.lobby.state import LobbyState
from narrator.text import plain

# Any other key is the one character that it types.
ENTER, ESCAPE, BACKSPACE, DELETE, SPACE = "enter", "escape", "backspace", "delete", " "
UP, DOWN, LEFT, RIGHT, TAB = "up", "down", "left", "right", "tab"
MORE, FEWER = ("+", "="), ("-", "_", DELETE)
STEPS = {UP: -1, DOWN: 1}

_LONGEST_TYPING = 1500


def clamp(index: int, count: int) -> int:
    return max(0, min(index, count - 1))


class Page(ABC):
    def __init__(self, state: LobbyState) -> None:
        self.state = state
        self.typed = ""
        self.is_open = True
        self.leads_to: Page | None = None  # once it is shut, in place of the first view

    @abstractmethod
    def press(self, key: str) -> None:
        """Raises NarratorError to refuse it."""

    def paste(self, text: str) -> None:
        self.typed = (self.typed + plain(text))[:_LONGEST_TYPING]

    def type(self, key: str) -> None:
        """Escape clears what was typed, or leaves the page if nothing was."""
        if key == ESCAPE:
            self.is_open, self.typed = bool(self.typed), ""
        elif key == BACKSPACE:
            self.typed = self.typed[:-1]
        elif len(key) == 1:
            self.typed = (self.typed + key).lstrip()[:_LONGEST_TYPING]
