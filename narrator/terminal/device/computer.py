"""The clock, keyboard, screen and speaker that a game uses.

The terminal's code reaches them only through a `Computer` that it is given, so a test can pass in a simulated one.
Rich, prompt_toolkit, asyncio and NumPy are slow to import, so each is imported by the method that needs it.
"""

import sys
import time
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from narrator.system import awake

if sys.platform == "win32":
    from narrator.terminal.device import windows as _system
else:
    from narrator.terminal.device import posix as _system

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

    from prompt_toolkit.input import Input
    from prompt_toolkit.output import Output

    from narrator.sound.speakers import Speaker


class Clock:
    """The real time, in seconds."""

    def now(self) -> float:
        """Return a time that never goes back, for measuring intervals."""
        return time.monotonic()

    def wall_time(self) -> float:
        """Return the time of day, which also advances while the computer is asleep."""
        return time.time()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def new_event_loop(self) -> "AbstractEventLoop":
        """Return an event loop whose timers follow this clock."""
        import asyncio

        return asyncio.new_event_loop()


class Computer:
    """The real devices. The `play` and `new` commands use another instance if it is given as click's `obj`."""

    def __init__(self, clock: Clock | None = None) -> None:
        self.clock = clock or Clock()
        self.has_dropped_keys = False  # whether the last screen closed with keys unread, so that the next can say so

    def has_terminal(self) -> bool:
        """Check that standard input and output are both a terminal that can show a full screen."""
        from rich.console import Console

        typed_into = sys.stdin is not None and sys.stdin.isatty()
        return typed_into and sys.stdout.isatty() and _system.is_console() and not Console().is_dumb_terminal

    def open_input(self) -> "Input":
        from prompt_toolkit.input import create_input

        return create_input()

    def key_guards(self) -> AbstractContextManager[None]:
        """Keep Ctrl-C working, and stop any key or click from freezing the screen. Enter the input's raw mode first."""
        return _system.key_guards()

    def wait_for_key(self, timeout: float) -> None:
        """Return as soon as there is input to read, or after `timeout` seconds."""
        _system.wait_for_key(timeout)

    def open_output(self) -> "Output":
        """Return the screen for prompt_toolkit, which draws the lobby. Rich draws the game on standard output."""
        from prompt_toolkit.output import create_output

        return create_output()

    def escape_sequences(self) -> AbstractContextManager[bool]:
        """Turn on the terminal's escape sequences, and yield whether they work."""
        return _system.escape_sequences()

    def open_speaker(self, library: str, device: str | None) -> "Speaker":
        from narrator.sound.speakers import OUTPUTS

        return OUTPUTS[library](device)

    def open_silence(self) -> "Speaker":
        """Return a speaker that keeps time and makes no sound."""
        from narrator.sound.speakers import Speaker

        return Speaker()

    def kept_awake(self) -> AbstractContextManager[None]:
        return awake.kept_awake()
