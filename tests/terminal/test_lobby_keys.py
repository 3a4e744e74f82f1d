"""The lobby, and `narrator new`, in a pseudo-terminal."""

import signal
import sys
import time
from pathlib import Path

import pytest

import narrator
from narrator.userdata import owned_boxes
from tests.support.programs import NARRATOR

PROGRAM = """
import pathlib, time
from narrator.cli import process
from narrator.formats import role_set_reader
from narrator.terminal import lobby
from narrator.terminal.device.computer import Computer

process._Interruption()
print("loading", flush=True)
while pathlib.Path("wait").exists():
    time.sleep(0.01)
try:
    chosen = lobby.edit(Computer(), role_set_reader.load("starter-5", {}), last_table=lambda: 1 / 0)
    print("gave", chosen and (chosen.names, sorted(set(chosen.deck.cards))))
except (KeyboardInterrupt, ZeroDivisionError) as error:
    print("raised", type(error).__name__)
"""


@pytest.fixture
def lobby(terminal):
    return lambda: terminal(sys.executable, "-c", PROGRAM)


def test_keys_arrows_and_a_paste_change_the_set(lobby):
    screen = lobby()
    screen.sees("Press Enter")
    screen.press("crob ")
    screen.sees("7 cards make a game")
    screen.press("\x1b[A\x1b[C\x1b[A ")
    screen.sees(r"\[x\] Drunk")
    screen.press("\x1b")
    screen.sees("Press Enter")
    screen.press("p\x1b[200~Zoë\rBen\rCy\rDev\x1b[201~Elx\x7fi\r\r")
    screen.sees(r"Zoë \(1\).*Eli \(5\)")
    screen.press("\r")
    screen.sees(r"gave \(\('Zoë', .*\['drunk', 'seer'")
    assert screen.ends() == 0 and screen.restored


@pytest.mark.parametrize(
    ("end", "said"),
    [("q", "gave None"), ("\x03", "KeyboardInterrupt"), (signal.SIGTERM, "KeyboardInterrupt"), ("l", "ZeroDivision")],
)
def test_every_way_out_restores_the_terminal(lobby, end, said):
    screen = lobby()
    screen.sees("Press Enter")
    (screen.press if isinstance(end, str) else screen.child.kill)(end)
    screen.sees(said)
    assert screen.ends() == 0 and screen.restored


def test_keys_from_before_and_a_held_enter_start_nothing(lobby):
    Path("wait").touch()
    screen = lobby()
    screen.sees("loading")
    screen.press("q\r")
    screen.sees("loading\nq")
    Path("wait").unlink()
    screen.sees("Press Enter")
    time.sleep(0.3)  # a held key is silent at first, and then repeats
    screen.press("\r" * 20)
    time.sleep(0.3)
    screen.press("c")
    screen.sees("Find:")


def test_new_uses_the_picker_and_asks_about_the_rules_in_play(terminal):
    screen = terminal(*NARRATOR, "new", "--game", "one-night")
    screen.sees("Who is playing")
    screen.press("Ada, Ben, Cleo\r")
    screen.sees("Find:")
    screen.press("rob min \r")
    screen.sees("keep this set")
    screen.press("\r")
    screen.sees(r"lone wolf.*\n +1 No \(the box's rule\)")
    screen.press("y\r")
    screen.sees(r"the Minion win\?\n +1 By staying alive\n +2 Only if another player dies \(the box's rule\)")
    screen.press("2\r")
    screen.sees("Save it as")
    screen.press("\r")
    assert screen.ends() == 0
    role_set = narrator.load_role_set("my-set.yaml")
    assert role_set.deck.rules == {"lone_wolf": True, "lone_minion": "another_dies", "any_deck": False, "ripples": True}
    assert role_set.names == ("Ada", "Ben", "Cleo") and "robber" not in role_set.deck.cards


def test_quitting_the_picker_writes_nothing(terminal):
    screen = terminal(*NARRATOR, "new", "--game", "village", "mine.yaml")
    screen.sees("Who is playing")
    screen.press("Ada, Ben, Cleo\r")
    screen.sees("3 players need 3 cards, not 4")
    screen.press("\rq")
    screen.sees("Nothing was written")
    assert screen.ends() == 0 and not Path("mine.yaml").exists()


def test_a_host_without_the_base_game_begins_with_a_set_of_their_own_box(terminal):
    owned_boxes.remember(["base", "daybreak", "alien", "villains"])
    terminal(*NARRATOR, "play", "--silent").sees("vampire-5")
