"""Changes to the saved games that wait in a folder of their own, because the saved games' folder cannot be written.

A waiting file is a game's record, or is empty if that game is to be removed.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from narrator.engine.messages import Message
from narrator.errors import NarratorError
from narrator.parsing import yaml_tree
from narrator.system.atomic import write_text
from narrator.system.paths import data_folder, is_folder
from narrator.userdata import saved_games


class WaitingError(NarratorError):
    """A change has not reached the saved games, but it is safe on the disk, and `deliver` will make it."""


def _folder() -> Path:
    return data_folder() / "games-waiting"


def save(name: str, record: Mapping[str, object] | None) -> None:
    """Save a game's record, or remove the game if there is none.

    Raise WaitingError if that has to wait, and NarratorError if it cannot be written anywhere.
    """
    waiting = _folder() / saved_games.path_of(name).name
    try:
        if record:
            saved_games.save(name, record)
        else:
            saved_games.remove(name)
    except NarratorError as error:
        try:
            _folder().mkdir(exist_ok=True)
            write_text(waiting, yaml_tree.dump(record) if record else "")
        except (OSError, NarratorError):
            raise error from None
        raise WaitingError(Message("saving.waiting", why=error.reasons[0])) from error
    with suppress(OSError):
        waiting.unlink()


def deliver() -> Path | None:
    """Make as many of the waiting changes as can be made. If any is left, return the folder in which it waits."""
    is_left = False
    for waiting in sorted(_folder().glob("*.yaml")) if is_folder(_folder()) else ():
        try:
            if text := waiting.read_text("utf-8"):
                saved_games.folder().mkdir(exist_ok=True)
                write_text(saved_games.path_of(waiting.stem), text)
            else:
                saved_games.remove(waiting.stem)
            waiting.unlink()
        except (OSError, UnicodeError, NarratorError):
            is_left = True
    return _folder() if is_left else None
