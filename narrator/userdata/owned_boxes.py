"""Which boxes the host owns, and the sets that those allow.

Those that they lack are what is kept, so a box that a later release adds is offered.
"""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from narrator.formats import presets, role_set_reader
from narrator.formats.role_set import RoleSet
from narrator.games.base import Game
from narrator.system.atomic import write_text
from narrator.system.paths import data_folder, is_readable


def _path() -> Path:
    return data_folder() / "unowned-boxes.txt"


def unowned() -> frozenset[str]:
    """None, until the host has said otherwise."""
    try:
        return frozenset(_path().read_text("utf-8-sig", errors="replace").split())
    except OSError:
        return frozenset()


def unowned_if_said() -> frozenset[str] | None:
    return unowned() if is_readable(_path()) else None


def remember(lacking: Iterable[str]) -> None:
    """Raises NarratorError or OSError if they cannot be written."""
    data_folder().mkdir(parents=True, exist_ok=True)
    write_text(_path(), "".join(f"{box}\n" for box in sorted(lacking)))


@cache
def _ready_made(name: str) -> RoleSet:
    return role_set_reader.load(presets.presets()[name], {})


def _is_owned(role_set: RoleSet, lacking: Collection[str]) -> bool:
    deck = role_set.deck
    return not any(role_set.game.picker(deck.all_roles[card]).get("box") in lacking for card in deck.cards)


def playable_sets(game: Game[Any], lacking: Collection[str]) -> list[RoleSet]:
    """A game's ready-made sets that need none of these boxes, or if there are none, all. The starters come first."""
    names = dict.fromkeys((*presets.starters(game).values(), *presets.presets()))
    every = [role_set for role_set in map(_ready_made, names) if role_set.game is game]
    return [role_set for role_set in every if _is_owned(role_set, lacking)] or every


def nearest_set(game: Game[Any], players: int, lacking: Collection[str]) -> RoleSet:
    """Of those, the first whose size is nearest."""
    if (name := presets.starter(game, players)) and _is_owned(_ready_made(name), lacking):
        return _ready_made(name)  # without reading all the others
    return min(playable_sets(game, lacking), key=lambda role_set: abs(role_set.deck.players - players))
