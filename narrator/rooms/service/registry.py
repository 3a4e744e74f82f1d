"""The current state of every room. A change is made to a copy of a room, which replaces it only once it is saved."""

import time
from http import HTTPStatus

from narrator.engine.flow import Data
from narrator.engine.messages import Message
from narrator.errors import NarratorError
from narrator.rooms.common.limits import IDLE_HOURS, UNUSED_MINUTES
from narrator.rooms.common.ports import RoomStore, StoreError
from narrator.rooms.common.refusals import RefusedError, refused
from narrator.rooms.room.room import Room
from narrator.rooms.room.views import ViewsByLanguage
from narrator.rooms.service.presence import Presence
from narrator.session import saving
from narrator.system.reporter import Reporter
from narrator.userdata import saved_games


def _record_of(room: Room | None) -> Data | None:
    """Return the record of a room's game, if that game is over."""
    session = room.match.session if room and room.match else None
    return saving.as_data(session, with_pending=False) if session and session.is_decided else None


class Registry:
    def __init__(self, store: RoomStore, reporter: Reporter, presence: Presence) -> None:
        self._store, self._reporter, self._presence = store, reporter, presence
        self.rooms: dict[str, Room] = {}
        self.saved_at: dict[str, float] = {}  # by number, including stored rooms that cannot be opened
        self._last_warning: Message | None = None

    def commit(self, draft: Room, now: float) -> None:
        """Settle and save a changed room, and then publish it.

        Refuse the change if it cannot be saved. A room in which nobody has a phone is closed instead.
        """
        before = self.rooms.get(draft.number)
        draft.settle(now)
        try:
            if not draft.seating.with_phones:
                self._close(draft.number)
                return
            self._store.save(draft.number, draft.as_data(now))
        except StoreError as error:
            self.cannot_save(error)
            raise refused("cannot-save", HTTPStatus.INSUFFICIENT_STORAGE) from error
        draft.unsaved, self._last_warning, self.saved_at[draft.number] = False, None, time.time()
        for holder in set(before.seating.holders if before else ()) - set(draft.seating.holders):
            self._presence.sign_out(holder)
        self.publish(draft)
        self._keep_history(before, draft)

    def _keep_history(self, before: Room | None, room: Room) -> None:
        """Add a finished game to the saved games, or remove it if its result has been taken back."""
        if not room.match or (record := _record_of(room)) == _record_of(before):
            return
        session = room.match.session
        try:
            if record:
                saving.save(session)
            elif before and before.match and before.match.session.name == session.name:
                saved_games.remove(session.name)
        except NarratorError as error:
            self._reporter.notice(str(error))

    def publish(self, room: Room) -> None:
        """Make this the current state of its room, and send the phones their views. This does not save it."""
        self.rooms[room.number], views = room, ViewsByLanguage(room)
        for member in room.seating.members:
            for connection in self._presence.of(member.holder or ""):
                connection.show(views[connection.language].as_json(member))

    def publish_and_save(self, room: Room, now: float) -> None:
        """Publish that the narration has started or stopped, which is true even if it cannot be saved."""
        self.publish(room)
        try:
            self._store.save(room.number, room.as_data(now))
        except StoreError as error:
            self.cannot_save(error)

    def settle(self, room: Room, now: float) -> None:
        """Commit the changes that time alone has brought. If they cannot be saved, the room waits, and says why."""
        try:
            self.commit(room.copy(), now)
        except RefusedError:
            if not room.unsaved:
                room = room.copy()
                room.unsaved = True
                if room.match:
                    room.match.restart_timed_night(now)
                self.publish(room)

    def cannot_save(self, error: StoreError) -> None:
        self.warn_host(Message("host.cannot-save", why=str(error)))

    def warn_host(self, warning: Message) -> None:
        """Show the host a warning, unless it is the same as the last, which could repeat many times a second."""
        if warning != self._last_warning:
            self._last_warning = warning
            self._reporter.notice(warning)

    def expire(self, today: float) -> None:
        for number, saved_at in list(self.saved_at.items()):
            room = self.rooms.get(number)
            is_deserted = room and room.is_unused and room.seating.away
            if today - saved_at > (UNUSED_MINUTES * 60 if is_deserted else IDLE_HOURS * 3600):
                self._close(number)

    def mark_running(self) -> None:
        """Record which narrations are playing.

        A restored room is paused, so its stored clock stands still however often the server restarts.
        """
        self._store.mark_running(
            [n for n, room in self.rooms.items() if room.match and room.match.narration.is_running]
        )

    def _close(self, number: str) -> None:
        self._store.delete(number)
        self.saved_at.pop(number, None)
        if room := self.rooms.pop(number, None):
            for holder in room.seating.holders:
                self._presence.sign_out(holder)
