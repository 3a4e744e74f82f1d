"""All the rooms: finding a seat by its token, saving each change before it is acknowledged, and telling the phones."""

import asyncio
import json
import secrets
import sqlite3
import time
from collections.abc import Callable
from http import HTTPStatus

from narrator.errors import NarratorError
from narrator.rooms.casting import ON_PHONES, Casting
from narrator.rooms.limits import (
    IDLE_HOURS,
    MOST_CONNECTIONS_A_SEAT,
    MOST_ROOMS,
    WRONG_NUMBERS_A_MINUTE,
    Data,
    Request,
    not_now,
    refused,
    require_master,
)
from narrator.rooms.match import Match
from narrator.rooms.narration import Recording
from narrator.rooms.room import Room, fingerprint
from narrator.rooms.shelf import Shelf
from narrator.rooms.storage import Storage, Stored
from narrator.session import saving
from narrator.session.session import Session
from narrator.system.reporter import Reporter

_TICK = 0.05


class Phone:
    """One open connection. Only its newest view waits to be sent, so a slow phone holds nobody up."""

    def __init__(self, room: Room, player: str, holder: str) -> None:
        self.room, self.player, self.holder = room, player, holder
        self.view: Data | None = None  # None once the seat is gone
        self.replaced = False
        self.changed = asyncio.Event()

    def show(self, view: Data | None) -> None:
        """A phone hears nothing unless its own view changes, so the timing of messages gives nothing away."""
        if view is None or view != self.view:
            self.view = view
            self.changed.set()


def _record_of(session: Session) -> Data | None:
    return saving.as_data(session, with_pending=False) if session.is_decided else None


class Hub:
    clock: Callable[[], float] = staticmethod(time.monotonic)

    def __init__(self, storage: Storage, reporter: Reporter, shelf: Shelf | None = None) -> None:
        self._storage, self._reporter, self.shelf = storage, reporter, shelf or Shelf()
        self._casting = Casting(reporter)
        self.rooms: dict[str, Room] = {}
        self._phones: dict[str, list[Phone]] = {}
        self._touched: dict[str, float] = {}
        self._recorded: dict[str, object] = {}
        self._wrong_numbers: dict[str, list[float]] = {}
        for notice in storage.notices:
            reporter.notice(notice)
        for stored in storage.rooms():
            self._touched[stored.number] = stored.saved_at
            self._restore(stored)
        self.expire(time.time())

    def _restore(self, stored: Stored) -> None:
        try:
            data, match = json.loads(stored.state), None
            if saved := data["match"]:
                session = Match.stored_session(saved)
                match = Match(session, self._casting.announcer(session.role_set), self.clock())
                match.restore(saved, stored.ran_on, self.clock())
                self._recorded[stored.number] = _record_of(session)
            self.rooms[stored.number] = Room.from_data(stored.number, data, match, self.shelf)
        except Exception as error:  # damage can take any form
            self.rooms.pop(stored.number, None)
            self._reporter.notice(f"room {stored.number} cannot be opened, and is left as it is: {error}")

    def create(self, name: str) -> tuple[Room, str]:
        if len(self.rooms) >= MOST_ROOMS:
            raise refused("server-full", HTTPStatus.SERVICE_UNAVAILABLE, most=MOST_ROOMS)
        while (number := str(1000 + secrets.randbelow(9000))) in self._touched:
            pass
        room = Room(number, self.shelf)
        token = room.join(name)
        self.rooms[number] = room
        self._commit(room)
        return room, token

    def join(self, number: str, name: str, client: str) -> tuple[Room, str]:
        wrong = [when for when in self._wrong_numbers.pop(client, ()) if when > time.monotonic() - 60]
        self._wrong_numbers[client] = wrong
        if len(wrong) >= WRONG_NUMBERS_A_MINUTE:
            raise refused("too-many-tries", HTTPStatus.TOO_MANY_REQUESTS)
        if (room := self.rooms.get(number)) is None:
            wrong.append(time.monotonic())
            raise refused("no-such-room", HTTPStatus.NOT_FOUND)
        token = room.join(name)
        self._commit(room)
        return room, token

    def seat(self, token: str) -> tuple[Room, str]:
        holder = fingerprint(token)
        for room in self.rooms.values():
            for seat in room.seats:
                if seat.holder == holder:
                    return room, seat.name
        raise refused("no-seat", HTTPStatus.UNAUTHORIZED)

    async def act(self, token: str, request: Request) -> None:
        room, player = self.seat(token)
        if room.advance(self.clock()):  # a tap that comes after the bell is too late
            self._commit(room)
        if (action := room.admit(request)) == "start":
            await self._start(room, player)
        else:
            room.act(player, action, request, self.clock())
        room.remember(request)
        room.advance(self.clock())
        self._commit(room)

    async def _start(self, room: Room, player: str) -> None:
        require_master(player == room.master)
        if not room.between_games:
            raise not_now()
        role_set = room.role_set()
        room.starting = True
        self._show(room)
        try:
            announcer = await self._casting.cast(role_set)
            room.begin(Match(Session.begin(role_set, ON_PHONES), announcer, self.clock()))
        except NarratorError as error:
            self._reporter.notice(str(error))
            raise refused("no-voice") from error
        finally:
            room.starting = False
            self._show(room)

    def _commit(self, room: Room) -> None:
        if not room.present:
            self._close(room.number)
            return
        try:
            self._storage.save(room.number, room.as_data(self.clock()))
        except sqlite3.Error as error:  # play goes on from memory, but the action is not acknowledged
            self._reporter.notice(f"rooms cannot be saved ({error}): free some disk space")
            raise refused("cannot-save", HTTPStatus.INSUFFICIENT_STORAGE) from error
        finally:
            self._touched[room.number] = time.time()
            self._show(room)
        self._record(room)

    def _record(self, room: Room) -> None:
        """A finished game joins the history."""
        record = room.match and _record_of(room.match.session)
        if room.match and record and record != self._recorded.get(room.number):
            try:
                saving.save(room.match.session)
            except NarratorError as error:
                self._reporter.notice(str(error))
        self._recorded[room.number] = record

    def _show(self, room: Room) -> None:
        holders = {seat.holder for seat in room.seats}
        for phone in self._phones.get(room.number, ()):
            phone.show(room.view(phone.player) if phone.holder in holders else None)

    def _close(self, number: str) -> None:
        self._storage.delete(number)
        for table in (self.rooms, self._touched, self._recorded):
            table.pop(number, None)
        for phone in self._phones.pop(number, ()):
            phone.show(None)

    def connect(self, token: str) -> Phone:
        room, player = self.seat(token)
        phone, phones = Phone(room, player, fingerprint(token)), self._phones.setdefault(room.number, [])
        phones.append(phone)
        for oldest in [other for other in phones if other.holder == phone.holder][:-MOST_CONNECTIONS_A_SEAT]:
            oldest.replaced = True
            oldest.changed.set()
        phone.show(room.view(player))
        return phone

    def disconnect(self, phone: Phone) -> None:
        if phone in (phones := self._phones.get(phone.room.number, [])):
            phones.remove(phone)

    def recording(self, key: str) -> Recording:
        for room in self.rooms.values():
            if room.match and room.match.narration.recording.key == key:
                return room.match.narration.recording
        raise refused("narration-over", HTTPStatus.NOT_FOUND)

    def tick(self) -> None:
        for room in list(self.rooms.values()):
            try:
                if room.advance(self.clock()):
                    self._commit(room)
            except Exception as error:  # one room's trouble must not stop the others' clocks
                self._reporter.notice(f"room {room.number} is in trouble: {error}")

    def expire(self, today: float) -> None:
        for number in [n for n, touched in self._touched.items() if touched < today - IDLE_HOURS * 3600]:
            self._close(number)
        recent = time.monotonic() - 60
        self._wrong_numbers = {
            client: times for client, times in self._wrong_numbers.items() if times and times[-1] > recent
        }
        if not any(room.match or room.starting for room in self.rooms.values()):
            self._casting.forget()

    def beat(self) -> None:
        """A restored room is paused, so its stored clock stands still however often the server restarts."""
        self._storage.beat([n for n, room in self.rooms.items() if room.match and not room.match.narration.paused])

    async def keep_time(self) -> None:
        last_beat = 0.0
        while True:
            await asyncio.sleep(_TICK)
            self.tick()
            if time.monotonic() - last_beat >= 1:
                last_beat = time.monotonic()
                try:
                    self.expire(time.time())
                    self.beat()
                except sqlite3.Error as error:
                    self._reporter.notice(f"rooms cannot be saved: {error}")
