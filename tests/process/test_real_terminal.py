"""What a keyboard or a window can do to a game."""

import math
import time
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from narrator.sound.speakers import Silence
from narrator.terminal.device import console, keyboard
from narrator.terminal.device.screen import ENTER_KEY, Screen, key
from tests.support.programs import NARRATOR, hurried

VILLAGE = ("play", "village-5", "--players", "Ada,Ben,Cleo,Dev,狼狼", "--style", "brief", "--silent")


class Table:
    """A game in this process, on the test's own clock. The players are a generator of what is typed at each tick."""

    def __init__(self, monkeypatch):
        self.now, self.screen, self.secrets = 0.0, Screen("", ()), []
        self.players = iter(())
        monkeypatch.setattr(Silence, "pace", 1000)
        monkeypatch.setattr(console, "present", lambda: True)
        monkeypatch.setattr(console.Terminal, "full_screen", lambda _: nullcontext())
        monkeypatch.setattr(console.Terminal, "show", self._show)
        monkeypatch.setattr(keyboard, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(keyboard, "_typed", self._typed)
        monkeypatch.setattr("narrator.terminal.stage.stage._ASLEEP", math.inf)

    def _show(self, screen, status):
        self.screen = screen
        if screen.secret_of not in ("", *self.secrets):
            self.secrets.append(screen.secret_of)

    def _typed(self, timeout):
        self.now += 0.005
        return next(self.players, "q")

    def wait(self, seconds):
        until = self.now + seconds
        while self.now < until:
            yield ""

    def enter_to(self, meaning):
        yield from self.wait(0.2)
        limit = time.monotonic() + 60  # only stops a hang
        while key(ENTER_KEY, meaning) not in self.screen.keys:
            assert time.monotonic() < limit, f"Enter was never offered to {meaning}"
            yield ""
        yield "\r"

    def first_turn(self):
        for meaning in ("start", "show", "hide"):
            yield from self.enter_to(meaning)


@pytest.mark.parametrize("delay", [0.25, 0.5, 1.0, 2.0])
@pytest.mark.parametrize("interval", [0.03, 0.085, 0.5, 2.0])
def test_a_held_enter_never_shows_the_next_secret_and_a_new_press_does(run, monkeypatch, delay, interval):
    def players():
        yield from table.first_turn()
        yield from table.wait(delay)
        for _ in range(round(10 / interval)):
            yield "\r"
            yield from table.wait(interval)
        assert table.secrets == ["Ada"]
        yield from table.wait(2.5)
        yield "\r"

    table = Table(monkeypatch)
    table.players = players()
    assert (run(*VILLAGE).status, table.secrets) == (0, ["Ada", "Ben"])


def test_repeats_that_queued_up_while_the_program_was_busy_show_nothing(run, monkeypatch):
    def players():
        yield from table.first_turn()
        for _ in range(3):
            table.now += 5
            yield ""
            yield "\r\r\r"

    table = Table(monkeypatch)
    table.players = players()
    assert (run(*VILLAGE).status, table.secrets) == (0, ["Ada"])


def test_no_key_can_suspend_the_game_or_stop_its_output(terminal):
    import termios

    game = terminal(*NARRATOR, "play", "village-5", "--silent")
    game.sees("Press Enter")
    inputs, _, _, local, _, _, special = termios.tcgetattr(game.child.child_fd)
    assert not inputs & termios.IXON and not local & termios.IEXTEN and special[termios.VSUSP] != b"\x1a"
    game.press("q")
    assert (game.ends(), game.restored) == (0, True)


@pytest.mark.parametrize("size", [(2, 2), (1, 1), (0, 0), (3, 3), (24, 1), (1, 80)])
def test_the_game_outlives_a_tiny_window(terminal, size):
    game = terminal(*hurried(25), *VILLAGE)
    game.sees("狼 ?狼[\\s\\S]*Press Enter")
    game.resize(*size)
    game.resize(24, 80)
    game.sees("Press Enter")
    game.press("\r")
    game.sees("Enter show")
    game.press("\r")
    game.sees("Enter hide")
    game.resize(*size)
    game.resize(24, 80)
    game.sees("Ada, you are")
    game.press("q")
    assert (game.ends(), game.restored) == (0, True)
