"""The ready-made role sets."""

import re
from pathlib import Path

from narrator.errors import InputError
from narrator.files.role_set import GAMES, VILLAGE
from narrator.reading.reader import spelling, spellings, suggestion
from narrator.system.paths import bundled
from narrator.text import plain, quoted


def presets() -> dict[str, Path]:
    """By name: the numbered ones in order, then the themed ones."""

    def order(path: Path) -> tuple[bool, str, int]:
        family, _, size = path.stem.rpartition("-")
        return (False, family, int(size)) if size.isdigit() else (True, path.stem, 0)

    return {path.stem: path for path in sorted(bundled("scripts", "sets").glob("*.yaml"), key=order)}


def description(path: Path) -> str:
    """A ready-made set's first comment."""
    return path.read_text("utf-8").partition("\n")[0].removeprefix("# ")


def starter(game: str, players: int | None) -> str | None:
    name = f"village-{players or 7}" if game == VILLAGE else f"starter-{5 if players is None else players}"
    return name if name in presets() else None


def find(setup: str | Path) -> Path:
    """The file that SETUP means. A user's file comes before a ready-made set of the same name."""
    try:
        path = Path(setup).expanduser()
        for candidate in (path, Path(f"{path}.yaml"), Path(f"{path}.yml")):
            if candidate.exists() and not candidate.is_dir():
                return candidate
    except (OSError, RuntimeError, ValueError):
        pass  # not even a possible file name
    names, text = spellings(presets()), plain(str(setup))
    names |= {name.removeprefix("starter-"): name for name in presets() if name.startswith("starter-")}
    names |= {spelling(game): starter(game, None) or "" for game in GAMES}
    if (name := names.get(spelling(text))) and not re.search(r"[/\\]", text):
        return presets()[name]
    advice = suggestion(text, names, "check the file's name and folder, or see `narrator presets`")
    raise InputError(f"no file or ready-made set called {quoted(text)}: {advice}")
