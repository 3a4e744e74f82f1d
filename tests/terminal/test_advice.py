"""Odds and suggested decks in the terminal's lobby."""

from tests.support.programs import NARRATOR


def test_on_a_real_terminal(terminal):
    game = terminal(*NARRATOR, "play", "--silent")
    game.sees(r"\* suggest")
    game.press("*")
    game.sees("is dealt in 89% of games")
    game.press("?")
    game.sees(r"Change team +[█░]+ +\d+% ± \d")
