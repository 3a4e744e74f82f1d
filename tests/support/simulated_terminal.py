"""A command run in this process on a simulated computer: an 80x24 terminal, a speaker and a virtual clock.

    game = simulate("play", "starter-5")    # the fixture in conftest.py
    game.sees("Press Enter")
    game.press("\\r")
    game.sees("Who won")                    # the night and the discussion pass with no real waiting
    game.press("q")
    assert game.ends() == 0

The command runs in a thread, but never at the same time as the test. It runs only while the test is inside a method
such as `sees`, and stops only where it would wait, so a test does the same thing on every run. An error that the
command raises, a refusal included, is raised in the test.
"""

import asyncio
import io
import re
import selectors
import sys
import threading
from contextlib import contextmanager, nullcontext

import click
import pyte
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.output.vt100 import Vt100_Output

from narrator.cli import commands
from narrator.sound.speakers import NoSpeakerError, Speaker
from narrator.sound.timing import RATE, frames
from narrator.terminal.device.computer import Clock, Computer

ROWS, COLUMNS = 24, 80
ENVIRONMENT = {"LINES": str(ROWS), "COLUMNS": str(COLUMNS), "TERM": "xterm-256color"}
PATIENCE = 1800  # virtual seconds after which a test gives up waiting
_HOME = "\x1b[H"


class _Screen(io.TextIOBase):
    """Standard output. pyte works out what a user would see."""

    encoding = "utf-8"

    def __init__(self, is_terminal):
        self.written = []
        self._is_terminal = is_terminal
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.Stream(self._screen)
        self._fed, self._frame, self._lines = 0, None, [""] * ROWS

    def isatty(self):
        return self._is_terminal

    def write(self, text):
        if not isinstance(text, str):  # click tries bytes, to find out what kind of stream this is
            raise TypeError
        self.written.append(text)
        return len(text)

    def text(self):
        new, self._fed = self.written[self._fed :], len(self.written)
        for text, following in zip(new, [*new[1:], ""], strict=False):
            if not self._is_frame(text):
                self._stream.feed(text.replace("\n", "\r\n"))
                self._frame = None
            elif not self._is_frame(following):
                self._feed_frame(text.removeprefix(_HOME).split("\n"))
        for row in self._screen.dirty:
            cells = self._screen.buffer[row]
            self._lines[row] = "".join(cells[column].data for column in range(COLUMNS)).rstrip()
        self._screen.dirty.clear()
        return "\n".join(self._lines)

    @staticmethod
    def _is_frame(text):
        return text.startswith(_HOME) and text.count("\n") == ROWS - 1

    def _feed_frame(self, rows):
        """Feed only the rows that differ from the last frame, since pyte is slow and Rich writes every row."""
        for number, row in enumerate(rows):
            if not self._frame or row != self._frame[number]:
                self._stream.feed(f"\x1b[{number + 1}H{row}")
        self._frame = rows


class _Errors(io.TextIOBase):
    """Standard error, which is shown on the screen and also kept apart."""

    encoding = "utf-8"

    def __init__(self, screen):
        self.text, self._screen = "", screen

    def isatty(self):
        return self._screen.isatty()

    def write(self, text):
        count = self._screen.write(text)
        self.text += text
        return count


class _Keys(DummyInput):
    """The keyboard: an input for prompt_toolkit, with its real parser, and standard input for whole lines."""

    closed = False

    def __init__(self, clock, screen):
        self.typed = ""
        self.on_ready = None  # set while the lobby is reading
        self._clock, self._screen, self._presses = clock, screen, []
        self._parser = Vt100Parser(self._presses.append)

    def read_keys(self):
        typed, self.typed = self.typed, ""
        self._parser.feed(typed)
        presses, self._presses[:] = list(self._presses), []
        return presses

    def flush_keys(self):
        self._parser.flush()
        return self.read_keys()

    @contextmanager
    def attach(self, input_ready_callback):
        self.on_ready = input_ready_callback
        try:
            yield
        finally:
            self.on_ready = None

    def isatty(self):
        return self._screen.isatty()

    def readline(self):
        while "\r" not in self.typed:
            self._clock.sleep(1)
        line, _, self.typed = self.typed.partition("\r")
        self._screen.write(f"{line}\n" * self.isatty())
        return f"{line}\n"


class _Speaker(Speaker):
    """A speaker that moves the narration on with the virtual clock, and mixes no sound."""

    lost = False

    def __init__(self, clock, audible):
        super().__init__()
        self._clock, self.audible = clock, audible

    def start(self, player):
        self._clock.player = player

    def close(self):
        self._clock.player = None


class _Clock(Clock):
    """Virtual time. Each sleep first calls `on_wait`, which returns how many seconds pass."""

    def __init__(self, on_wait):
        self.player = self.keys = None
        self._now, self._on_wait = 0.0, on_wait

    def now(self):
        return self._now

    wall_time = now

    def advance(self, seconds):
        if self.player:
            self.player.advance(frames(self._now + seconds) - frames(self._now))
        self._now += seconds

    def sleep(self, seconds):
        self.advance(self._on_wait(self._stride))

    def _stride(self):
        """Return how far to jump: to the start of the next line or pause, so that every one of them is drawn.

        A jump is at most 1 s, or 2.5 s early in a long pause. After 3 s the program would think the computer had slept.
        """
        if not (player := self.player) or player.paused or player.finished:
            return 1.0
        starts = [player.timeline.span_at(player.position).end, *(line.start for line in player.timeline.captions)]
        left = (min(start for start in starts if start > player.position) - player.position) / RATE
        return min(left, 1.0 if left < 12 else 2.5)

    def new_event_loop(self):
        clock = self

        class Selector(selectors.SelectSelector):
            def select(self, timeout=None):
                if timeout != 0:
                    clock.advance(clock._on_wait(lambda: timeout or 1.0))
                if clock.keys.typed and clock.keys.on_ready:
                    loop.call_soon(clock.keys.on_ready)
                return []

        class Loop(asyncio.SelectorEventLoop):
            def time(self):
                return clock.now()

        loop = Loop(Selector())
        return loop


class SimulatedComputer(Computer):
    def __init__(self, on_wait=lambda stride: stride(), has_terminal=True, has_speaker=True):
        super().__init__(_Clock(on_wait))
        self.screen = _Screen(has_terminal)
        self.keys = self.clock.keys = _Keys(self.clock, self.screen)
        self.has_speaker, self.speaker = has_speaker, None

    def has_terminal(self):
        return self.screen.isatty()

    def open_input(self):
        return self.keys

    @contextmanager
    def key_guards(self):
        self.keys.typed = ""
        yield
        self.keys.typed = ""

    def wait_for_key(self, timeout):
        if not self.keys.typed:
            self.clock.sleep(timeout)

    def open_output(self):
        return Vt100_Output(self.screen, lambda: Size(ROWS, COLUMNS), ENVIRONMENT["TERM"], enable_cpr=False)

    def escape_sequences(self):
        return nullcontext(True)

    def open_speaker(self, library, device):
        if not self.has_speaker:
            raise NoSpeakerError("no speaker was found")
        self.speaker = _Speaker(self.clock, audible=True)
        return self.speaker

    def open_silence(self):
        return _Speaker(self.clock, audible=False)

    def kept_awake(self):
        return nullcontext()


class SimulatedTerminal:
    """One run of `narrator ARGUMENTS`. With `terminal=False` its streams are pipes."""

    def __init__(self, arguments, terminal=True, speaker=True):
        self.computer = SimulatedComputer(self._on_wait, terminal, speaker)
        self._errors = _Errors(self.computer.screen)
        self.status = None  # the exit status, once the command has ended
        self._error, self._interrupted = None, False
        self._condition, self._deadline = lambda: True, 0.0
        self._programs_turn, self._tests_turn = threading.Semaphore(0), threading.Semaphore(0)
        threading.Thread(target=self._main, args=([*map(str, arguments)],), daemon=True).start()
        self.wait(0)

    @property
    def text(self):
        """The 24 rows of the screen."""
        return self.computer.screen.text()

    @property
    def raw(self):
        """Everything that was written, with its escape sequences."""
        return "".join(self.computer.screen.written)

    @property
    def errors(self):
        """What was written to standard error."""
        return self._errors.text

    @property
    def now(self):
        """The virtual seconds since the command began."""
        return self.computer.clock.now()

    def sees(self, pattern):
        """Let time pass until the screen matches a regular expression, and return the match.

        Time moves in jumps (see `_stride`). Every spoken line is drawn, but not every second of a long countdown.
        """
        self._run(lambda: re.search(pattern, self.text), PATIENCE)
        found = re.search(pattern, self.text)
        assert found, f"gave up waiting for {pattern!r} on:\n{self.text}"
        return found

    def send(self, keys):
        """Type keys all at once, and let the program take them. No time passes. "\\x03" is Ctrl-C."""
        if keys == "\x03" and not self.computer.keys.on_ready:  # in the lobby it is a key, and elsewhere a signal
            self._interrupted = True
        else:
            self.computer.keys.typed += keys
        self.wait(0)

    def press(self, keys):
        """Like `send`, but wait before a lone Enter as a person would, so that it is not taken for a repeat."""
        if keys == "\r":
            self.wait(0.8 if self.computer.keys.on_ready else 0.15)  # the lobby ignores a double tap too
        self.send(keys)

    def wait(self, seconds):
        self._run(lambda: False, seconds)

    def ends(self):
        """Let time pass until the command ends, and return its exit status."""
        self.wait(PATIENCE)
        assert self.status is not None, f"gave up waiting for the end of:\n{self.text}"
        return self.status

    def close(self):
        self._interrupted = True
        self.ends()

    def _run(self, condition, seconds):
        """Run the program until it ends, or until it waits and `condition` holds or `seconds` have passed."""
        if self.status is not None or condition():
            return
        self._condition, self._deadline = condition, self.now + seconds
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = self.computer.keys, self.computer.screen, self._errors
        try:
            self._programs_turn.release()
            assert self._tests_turn.acquire(timeout=300), "the program neither waited nor ended"
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
        if self._error:
            raise self._error

    def _on_wait(self, stride):
        """Hand over to the test if it has waited enough. Return the seconds that pass before the program goes on."""
        if self._deadline - self.now < 1e-6 or self._condition():
            self._tests_turn.release()
            self._programs_turn.acquire()
            if self._interrupted:
                self._interrupted = False
                raise KeyboardInterrupt
        return max(0.0, min(stride(), self._deadline - self.now))

    def _main(self, arguments):
        self._programs_turn.acquire()
        try:
            self.status = commands.narrator.main(arguments, "narrator", standalone_mode=False, obj=self.computer) or 0
        except click.Abort:
            self.status = 130
        except BaseException as error:
            self.status, self._error = 1, error
        self._tests_turn.release()
