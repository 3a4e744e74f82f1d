"""The rooms' database when its disk is full, and as an earlier release left it."""

import json
import sqlite3
import time
from contextlib import closing, contextmanager

from narrator.rooms.lobby.members import fingerprint


@contextmanager
def full_disk(server):
    """Make SQLite refuse every write."""
    server.store._database.execute("PRAGMA query_only=ON")
    yield
    server.store._database.execute("PRAGMA query_only=OFF")


def snapshot(server):
    """Return all that would be stored of every room, as text."""
    return repr({number: room.as_data(server.now) for number, room in server.hub.rooms.items()})


def refused_then_done(server, send):
    """Check that a request is refused and changes nothing while the disk is full, and is done once there is space."""
    before = snapshot(server)
    with full_disk(server):
        assert send().status_code == 507
    assert snapshot(server) == before
    assert send().status_code == 200


def open_dump(start_server, home, dump, only=None):
    """Start a server on a database made from this SQL, as if it had just been saved. `only` keeps a single room."""
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "rooms.sqlite3", isolation_level=None)) as database:
        database.executescript(f"PRAGMA synchronous=OFF; {dump}")
        database.execute("UPDATE rooms SET saved_at = ?1, alive_at = ?1 + alive_at - saved_at", (time.time(),))
        database.execute("DELETE FROM rooms WHERE number != ?", (only,))
    return start_server()


def open_room(start_server, home, state, version):
    """Start a server on one stored room. Its tokens were not kept, so each browser's name becomes its token."""
    text = json.dumps(state).replace("'", "''")
    tokens = {}
    for name, holder, *_ in (*state["seats"], *state.get("visitors", ())):
        if holder:
            browser = f"new {name}" if name in tokens else name
            tokens[browser], text = browser, text.replace(holder, fingerprint(browser))
    dump = f"""
        PRAGMA user_version={version};
        CREATE TABLE rooms (number TEXT PRIMARY KEY, state TEXT, saved_at REAL, alive_at REAL);
        INSERT INTO rooms VALUES ('1000', '{text}', 0, 0);
    """
    server = open_dump(start_server, home, dump)
    server.number, server.tokens = "1000", tokens
    return server
