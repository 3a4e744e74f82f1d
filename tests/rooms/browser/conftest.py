import asyncio
import io
import json
import wave
from contextlib import closing
from functools import cache

import numpy as np
import pytest

from narrator.rooms.browser.clip_source import ClipSource
from narrator.rooms.browser.site_voice import Decoder
from narrator.sound.timing import frames
from narrator.speech import record
from tests.rooms.worker_server import WorkerServer

PHONE, _TOKEN = "📱", "alone" * 8


@cache
def _recorded():
    return {text: ("pack", at, 0, frames(0.2)) for at, text in enumerate(record.wanted().values())}


class PhoneAlone(WorkerServer):
    """The room of a phone alone, with a short tone for each English recording. They fail while `is_cut_off`."""

    is_cut_off = False

    def open(self):
        self.voices = ClipSource({"en": _recorded()}, self)
        self.decoding = Decoder(self).decoding
        super().open()
        self.hub.entrance.open_alone(_TOKEN, "en")
        self.number, self.tokens = next(iter(self.hub.rooms)), {PHONE: _TOKEN}

    def restart(self):
        self.open()

    def close(self):
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.run_tasks()
        self.loop.close()

    async def fetch(self, files):
        if self.is_cut_off:
            raise OSError

    async def decode(self, places):
        """Give each sentence a level of its own, after the silence that some browsers' decoders put first."""
        return [np.pad(np.full(each.length, 0.1 + each.start / 5000, np.float32), (1105, 500)) for each in places]

    def start(self):
        self.do(PHONE, "start")

    def sound(self, at=0):
        """Return the narration's file that begins at this second, and the message that ends it."""
        request = {"kind": "audio", "key": self.room.match.narration.track.key, "from": round(at * 1000)}
        *chunks, head = self.loop.run_until_complete(self.ask(**request, waking=False))
        with wave.open(io.BytesIO(b"".join(each["content"] for each in (head, *chunks)))) as file:
            samples = np.frombuffer(file.readframes(10**9), np.int16)
            assert len(samples) == file.getnframes()
        return samples, head

    @property
    def stored(self):
        return json.loads(self.rows[self.number]["state"])


@pytest.fixture
def alone(home):
    with closing(PhoneAlone(home)) as phone:
        yield phone
