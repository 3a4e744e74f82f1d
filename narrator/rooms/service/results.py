"""The rooms' results on their way to the archive. Each is stored with its room until it is safe elsewhere."""

from collections.abc import Callable, Mapping

from narrator.engine.flow import Data
from narrator.engine.messages import Value
from narrator.rooms.common.ports import Archive
from narrator.rooms.room.room import Room
from narrator.session import saving
from narrator.wording import current

Unfiled = Mapping[str, Data | None]  # by the game's name: its record, or None if its result has been taken back


def _record_of(room: Room | None) -> Data | None:
    """Return the record of a room's game, if that game is over."""
    session = room.match.session if room and room.match else None
    return saving.as_result(session) if session else None


class Results:
    def __init__(self, archive: Archive, warn_host: Callable[[Value], None]) -> None:
        self._archive, self._warn_host = archive, warn_host
        self.unfiled: dict[str, Unfiled] = {}  # by room
        self._told: set[str] = set()  # the warnings that the host has had since every result was last written

    def restore(self, number: str, state: Data) -> None:
        if unfiled := state.get("unfiled"):
            self.unfiled[number] = dict(unfiled)

    def after(self, before: Room | None, room: Room) -> Unfiled:
        """Return a room's unfiled results, with any game that this change to the room has ended or reopened."""
        unfiled = self.unfiled.get(room.number, {})
        if not room.match or (record := _record_of(room)) == _record_of(before):
            return unfiled
        name = room.match.session.name
        is_same_game = before and before.match and before.match.session.name == name
        return {**unfiled, name: record} if record or is_same_game else unfiled

    def deliver(self) -> None:
        """Have the archive catch up, and tell the host if any game still waits there."""
        if waiting := self._archive.catch_up():
            self._warn_once(waiting)
        elif not self.unfiled:
            self._told.clear()

    def _warn_once(self, warning: Value) -> None:
        if (text := current.words()(warning)) not in self._told:
            self._told.add(text)
            self._warn_host(warning)

    def file(self, number: str) -> bool:
        """Try to write a room's results, and return whether any has been dealt with."""
        before = self.unfiled.pop(number, {})
        if left := {name: game for name, game in before.items() if not self._archive.file(name, game, self._warn_once)}:
            self.unfiled[number] = left
        return len(left) < len(before)
