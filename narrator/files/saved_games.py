"""Saved games: one record a file, named by when it began."""

import os
import re
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from narrator.errors import InputError, NarratorError
from narrator.files import records
from narrator.files.records import Judged
from narrator.reading import document
from narrator.reading.document import Node, Where
from narrator.system.atomic import write_text
from narrator.system.paths import data_folder


def folder() -> Path:
    return data_folder() / "games"


def new_name() -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(2).hex()}"


def begun(name: str) -> str:
    stamp = re.match(r"(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)", name)
    return f"{stamp[1]} {stamp[2]}:{stamp[3]}" if stamp else time.strftime("%Y-%m-%d %H:%M")


def find(name: Path) -> Path:
    """The file itself if there is one, or else the saved game that `history` lists under this name."""
    saved = folder() / f"{name.stem}.yaml"
    return saved if saved.exists() and not name.exists() else name


def save(name: str, data: Mapping[str, object]) -> Path:
    """Write a game's record, over any earlier one of that name."""
    try:
        folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise NarratorError(
            f"cannot save in {folder()}: {error.strerror}. Set NARRATOR_HOME to another folder"
        ) from error
    path = folder() / f"{name}.yaml"
    write_text(path, document.dump(data))
    return path


class Entry(NamedTuple):
    path: Path
    root: Node = Node(None, Where())
    judged: Judged | None = None  # None if the file is damaged
    damage: str = ""

    @property
    def played(self) -> str:
        node = records.part(self.root, "played")
        return node.value if node and isinstance(node.value, str) else self.path.stem[:10]


def read(path: Path) -> Entry:
    try:
        root = document.load(path)
        return Entry(path, root, records.judge(root))
    except InputError as error:
        return Entry(path, damage=error.faults[0])


def newest_first() -> Iterator[Entry]:
    """By when each was last saved."""

    def saved_at(path: Path) -> tuple[float, str]:
        return path.stat().st_mtime if path.exists() else 0, path.name

    return map(read, sorted(folder().glob("*.yaml"), key=saved_at, reverse=True))


def latest_unfinished() -> Entry:
    """The one that was saved last. One that is damaged is not passed over in silence."""
    for entry in newest_first():
        if records.part(entry.root, "pending") or (entry.damage and b"pending:" in _bytes(entry.path)):
            return entry
    raise InputError("there is no unfinished game to resume: start one with `narrator play village-7`")


def _bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
