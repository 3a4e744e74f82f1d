"""Running the HTTP server."""

import socket

import uvicorn
from starlette.types import ASGIApp

from narrator.rooms.limits import MOST_MESSAGE_BYTES


def run(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="error",
        proxy_headers=False,
        ws_max_size=MOST_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
    )
    uvicorn.Server(config).run([listener])
