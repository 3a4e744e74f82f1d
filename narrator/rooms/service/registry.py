"""The rooms as they stand. A change is made to a copy of its room, and takes its place only once it is saved."""

import time
from http import HTTPStatus

from narrator.engine.messages import Message
from narrator.errors import NarratorError
from narrator.rooms.common.limits import IDLE_HOURS, UNUSED_MINUTES, Data, RefusedError, refused
from narrator.rooms.common.ports import RoomStore, StoreError
from narrator.rooms.room.room import Room
from narrator.rooms.room.views import ViewsByLanguage
from narrator.rooms.service.presence import Presence
from narrator.session import saving
from narrator.system.reporter import Reporter
from narrator.userdata import saved_games


def _record_of(room: Room | None) -> Data | None:
    session = room.match.session if room and room.match else None
    return saving.as_data(session, with_pending=False) if session and session.is_decided else None


class Registry:
    def __init__(self, store: RoomStore, reporter: Reporter, presence: Presence) -> None:
        self._store, self._reporter, self._presence = store, reporter, presence
        self.rooms: dict[str, Room] = {}
        self.touched: dict[str, float] = {}  # by number, also of stored rooms that cannot be opened
        self._complaint: Message | None = None

    def commit(self, draft: Room, now: float) -> None:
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
        draft.unsaved, self._complaint, self.touched[draft.number] = False, None, time.time()
        for holder in set(before.seating.holders if before else ()) - set(draft.seating.holders):
            self._presence.sign_out(holder)
        self.put(draft)
        self._keep_history(before, draft)

    def _keep_history(self, before: Room | None, room: Room) -> None:
        """A finished game joins the saved games, and leaves them while its result is taken back."""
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

    def put(self, room: Room) -> None:
        """Take a room as it is, and tell its phones. Alone, this is for what need not be saved at once."""
        self.rooms[room.number], views = room, ViewsByLanguage(room)
        for member in room.seating.members:
            for phone in self._presence.of(member.holder or ""):
                phone.show(views[phone.language].as_json(member))

    def note(self, room: Room, now: float) -> None:
        """The narration has started or stopped. That is a fact, and stands even if it cannot be saved."""
        self.put(room)
        try:
            self._store.save(room.number, room.as_data(now))
        except StoreError as error:
            self.cannot_save(error)

    def settle(self, room: Room, now: float) -> None:
        """Commit what time alone has brought about. If that cannot be saved, the room waits, and says why."""
        try:
            self.commit(room.copy(), now)
        except RefusedError:
            if not room.unsaved:
                room = room.copy()
                room.unsaved = True
                if room.match:
                    room.match.give_time_back(now)
                self.put(room)

    def cannot_save(self, error: StoreError) -> None:
        self.complain(Message("host.cannot-save", why=str(error)))

    def complain(self, complaint: Message) -> None:
        """Tell the host, but not the same thing many times a second."""
        if complaint != self._complaint:
            self._complaint = complaint
            self._reporter.notice(complaint)

    def expire(self, today: float) -> None:
        for number, touched in list(self.touched.items()):
            room = self.rooms.get(number)
            is_deserted = room and room.is_unused and room.seating.away
            if today - touched > (UNUSED_MINUTES * 60 if is_deserted else IDLE_HOURS * 3600):
                self._close(number)

    def mark_running(self) -> None:
        """A restored room is paused, so its stored clock stands still however often the server restarts."""
        self._store.mark_running(
            [n for n, room in self.rooms.items() if room.match and room.match.narration.is_running]
        )

    def _close(self, number: str) -> None:
        self._store.delete(number)
        self.touched.pop(number, None)
        if room := self.rooms.pop(number, None):
            for holder in room.seating.holders:
                self._presence.sign_out(holder)
