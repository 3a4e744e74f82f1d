"""The open connections, and who is away."""

import asyncio
from collections.abc import Iterable

from narrator.rooms.common import limits
from narrator.rooms.common.limits import MOST_CONNECTIONS_A_SEAT

_RELOAD_SECONDS = 3.0  # for which a page that has closed its connection is not yet away


class Connection:
    """One open connection. Only its newest view waits to be sent, so a slow phone holds nobody up."""

    def __init__(self, holder: str, language: str) -> None:
        self.holder, self.language = holder, language
        self.view: str | None = None  # as JSON, or None once the seat is gone
        self.replaced = False
        self.changed = asyncio.Event()

    def show(self, view: str | None) -> None:
        """A phone hears nothing unless its own view changes, so the timing of messages gives nothing away."""
        if view is None or view != self.view:
            self.view = view
            self.changed.set()


class Presence:
    """An action is no sign of life here. If it were, who is away could show who has acted at night."""

    def __init__(self) -> None:
        self._open: dict[str, list[Connection]] = {}  # by holder
        self._here_until: dict[str, float] = {}

    def of(self, holder: str) -> list[Connection]:
        return self._open.get(holder, [])

    def connect(self, holder: str, language: str) -> Connection:
        phones = self._open.setdefault(holder, [])
        phones.append(Connection(holder, language))
        for oldest in phones[:-MOST_CONNECTIONS_A_SEAT]:
            oldest.replaced = True
            oldest.changed.set()
        return phones[-1]

    def disconnect(self, phone: Connection, now: float) -> None:
        was_here = not self._is_away(phone.holder, now)
        if phone in (phones := self.of(phone.holder)):
            phones.remove(phone)
            if not phones and was_here:
                self._here_until[phone.holder] = now + _RELOAD_SECONDS

    def mark_seen(self, holder: str, now: float) -> None:
        self._here_until[holder] = now + limits.AWAY_SECONDS

    def away(self, holders: Iterable[str], now: float) -> frozenset[str]:
        return frozenset(holder for holder in holders if self._is_away(holder, now))

    def _is_away(self, holder: str, now: float) -> bool:
        return self._here_until.get(holder, now) <= now

    def sign_out(self, holder: str) -> None:
        self._here_until.pop(holder, None)
        for phone in self._open.pop(holder, ()):
            phone.show(None)
