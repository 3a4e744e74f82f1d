"""One room can start while another room's voice is still being made."""

import asyncio
import threading

import numpy as np
import pytest

import narrator
from narrator.engine.cues import Say
from narrator.engine.scenes import Arrangement
from narrator.rooms.common.game_announcer import alone
from narrator.rooms.http.voice_pool import VoicePool
from narrator.rooms.match.opening import WAITING
from narrator.sound.timing import RATE
from narrator.speech import paced_clips
from narrator.speech.engines.system_voice import SystemVoice
from narrator.system.reporter import Reporter
from tests.support.fake_kokoro import FakeKokoro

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


@pytest.fixture
def busy(monkeypatch):
    """Return a pool in which two Spanish games are held up after their first lines, its engine, and those games."""
    engine, pool = FakeKokoro(monkeypatch), VoicePool(Reporter())
    engine.holds = lambda _: len(engine.said) == 5
    sets = (role_set(language="es", style="quick", discussion="0s") for _ in range(2))
    games = {asyncio.run(pool.announcer(each, Arrangement(refereed=False))): WAITING for each in sets}
    pool.work_on(games, {})
    assert engine.is_holding.wait(60)
    yield pool, engine, games
    engine.release()
    pool.work_on({}, {})
    assert pool._background.wait(60)


def test_a_recorded_game_waits_for_no_engine_and_nor_does_the_lesson_of_one_with_names(busy):
    pool, _, _ = busy
    assert asyncio.run(pool.announcer(role_set())).is_ready
    named = asyncio.run(pool.announcer(role_set(players=["Ada", "Ben", "Cleo"])))
    assert not named.is_ready and named.is_made(Say("opening.welcome"))


def test_a_first_word_and_a_rooms_names_go_before_other_rooms_nights_and_nothing_is_made_twice(busy):
    pool, engine, games = busy
    named = asyncio.run(pool.announcer(role_set(players=["Ada", "Ben", "Cleo"])))
    french = asyncio.run(
        pool.announcer(role_set(language="fr", style="quick"), Arrangement(narrated=False, refereed=False))
    )
    pool.work_on(games | {named: WAITING, french: alone(Say("dawn.wake"))}, {})
    engine.release()
    assert pool._background.wait(60)
    assert engine.said[6:10] == ["Tout le monde ouvre les yeux.", "Ada.", "Ben.", "Cleo."]
    assert len(engine.said) == len(set(engine.said))
    assert all(game.is_ready for game in (*games, named, french))


def test_without_kokoro_a_room_with_names_does_not_wait_for_the_system_voice(monkeypatch):
    own_line = role_set(lines={"seer.wake": "Rise and shine."})
    overtakes(monkeypatch, SystemVoice, lambda *_: True, [own_line], role_set(players=["Ada", "Ben", "Cleo"]))


def test_no_room_waits_while_clips_are_stretched(monkeypatch):
    held, let_go, pool = threading.Event(), threading.Event(), VoicePool(Reporter())

    def slowly(clip, speed):
        held.set()
        let_go.wait()
        return clip[: paced_clips.stretched_length(len(clip), speed)]

    monkeypatch.setattr(paced_clips, "stretch", slowly)

    async def start():
        try:
            async with asyncio.timeout(30):  # only stops a hang
                announcers = [await pool.announcer(role_set(speed=speed)) for speed in (1.5, 1)]
            assert held.wait(30) and all(each.readiness(each.repertoire) == 1 for each in announcers)
        finally:
            let_go.set()

    asyncio.run(start())
