"""The ready-made role sets."""

import re
from pathlib import Path
from typing import Any

from narrator import games
from narrator.errors import InputError
from narrator.games.base import Game
from narrator.reading.reader import spelling, spellings, suggestion
from narrator.system.paths import bundled, is_readable, typed
from narrator.text import inert, listed, quoted


def presets() -> dict[str, Path]:
    """By name: the numbered ones in order, then the themed ones."""

    def order(path: Path) -> tuple[bool, str, int]:
        family, _, size = path.stem.rpartition("-")
        return (False, family, int(size)) if size.isdigit() else (True, path.stem, 0)

    return {path.stem: path for path in sorted(bundled("scripts", "sets").glob("*.yaml"), key=order)}


def description(path: Path) -> str:
    """A ready-made set's first comment."""
    return path.read_text("utf-8").partition("\n")[0].removeprefix("# ")


def starters(game: Game[Any]) -> dict[int, str]:
    """A game's starter sets, by their number of players."""
    families = ((name, *name.rpartition("-")[::2]) for name in presets())
    return {int(size): name for name, family, size in families if family == game.starter and size.isdigit()}


def starter(game: Game[Any], players: int | None) -> str | None:
    return starters(game).get(game.usual_players if players is None else players)


def find(setup: str | Path) -> Path:
    """The file that SETUP means. A user's file comes before a ready-made set of the same name."""
    path = typed(setup)
    if found := next(filter(is_readable, (path, Path(f"{path}.yaml"), Path(f"{path}.yml"))), None):
        return found
    names, text = spellings(presets()), inert(setup)
    if spelling(text) not in names:
        names |= {str(players): name for players, name in starters(games.get(games.IDS[0])).items()}
        names |= {spelling(game.id): starter(game, None) or "" for game in games.every()}
    if (name := names.get(spelling(text))) and not re.search(r"[/\\]", text):
        return presets()[name]
    advice = suggestion(text, names, "check the file's name and folder, or see `narrator presets`")
    if family := [name for name in presets() if name.rpartition("-")[0] == spelling(text)]:
        advice = f"did you mean {listed(family, 'or')}?"
    raise InputError(f"no file or ready-made set called {quoted(text)}: {advice}")
