"""Starting a room's game. If the system voice needs long for it, that goes on after the request is answered."""

import asyncio
from collections.abc import Callable
from weakref import WeakSet

from narrator.engine.messages import Message
from narrator.errors import NarratorError
from narrator.formats.role_set import RoleSet
from narrator.rooms.common import limits
from narrator.rooms.common.game_announcer import GameAnnouncer
from narrator.rooms.common.ports import AnnouncerSource
from narrator.rooms.common.refusals import RefusedError, Request, refused
from narrator.rooms.match.match import Match
from narrator.rooms.room.room import Room, action_id
from narrator.rooms.service.registry import Registry
from narrator.session.session import Session


class Starter:
    def __init__(self, registry: Registry, announcers: AnnouncerSource, clock: Callable[[], float]) -> None:
        self._registry, self._announcers, self._clock = registry, announcers, clock
        self._begun = WeakSet[GameAnnouncer]()  # those of the games that were started since the server was
        self._tasks: set[asyncio.Task[None]] = set()  # the event loop keeps only weak references

    async def start(self, room: Room, request: Request) -> None:
        """Start the room's game, or refuse. If that is slow, return early, while the room's view says `starting`."""
        lineup = room.lineup
        task = asyncio.create_task(self._begin(room.number, lineup.role_set(), lineup.moderator, request))
        self._mark(room.number, action_id(request))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        await asyncio.wait([task], timeout=limits.START_SECONDS)
        if task.done():
            task.result()
        else:
            task.add_done_callback(lambda _: self._tell_of_failure(room.number, task))

    async def _begin(self, number: str, role_set: RoleSet, moderator: str, request: Request) -> None:
        arrangement = self._registry.rooms[number].arranging(role_set)
        try:
            announcer = await self._announcers.announcer(role_set, arrangement)
            self._begun.add(announcer)
            draft, session = self._registry.rooms[number].copy(), Session.begin(role_set, arrangement)
            draft.start_id = None
            draft.begin(Match(session, announcer, self._clock(), draft.seating.device, moderator))
            draft.remember(request)
            self._registry.commit(draft, self._clock())
        except NarratorError as error:
            self._registry.warn_host(str(error))
            raise refused("no-voice") from error
        finally:
            self._mark(number, None)

    def take_failure(self, room: Room, error: Exception) -> None:
        """Go back to the lobby from a new game whose speech cannot be finished. A restored game is kept, and waits."""
        self._registry.warn_host(str(error))
        if not room.match or room.match.announcer not in self._begun:
            return
        draft = room.copy()
        draft.begin(None)
        draft.seating.add_notice("not-started", why=[refused("no-voice").reason])
        self._registry.commit(draft, self._clock())

    def _mark(self, number: str, start_id: str | None) -> None:
        if room := self._registry.rooms.get(number):
            room = room.copy()
            room.start_id = start_id
            self._registry.publish(room)

    def _tell_of_failure(self, number: str, task: asyncio.Task[None]) -> None:
        """Tell a room why its game did not start, when there is no request left to refuse."""
        if task.cancelled() or (error := task.exception()) is None or number not in self._registry.rooms:
            return
        if not isinstance(error, RefusedError):
            self._registry.warn_host(Message("host.trouble", room=number, why=str(error)))
        room = self._registry.rooms[number].copy()
        room.seating.add_notice("not-started", why=[error.reason] if isinstance(error, RefusedError) else [])
        self._registry.publish(room)
