"""A game at the terminal is saved, and has one writer at a time."""

import shutil

import pytest

from narrator.userdata import saved_games
from tests.terminal.village_keys import answer

pytestmark = pytest.mark.platform


def begun(simulate):
    game = simulate("play", "village-5", "--silent")
    game.sees("Press Enter")
    game.press("\r")
    game.sees("Pass the computer")
    return game


def take_a_turn(game):
    answer(game, ("Enter show", "\r"), ("Enter hide", "\r"))


def test_quitting_says_saved_only_if_the_last_step_was(simulate, home):
    game = begun(simulate)
    (home / "games").rename(home / "elsewhere")
    (home / "games").touch()
    take_a_turn(game)
    game.sees("waiting safely")
    game.press("q")
    game.sees("To go on from the last step")
    assert game.ends() == 0 and "is saved" not in game.text and "Not saved" not in game.text


def test_quitting_tries_a_failed_save_again(simulate, home):
    game = begun(simulate)
    shutil.rmtree(home / "games")
    (home / "games").touch()
    take_a_turn(game)
    game.sees("waiting safely")
    game.press(" ")
    game.sees("PAUSED")
    (home / "games").unlink()
    game.press("q")
    game.sees("The game is saved")
    assert saved_games.read(next((home / "games").iterdir())).judged


def test_a_game_in_play_cannot_be_resumed_until_it_is_closed(simulate, home, run):
    game = begun(simulate)
    (path,) = (home / "games").glob("*.yaml")
    for arguments in ((), (path.stem,), (path,)):
        assert "is being played in another window" in run("play", "--resume", *arguments).err
    game.close()
    simulate("play", "--resume", "--silent").sees("go on with the saved game")
    assert "another window" in run("play", "--resume").err
