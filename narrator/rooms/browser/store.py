"""Stores the room and its finished games in the browser.

A browser cannot write at once, so each change is posted to the page. The page holds back every later message until the
change is stored, and opens the room again from the store if that fails. So nothing is acknowledged before it is saved.
"""

import json
import time
from collections.abc import Callable, Iterable, Sequence

from narrator.engine.flow import Data
from narrator.engine.messages import Value
from narrator.parsing import yaml_tree
from narrator.rooms.common.limits import BREAK_HOURS
from narrator.rooms.common.ports import StoredRoom
from narrator.userdata import result_notes

Post = Callable[[Data], None]


class BrowserStore:
    """A RoomStore and an Archive. `stored` has the page's rows for the rooms."""

    notices = ()

    def __init__(self, stored: Iterable[Data], post: Post) -> None:
        self._rows, self._post = {row["number"]: row for row in stored}, post

    def rooms(self) -> list[StoredRoom]:
        rows = self._rows.values()
        return [
            StoredRoom(row["number"], row["state"], row["savedAt"], row["aliveAt"] - row["savedAt"]) for row in rows
        ]

    def save(self, number: str, state: Data) -> None:
        """Store a room, with what the page must know before Python starts: from when it would open on the lobby."""
        now = time.time()
        row = {"number": number, "state": json.dumps(state), "savedAt": now, "aliveAt": now}
        lobby_from = now + BREAK_HOURS * 3600 if state.get("match") else 0
        self._put(row | {"underWay": bool(state.get("under_way")), "lobbyFrom": lobby_from})

    def mark_running(self, numbers: Sequence[str]) -> None:
        for number in numbers:
            self._put({**self._rows[number], "aliveAt": time.time()})

    def _put(self, row: Data) -> None:
        self._rows[row["number"]] = row
        self._post({"kind": "store", "table": "rooms", "key": row["number"], "row": row})

    def delete(self, number: str) -> None:
        self._rows.pop(number, None)
        self._post({"kind": "store", "table": "rooms", "key": number, "row": None})

    def file(self, name: str, record: Data | None, warn: Callable[[Value], None]) -> bool:
        text = record and yaml_tree.dump(result_notes.bare(record))
        row = record and {"name": name, "game": record["game"], "text": text, "savedAt": time.time()}
        self._post({"kind": "store", "table": "games", "key": name, "row": row})
        return True

    def catch_up(self) -> None:
        """Do nothing, since `file` puts nothing off."""
