"""What a keyboard or a window can do to a game."""

import pytest

from tests.support.programs import NARRATOR, hurried

VILLAGE = ("play", "village-5", "--players", "Ada,Ben,Cleo,Dev,狼狼", "--style", "brief", "--silent")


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
