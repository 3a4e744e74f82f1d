"""The ready-made role sets."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from narrator import games
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.games.base import Game
from narrator.parsing.fields import spelling, spellings, suggestion
from narrator.resources import bundled
from narrator.system.paths import is_readable, typed
from narrator.text import inert, quoted


@cache
def presets() -> Mapping[str, Path]:
    """Return each ready-made set's file by name: the numbered sets in order, and then the themed ones."""

    def order(path: Path) -> tuple[bool, str, int]:
        family, _, size = path.stem.rpartition("-")
        return (False, family, int(size)) if size.isdigit() else (True, path.stem, 0)

    return {path.stem: path for path in sorted(bundled("scripts", "sets").glob("*.yaml"), key=order)}


class Outline(NamedTuple):
    game: str
    players: int


@cache
def outline(name: str) -> Outline:
    """Return a ready-made set's game and size, as its file states them. That is far quicker than reading its cards."""
    stated = dict(re.findall(r"(?m)^(game|players): ([\w-]+)", presets()[name].read_text("utf-8")))
    return Outline(stated.get("game", games.IDS[0]), int(stated["players"]))


def largest_of_each_series() -> list[str]:
    """Return the names of the ready-made sets, with only the largest of those that differ just in their size."""
    return list({name.rstrip("0123456789"): name for name in presets()}.values())


def starters(game: Game[Any]) -> dict[int, str]:
    """Return the names of a game's starter sets, by their number of players."""
    families = ((name, *name.rpartition("-")[::2]) for name in presets())
    return {int(size): name for name, family, size in families if family == game.starter and size.isdigit()}


def starter(game: Game[Any], players: int | None) -> str | None:
    """Return the name of the starter set for this many players, or None. The game has a default number."""
    return starters(game).get(game.usual_players if players is None else players)


def find(setup: str | Path) -> Path:
    """Return the file that a SETUP argument means. A user's file wins over a ready-made set of the same name."""
    path = typed(setup)
    if found := next(filter(is_readable, (path, Path(f"{path}.yaml"), Path(f"{path}.yml"))), None):
        return found
    names, text = spellings(presets()), inert(setup)
    if spelling(text) not in names:
        names |= {str(players): name for players, name in starters(games.get(games.IDS[0])).items()}
        names |= {spelling(game.id): starter(game, None) or "" for game in games.every()}
    if (name := names.get(spelling(text))) and not re.search(r"[/\\]", text):
        return presets()[name]
    advice = suggestion(text, names, Message("set.find"))
    if family := [name for name in presets() if spelling(name.rpartition("-")[0] or name) == spelling(text)]:
        advice = Message("set.one-of", names=list(family))
    raise InputError(Message("set.not-found", typed=quoted(text), advice=advice))
