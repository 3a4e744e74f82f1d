"""A copy of a browser's preferences, such as the boxes that its user owns, kept in a cookie.

After seven days without a visit, Safari erases what a page's scripts have stored, but not a cookie from the server.
"""

from http import HTTPStatus
from urllib.parse import quote, unquote

from starlette.requests import Request
from starlette.responses import Response

from narrator.rooms.common.refusals import refused

_COOKIE = "narrator-preferences"
_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_MOST_BYTES = 2000


def of(request: Request) -> str:
    """Return the text that this browser last asked to have kept, or "". Only the page knows what it means."""
    return unquote(request.cookies.get(_COOKIE, ""))


def keep(response: Response, text: str) -> Response:
    if len(value := quote(text, safe="", errors="replace")) > _MOST_BYTES:
        raise refused("too-large", HTTPStatus.REQUEST_ENTITY_TOO_LARGE, most=_MOST_BYTES)
    response.set_cookie(_COOKIE, value, max_age=_SECONDS, httponly=True, samesite="lax")
    return response
