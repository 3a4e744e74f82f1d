"""The rooms' voices on the host's computer: loading their clips, and making new ones in the order of need."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from narrator.engine.cues import Script, says
from narrator.engine.scenes import Arrangement
from narrator.errors import NarratorError
from narrator.formats.role_set import RoleSet
from narrator.rooms.common.game_announcer import GameAnnouncer
from narrator.rooms.common.limits import MOST_SEATS
from narrator.rooms.common.ports import LobbySpeech, NextGame
from narrator.rooms.http.downloads import Downloads
from narrator.rooms.http.lobby_voice import LobbyVoice
from narrator.rooms.lobby.settings import has_own_lines
from narrator.rooms.match.match import ON_PHONES
from narrator.speech.background import Background
from narrator.speech.engines.base import Engine
from narrator.speech.engines.choose_engine import choose_engine
from narrator.speech.voice import Voice
from narrator.system.reporter import Reporter
from narrator.wording.grammar import ENGLISH

_FEW = MOST_SEATS + 5  # a game that lacks no more phrases than this lacks little but its names
_POLL = 0.05  # seconds


def _engine(role_set: RoleSet) -> Engine:
    """Return the engine of a room's voice, to ask about its model. That is the same at every speed."""
    voice = role_set.sound.voice  # the language's own fills the gaps in a folder of recordings
    return choose_engine(voice if isinstance(voice, str) else role_set.language.voice, role_set.language, 1)


def _has_model(role_set: RoleSet) -> bool:
    return (engine := _engine(role_set)).is_installed() and not engine.download_size()


def _is_recorded(role_set: RoleSet) -> bool:
    return role_set.language.source == ENGLISH


def _voice_key(role_set: RoleSet) -> tuple[object, ...]:
    """Return what can differ between two voices, apart from respellings. One with no model has fallbacks for clips."""
    return role_set.language.source, role_set.sound.voice, role_set.sound.speed, _has_model(role_set)


def _unmade(announcer: GameAnnouncer) -> int:
    """Return how many of a game's phrases a neural engine has yet to make."""
    voice = announcer.voice
    return sum(voice.needs_model([phrase]) for phrase in announcer.phrases(announcer.repertoire)) if voice else 0


def _for_a_lobby(steps: Iterator[None]) -> Iterator[None]:
    with suppress(NarratorError):  # the game meets the same trouble when it starts, and reports it
        yield from steps


def _in_order_of_need(
    openings: Mapping[GameAnnouncer, Script], lobbies: Collection[LobbyVoice], settled: Collection[LobbyVoice]
) -> Iterator[None]:
    """Make all the speech that is wanted, with the short jobs that somebody is waiting for ahead of the long ones."""
    for announcer, opening in openings.items():
        yield from announcer.beginning(next(says(opening)))
    unmade = {announcer: _unmade(announcer) for announcer in openings}
    games = sorted(unmade, key=unmade.__getitem__)
    for announcer in games:
        yield from announcer.finishing() if unmade[announcer] <= _FEW else ()
    for lobby in lobbies:
        yield from _for_a_lobby(lobby.making_lines(1) if _has_model(lobby.game.role_set) else iter(()))
        yield from _for_a_lobby(lobby.making_names())
    for announcer in games:
        yield from announcer.making(openings[announcer])
    for announcer in games:
        yield from announcer.finishing()
    for lobby in settled:
        yield from _for_a_lobby(lobby.making_lines() if _has_model(lobby.game.role_set) else iter(()))


class VoicePool:
    """An AnnouncerSource in which games with the same voice settings share a voice, so its clips are in memory once.

    One thread uses the neural engines, a sentence at a time. Stored clips are loaded by a thread for each language and
    speed, and the system voice has one for each language, so a game that needs no new clip waits for no engine.
    """

    def __init__(self, reporter: Reporter) -> None:
        self._reporter, self._downloads, self._background = reporter, Downloads(reporter), Background()
        self._voices: dict[object, Voice] = {}
        self._announcers: set[GameAnnouncer] = set()  # those whose clips are kept
        self._starting: set[GameAnnouncer] = set()  # those of them that no room has been given yet
        self._lobbies: dict[str, tuple[object, LobbyVoice]] = {}  # by the room's number, each with its voice's key
        self._wanted: object = None  # what the background thread was last given
        self._loaders = defaultdict[tuple[str, float], ThreadPoolExecutor](lambda: ThreadPoolExecutor(1))
        self._fallbacks = defaultdict[str, ThreadPoolExecutor](lambda: ThreadPoolExecutor(1))

    # Games

    async def announcer(self, role_set: RoleSet, arrangement: Arrangement = ON_PHONES) -> GameAnnouncer:
        while self._fetch_a_chosen_voice(role_set):
            await asyncio.sleep(_POLL)
        loop, language = asyncio.get_running_loop(), role_set.language.code
        self._starting.add(announcer := self._new_announcer(role_set, arrangement))
        try:
            loader = self._loaders[language, role_set.sound.speed]
            if not await loop.run_in_executor(loader, self._load, announcer, role_set):
                await loop.run_in_executor(self._fallbacks[language], self._finish, announcer)
        finally:
            self._starting.remove(announcer)
        return announcer

    def blocking_announcer(self, role_set: RoleSet, arrangement: Arrangement = ON_PHONES) -> GameAnnouncer:
        announcer = self._new_announcer(role_set, arrangement)
        if not self._load(announcer, role_set):
            self._finish(announcer)
        return announcer

    def _new_announcer(self, role_set: RoleSet, arrangement: Arrangement) -> GameAnnouncer:
        key = _voice_key(role_set), *role_set.language.pronounce.items()
        voice = self._voices.setdefault(key, Voice(role_set.sound, role_set.language, self._reporter))
        self._announcers.add(announcer := GameAnnouncer(role_set, arrangement, voice))
        return announcer

    def _load(self, announcer: GameAnnouncer, role_set: RoleSet) -> bool:
        """Load a game's stored clips. Return False if the system voice may have to make some before it can start."""
        if not _has_model(role_set):
            if not _is_recorded(role_set) or has_own_lines(role_set):
                return False
        elif announcer.needs_model(announcer.repertoire):
            deque(announcer.preparing(announcer.stored_lines()), 0)
            announcer.share = announcer.readiness(announcer.repertoire)
            return True
        self._finish(announcer)
        return True

    @staticmethod
    def _finish(announcer: GameAnnouncer) -> None:
        deque(announcer.finishing(), 0)
        if announcer.error:
            raise announcer.error

    def keep_only(self, announcers: Iterable[GameAnnouncer]) -> None:
        if self._announcers <= (kept := {*announcers, *self._starting}):
            return
        self._announcers &= kept
        for key, voice in list(self._voices.items()):
            if users := [announcer for announcer in self._announcers if announcer.voice is voice]:
                voice.keep_only(phrase for user in users for phrase in user.phrases(user.repertoire))
            else:
                del self._voices[key]

    # Lobbies

    def lobby(self, number: str, game: NextGame) -> LobbySpeech:
        role_set = game.role_set
        self._fetch_a_chosen_voice(role_set)
        key, (last_key, lobby) = _voice_key(role_set), self._lobbies.get(number, (None, None))
        if lobby is None or lobby.game is not game or key != last_key:
            lobby = LobbyVoice(game, lobby.known if lobby and key == last_key else {})
            self._lobbies[number] = key, lobby
        sounds = lobby.sounds()
        is_doubtful = len(sounds) < len(game.players) and _is_recorded(role_set) and not _has_model(role_set)
        return LobbySpeech(is_doubtful or not all(sounds.values()), sounds, self._downloads.of(_engine(role_set)))

    def _fetch_a_chosen_voice(self, role_set: RoleSet) -> bool:
        """Fetch the voice of a language that was chosen, if the model is there, and return whether that is going on."""
        return not _is_recorded(role_set) and self._downloads.begin_if_small(_engine(role_set))

    def download(self, role_set: RoleSet, wanted: bool) -> None:
        (self._downloads.begin if wanted else self._downloads.decline)(_engine(role_set))

    # Both

    def work_on(self, openings: Mapping[GameAnnouncer, Script], lobbies: Mapping[str, bool]) -> None:
        self._lobbies = {number: entry for number, entry in self._lobbies.items() if number in lobbies}
        voices = {lobby: lobbies[number] for number, (_, lobby) in self._lobbies.items()}
        if (wanted := (dict(openings), voices)) != self._wanted:
            self._wanted = wanted
            settled = [lobby for lobby, is_settled in voices.items() if is_settled]
            self._background.wish(_in_order_of_need(wanted[0], list(voices), settled))
