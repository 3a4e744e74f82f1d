"""Playing Village at the terminal, by its keys."""

import yaml


def saved(home):
    return yaml.safe_load(next((home / "games").glob("*.yaml")).read_bytes())


def go_on(game, pattern):
    game.sees(pattern)
    game.sees("Enter")
    game.press("\r")
