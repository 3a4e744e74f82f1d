"""Changes to the saved games that wait in a folder of their own, because the saved games' folder cannot be written.

A waiting file is a game's record, or is empty if that game is to be removed.
"""

from collections.abc import Mapping
from contextlib import suppress

from narrator.engine.messages import Message
from narrator.errors import NarratorError
from narrator.system.atomic import write_text
from narrator.system.paths import is_folder
from narrator.text import inert
from narrator.userdata import result_notes, saved_games


class WaitingError(NarratorError):
    """A change has not reached the saved games, but it is safe on the disk, and `deliver` will make it."""


def _note() -> Message:
    """Return the note that says where the games wait, and what to mend."""
    return Message("host.games-waiting", folder=inert(saved_games.waiting_folder()), games=inert(saved_games.folder()))


def save(name: str, record: Mapping[str, object] | None) -> None:
    """Save a game's record, or remove the game if there is none.

    Raise WaitingError if that has to wait, and NarratorError if it cannot be written anywhere.
    """
    waiting = saved_games.waiting_path_of(name)
    try:
        if record:
            saved_games.save(name, record)
        else:
            saved_games.remove(name)
    except NarratorError as error:
        try:
            waiting.parent.mkdir(exist_ok=True)
            write_text(waiting, result_notes.as_text(record) if record else "")
        except (OSError, NarratorError):
            raise error from None
        raise WaitingError(_note()) from error
    with suppress(OSError):
        waiting.unlink()


def deliver() -> Message | None:
    """Make as many of the waiting changes as can be made. If any is left, return a note for the host."""
    is_left, folder = False, saved_games.waiting_folder()
    for waiting in sorted(folder.glob("*.yaml")) if is_folder(folder) else ():
        try:
            if text := waiting.read_text("utf-8"):
                saved_games.folder().mkdir(exist_ok=True)
                write_text(saved_games.path_of(waiting.stem), text)
            else:
                saved_games.remove(waiting.stem)
            waiting.unlink()
        except (OSError, UnicodeError, NarratorError):
            is_left = True
    return _note() if is_left else None
