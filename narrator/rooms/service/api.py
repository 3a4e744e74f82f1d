"""What a page can ask of the rooms. The HTTP server and the browser's worker each only carry it there and back."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple, Protocol

from narrator.engine.flow import Data
from narrator.errors import InputError
from narrator.formats.role_set_writer import commented
from narrator.rooms.common import languages, limits
from narrator.rooms.common.limits import MOST_MESSAGE_BYTES
from narrator.rooms.common.refusals import RefusedError, field, refused
from narrator.rooms.lobby.members import Seat, fingerprint, token_for
from narrator.rooms.lobby.settings import for_a_phone
from narrator.rooms.match.wav_file import WavFile
from narrator.rooms.service.hub import Hub
from narrator.rooms.service.presence import Connection

READS = ("catalogue", "view", "role-set")
POSTS = ("create", "join", "act", "playing", "advice")  # each takes a JSON object
_CLOSED, _NO_SEAT, _REPLACED = 1000, 4001, 4002  # close codes. A page acts on the last, and polls after any other
_TOKEN_SECONDS = 10.0


class Caller(NamedTuple):
    """The browser that a request comes from."""

    token: str
    wishes: str  # the languages that it reads, in order of preference
    ip: str = ""

    @property
    def holder(self) -> str:
        return fingerprint(self.token)

    @property
    def language(self) -> str:
        return languages.chosen(self.wishes)


class Answer(NamedTuple):
    status: HTTPStatus
    content: Data | str  # text is a YAML file


class Socket(Protocol):
    """A page's lasting connection."""

    async def receive(self) -> str | None:
        """Return the page's next message, or None once it has gone."""

    async def send(self, text: str) -> None: ...

    async def close(self, code: int) -> None: ...


def parsed(body: bytes) -> Data:
    """Read a request's body, which must be a small JSON object."""
    if len(body) > MOST_MESSAGE_BYTES:
        raise refused("too-large", HTTPStatus.REQUEST_ENTITY_TOO_LARGE, most=MOST_MESSAGE_BYTES)
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(body), dict):
            return message
    raise refused("not-json", HTTPStatus.BAD_REQUEST)


class RoomApi:
    def __init__(self, hub: Hub) -> None:
        self.hub = hub

    async def run(self) -> None:
        """Keep the rooms' time and do their slow work, until this is cancelled."""
        await asyncio.gather(self.hub.run_clock(), self.hub.run_advice_jobs())

    # Requests

    async def request(self, path: str, caller: Caller, body: bytes = b"") -> Answer:
        """Answer a request for one of `READS` or `POSTS`."""
        try:
            message = parsed(body) if path in POSTS else {}
            return Answer(HTTPStatus.OK, await self._content(path, caller, message))
        except (RefusedError, InputError) as error:
            return self.refusal(caller, error)

    def refusal(self, caller: Caller, error: Exception) -> Answer:
        words = self.hub.words(caller.holder, caller.language)
        if isinstance(error, RefusedError):
            return Answer(error.status, {"error": words(error.reason), "code": error.code})
        reasons = error.reasons if isinstance(error, InputError) else ()
        return Answer(HTTPStatus.BAD_REQUEST, {"error": "\n".join(map(words, reasons)), "code": "bad-input"})

    async def _content(self, path: str, caller: Caller, message: Data) -> Data | str:
        hub, holder = self.hub, caller.holder
        if path == "act":
            await hub.act(holder, message)
            return {}
        if path == "view":
            return {"view": await hub.view(holder, caller.language), "now": hub.clock()}
        contents: dict[str, Callable[[], Data | str]] = {
            "catalogue": lambda: hub.catalogue.view(caller.language),
            "role-set": lambda: self._role_set(caller),
            "create": lambda: self._create(caller, message),
            "join": lambda: self._join(caller, message),
            "playing": lambda: {"goOn": hub.take_report(holder, message)},
            "advice": lambda: hub.advise(holder, message, caller.language),
        }
        return contents[path]()

    def _create(self, caller: Caller, message: Data) -> Data:
        name, token = field(message, "name", str), token_for(message)
        return {"room": self.hub.entrance.create(name, caller.ip, token), "token": token}

    def _join(self, caller: Caller, message: Data) -> Data:
        typed, token = field(message, "room", str), token_for(message)
        name = None if message.get("speaker") is True else field(message, "name", str)
        return {"room": self.hub.entrance.join(typed, name, caller.ip, token, caller.language), "token": token}

    def _role_set(self, caller: Caller) -> str:
        room, member = self.hub.find(caller.holder)
        if not isinstance(member, Seat):
            raise refused("not-seated", HTTPStatus.FORBIDDEN)
        names = tuple(seat.name for seat in room.lineup.players)
        players = names if len(names) == room.settings.report["players"] else ()
        role_set = room.settings.role_set(players, room.seating.spellings)
        return commented(for_a_phone(role_set), languages.language(caller.language, role_set).words)

    # Sound

    def audio(self, key: str, from_ms: int) -> WavFile:
        """Return a track from this time on, so that a page need not seek, which can stall WebKit."""
        return WavFile.of(self.hub.track(key), from_ms)

    # Updates

    async def subscribe(self, socket: Socket, wishes: str) -> None:
        """Send a browser its views. It sends its token first, and then answers each heartbeat, or it counts as away."""
        try:
            async with asyncio.timeout(_TOKEN_SECONDS):
                caller = Caller(await socket.receive() or "", wishes)
            connection = self.hub.connect(caller.holder, caller.language)
        except (TimeoutError, RefusedError) as error:
            await socket.close(_NO_SEAT if isinstance(error, RefusedError) else _CLOSED)
            return
        sending = asyncio.create_task(self._send_views(socket, connection))
        try:
            while await socket.receive() is not None:
                with suppress(RefusedError):  # its seat is gone, and the sender will close the socket
                    self.hub.mark_seen(connection.holder)
        finally:
            sending.cancel()
            self.hub.disconnect(connection)

    async def _send_views(self, socket: Socket, connection: Connection) -> None:
        """Send each new view, and a heartbeat with only the time whenever there has been none for a while."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.HEARTBEAT_SECONDS):
                    await connection.changed.wait()
            if connection.view is None or connection.replaced:
                await socket.close(_REPLACED if connection.replaced else _NO_SEAT)
                return
            news = f',"view":{connection.view}' if connection.changed.is_set() else ""
            connection.changed.clear()
            await socket.send(f'{{"now":{self.hub.clock()}{news}}}')
