"""Making a room's announcer, with every clip that its game could need ready."""

import asyncio
import threading

from narrator.engine.flow import Arrangement, Mode
from narrator.files.role_set import RoleSet
from narrator.speech.announcer import Announcer
from narrator.speech.voice import Voice
from narrator.system.reporter import Reporter

ON_PHONES = Arrangement(Mode.PHONES)


class Casting:
    """Rooms that speak alike share one voice, so that its clips are in memory once."""

    def __init__(self, reporter: Reporter) -> None:
        self._reporter = reporter
        self._voices: dict[object, tuple[Voice, threading.Lock]] = {}

    async def cast(self, role_set: RoleSet) -> Announcer:
        return await asyncio.to_thread(self.announcer, role_set)

    def announcer(self, role_set: RoleSet) -> Announcer:
        """Slow if anything must be synthesised, so it is called in a thread."""
        language = role_set.language
        fresh = Voice(role_set.sound, language, self._reporter), threading.Lock()
        voice, lock = self._voices.setdefault((language.code, *language.pronounce.items()), fresh)
        announcer = Announcer(role_set, voice)
        with lock:
            announcer.introduce(role_set.players)
            announcer.prepare(role_set.deck.repertoire(role_set.pacing, ON_PHONES))
        return announcer

    def forget(self) -> None:
        self._voices.clear()
