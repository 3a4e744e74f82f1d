"""Single key presses, with no echo, on every system."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

ENTER = "\n"
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O.|.)?")  # an arrow key must not read as a letter
_USUAL_REPEAT = 0.1  # seconds: as systems come, a held key repeats faster than this
LONGEST_REPEAT = 2.25  # their slowest settings wait 2 s, both before the first repeat and between the others

if sys.platform == "win32":
    from narrator.terminal.device import windows

    _raw, _typed = windows.raw, windows.typed

else:
    import os
    import select
    import termios

    @contextmanager
    def _raw() -> Iterator[None]:
        before = termios.tcgetattr(0)
        raw = termios.tcgetattr(0)
        raw[0] &= ~termios.IXON  # Ctrl-S would freeze a secret on the screen,
        raw[6][termios.VSUSP] = os.fpathconf(0, "PC_VDISABLE")  # and Ctrl-Z would leave one there,
        raw[3] &= ~termios.IEXTEN  # as would Ctrl-Y or Ctrl-O on macOS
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


class Keyboard:
    def __init__(self) -> None:
        self.enter_is_up = True  # whether Enter has been quiet for so long that the next one cannot be a repeat
        self._waiting = ""
        self._last_key = ""
        self._last_enter = float("-inf")

    @contextmanager
    def listening(self) -> Iterator[None]:
        self._waiting = ""
        with _raw():
            yield

    def key(self, timeout: float) -> str:
        """The next key in lower case, or nothing if none comes in time. Enter's quick repeats count as nothing."""
        quiet = time.monotonic() - self._last_enter
        if not self._waiting:
            self._waiting = _ESCAPE_SEQUENCE.sub("", _typed(timeout)).replace("\r", ENTER).lower()
        if not self._waiting:  # time alone proves nothing, since repeats queue up while the program is busy
            self.enter_is_up = quiet > LONGEST_REPEAT
            return ""
        before, key, self._waiting = self._last_key, self._waiting[0], self._waiting[1:]
        self._last_key = key
        if key != ENTER:
            return key
        now = time.monotonic()
        repeated = before == ENTER and now - self._last_enter < _USUAL_REPEAT
        self._last_enter, self.enter_is_up = now, False
        return "" if repeated else key
