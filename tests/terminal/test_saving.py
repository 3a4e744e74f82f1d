"""A game at the terminal is saved, and has one writer at a time."""

import shutil

from narrator.userdata import saved_games
from tests.support.programs import NARRATOR, hurried


def begun(terminal):
    game = terminal(*hurried(25), "play", "village-5", "--silent")
    game.sees("Press Enter")
    game.press("\r")
    game.sees("Pass the computer")
    return game


def test_quitting_says_saved_only_if_the_last_step_was(terminal, home):
    game = begun(terminal)
    (home / "games").rename(home / "elsewhere")
    (home / "games").touch()
    game.press_until("\r", "Not saved")
    game.press("q")
    game.sees("Not saved: cannot save")
    assert game.ends() == 0 and "is saved" not in game.text


def test_quitting_tries_a_failed_save_again(terminal, home):
    game = begun(terminal)
    shutil.rmtree(home / "games")
    (home / "games").touch()
    game.press_until("\r", "Not saved")
    game.press(" ")
    game.sees("PAUSED")
    (home / "games").unlink()
    game.press("q")
    game.sees("The game is saved")
    assert saved_games.read(next((home / "games").iterdir())).judged


def test_a_game_in_play_cannot_be_resumed_until_its_process_has_gone(terminal, home, run):
    game = begun(terminal)
    (path,) = (home / "games").glob("*.yaml")
    for arguments in ((), (path.stem,), (path,)):
        assert "is being played in another window" in run("play", "--resume", *arguments).err
    game.child.close(force=True)
    terminal(*NARRATOR, "play", "--resume", "--silent").sees("go on with the saved game")
    assert "another window" in run("play", "--resume").err
