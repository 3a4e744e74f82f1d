"""Serves `index.html`.

Its few texts are shown before any script runs, so their language comes from the browser's Accept-Language header.
"""

import html
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from narrator.rooms.common import languages
from narrator.rooms.http import preferences

PAGES = Path(__file__).parent.with_name("pages")


async def front_page(request: Request) -> Response:
    code = languages.chosen(request.headers.get("accept-language", ""))
    texts = {**languages.words(code).texts, "language": code, "preferences": preferences.of(request)}
    page = (PAGES / "index.html").read_text("utf-8")
    return HTMLResponse(re.sub(r"\{([\w.-]+)\}", lambda blank: html.escape(texts[blank[1]]), page))
