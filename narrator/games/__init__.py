"""The list of games. Each is imported on first use, so that a command loads only the game that it needs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from narrator.games.base import Game

IDS = ("one-night", "village")  # the first is the default


def get(game: str) -> "Game[Any]":
    found: Game[Any] = import_module(f"narrator.games.{game.replace('-', '_')}.game").GAME
    return found


def every() -> "list[Game[Any]]":
    return [get(game) for game in IDS]
