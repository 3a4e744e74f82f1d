"""The boxes of cards that the host owns, and the ready-made sets that can be played with them.

The file lists the boxes that the host lacks, so a box that a later release adds is offered by default.
"""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

from narrator.formats import presets
from narrator.formats.role_set import RoleSet
from narrator.formats.role_set_reader import ready_made
from narrator.games.base import Game
from narrator.system.atomic import write_text
from narrator.system.paths import data_folder, is_readable


def _path() -> Path:
    return data_folder() / "unowned-boxes.txt"


def unowned() -> frozenset[str]:
    """Return the boxes that the host lacks. The set is empty until they have chosen."""
    try:
        return frozenset(_path().read_text("utf-8-sig", errors="replace").split())
    except OSError:
        return frozenset()


def unowned_if_said() -> frozenset[str] | None:
    """Return the boxes that the host lacks, or None if they have never chosen."""
    return unowned() if is_readable(_path()) else None


def remember(lacking: Iterable[str]) -> None:
    """Store the boxes that the host lacks. Raise NarratorError or OSError if the file cannot be written."""
    data_folder().mkdir(parents=True, exist_ok=True)
    write_text(_path(), "".join(f"{box}\n" for box in sorted(lacking)))


def reading_ahead() -> Iterator[RoleSet]:
    """Read the ready-made sets one at a time, so that `playable_sets` and `nearest_set` will answer at once."""
    return map(ready_made, presets.presets())


def _is_owned(role_set: RoleSet, lacking: Collection[str]) -> bool:
    deck = role_set.deck
    return not any(role_set.game.picker(deck.all_roles[card]).get("box") in lacking for card in deck.cards)


def playable_sets(game: Game[Any], lacking: Collection[str]) -> list[RoleSet]:
    """Return a game's ready-made sets that need no lacking box, starters first. If none qualifies, return all."""
    names = dict.fromkeys((*presets.starters(game).values(), *presets.presets()))
    every = [ready_made(name) for name in names if presets.outline(name).game == game.id]
    return [role_set for role_set in every if _is_owned(role_set, lacking)] or every


def nearest_set(game: Game[Any], players: int, lacking: Collection[str]) -> RoleSet:
    """Return the first of the playable sets whose number of players is nearest."""
    if (name := presets.starter(game, players)) and _is_owned(ready_made(name), lacking):
        return ready_made(name)  # without reading all the others
    return min(playable_sets(game, lacking), key=lambda role_set: abs(role_set.deck.players - players))
