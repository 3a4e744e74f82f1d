"""The program's cache and data folders, and helpers for paths that the user typed."""

import os
from pathlib import Path

_APP = "werewolf-narrator"


def typed(text: str | Path) -> Path:
    """Convert a typed path to a Path, expanding `~` to the home folder."""
    try:
        return Path(text).expanduser()
    except (RuntimeError, ValueError):  # there is no such user
        return Path(text)


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises for a name that is too long


def is_readable(path: Path) -> bool:
    """Check whether a file or a pipe has this name."""
    return os.path.exists(path) and not is_folder(path)  # noqa: PTH110 - as above


def cache_folder() -> Path:
    """Return the folder for files that can be made again, such as synthesised speech."""
    if home := os.environ.get("NARRATOR_HOME"):
        return typed(home) / "cache"
    import platformdirs

    return platformdirs.user_cache_path(_APP, appauthor=False)


def data_folder() -> Path:
    """Return the folder for saved games and rooms."""
    if home := os.environ.get("NARRATOR_HOME"):
        return typed(home)
    import platformdirs

    return platformdirs.user_data_path(_APP, appauthor=False)
