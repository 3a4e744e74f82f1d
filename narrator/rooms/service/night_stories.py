"""Working out the story of a night after each account of it. That can take a second, so the tap is answered first."""

import asyncio

from narrator.engine.messages import Message
from narrator.rooms.common.ports import Machine
from narrator.rooms.room.room import Room
from narrator.rooms.service.registry import Registry


class NightStories:
    def __init__(self, registry: Registry, machine: Machine) -> None:
        self._registry, self._run_slowly, self._rest = registry, machine.run_slowly, machine.pace.rest
        self._tasks: dict[str, asyncio.Task[None]] = {}  # by the room's number

    def catch_up(self, room: Room) -> None:
        """Begin on a room's story, if its phones have an earlier one."""
        if room.match and room.match.needs_refereeing and room.number not in self._tasks:
            self._tasks[room.number] = asyncio.create_task(self._retell(room.number))

    async def wait_for(self, room: Room) -> None:
        if task := self._tasks.get(room.number):
            await asyncio.wait([task])

    async def _retell(self, number: str) -> None:
        """Publish the story once it has every account. More may come meanwhile."""
        rooms = self._registry.rooms
        try:
            await self._rest()
            while (room := rooms.get(number)) and room.match and room.match.needs_refereeing:
                async with room.match.refereeing:
                    await self._run_slowly(room.match.referee)
            if room:
                self._registry.publish(room)
        except Exception as error:  # nobody awaits this task
            self._registry.warn_host(Message("host.trouble", room=number, why=str(error)))
        finally:
            del self._tasks[number]
