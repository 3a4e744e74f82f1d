"""Rooms in SQLite. A write has reached the operating system when it returns, so a killed server loses none."""

import json
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from narrator.errors import NarratorError
from narrator.rooms.limits import Data

FORMAT = 2  # a room of format 1 is read as it is, and rewritten at its next action


@dataclass(frozen=True)
class Stored:
    number: str
    state: str
    saved_at: float
    ran_on: float  # how long the server that saved it lived afterwards


class Storage:
    def __init__(self, path: Path) -> None:
        self.notices: list[str] = []  # what the host should know about the file
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(path, timeout=0.5, isolation_level=None, check_same_thread=False)
            self._database.executescript(
                "PRAGMA locking_mode=EXCLUSIVE; PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL"
            )
            if self._database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise NarratorError(f"{path} was written by a newer version: upgrade werewolf-narrator")
            self._database.executescript(
                "CREATE TABLE IF NOT EXISTS rooms (number TEXT PRIMARY KEY, state TEXT, saved_at REAL, alive_at REAL);"
                f"PRAGMA user_version={FORMAT}"
            )
        except (OSError, sqlite3.Error) as error:
            if "locked" in str(error):
                raise NarratorError("another `narrator host` is running: use that one, or stop it first") from error
            raise NarratorError(f"cannot open {path} ({error}): move it away, or set NARRATOR_HOME") from error

    def rooms(self) -> Iterator[Stored]:
        rows = self._database.execute("SELECT number, state, saved_at, alive_at - saved_at FROM rooms").fetchall()
        return (Stored(*row) for row in rows)

    def save(self, number: str, state: Data) -> None:
        now = time.time()
        self._database.execute(
            "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)", (number, json.dumps(state), now, now)
        )

    def beat(self, numbers: list[str]) -> None:
        """Note that these rooms' clocks are still running."""
        marks = ", ".join("?" * len(numbers))
        self._database.execute(f"UPDATE rooms SET alive_at = ? WHERE number IN ({marks})", (time.time(), *numbers))

    def delete(self, number: str) -> None:
        self._database.execute("DELETE FROM rooms WHERE number = ?", (number,))

    def close(self) -> None:
        self._database.close()
