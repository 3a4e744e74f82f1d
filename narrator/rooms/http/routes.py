"""The HTTP routes. A phone posts its actions, and gets its view over a WebSocket, or polls while that is down."""

import asyncio
import json
import mimetypes
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from narrator.engine.flow import Data
from narrator.errors import InputError
from narrator.formats.role_set_writer import commented
from narrator.rooms.common import languages, limits
from narrator.rooms.common.limits import LONGEST_NAME, LONGEST_SPELLING, MOST_MESSAGE_BYTES
from narrator.rooms.common.refusals import RefusedError, field, refused
from narrator.rooms.http import network, preferences, wav_stream
from narrator.rooms.http.front_page import PAGES, front_page
from narrator.rooms.http.origin_guard import OriginGuard
from narrator.rooms.lobby.members import Seat, fingerprint, token_for
from narrator.rooms.service.hub import Hub
from narrator.rooms.service.presence import Connection

_NO_SEAT, _REPLACED = 4001, 4002  # WebSocket close codes. A page acts on the second, and polls after any other
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_TOKEN_SECONDS = 10.0


async def _message(request: Request) -> Data:
    """Read a request's body, which must be a small JSON object."""
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MOST_MESSAGE_BYTES:
            raise refused("too-large", HTTPStatus.REQUEST_ENTITY_TOO_LARGE, most=MOST_MESSAGE_BYTES)
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(body), dict):
            return message
    raise refused("not-json", HTTPStatus.BAD_REQUEST)


def _holder(request: Request) -> str:
    """Return the fingerprint of the request's token, which identifies its browser."""
    return fingerprint(request.headers.get("authorization", "").removeprefix("Bearer "))


def _client(request: Request) -> str:
    return request.client.host if request.client else ""


def _language(request: HTTPConnection) -> str:
    return languages.chosen(request.query_params.get("language", ""))


class _Routes:
    def __init__(self, hub: Hub, address: str) -> None:
        self._hub, self._address = hub, address

    def _address_for(self, request: Request) -> str:
        """Return the address to show to other players.

        That is the one which this browser used, unless the browser is on the host's own computer.
        """
        on_host = request.url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
        return self._address if on_host else f"http://{request.url.netloc}"

    async def refusal(self, request: Request, error: Exception) -> Response:
        words = self._hub.words(_holder(request), _language(request))
        if isinstance(error, RefusedError):
            return JSONResponse({"error": words(error.reason), "code": error.code}, error.status)
        reasons = error.reasons if isinstance(error, InputError) else ()
        return JSONResponse({"error": "\n".join(map(words, reasons)), "code": "bad-input"}, HTTPStatus.BAD_REQUEST)

    async def catalogue(self, request: Request) -> Response:
        catalogue = self._hub.catalogue.view(_language(request))
        longest = {"longestName": LONGEST_NAME, "longestSpelling": LONGEST_SPELLING}
        return JSONResponse({**catalogue, "address": self._address_for(request), **longest})

    async def qr(self, request: Request) -> Response:
        if not re.fullmatch("[0-9]{1,20}", number := request.path_params["number"]):
            raise refused("no-such-room", HTTPStatus.NOT_FOUND)
        link = f"{self._address_for(request)}/?room={int(number) % 10_000}"
        return Response(network.qr_svg(link), media_type="image/svg+xml")

    async def create(self, request: Request) -> Response:
        message = await _message(request)
        name, token = field(message, "name", str), token_for(message)
        return JSONResponse({"room": self._hub.entrance.create(name, _client(request), token), "token": token})

    async def join(self, request: Request) -> Response:
        message = await _message(request)
        typed, token = field(message, "room", str), token_for(message)
        name = None if message.get("speaker") is True else field(message, "name", str)
        number = self._hub.entrance.join(typed, name, _client(request), token, _language(request))
        return JSONResponse({"room": number, "token": token})

    async def keep_preferences(self, request: Request) -> Response:
        return preferences.keep(JSONResponse({}), field(await _message(request), "text", str))

    async def act(self, request: Request) -> Response:
        await self._hub.act(_holder(request), await _message(request))
        return JSONResponse({})

    async def playing(self, request: Request) -> Response:
        return JSONResponse({"goOn": self._hub.take_report(_holder(request), await _message(request))})

    async def advice(self, request: Request) -> Response:
        return JSONResponse(self._hub.advise(_holder(request), await _message(request), _language(request)))

    async def view(self, request: Request) -> Response:
        return JSONResponse({"now": self._hub.clock(), "view": self._hub.view(_holder(request), _language(request))})

    async def role_set(self, request: Request) -> Response:
        room, member = self._hub.find(_holder(request))
        if not isinstance(member, Seat):
            raise refused("not-seated", HTTPStatus.FORBIDDEN)
        names = tuple(seat.name for seat in room.lineup.players)
        players = names if len(names) == room.settings.report["players"] else ()
        role_set = room.settings.role_set(players, room.seating.spellings)
        words = languages.language(_language(request), role_set).words
        return Response(commented(role_set, words), media_type="application/yaml")

    async def audio(self, request: Request) -> Response:
        return wav_stream.response(self._hub.track(request.path_params["key"]), request)

    async def updates(self, websocket: WebSocket) -> None:
        """Send a browser its views. It sends its token first, and then answers each heartbeat, or it counts as away."""
        await websocket.accept()
        with suppress(WebSocketDisconnect, RuntimeError):  # both mean that the phone has gone
            try:
                first = await asyncio.wait_for(websocket.receive(), _TOKEN_SECONDS)
                connection = self._hub.connect(fingerprint(first.get("text") or ""), _language(websocket))
            except TimeoutError:
                await websocket.close()
                return
            except RefusedError:
                await websocket.close(_NO_SEAT)
                return
            sending = asyncio.create_task(self._send_views(websocket, connection))
            try:
                while (await websocket.receive())["type"] == "websocket.receive":
                    with suppress(RefusedError):  # its seat is gone, and the sender will close the socket
                        self._hub.mark_seen(connection.holder)
            finally:
                sending.cancel()
                self._hub.disconnect(connection)

    async def _send_views(self, websocket: WebSocket, connection: Connection) -> None:
        """Send each new view, and a heartbeat with only the time whenever there has been none for a while."""
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(limits.HEARTBEAT_SECONDS):
                        await connection.changed.wait()
                if connection.view is None or connection.replaced:
                    await websocket.close(_REPLACED if connection.replaced else _NO_SEAT)
                    return
                news = f',"view":{connection.view}' if connection.changed.is_set() else ""
                connection.changed.clear()
                await websocket.send_text(f'{{"now":{self._hub.clock()}{news}}}')


def application(hub: Hub, address: str) -> Starlette:
    """Build the web application. `address` is where phones can reach it."""

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        tasks = asyncio.create_task(hub.run_clock()), asyncio.create_task(hub.run_advice_jobs())
        yield
        for task in tasks:
            task.cancel()

    for ending, kind in _TYPES.items():  # Windows' registry may have the wrong types
        mimetypes.add_type(kind, ending)
    routes = _Routes(hub, address)
    return Starlette(
        routes=[
            Route("/api/catalogue", routes.catalogue),
            Route("/api/qr/{number}.svg", routes.qr),
            Route("/api/create", routes.create, methods=["POST"]),
            Route("/api/join", routes.join, methods=["POST"]),
            Route("/api/preferences", routes.keep_preferences, methods=["POST"]),
            Route("/api/act", routes.act, methods=["POST"]),
            Route("/api/playing", routes.playing, methods=["POST"]),
            Route("/api/advice", routes.advice, methods=["POST"]),
            Route("/api/view", routes.view),
            Route("/api/role-set", routes.role_set),
            Route("/api/audio/{key}.wav", routes.audio),
            WebSocketRoute("/api/updates", routes.updates),
            Route("/", front_page),
            Route("/index.html", front_page),
            Mount("/", StaticFiles(directory=PAGES)),
        ],
        middleware=[Middleware(OriginGuard)],
        exception_handlers=dict.fromkeys((RefusedError, InputError, ClientDisconnect), routes.refusal),
        lifespan=lifespan,
    )
