"""Saved games. Each is a record in its own file, named after the time when the game began."""

import os
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.errors import InputError, NarratorError
from narrator.formats import records
from narrator.formats.records import Judged
from narrator.parsing import yaml_tree
from narrator.parsing.yaml_tree import Location, Node
from narrator.system.atomic import write_text
from narrator.system.os_errors import cause
from narrator.system.paths import data_folder, is_readable
from narrator.text import inert
from narrator.userdata import result_notes


def folder() -> Path:
    return data_folder() / "games"


def waiting_folder() -> Path:
    """Return the folder in which games wait while `folder` cannot be written. See `waiting_games.py`."""
    return data_folder() / "games-waiting"


def new_name() -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(2).hex()}"


def begun(name: str) -> str:
    """Return the date and time in a game's name, or the present time if the name has none."""
    stamp = re.match(r"(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)", name)
    return f"{stamp[1]} {stamp[2]}:{stamp[3]}" if stamp else time.strftime("%Y-%m-%d %H:%M")


def path_of(name: str) -> Path:
    return folder() / f"{name}.yaml"


def waiting_path_of(name: str) -> Path:
    return waiting_folder() / path_of(name).name


def latest_path_of(name: str) -> Path:
    """Return the file that has a game's latest record, which is the waiting one if there is any."""
    with suppress(OSError, ValueError):
        if waiting_path_of(name).stat().st_size:
            return waiting_path_of(name)
    return path_of(name)


def find(name: Path) -> Path:
    """Return the path itself if it is a file, or else the saved game that `history` lists under this name."""
    candidates = (name, latest_path_of(name.name), latest_path_of(name.stem))
    return next(filter(is_readable, candidates), name)


def name_for(path: Path) -> str:
    """Return the name under which to save a game from this file, so that a copy never replaces a saved game."""
    path = path.resolve()
    own = latest_path_of(path.stem)
    return f"{path.stem}-{os.urandom(2).hex()}" if is_readable(own) and not own.samefile(path) else path.stem


@contextmanager
def held(name: str) -> Iterator[None]:
    """Lock a game against other processes. The operating system releases the lock however this process ends."""
    import filelock

    lock = filelock.FileLock(data_folder() / "locks" / f"{name}.lock", timeout=0)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise InputError(Message("saving.in-use", name=inert(name))) from None
    except (OSError, NotImplementedError):
        pass  # play without a lock if the folder is read-only or does not support locks
    try:
        yield
    finally:
        lock.release()


def save(name: str, data: Mapping[str, object]) -> Path:
    """Write a game's record, over any earlier one of that name."""
    try:
        folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise NarratorError(Message("saving.no-folder", folder=inert(folder()), why=cause(error))) from error
    write_text(path := path_of(name), result_notes.as_text(data))
    return path


def remove(name: str) -> None:
    """Delete a saved game, as when its result is taken back."""
    try:
        path_of(name).unlink(missing_ok=True)
    except OSError as error:
        raise NarratorError(Message("saving.no-folder", folder=inert(folder()), why=cause(error))) from error


class SavedGame(NamedTuple):
    """A saved game's file, with its contents and outcome, or else the first error in it."""

    path: Path
    root: Node = Node(None, Location())
    judged: Judged | None = None  # None if the file is damaged
    damage: str = ""

    @property
    def played(self) -> str:
        """The time when the game was played, or else the date in its file's name."""
        node = yaml_tree.part(self.root, "played")
        return node.value if node and isinstance(node.value, str) else self.path.stem[:10]


def read(path: Path) -> SavedGame:
    """Read and judge a saved game. A damaged file gives a result with `damage` set, and does not raise."""
    try:
        root = yaml_tree.load(path)
        return SavedGame(path, root, records.judge(root))
    except InputError as error:
        return SavedGame(path, damage=error.faults[0])
