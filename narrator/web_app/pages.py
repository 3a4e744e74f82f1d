"""The pages of a site. They are the rooms' own, with what a server would add to them made in advance."""

import html
import json
from collections.abc import Iterable, Iterator

from narrator.engine.flow import Data
from narrator.rooms.common import languages
from narrator.rooms.common.page_files import PAGES, filled
from narrator.rooms.common.ports import LobbySpeech
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.room.room import Room
from narrator.rooms.room.views import Views
from narrator.wording import built_in

_ALONE = PAGES / "alone"
_AT_THE_TOP = ("service-worker.js", "icon-180.png", "icon-192.png", "icon-512.png")
_LEFT_OUT = ("core/types", "room.js", "alone/service-worker.js")
_EARLY_TEXTS = ("page.alone.too-old", "page.alone.needs-https", "page.alone.broken-download")
_NIGHT = "#0b0d14"


def scripts_and_styles() -> Iterator[tuple[str, bytes]]:
    for path in sorted(PAGES.rglob("*")):
        name = path.relative_to(PAGES).as_posix()
        if path.suffix in (".js", ".css", ".svg") and not name.startswith(_LEFT_OUT):
            yield name, path.read_bytes()


def catalogues(catalogue: Catalogue) -> Iterator[tuple[str, bytes]]:
    """Yield each language's catalogue, with the first lobby, so that a page can draw both before Python has started."""
    for code in languages.offered():
        room = Room.alone("", catalogue, "", code)
        room.speech = LobbySpeech(by_number=True)
        offered = catalogue.view(code) | {
            "unowned": [],
            "unownedSaid": False,
        }  # the builder's boxes are not the phone's
        first = Views(room, code).of(room.seating.seats[0])
        yield f"catalogue-{code}.json", json.dumps({"catalogue": offered, "view": first}).encode()


def front_page(site: Data, modules: Iterable[str]) -> bytes:
    """Return `index.html`. It has the description of its own version of the site, and so never mixes two."""
    texts = languages.words(built_in.english().code).texts
    early = (
        f'<p class="note" data-text="{key}" lang="{code}" hidden>{html.escape(languages.words(code).texts[key])}</p>'
        for key in _EARLY_TEXTS
        for code in languages.offered()
    )
    markup = {
        "site": json.dumps(site, separators=(",", ":")).replace("<", "\\u003c"),
        "modules": "\n  ".join(f'<link rel="modulepreload" href="{path}">' for path in modules),
        "early": "\n  ".join(early),
    }
    page = filled(_ALONE / "index.html", {**texts, "base": site["base"]})
    for name, text in markup.items():
        page = page.replace(f"<!-- {name} -->", text)
    return page.encode()


def at_the_top() -> Iterator[tuple[str, bytes]]:
    """Yield the files that keep their addresses from one version to the next, other than the front page."""
    yield from ((name, (_ALONE / name).read_bytes()) for name in _AT_THE_TOP)
    texts = languages.words(built_in.english().code).texts
    icons = [{"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "purpose": "any maskable"} for n in (192, 512)]
    manifest = {"name": texts["page.app.title"], "short_name": texts["page.alone.short-name"], "icons": icons}
    manifest |= {"start_url": "./", "display": "standalone", "background_color": _NIGHT, "theme_color": _NIGHT}
    yield "manifest.webmanifest", json.dumps(manifest).encode()
