"""Stores rooms in SQLite. A write has reached the operating system when it returns, so a killed server loses none."""

import json
import shutil
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from narrator.engine.flow import Data
from narrator.engine.messages import Message
from narrator.errors import NarratorError
from narrator.rooms.common.ports import StoredRoom, StoreError
from narrator.system.atomic import replacing
from narrator.text import inert
from narrator.wording.current import say

FORMAT = 2  # a room of format 1 is read as it is, and rewritten at its next action
_LAST_FORMAT = 255  # a higher number means damage, and not a newer version
_TABLE = "rooms (number TEXT PRIMARY KEY, state TEXT, saved_at REAL, alive_at REAL)"
_SETTINGS = "PRAGMA locking_mode=EXCLUSIVE; PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL"
_WEEK = 7 * 24 * 3600  # no room's clock runs on for so long after it is saved
_DAMAGE = (sqlite3.Error, UnicodeDecodeError, MemoryError)  # errors may quote bad text; sizes may be huge

_Row = tuple[Any, ...]


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=0.5, isolation_level=None, check_same_thread=False)


def _has_texts(row: _Row) -> bool:
    return len(row) == 4 and isinstance(row[0], str) and isinstance(row[1], str)


def _has_times(row: _Row) -> bool:
    return isinstance(row[2], float) and isinstance(row[3], float) and abs(row[3] - row[2]) < _WEEK


def _is_intact(database: sqlite3.Connection) -> bool:
    with suppress(*_DAMAGE):
        tables = database.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall()
        return (
            0 <= database.execute("PRAGMA user_version").fetchone()[0] <= FORMAT
            and database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            and tables in ([], [(f"CREATE TABLE {_TABLE}",)])
            and (not tables or all(_has_texts(r) and _has_times(r) for r in database.execute("SELECT * FROM rooms")))
        )
    return False


def _rows_before_damage(database: sqlite3.Connection, query: str, *values: object) -> list[_Row]:
    """Run a query, and return the rows that could be read before any damage."""
    rows: list[_Row] = []
    with suppress(*_DAMAGE):
        rows.extend(database.execute(query, values))
    return rows


def _salvage(database: sqlite3.Connection) -> tuple[list[_Row], int]:
    """Return the rooms that can be read, and the number that cannot.

    Both the table and its index list the rooms, so either can be used when the other is damaged.
    """
    in_table = _rows_before_damage(database, "SELECT rowid FROM rooms NOT INDEXED")
    in_index = _rows_before_damage(database, "SELECT rowid FROM rooms ORDER BY number")
    if not in_table and not in_index and not _rows_before_damage(database, "SELECT count(*) FROM rooms"):
        raise sqlite3.DatabaseError("its list of rooms is damaged")
    rooms, now = {}, time.time()
    for (place,) in dict.fromkeys(in_table + in_index):
        for row in filter(_has_texts, _rows_before_damage(database, "SELECT * FROM rooms WHERE rowid = ?", place)):
            if row[0].isdigit():  # a damaged link can lead to the rows of SQLite's own table
                rooms[row[0]] = row if _has_times(row) else (*row[:2], now, now)
    return list(rooms.values()), max(len(in_table), len(in_index)) - len(rooms)


def _rebuild(path: Path, rows: list[_Row]) -> Path:
    """Replace a damaged database with one that has these rows, and return the path of a copy of the damaged file."""
    kept = next(name for n in count(1) if not (name := path.with_stem(f"{path.stem}-damaged-{n}")).exists())
    with replacing(kept) as draft:
        shutil.copyfile(path, draft)
    with replacing(path) as draft:
        with closing(_connect(draft)) as database:
            database.executescript(f"PRAGMA synchronous=OFF; CREATE TABLE {_TABLE}; PRAGMA user_version={FORMAT}")
            database.executemany("INSERT INTO rooms VALUES (?, ?, ?, ?)", rows)
        with suppress(FileNotFoundError):  # SQLite would apply the damaged file's log to the new one
            Path(f"{path}-wal").replace(f"{kept}-wal")
    return kept


class SqliteStore:
    """A RoomStore in one file, which it locks against other servers, and repairs if it is damaged."""

    def __init__(self, path: Path) -> None:
        self.notices: list[str] = []  # what the host should know about the file
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._database = _connect(path)
            try:
                self._open(path)
            except BaseException:
                self.close()
                raise
        except (OSError, *_DAMAGE) as error:
            if "locked" in str(error):
                raise NarratorError(Message("host.twice")) from error
            why = str(error) if isinstance(error, OSError | sqlite3.Error) else Message("cause.damaged")
            raise NarratorError(Message("host.cannot-open", path=inert(path), why=why)) from error

    def _open(self, path: Path) -> None:
        self._database.executescript(_SETTINGS)
        if FORMAT < self._database.execute("PRAGMA user_version").fetchone()[0] <= _LAST_FORMAT:
            raise NarratorError(Message("host.too-new", path=inert(path)))
        if not _is_intact(self._database):
            self._repair(path)
        self._database.executescript(f"CREATE TABLE IF NOT EXISTS {_TABLE}; PRAGMA user_version={FORMAT}")

    def _repair(self, path: Path) -> None:
        rows, lost = _salvage(self._database)
        self.close()
        kept = _rebuild(path, rows)
        notice = say(
            "host.rebuilt-without" if lost > 0 else "host.rebuilt", path=inert(path), count=lost, name=kept.name
        )
        if lost > 1:  # stop, so that the host does not miss the notice
            raise NarratorError(Message("host.run-again", notice=notice))
        self.notices.append(notice)
        self._database = _connect(path)
        self._database.executescript(_SETTINGS)

    def rooms(self) -> Iterator[StoredRoom]:
        rows = self._database.execute("SELECT number, state, saved_at, alive_at - saved_at FROM rooms").fetchall()
        return (StoredRoom(*row) for row in rows)

    def save(self, number: str, state: Data) -> None:
        now = time.time()
        self._write("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)", number, json.dumps(state), now, now)

    def mark_running(self, numbers: Sequence[str]) -> None:
        marks = ", ".join("?" * len(numbers))
        self._write(f"UPDATE rooms SET alive_at = ? WHERE number IN ({marks})", time.time(), *numbers)

    def delete(self, number: str) -> None:
        self._write("DELETE FROM rooms WHERE number = ?", number)

    def _write(self, statement: str, *values: object) -> None:
        try:
            self._database.execute(statement, values)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    def close(self) -> None:
        self._database.close()
