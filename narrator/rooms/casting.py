"""Making a match, with every clip that it could need ready."""

import threading

from narrator.files.role_set import RoleSet
from narrator.games.one_night.referee import every_announcement
from narrator.games.village.roles import VillageDeck
from narrator.games.village.script import Mode, every_section
from narrator.rooms.match import Match
from narrator.rooms.one_night import OneNightMatch
from narrator.rooms.village import VillageMatch
from narrator.speech.announcer import Announcer
from narrator.speech.voice import Voice
from narrator.system.reporter import Reporter


class Casting:
    """Rooms share one voice for each language, so that its clips are in memory once."""

    def __init__(self, reporter: Reporter) -> None:
        self._reporter = reporter
        self._voices: dict[str, tuple[Voice, threading.Lock]] = {}

    def announcer(self, role_set: RoleSet) -> Announcer:
        """Slow if anything must be synthesised, so it is called in a thread."""
        fresh = Voice(role_set.sound, role_set.language, self._reporter), threading.Lock()
        voice, lock = self._voices.setdefault(role_set.language.code, fresh)
        announcer, deck = Announcer(role_set, voice), role_set.deck
        with lock:
            announcer.introduce(role_set.players)
            if isinstance(deck, VillageDeck):
                announcer.prepare(every_section(deck, role_set.pacing, Mode.PHONES))
            else:
                announcer.prepare((*role_set.scripts()[""], every_announcement(deck.players)))
        return announcer

    def forget(self) -> None:
        self._voices.clear()


def new_match(role_set: RoleSet, announcer: Announcer, now: float) -> Match:
    if isinstance(deck := role_set.deck, VillageDeck):
        return VillageMatch(role_set, deck, announcer, now)
    return OneNightMatch(role_set, deck, announcer, now)
