"""Round after round at the terminal, each with the wordings of its own seed."""

import json

import pytest

pytestmark = pytest.mark.wordings


def test_each_round_has_the_wordings_of_the_next_seed(simulate, run):
    options = ("starter-3", "--style", "brief", "--discussion", "0")
    game = simulate("play", "--silent", "--seed", "3", *options)
    for seed in ("3", "4"):
        nightfall = json.loads(run("script", "--json", "--seed", seed, *options).out)["lines"][0]
        game.sees("Enter")
        game.press("\r")
        game.sees(nightfall.partition(".")[0])
        game.sees("Who won")
        game.press("\r")
