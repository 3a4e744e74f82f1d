"""Runs the HTTP server, and closes silent connections so that they cannot crowd the players out."""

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
    """Raise the limit on open files if possible, and return how many files and sockets may be open at once."""
    if sys.platform == "win32":
        return 512  # the most that select() can watch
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
    """The open connections. Each is either watched or exempt.

    A connection is watched while the server waits for its peer. It is closed if that takes too long, or if it has
    waited the longest when there are too many connections. An exempt connection is left open.
    """

    def __init__(self, most: int) -> None:
        self._most = most
        self._watched: dict[asyncio.Transport, float] = {}  # when the wait for each began, oldest first
        self._exempt: set[asyncio.Transport] = set()

    def add(self, transport: asyncio.Transport) -> None:
        self._watched[transport] = time.monotonic()
        if len(self._watched) + len(self._exempt) > self._most:
            self._drop(next(iter(self._watched)))

    def remove(self, transport: asyncio.Transport) -> bool:
        """Forget a connection, and return whether it was known."""
        known = transport in self._watched or transport in self._exempt
        self._watched.pop(transport, None)
        self._exempt.discard(transport)
        return known

    def watch(self, transport: asyncio.Transport) -> None:
        if self.remove(transport):
            self._watched[transport] = time.monotonic()

    def exempt(self, transport: asyncio.Transport) -> None:
        if self.remove(transport):
            self._exempt.add(transport)

    async def close_silent_ones(self) -> None:
        while True:
            await asyncio.sleep(SILENT_SECONDS / 20)
            long_ago = time.monotonic() - SILENT_SECONDS
            silent = [transport for transport, since in self._watched.items() if since < long_ago]
            closing = [transport for transport in self._exempt if transport.is_closing()]
            for transport in silent + closing:
                self._drop(transport)

    def _drop(self, transport: asyncio.Transport) -> None:
        """Close a connection at once.

        `close` would wait for the peer to read any unsent data, and `abort` can raise an error if the transport has
        gone, so the choice depends on whether there is unsent data.
        """
        self.remove(transport)
        if transport.get_write_buffer_size():
            transport.abort()
        else:
            transport.close()


class _Exemptions:
    """Middleware that exempts a connection from being closed for its silence.

    A connection is exempt while its request is being handled, while it downloads a narration, and once its WebSocket
    has a seat.
    """

    def __init__(self, app: ASGIApp, connections: _Connections) -> None:
        self._app, self._connections = app, connections

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        serve = {"http": self._request, "websocket": self._updates}.get(scope["type"], self._app)
        await serve(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        transport, headers = scope["state"]["transport"], Headers(scope=scope)
        answering = is_audio = False
        if headers.get("content-length", "0") == "0" and "transfer-encoding" not in headers:
            self._connections.exempt(transport)

        async def receive_watched() -> Message:
            message = await receive()
            if not message.get("more_body") and not answering:
                self._connections.exempt(transport)
            return message

        async def send_watched(message: Message) -> None:
            nonlocal answering, is_audio
            if not answering:
                answering, is_audio = True, Headers(scope=message).get("content-type", "").startswith("audio/")
            if is_audio:  # a browser stops reading for as long as it has enough to play
                self._connections.exempt(transport)
                transport.set_write_buffer_limits(0)  # so the response ends only when none of it is left here
            else:
                self._connections.watch(transport)
            await send(message)
            if message["type"] == "http.response.body" and not message.get("more_body"):
                self._connections.watch(transport)

        await self._app(scope, receive_watched, send_watched)

    async def _updates(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_watched(message: Message) -> None:
            if message["type"] == "websocket.send":  # it has a seat, and pings will show whether it is still there
                self._connections.exempt(scope["state"]["transport"])
            await send(message)

        await self._app(scope, receive, send_watched)


def _protocol(connections: _Connections) -> type[asyncio.Protocol]:
    """Return uvicorn's HTTP protocol, extended to keep `connections` up to date."""

    class Counted(H11Protocol):
        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            self.app_state = {**self.app_state, "transport": transport}  # each scope's state is a copy of this
            connections.add(transport)

        def connection_lost(self, exc: Exception | None) -> None:
            """Forget the connection. This is not called for a WebSocket, which `close_silent_ones` forgets instead."""
            connections.remove(self.transport)
            super().connection_lost(exc)

        def shutdown(self) -> None:
            """Abort a download that is not being read.

            It would outlast the graceful shutdown, and be cancelled with a traceback.
            """
            super().shutdown()
            if self.transport.get_write_buffer_size():
                self.transport.abort()

    return Counted


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Start, and then make the system's queue of connections long again.

        asyncio uses `backlog` both as the number to accept at once and as the length of that queue.
        """
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(socket.SOMAXCONN)


def run(app: ASGIApp, listener: socket.socket) -> None:
    files = _raise_file_limit()
    connections = _Connections(max(files - _SPARE_FILES, files // 4))
    config = uvicorn.Config(
        _Exemptions(app, connections),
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
        watching = asyncio.create_task(connections.close_silent_ones())
        await _Server(config).serve([listener])
        watching.cancel()

    # Windows' default loop closes the listener for good if one connection is reset while it is being accepted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(serve())
