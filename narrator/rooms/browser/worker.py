"""Carries a page's messages to the rooms and back, in a Web Worker. Each message is JSON, and has a `kind`."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any

from narrator.engine.flow import Data
from narrator.engine.messages import Value
from narrator.rooms.browser.store import BrowserStore, Post
from narrator.rooms.common import languages
from narrator.rooms.common.ports import AnnouncerSource, Machine, Pace
from narrator.rooms.common.refusals import RefusedError
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.match.wav_file import WavFile
from narrator.rooms.service.api import Caller, RoomApi
from narrator.rooms.service.hub import Hub
from narrator.sound.timing import RATE, Clip, frames
from narrator.system.reporter import Reporter

Send = Callable[[str, bytes | None], None]  # takes a message, and the bytes that go with it
Decoding = Callable[[Sequence[Clip]], AsyncIterator[int]]  # readies clips for mixing, and yields how many are ready

_LONGEST_FILE = 10 * 60  # seconds. A longer one would take too long to mix, and too much memory
_SLICE = 0.02  # seconds of mixing, after which taps get their turn
_CHUNK_BYTES = 1 << 20
_PACE = Pace(0.008, lambda: asyncio.sleep(0.004))  # only a timed sleep lets the page's messages in at once


async def _run_here(work: Callable[[], None]) -> None:
    """Do slow work at once. A browser has no threads, and there is no other room to hold up."""
    work()


class _PageReporter(Reporter):
    def __init__(self, post: Post, wishes: str) -> None:
        self._post, self._wishes = post, wishes

    def notice(self, message: Value) -> None:
        self._post({"kind": "notice", "text": languages.words(languages.chosen(self._wishes))(message)})


class _Socket:
    def __init__(self, identity: int, post: Post) -> None:
        self._id, self._post, self.incoming = identity, post, asyncio.Queue[str | None]()

    async def receive(self) -> str | None:
        return await self.incoming.get()

    async def send(self, text: str) -> None:
        self._post({"kind": "update", "id": self._id, "text": text})

    async def close(self, code: int) -> None:
        self._post({"kind": "closed", "id": self._id, "code": code})


class Worker:
    """The rooms as one `open` message found them in the store. A page opens a new one if a change cannot be stored."""

    def __init__(
        self,
        opening: Data,
        send: Send,
        announcers: AnnouncerSource,
        decoding: Decoding,
        catalogue: Catalogue,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._send, self._decoding, self._epoch = send, decoding, opening["epoch"]
        self.store = store = BrowserStore(opening["rooms"], self._post)
        reporter = _PageReporter(self._post, opening["language"])
        self.api = RoomApi(Hub(Machine(store, store, announcers, reporter, _run_here, _PACE, clock), catalogue))
        self._tasks: dict[object, asyncio.Task[None]] = {}
        self._sockets: dict[int, _Socket] = {}

    def _post(self, message: Data, content: bytes | None = None) -> None:
        self._send(json.dumps(message | {"epoch": self._epoch}), content)

    def open_table(self, caller: Caller) -> None:
        """Make sure that the phone has its table, and start the clock."""
        self.api.hub.entrance.open_alone(caller.token, caller.language)
        self._begin("clock", self.api.run())

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def receive(self, message: Data) -> None:
        kind, identity = message["kind"], message["id"]
        if kind == "request":
            self._begin(identity, self._answer(message))
        elif kind == "audio":
            self._begin(identity, self._mix(message))
        elif kind == "subscribe":
            self._sockets[identity] = _Socket(identity, self._post)
            self._begin(identity, self.api.subscribe(self._sockets[identity], message["language"]))
        elif kind == "say" and identity in self._sockets:
            self._sockets[identity].incoming.put_nowait(message["text"])
        elif kind == "cancel" and identity in self._tasks:
            self._tasks[identity].cancel()

    def _begin(self, identity: Any, work: Coroutine[None, None, None]) -> None:
        def finish(task: asyncio.Task[None]) -> None:
            del self._tasks[identity]
            self._sockets.pop(identity, None)
            if not task.cancelled() and (error := task.exception()):
                self._post({"kind": "failed", "id": identity, "why": repr(error)})

        self._tasks[identity] = asyncio.ensure_future(work)
        self._tasks[identity].add_done_callback(finish)

    async def _answer(self, request: Data) -> None:
        caller = Caller(request["token"], request["language"])
        status, content = await self.api.request(request["path"], caller, request["body"].encode(errors="replace"))
        text = content if isinstance(content, str) else json.dumps(content)
        self._post({"kind": "answer", "id": request["id"], "status": status, "text": text})

    async def _mix(self, request: Data) -> None:
        """Send a WAV file in chunks, and its head last.

        The page plays the background meanwhile, which wakes the speaker. So the time taken is cut from the lead-in.
        """
        began, identity = time.monotonic(), request["id"]
        with suppress(RefusedError):  # the track is over, and the page is about to be told
            file = self.api.audio(request["key"], request["from"]).at_most(_LONGEST_FILE)
            body = max(file.first, file.track.timeline.lead_in) if request["waking"] else file.first
            await self._send_chunks(identity, request["key"], self._mixed(file, body))
            file = file._replace(first=min(body, file.first + frames(time.monotonic() - began)))
            span = {"from": file.first / RATE, "to": file.end / RATE}
            self._post({"kind": "answer", "id": identity, **span}, b"".join(file.read(0, file.offset(body))))
            return
        self._post({"kind": "answer", "id": identity})

    async def _mixed(self, file: WavFile, at: int) -> AsyncIterator[bytes]:
        """Yield a file's bytes from this frame on. Each stretch is mixed as soon as its clips are decoded."""
        heard = [(start, clip) for start, clip in file.track.timeline.clips if at - len(clip) < start < file.end]
        async for ready in self._decoding([clip for _, clip in heard]):
            if ready < len(heard) and (end := heard[ready][0]) > at:
                for block in file.read(file.offset(at), file.offset(end)):
                    yield block
                at = end
        for block in file.read(file.offset(at), file.size):
            yield block

    async def _send_chunks(self, identity: int, key: str, blocks: AsyncIterator[bytes]) -> None:
        chunk, pause_at = bytearray(), time.monotonic() + _SLICE
        async for block in blocks:
            chunk += block
            if len(chunk) >= _CHUNK_BYTES:
                self._post({"kind": "chunk", "id": identity}, bytes(chunk))
                self.api.hub.note_mixing(key)
                chunk.clear()
            if time.monotonic() > pause_at:
                await asyncio.sleep(0)
                pause_at = time.monotonic() + _SLICE
        self._post({"kind": "chunk", "id": identity}, bytes(chunk))
