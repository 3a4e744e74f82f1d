"""Running the HTTP server, so that connections which say nothing cannot crowd the players out."""

import asyncio
import socket
import sys
import time
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from narrator.rooms.common.limits import MOST_MESSAGE_BYTES

SILENT_SECONDS = 20.0
PING_SECONDS = 8.0  # between pings, and again for the answer; an older uvicorn takes 10 more to close
_WANTED_FILES = 10_240  # the most that every macOS grants
_SPARE_FILES = 96  # for pages, clips and the database, and for connections that are accepted but not yet counted
_ACCEPTED_AT_ONCE = 8


def _raise_file_limit() -> int:
    """Gives the number of files and sockets that may be open at once."""
    if sys.platform == "win32":
        return 512  # all that select() takes
    else:  # noqa: RET505, since mypy skips only a branch
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED_FILES if hard == resource.RLIM_INFINITY else min(_WANTED_FILES, hard)
        if soft == resource.RLIM_INFINITY or soft >= wanted:
            return wanted
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
        return soft


class _Connections:
    """Each is either watched, while the server waits for its peer, or excused."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._watched: dict[asyncio.Transport, float] = {}  # since when, oldest first
        self._excused: set[asyncio.Transport] = set()

    def add(self, transport: asyncio.Transport) -> None:
        self._watched[transport] = time.monotonic()
        if len(self._watched) + len(self._excused) > self._most:
            self._drop(next(iter(self._watched)))

    def remove(self, transport: asyncio.Transport) -> bool:
        """False if it had gone already."""
        known = transport in self._watched or transport in self._excused
        self._watched.pop(transport, None)
        self._excused.discard(transport)
        return known

    def watch(self, transport: asyncio.Transport) -> None:
        if self.remove(transport):
            self._watched[transport] = time.monotonic()

    def excuse(self, transport: asyncio.Transport) -> None:
        if self.remove(transport):
            self._excused.add(transport)

    async def keep_watch(self) -> None:
        while True:
            await asyncio.sleep(SILENT_SECONDS / 20)
            long_ago = time.monotonic() - SILENT_SECONDS
            silent = [transport for transport, since in self._watched.items() if since < long_ago]
            closing = [transport for transport in self._excused if transport.is_closing()]
            for transport in silent + closing:
                self._drop(transport)

    def _drop(self, transport: asyncio.Transport) -> None:
        """`close` waits for the peer to read what is left, and `abort` can raise if the transport has gone."""
        self.remove(transport)
        if transport.get_write_buffer_size():
            transport.abort()
        else:
            transport.close()


class _Excuses:
    """Excuses a connection while its request is worked on, while it fetches a narration, and once it has a seat."""

    def __init__(self, app: ASGIApp, connections: _Connections) -> None:
        self._app, self._connections = app, connections

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        serve = {"http": self._request, "websocket": self._updates}.get(scope["type"], self._app)
        await serve(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        transport, headers = scope["state"]["transport"], Headers(scope=scope)
        answering = is_audio = False
        if headers.get("content-length", "0") == "0" and "transfer-encoding" not in headers:
            self._connections.excuse(transport)

        async def receive_watched() -> Message:
            message = await receive()
            if not message.get("more_body") and not answering:
                self._connections.excuse(transport)
            return message

        async def send_watched(message: Message) -> None:
            nonlocal answering, is_audio
            if not answering:
                answering, is_audio = True, Headers(scope=message).get("content-type", "").startswith("audio/")
            if is_audio:  # a browser stops reading for as long as it has enough to play
                self._connections.excuse(transport)
                transport.set_write_buffer_limits(0)  # so the response ends only when none of it is left here
            else:
                self._connections.watch(transport)
            await send(message)
            if message["type"] == "http.response.body" and not message.get("more_body"):
                self._connections.watch(transport)

        await self._app(scope, receive_watched, send_watched)

    async def _updates(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_watched(message: Message) -> None:
            if message["type"] == "websocket.send":  # only a seat is sent anything, and pings tell if it is still there
                self._connections.excuse(scope["state"]["transport"])
            await send(message)

        await self._app(scope, receive, send_watched)


def _protocol(connections: _Connections) -> type[asyncio.Protocol]:
    class Counted(H11Protocol):
        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            self.app_state = {**self.app_state, "transport": transport}  # each scope's state is a copy of this
            connections.add(transport)

        def connection_lost(self, exc: Exception | None) -> None:
            """Not called after an upgrade: the watch finds a WebSocket that has closed."""
            connections.remove(self.transport)
            super().connection_lost(exc)

        def shutdown(self) -> None:
            """A download that is not being read would outlast the wait, and be cancelled with a traceback."""
            super().shutdown()
            if self.transport.get_write_buffer_size():
                self.transport.abort()

    return Counted


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """asyncio takes `backlog` as both the number to accept at once and the length of the system's queue."""
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(socket.SOMAXCONN)


def run(app: ASGIApp, listener: socket.socket) -> None:
    files = _raise_file_limit()
    connections = _Connections(max(files - _SPARE_FILES, files // 4))
    config = uvicorn.Config(
        _Excuses(app, connections),
        http=_protocol(connections),
        backlog=_ACCEPTED_AT_ONCE,
        log_level="error",
        proxy_headers=False,
        ws_max_size=MOST_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        timeout_graceful_shutdown=1,
    )

    async def serve() -> None:
        watching = asyncio.create_task(connections.keep_watch())
        await _Server(config).serve([listener])
        watching.cancel()

    # Windows' default loop closes the listener for good if one connection is reset while it is being accepted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(serve())
