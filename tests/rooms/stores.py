"""The rooms' database when its disk is full, and as an earlier release left it."""

import json
import sqlite3
import time
from contextlib import closing, contextmanager

from tests.rooms.local_server import House


@contextmanager
def full_disk(house):
    """Make SQLite refuse every write."""
    house.store._database.execute("PRAGMA query_only=ON")
    yield
    house.store._database.execute("PRAGMA query_only=OFF")


def everything(house):
    return {number: room.as_data(house.now) for number, room in house.hub.rooms.items()}


def refused_then_done(house, send):
    before = repr(everything(house))
    with full_disk(house):
        assert send().status_code == 507
    assert repr(everything(house)) == before
    assert send().status_code == 200


def opened(home, states, version):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "rooms.sqlite3")) as database:
        if isinstance(states, str):
            database.executescript(states)
        else:
            database.execute(f"PRAGMA user_version={version}")
            database.execute("CREATE TABLE rooms (number TEXT PRIMARY KEY, state TEXT, saved_at REAL, alive_at REAL)")
            database.execute("INSERT INTO rooms VALUES ('1000', ?, 0, 0)", (json.dumps(states),))
        database.execute("UPDATE rooms SET saved_at = ?1, alive_at = ?1", (time.time(),))
        database.commit()
    return House(home)
