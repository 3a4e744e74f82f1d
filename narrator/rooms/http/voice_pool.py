"""Makes each room's announcer, and prepares every clip that its game could need."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from narrator.engine.scenes import Arrangement
from narrator.formats.role_set import RoleSet
from narrator.rooms.match.match import ON_PHONES
from narrator.speech.announcer import Announcer
from narrator.speech.voice import ClipNotStoredError, Voice
from narrator.system.reporter import Reporter


def _prepared(role_set: RoleSet, arrangement: Arrangement, voice: Voice) -> Announcer:
    announcer = Announcer(role_set, voice)
    announcer.introduce(role_set.players)
    announcer.prepare(role_set.repertoire(arrangement))
    return announcer


def _voice_key(role_set: RoleSet) -> object:
    """Return all that can differ between two rooms' voices."""
    language = role_set.language
    return (language.code, role_set.sound.speed, *language.pronounce.items())


class VoicePool:
    """An AnnouncerSource in which rooms with the same voice settings share a voice, so its clips are in memory once.

    Each language has one thread that synthesises, and one for each speed that loads stored clips. So no clip is made
    twice, and a room waits for another's synthesis only if it needs some too, in the same language.
    """

    def __init__(self, reporter: Reporter) -> None:
        self._reporter = reporter
        self._voices: dict[object, Voice] = {}
        self._loaders = defaultdict[tuple[str, float], ThreadPoolExecutor](lambda: ThreadPoolExecutor(1))
        self._synthesisers = defaultdict[str, ThreadPoolExecutor](lambda: ThreadPoolExecutor(1))

    async def announcer(self, role_set: RoleSet, arrangement: Arrangement = ON_PHONES) -> Announcer:
        loop, language = asyncio.get_running_loop(), role_set.language.code
        try:
            loader = self._loaders[language, role_set.sound.speed]
            return await loop.run_in_executor(loader, self._loaded, role_set, arrangement)
        except ClipNotStoredError:
            return await loop.run_in_executor(
                self._synthesisers[language], self.blocking_announcer, role_set, arrangement
            )

    def _loaded(self, role_set: RoleSet, arrangement: Arrangement) -> Announcer:
        """Prepare an announcer from stored clips alone. Raise UnmadeError if any would have to be synthesised."""
        _prepared(role_set, arrangement, self._voice(role_set).only_stored())
        return self.blocking_announcer(role_set, arrangement)

    def blocking_announcer(self, role_set: RoleSet, arrangement: Arrangement = ON_PHONES) -> Announcer:
        return _prepared(role_set, arrangement, self._voice(role_set))

    def _voice(self, role_set: RoleSet) -> Voice:
        return self._voices.setdefault(_voice_key(role_set), Voice(role_set.sound, role_set.language, self._reporter))

    def keep_only(self, role_sets: Iterable[RoleSet]) -> None:
        for key in set(self._voices) - set(map(_voice_key, role_sets)):
            del self._voices[key]
