"""Middleware that refuses requests from other sites' pages, and tells browsers to load nothing from elsewhere."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from narrator.rooms.common import languages

_HOME_DOMAINS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost")


def _is_ours(host: str) -> bool:
    """Check that a Host header is an IP address or a name on the local network.

    A public name is refused, because another site could point its own name at this address (DNS rebinding).
    """
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name in ("localhost", socket.gethostname().lower()) or name.endswith(_HOME_DOMAINS):
            return True
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


class OriginGuard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not _is_ours(host) or headers.get("origin", f"http://{host}") != f"http://{host}":
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                words = languages.words(languages.chosen(headers.get("accept-language", "")))
                refusal = {"error": words.text("room.other-site"), "code": "other-site"}
                await JSONResponse(refusal, 403)(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = f"default-src 'self'; connect-src 'self' ws://{host}; frame-ancestors 'none'; base-uri 'none'"
                added = {
                    "Content-Security-Policy": policy,
                    "X-Content-Type-Options": "nosniff",
                    "Cache-Control": "no-cache",
                }
                MutableHeaders(scope=message).update(added)
            await send(message)

        await self._app(scope, receive, send_guarded)
