"""The open connections, and who is away."""

import asyncio
from collections.abc import Iterable

from narrator.rooms.common import limits
from narrator.rooms.common.limits import MOST_CONNECTIONS_A_SEAT

_RELOAD_SECONDS = 3.0  # a page that closes its connection has this long to come back before it is away


class Connection:
    """One open page. Only its newest view waits to be sent, so a slow phone holds nobody up."""

    def __init__(self, holder: str, language: str) -> None:
        self.holder, self.language = holder, language
        self.view: str | None = None  # as JSON, or None once the seat is gone
        self.replaced = False  # by newer pages with the same token
        self.changed = asyncio.Event()

    def show(self, view: str | None) -> None:
        """Queue a view if it differs from the last.

        A phone is sent nothing unless its own view changes, so the timing of messages gives no secret away.
        """
        if view is None or view != self.view:
            self.view = view
            self.changed.set()


class Presence:
    """Each browser's connections, and when it was last heard from.

    An action does not count as a sign of life. If it did, the list of who is away could show who has acted at night.
    """

    def __init__(self) -> None:
        self._open: dict[str, list[Connection]] = {}  # by holder
        self._here_until: dict[str, float] = {}

    def of(self, holder: str) -> list[Connection]:
        return self._open.get(holder, [])

    def connect(self, holder: str, language: str) -> Connection:
        """Add a connection. If its browser then has too many, mark the oldest as replaced."""
        connections = self._open.setdefault(holder, [])
        connections.append(Connection(holder, language))
        for oldest in connections[:-MOST_CONNECTIONS_A_SEAT]:
            oldest.replaced = True
            oldest.changed.set()
        return connections[-1]

    def disconnect(self, connection: Connection, now: float) -> None:
        was_here = not self._is_away(connection.holder, now)
        if connection in (connections := self.of(connection.holder)):
            connections.remove(connection)
            if not connections and was_here:
                self._here_until[connection.holder] = now + _RELOAD_SECONDS

    def mark_seen(self, holder: str, now: float) -> None:
        self._here_until[holder] = now + limits.AWAY_SECONDS

    def away(self, holders: Iterable[str], now: float) -> frozenset[str]:
        return frozenset(holder for holder in holders if self._is_away(holder, now))

    def _is_away(self, holder: str, now: float) -> bool:
        return self._here_until.get(holder, now) <= now

    def sign_out(self, holder: str) -> None:
        """Forget a browser, and tell its connections that its seat is gone."""
        self._here_until.pop(holder, None)
        for connection in self._open.pop(holder, ()):
            connection.show(None)
