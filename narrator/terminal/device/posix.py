"""What a terminal on Linux or macOS needs beyond prompt_toolkit. `windows.py` has the same functions for Windows."""

import os
import select
import sys
import termios
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

assert sys.platform != "win32"

_LOCAL_MODES, _SPECIAL_KEYS = 3, 6  # indexes in the list that `tcgetattr` returns


def is_console() -> bool:
    """Return True, since `isatty` can be trusted on these systems."""
    return True


def escape_sequences() -> AbstractContextManager[bool]:
    """Yield True, since these terminals understand escape sequences with no setting."""
    return nullcontext(True)


@contextmanager
def key_guards() -> Iterator[None]:
    """Adjust prompt_toolkit's raw mode for a game, and discard unread keys on entry and on exit.

    Raw mode turns off Ctrl-S, which would freeze a secret on the screen, and Ctrl-Z (and Ctrl-Y and Ctrl-O on macOS),
    which would leave one there. It also turns off the signal from Ctrl-C. That signal is turned on again here, without
    Ctrl-Z's, so that Ctrl-C works while the program is too busy to read keys. Leaving raw mode undoes both changes.
    """
    modes = termios.tcgetattr(0)
    modes[_LOCAL_MODES] |= termios.ISIG
    modes[_SPECIAL_KEYS][termios.VSUSP] = os.fpathconf(0, "PC_VDISABLE")
    termios.tcsetattr(0, termios.TCSAFLUSH, modes)
    try:
        yield
    finally:
        with suppress(termios.error):  # the terminal may have been closed
            termios.tcflush(0, termios.TCIFLUSH)


def wait_for_key(timeout: float) -> None:
    select.select([0], [], [], timeout)
