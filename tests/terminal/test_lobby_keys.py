"""The lobby as a prompt_toolkit application, in `narrator play` and `narrator new`."""

from pathlib import Path

import pytest

import narrator
from narrator.userdata import owned_boxes


@pytest.fixture
def lobby(simulate):
    lobby = simulate("play", "--silent", "--style", "quick", "--discussion", "1s")
    lobby.sees("Press Enter")
    return lobby


def test_keys_arrows_and_a_paste_change_the_set(lobby):
    lobby.press("crob ")
    lobby.sees("7 cards make a game")
    lobby.press("dru\x1b")
    lobby.sees(r"Find: _[\s\S]*>\[ \] Drunk")
    lobby.press("\x1b[C\x1b[B\x1b[A\x1b[D ")
    lobby.sees(r"\[x\] Drunk")
    lobby.press("\x1b")
    lobby.sees("Press Enter")
    lobby.press("p\x1b[200~Zoë\rBen\rCy\rDev\x1b[201~Elx\x7fi\r\r")
    lobby.sees(r"Zoë \(1\).*Eli \(5\)")
    lobby.press("\r")
    lobby.sees(r"Who won\?[\s\S]*1 Zoë")
    assert "Drunk" in lobby.raw.rpartition("Eli (5)")[2] and "Robber" not in lobby.raw.rpartition("Eli (5)")[2]


@pytest.mark.parametrize("interval", [0, 0.03, 0.085])
def test_a_held_enter_starts_nothing(lobby, interval):
    lobby.wait(0.5)  # a held key is silent at first, and then repeats
    for _ in range(20):
        lobby.send("\r")
        lobby.wait(interval)
    lobby.wait(5)
    assert "Enter start" in lobby.text


def test_a_double_tap_after_a_round_does_not_start_the_next(lobby):
    lobby.press("\r")
    lobby.sees("Who won")
    lobby.press("\r")
    lobby.wait(0.4)
    lobby.send("\r")
    lobby.wait(5)
    assert "Enter start" in lobby.text


def test_a_suggestion_and_the_odds_are_worked_out_between_keys(lobby):
    lobby.press("*")
    lobby.sees(r"is dealt in \d+% of games")
    lobby.press("?")
    lobby.sees(r"Change team +[█░]+ +\d+% ± \d")


def test_new_uses_the_picker_and_asks_about_the_rules_in_play(simulate):
    screen = simulate("new", "--game", "one-night")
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


def test_quitting_the_picker_writes_nothing(simulate):
    screen = simulate("new", "--game", "village", "mine.yaml")
    screen.sees("Who is playing")
    screen.press("Ada, Ben, Cleo\r")
    screen.sees("3 players need 3 cards, not 4")
    screen.press("\rq")
    screen.sees("Nothing was written")
    assert screen.ends() == 0 and not Path("mine.yaml").exists()


def test_a_host_without_the_base_game_begins_with_a_set_of_their_own_box(simulate):
    owned_boxes.remember(["base", "daybreak", "alien", "villains"])
    simulate("play", "--silent").sees("vampire-5")
