"""Single key presses, with no echo, on every system."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

ENTER = "\n"
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O.|.)?")  # an arrow key must not read as a letter
_AUTO_REPEAT = 0.08

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _raw() -> Iterator[None]:
        yield

    def _typed(timeout: float) -> str:
        if not msvcrt.kbhit():
            time.sleep(timeout)
        return windows_text(msvcrt.getwch() for _ in iter(msvcrt.kbhit, False))

else:
    import os
    import select
    import termios

    @contextmanager
    def _raw() -> Iterator[None]:
        before = termios.tcgetattr(0)
        raw = termios.tcgetattr(0)
        raw[0] &= ~termios.IXON  # Ctrl-S would freeze a secret on the screen,
        for suspend in ("VSUSP", "VDSUSP"):  # and Ctrl-Z, or Ctrl-Y on macOS, would leave one there
            raw[6][getattr(termios, suspend, termios.VSUSP)] = os.fpathconf(0, "PC_VDISABLE")
        raw[3] &= ~(termios.ECHO | termios.ICANON)
        raw[6][termios.VMIN], raw[6][termios.VTIME] = 1, 0
        try:
            termios.tcsetattr(0, termios.TCSAFLUSH, raw)
            yield
        finally:
            with suppress(termios.error):
                termios.tcsetattr(0, termios.TCSAFLUSH, before)

    def _typed(timeout: float) -> str:
        if not select.select([0], [], [], timeout)[0]:
            return ""
        with suppress(OSError):
            if data := os.read(0, 1024):
                return data.decode(errors="ignore")
        raise KeyboardInterrupt  # the terminal has gone


def windows_text(characters: Iterator[str]) -> str:
    """The console sends an arrow or function key as a marker and a letter, and Ctrl-C as a character."""
    text = ""
    for character in characters:
        if character == "\x03":
            raise KeyboardInterrupt
        if character in "\x00\xe0":
            next(characters, None)
        else:
            text += character
    return text


class Keyboard:
    def __init__(self) -> None:
        self._waiting = ""
        self._last_enter = 0.0

    @contextmanager
    def listening(self) -> Iterator[None]:
        self._waiting = ""
        with _raw():
            yield

    def key(self, timeout: float) -> str:
        """The next key in lower case, or nothing if none comes in time. A held Enter counts once."""
        if not self._waiting:
            self._waiting = _ESCAPE_SEQUENCE.sub("", _typed(timeout)).replace("\r", ENTER).lower()
        key, self._waiting = self._waiting[:1], self._waiting[1:]
        if key == ENTER:
            before, self._last_enter = self._last_enter, time.monotonic()
            return "" if self._last_enter - before < _AUTO_REPEAT else key
        self._last_enter = 0.0 if key else self._last_enter
        return key
