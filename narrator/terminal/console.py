"""The full-screen terminal: drawing a Screen, reading keys, and leaving everything as it was found."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.console import Console, Group
from rich.live import Live
from rich.text import Text

from narrator.terminal.keyboard import Keyboard
from narrator.terminal.screen import ACCENT, ALERT, BOLD, DIM, Row, Screen
from narrator.wording.words import Words

_WIPE = "\x1b[H\x1b[2J\x1b[3J"  # the screen and its scrollback


def present() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty() and not Console().is_dumb_terminal


class Terminal:
    def __init__(self, words: Words) -> None:
        self._words = words
        self.keyboard = Keyboard()
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._live: Live | None = None
        self._shown: tuple[Screen, str, object] | None = None

    @contextmanager
    def full_screen(self) -> Iterator[None]:
        live = Live(
            console=self._console, screen=True, auto_refresh=False, redirect_stdout=False, redirect_stderr=False
        )
        with self.keyboard.listening(), live:
            self._live, self._shown = live, None
            try:
                yield
            finally:
                with suppress(OSError):
                    self.show(Screen("", ()))
                self._live = None

    def show(self, screen: Screen, status: str = "") -> None:
        """Draw, unless nothing has changed."""
        size, before = self._console.size, self._shown
        if self._live is None or before == (screen, status, size):
            return
        if before and before[0].secret_of and before[0].secret_of != screen.secret_of:
            self._wipe()
        self._shown = screen, status, size
        width = size.width - 2
        head = [Text(screen.title, f"{BOLD} {ACCENT}"), Text("─" * width, DIM)]
        foot = [
            *Text(status, ALERT).wrap(self._console, width),
            Text("─" * width, DIM),
            *_key_lines(screen, width, self._words),
        ]
        room = max(0, size.height - len(head) - len(foot))
        body = [line for row in screen.rows for line in self._lines(row, width)]
        lines = (*head, *(body + [Text()] * room)[:room], *foot)
        self._live.update(
            Group(*(Text.assemble(" ", line, no_wrap=True, overflow="crop") for line in lines)), refresh=True
        )

    def _wipe(self) -> None:
        if self._console.legacy_windows:
            self._console.clear()
        else:
            self._console.file.write(_WIPE)

    def _lines(self, row: Row, width: int) -> list[Text]:
        whole = Text.assemble(*row.pieces)
        if whole.cell_len <= width and not row.centered:
            lines = [whole]
        else:
            lines = list(whole.wrap(self._console, width, justify="center" if row.centered else None))
        return lines + [Text()] * (row.height - len(lines))


def _key_lines(screen: Screen, width: int, words: Words) -> list[Text]:
    lines = [Text()]
    for key, meaning in screen.keys:
        item = Text.assemble((words(key), BOLD), (f" {words(meaning)}", DIM))
        if lines[-1].cell_len + item.cell_len > width:
            lines.append(Text())
        lines[-1].append_text(item).append("  ")
    return lines
