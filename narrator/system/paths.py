"""Where things live: the data that ships with the program, and the user's own folders."""

import os
from pathlib import Path

_APP = "werewolf-narrator"


def bundled(*parts: str) -> Path:
    """A path under `scripts/` or `audio/`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "bundled"
    return (installed if installed.is_dir() else package.parent).joinpath(*parts)


def cache_folder() -> Path:
    """For what can be made again."""
    if home := os.environ.get("NARRATOR_HOME"):
        return Path(home).expanduser() / "cache"
    import platformdirs

    return platformdirs.user_cache_path(_APP, appauthor=False)


def data_folder() -> Path:
    """For saved games and rooms."""
    if home := os.environ.get("NARRATOR_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path(_APP, appauthor=False)
