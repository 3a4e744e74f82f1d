"""Which keys reach a game: a held Enter, special keys, pasted text and Ctrl-C."""

import re

import pytest

from narrator.terminal.device.keyboard import Keyboard
from tests.support.simulated_terminal import SimulatedComputer


@pytest.fixture
def game(simulate):
    """Village, just as the first player has pressed Enter to hide her card."""
    game = simulate("play", "village-5", "--players", "Ada,Ben,Cleo,Dev,Eli", "--style", "quick", "--silent")
    for meaning in ("start", "show", "hide"):
        game.sees(f"Enter {meaning}")
        game.press("\r")
    return game


def cards_shown(game):
    return sorted(set(re.findall(r"([A-Z][a-z]+), you are", game.raw)))


@pytest.mark.parametrize("delay", [0.25, 0.5, 1.0, 2.0])
@pytest.mark.parametrize("interval", [0.03, 0.085, 0.5, 2.0])
def test_a_held_enter_never_shows_the_next_secret_and_a_new_press_does(game, delay, interval):
    game.wait(delay)
    for _ in range(round(10 / interval)):
        game.send("\r")
        game.wait(interval)
    assert cards_shown(game) == ["Ada"]
    game.wait(0.3 + 2.25 - interval)
    game.wait(0.04)  # a tick, in which the program finds that no repeat is waiting
    game.send("\r")
    assert cards_shown(game) == ["Ada", "Ben"]


def test_repeats_that_queued_up_while_the_program_was_busy_show_nothing(game):
    for _ in range(3):
        game.computer.clock.advance(2.9)  # longer than any repeat takes, and too short to pause the game
        game.wait(0)  # the read that was under way finds nothing
        game.send("\r\r\r")
    assert cards_shown(game) == ["Ada"] and "PAUSED" not in game.text


def test_a_shut_lid_pauses_the_game_and_hides_the_card(game):
    game.sees("Enter show")
    game.press("\r")
    game.sees("Ben, you are")
    game.computer.clock.advance(60)
    game.wait(0.1)
    assert "PAUSED" in game.text and "you are" not in game.text


def test_ctrl_c_ends_the_game_and_says_how_to_go_on(game):
    game.press("\x03")
    assert game.ends() == 130 and "play --resume" in game.text


@pytest.mark.parametrize(
    ("bursts", "keys"),
    [
        (["Q1\r"], "q1\n"),
        (["\x1b[A\x1b[6~\x1bOP\x1b[1;5C\x1b[1;3An"], "n"),  # Up, Page Down, F1, Ctrl-Right and Alt-Up
        (["\x1b[99;5u\x1bOMn"], "n"),  # sequences that prompt_toolkit does not know
        (["\x1b", "q"], "q"),  # Esc, and later a letter
        (["\x1bq", "n"], "n"),  # Alt-Q
        (["Zoë 狼\x7f\x13"], "zoë 狼\x7f\x13"),
        (["\x1b[200~1 3\r\x1b[201~"], "1 3\n"),  # a paste
        (["a\udcffb"], "ab"),  # a byte that is not UTF-8
    ],
)
def test_only_text_counts_as_keys(bursts, keys):
    computer = SimulatedComputer()
    keyboard, read = Keyboard(computer), ""
    with keyboard.listening():
        for burst in bursts:
            computer.keys.typed = burst
            read += "".join(keyboard.key(0.04) for _ in burst)
    assert read == keys


def test_a_closed_terminal_counts_as_ctrl_c():
    computer = SimulatedComputer()
    keyboard = Keyboard(computer)
    with keyboard.listening(), pytest.raises(KeyboardInterrupt):
        computer.keys.closed = True
        keyboard.key(0.04)
