"""The phones of one room, which do on loopback what its pages do, and time their taps."""

import asyncio
import itertools
import json
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any

from websockets.asyncio.client import connect

from benchmarks.inputs.files import Data

_IDS = itertools.count()
_NO_NEWS = 0.5  # seconds after its answer, by which a tap has shown all that it will


class RefusedError(Exception):
    pass


async def request(port: int, path: str, body: Data | None = None, token: str = "", most: int = 0) -> bytes:
    """Send one request, and read at most so many bytes. An HTTP library here would measure mostly itself."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    data = b"" if body is None else json.dumps(body).encode()
    head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
    writer.write(f"{head}Content-Length: {len(data)}\r\nConnection: close\r\n\r\n".encode() + data)
    header, answer = await reader.readuntil(b"\r\n\r\n"), await (reader.readexactly(most) if most else reader.read())
    writer.close()
    if not header.startswith(b"HTTP/1.1 200"):
        raise RefusedError(answer.decode())
    return answer


class Phone:
    def __init__(self, port: int, name: str, token: str, language: str) -> None:
        self.port, self.name, self._token, self._language = port, name, token, language
        self.arrivals: list[float] = []  # of its views
        self.changed = asyncio.Event()
        self._text: str | bytes = ""
        self._view: Data | None = None

    @property
    def view(self) -> Data:
        """The last view. It is parsed only when needed, since the phones share one processor with the server."""
        self._view = self._view or json.loads(self._text)["view"]
        return self._view

    async def post(self, path: str, body: Data) -> Any:
        return json.loads(await request(self.port, f"/api/{path}?language={self._language}", body, self._token))

    async def listen(self) -> None:
        address = f"ws://127.0.0.1:{self.port}/api/updates?language={self._language}"
        async with connect(address, proxy=None, compression=None) as socket:
            await socket.send(self._token)
            answered = 0.0
            async for message in socket:
                if '"view"' in str(message[:50]):
                    self.arrivals.append(time.perf_counter())
                    self._text, self._view = message, None
                    self.changed.set()
                if time.monotonic() > answered + 2:
                    answered = time.monotonic()
                    await socket.send("here")


class Room:
    """`taps` has the delay of each tap on its own phone, and `updates` on every phone whose view it changed."""

    def __init__(self, phones: Sequence[Phone], chance: Random, thinking: tuple[float, float]) -> None:
        self.phones, self.master, self.chance, self._thinking = phones, phones[0], chance, thinking
        self.taps: list[float] = []
        self.updates: list[float] = []
        self._take, self._began = None, 0.0

    async def tap(self, phone: Phone, action: str, /, **details: Any) -> None:
        step, seen = phone.view["step"], [len(each.arrivals) for each in self.phones]
        phone.changed.clear()
        sent = time.perf_counter()
        await phone.post("act", {"action": action, "id": str(next(_IDS)), "step": step, **details})
        answered = time.perf_counter()
        with suppress(TimeoutError):
            await asyncio.wait_for(phone.changed.wait(), _NO_NEWS)
        self.taps.append(max(answered, phone.arrivals[-1]) - sent)
        await asyncio.sleep(0.02)  # for the other phones
        news = (each.arrivals[count : count + 1] for each, count in zip(self.phones, seen, strict=True))
        self.updates += (arrival - sent for first in news for arrival in first)
        await asyncio.sleep(self.chance.uniform(*self._thinking))

    async def lead(self, action: str, /, **details: Any) -> None:
        await self.tap(self.master, action, **details)

    async def report(self, skip: bool = False) -> None:
        """Say where the narration is, as the device that plays it does. With `skip`, say that it is over."""
        narration = self.master.view.get("narration")
        if narration and narration["position"] < narration["length"]:
            if narration["take"] != self._take:
                self._take, self._began = narration["take"], time.monotonic() - narration["position"]
            self._began -= narration["length"] * skip
            position = min(time.monotonic() - self._began, narration["length"] + 0.01)
            await self.master.post(
                "playing", {"take": self._take, "milliseconds": int(1000 * position), "playing": True}
            )

    async def keep_reporting(self) -> None:
        while True:
            await self.report()
            await asyncio.sleep(1)


@asynccontextmanager
async def room_of(
    port: int, names: Sequence[str], languages: Sequence[str], chance: Random, thinking: tuple[float, float] = (0, 0)
) -> AsyncIterator[Room]:
    """Seat these players in a new room. Their phones have the languages in turn, and wait `thinking` after a tap."""
    created = json.loads(await request(port, "/api/create", {"name": names[0]}))
    tokens = [created["token"]]
    for name in names[1:]:
        tokens.append(json.loads(await request(port, "/api/join", {"room": created["room"], "name": name}))["token"])
    room = Room([Phone(port, *each) for each in zip(names, tokens, itertools.cycle(languages))], chance, thinking)
    tasks = [asyncio.create_task(phone.listen()) for phone in room.phones]
    try:
        await asyncio.wait_for(asyncio.gather(*(phone.changed.wait() for phone in room.phones)), 60)
        tasks.append(asyncio.create_task(room.keep_reporting()))
        yield room
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
