"""Where Pyodide enters the package. `pages/alone/worker.js` calls `start`."""

import gc
import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from narrator.engine.flow import Data
from narrator.resources import bundled
from narrator.rooms.browser import site_languages
from narrator.rooms.browser.clip_source import ClipSource
from narrator.rooms.browser.site_voice import Decoder, Place
from narrator.rooms.browser.worker import Send, Worker
from narrator.rooms.common import own_languages
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.lobby.settings import Settings
from narrator.rooms.service.api import Caller
from narrator.sound.samples import Samples
from narrator.wording import built_in
from narrator.wording.grammar import PLURAL_RULES, PluralRule

CONTENTS = "contents.json"  # among the bundled data. It has a site's own `sets`, `languages` and `recordings`


def catalogue_of(contents: Data) -> Catalogue:
    for data in contents["languages"]:
        own_languages.offer(site_languages.from_data(data), data["source"])
    own = [replace(Settings(data).draft_set, title=title) for title, data in contents["sets"]]
    return Catalogue(own, spoken=list(contents["recordings"]))


def _taken(clip: Any) -> Samples:
    """Copy a JavaScript array, and free it at once if the browser can."""
    samples = np.frombuffer(clip.to_bytes(), np.float32)
    if hasattr(clip.buffer, "transfer"):
        clip.buffer.transfer(0)
    return samples


class _PagePacks:
    """`ask` passes a request to the page. It gives a JavaScript array with a clip for each place, or else nothing."""

    def __init__(self, ask: Callable[[str], Awaitable[Any]]) -> None:
        self._ask = ask

    async def _answer(self, files: Sequence[str], places: Sequence[Place]) -> list[Samples]:
        if (clips := await self._ask(json.dumps({"files": files, "places": places}))) is None:
            raise OSError
        return list(map(_taken, clips))

    async def fetch(self, files: Sequence[str]) -> None:
        await self._answer(files, [])

    async def decode(self, places: Sequence[Place]) -> Sequence[Samples]:
        return await self._answer([], places)


def start(send: Send, ask: Callable[[str], Awaitable[Any]], plurals: Callable[[str], Any]) -> Callable[[str], None]:
    """Return the function that takes the page's messages. `plurals` gives a language's `Intl.PluralRules`."""
    contents = json.loads(bundled(CONTENTS).read_bytes())
    for code in {*built_in.codes(), *(data["code"] for data in contents["languages"])} - set(PLURAL_RULES):
        rules = plurals(code)
        PLURAL_RULES[code] = PluralRule(cache(rules.select), list(rules.resolvedOptions().pluralCategories))
    packs = _PagePacks(ask)
    source, catalogue = ClipSource(contents["recordings"], packs), catalogue_of(contents)
    worker: Worker | None = None

    def receive(text: str) -> None:
        nonlocal worker
        if (message := json.loads(text))["kind"] == "open":
            if worker:
                worker.close()
            worker = Worker(message, send, source, Decoder(packs).decoding, catalogue)
            worker.open_table(Caller(message["token"], message["language"]))
            gc.freeze()  # what has been loaded so far stays, so no collection need look at it
            gc.enable()
        elif message["kind"] == "collect":  # the collector does not know an array's size, and would wait too long
            gc.collect()
        elif worker:
            worker.receive(message)

    return receive
