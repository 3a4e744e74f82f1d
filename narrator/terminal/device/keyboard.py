"""Reading one key at a time through prompt_toolkit, and telling a held Enter from a new press."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager

from narrator.terminal.device.computer import Computer

ENTER = "\n"
BACKSPACES = ("\x7f", "\b")  # terminals send one or the other
LONGEST_REPEAT = 2.25  # seconds: at the slowest settings, a held key waits 2 s before each repeat
_USUAL_REPEAT = 0.1  # seconds: at the default settings, a held key repeats faster than this

_ESCAPE = "\x1b"
# prompt_toolkit reports Alt with a key, and any escape sequence that it does not know, as Esc and then letters.
# It reports a byte that it cannot decode as a surrogate.
_NOT_TEXT = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O.|.)?|[\ud800-\udfff]")


class Keyboard:
    def __init__(self, computer: Computer) -> None:
        self.enter_is_up = True  # whether Enter has been quiet for so long that the next one cannot be a repeat
        self._computer = computer
        self._waiting = ""
        self._last_key = ""
        self._last_enter = float("-inf")

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Take keys without echo until the block ends. Keys that were typed before it are discarded."""
        self._waiting = ""
        with closing(self._computer.open_input()) as self._input, self._input.raw_mode(), self._computer.key_guards():
            yield
            self._computer.has_dropped_keys = bool(self._waiting or self._input.read_keys())

    def key(self, timeout: float) -> str:
        """Return the next key in lower case, or "" if none comes in time or it is a quick repeat of Enter."""
        clock = self._computer.clock
        quiet = clock.now() - self._last_enter
        if not self._waiting:
            self._waiting = self._read(timeout).replace("\r", ENTER).lower()
        if not self._waiting:  # only an empty read shows that Enter is up, since repeats queue while we are busy
            self.enter_is_up = quiet > LONGEST_REPEAT
            return ""
        before, key, self._waiting = self._last_key, self._waiting[0], self._waiting[1:]
        self._last_key = key
        if key != ENTER:
            return key
        now = clock.now()
        repeated = before == ENTER and now - self._last_enter < _USUAL_REPEAT
        self._last_enter, self.enter_is_up = now, False
        return "" if repeated else key

    def _read(self, timeout: float) -> str:
        """Return the text that was typed or pasted. Esc, the arrows and the other special keys are left out."""
        self._computer.wait_for_key(timeout)
        presses = [*self._input.read_keys(), *self._input.flush_keys()]  # or a lone Esc would join the next key
        if self._input.closed:  # the terminal has gone
            raise KeyboardInterrupt
        text = (press.data for press in presses if press.data == _ESCAPE or not press.data.startswith(_ESCAPE))
        return _NOT_TEXT.sub("", "".join(text))
