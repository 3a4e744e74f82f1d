"""One room can start while another room's voice is still being made."""

import asyncio
import threading

import numpy as np
import pytest

import narrator
from narrator.rooms.http.voice_pool import VoicePool
from narrator.sound import time_stretch
from narrator.sound.samples import RATE
from narrator.speech.engines import kokoro
from narrator.speech.engines.system_voice import SystemVoice
from narrator.system.reporter import Reporter

pytestmark = pytest.mark.filterwarnings("ignore:the system voice speaks")
TONE = np.sin(np.arange(RATE // 5, dtype=np.float32) / 10) / 4


class Engine:
    """A stand-in for a speech engine. It blocks on each text that `holds` picks, until `let_go` is set."""

    def __init__(self, holds):
        self.holds, self.spoken = holds, []
        self.held, self.let_go = threading.Event(), threading.Event()

    def synthesise(self, real, texts):
        for text in texts:
            if self.holds(real, text):
                self.held.set()
                self.let_go.wait()
            self.spoken.append((real.identity, text))
            yield TONE


def role_set(**keys):
    return narrator.load_role_set({"roles": {"werewolf": 2, "seer": 1, "robber": 1, "villager": 2}, **keys})


def overtakes(monkeypatch, kind, holds, slow, quick):
    """Check that `quick` gets its announcer while all of `slow` are held up, and return what was synthesised."""
    engine, pool = Engine(holds), VoicePool(Reporter())
    monkeypatch.setattr(kind, "download_size", lambda _: 0)
    monkeypatch.setattr(kind, "synthesise", lambda real, texts: engine.synthesise(real, texts))

    async def start():
        waiting = [asyncio.create_task(pool.announcer(each)) for each in slow]
        try:
            async with asyncio.timeout(30):  # only stops a hang
                while not engine.held.is_set():
                    await asyncio.sleep(0.01)
                await pool.announcer(quick)
            assert not any(task.done() for task in waiting)
        finally:
            engine.let_go.set()
            await asyncio.gather(*waiting)

    asyncio.run(start())
    return engine.spoken


def test_an_english_room_does_not_wait_for_spanish_ones_and_nothing_is_made_twice(monkeypatch):
    monkeypatch.setattr(kokoro, "installed", lambda: True)
    spanish = [role_set(language="es")] * 33  # more than asyncio has threads on any machine
    english = role_set(players=["Ada", "Ben", "Cleo"])
    spoken = overtakes(monkeypatch, kokoro.Kokoro, lambda real, _: real.dialect != "en-us", spanish, english)
    assert "Cleo." in [text for _, text in spoken] and len(spoken) == len(set(spoken))


def test_a_recorded_room_does_not_wait_for_another_rooms_names(monkeypatch):
    monkeypatch.setattr(kokoro, "installed", lambda: True)
    overtakes(monkeypatch, kokoro.Kokoro, lambda *_: True, [role_set(players=["Ada", "Ben", "Cleo"])], role_set())


def test_without_kokoro_a_room_with_names_does_not_wait_for_the_system_voice(monkeypatch):
    own_line = role_set(lines={"seer.wake": "Rise and shine."})
    overtakes(monkeypatch, SystemVoice, lambda *_: True, [own_line], role_set(players=["Ada", "Ben", "Cleo"]))


def test_a_room_does_not_wait_while_anothers_clips_are_stretched(monkeypatch):
    held, let_go, pool = threading.Event(), threading.Event(), VoicePool(Reporter())

    def slowly(clip, speed):
        held.set()
        let_go.wait()
        return clip

    monkeypatch.setattr(time_stretch, "stretch", slowly)

    async def start():
        slow = asyncio.create_task(pool.announcer(role_set(speed=1.5)))
        try:
            async with asyncio.timeout(30):  # only stops a hang
                while not held.is_set():
                    await asyncio.sleep(0.01)
                await pool.announcer(role_set())
            assert not slow.done()
        finally:
            let_go.set()
            await slow

    asyncio.run(start())
