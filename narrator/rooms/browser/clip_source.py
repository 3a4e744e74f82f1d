"""Getting each game's recordings onto a phone alone, before its night begins."""

import asyncio
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from narrator.engine.cues import Script
from narrator.engine.messages import Message
from narrator.engine.scenes import Arrangement
from narrator.errors import NarratorError
from narrator.formats.role_set import RoleSet
from narrator.rooms.browser.site_voice import Packs, SiteVoice
from narrator.rooms.common.game_announcer import GameAnnouncer
from narrator.rooms.common.ports import LobbySpeech, NextGame
from narrator.rooms.common.refusals import RefusedError
from narrator.rooms.lobby.settings import has_own_lines
from narrator.text import quoted
from narrator.wording.language import Phrase

Recordings = Mapping[str, Mapping[str, Sequence[str | int]]]  # each sentence's `Place`, by the language's source

_RETRY_SECONDS = 3.0
_QUICK_SECONDS = 0.5  # for which Start waits, so that the lesson need not be played in pieces
_FIRST_BATCH, _LARGEST_BATCH = 4, 80  # phrases whose files are fetched together. The lesson can begin after the first


class _Game:
    """A game's announcer, and the work of fetching its recordings."""

    def __init__(self, role_set: RoleSet, arrangement: Arrangement, voice: SiteVoice) -> None:
        self.announcer, self._voice = GameAnnouncer(role_set, arrangement, voice), voice
        deque(self.announcer.introducing(), 0)  # no name is recorded, so it settles on the seats' numbers

    @cached_property
    def phrases(self) -> list[Phrase]:
        return self.announcer.phrases(self.announcer.repertoire)

    @cached_property
    def fault(self) -> Message | None:
        line = self._voice.unrecorded(self.phrases)
        return Message("room.unrecorded", line=quoted(line)) if line else None

    async def fetch(self, packs: Packs, fetched: set[str]) -> None:
        """Fetch every file, and keep trying while one cannot be had. The page says why it cannot."""
        if self.fault:
            self.announcer.error = NarratorError(self.fault)
            return
        while not self.announcer.is_ready:
            try:
                at, size = 0, _FIRST_BATCH
                while at < len(self.phrases):
                    await self._voice.fetch(self.phrases[at : at + size], packs, fetched)
                    self.announcer.share = max(self.announcer.share, at / len(self.phrases))
                    at, size = at + size, min(2 * size, _LARGEST_BATCH)
                self.announcer.is_ready = True
            except OSError:
                await asyncio.sleep(_RETRY_SECONDS)


class ClipSource:
    """An AnnouncerSource for one room. It fetches for the latest game only."""

    def __init__(self, recordings: Recordings, packs: Packs) -> None:
        self._recordings, self._packs, self._fetched = recordings, packs, set[str]()
        self._voices: dict[object, SiteVoice] = {}  # only the latest
        self._next: NextGame | None = None
        self._fault: Message | None = None  # why the next game cannot be spoken
        self._fetching: asyncio.Task[None] | None = None
        self._restored: _Game | None = None  # a stored game, until the event loop is there to fetch for it

    def _game(self, role_set: RoleSet, arrangement: Arrangement) -> _Game:
        language, speed = role_set.language, role_set.sound.speed
        if (key := (language.source, speed, *language.pronounce.items())) not in self._voices:
            self._voices = {key: SiteVoice(self._recordings.get(language.source, {}), language, speed)}
        return _Game(role_set, arrangement, self._voices[key])

    async def announcer(self, role_set: RoleSet, arrangement: Arrangement) -> GameAnnouncer:
        if fault := (game := self._game(role_set, arrangement)).fault:
            raise RefusedError(fault)
        await asyncio.wait([self._fetch(game)], timeout=_QUICK_SECONDS)
        return game.announcer

    def blocking_announcer(self, role_set: RoleSet, arrangement: Arrangement) -> GameAnnouncer:
        self._restored = self._game(role_set, arrangement)
        return self._restored.announcer

    def lobby(self, number: str, game: NextGame) -> LobbySpeech:
        if game is not self._next:
            may_lack_lines = has_own_lines(game.role_set) or game.role_set.language.source not in self._recordings
            is_checked = game.is_playable and may_lack_lines
            self._next, self._fault = game, self._game(game.role_set, game.arrangement).fault if is_checked else None
        return LobbySpeech(by_number=True, fault=self._fault)

    def work_on(self, openings: Mapping[GameAnnouncer, Script], lobbies: Mapping[str, bool]) -> None:
        """Fetch for a stored game. A lobby needs nothing, since the page fetches the likeliest files first."""
        if self._restored:
            self._fetch(self._restored)

    def _fetch(self, game: _Game) -> asyncio.Task[None]:
        if self._fetching:
            self._fetching.cancel()
        self._restored, self._fetching = None, asyncio.ensure_future(game.fetch(self._packs, self._fetched))
        return self._fetching

    def download(self, role_set: RoleSet, wanted: bool) -> None:
        """Do nothing, since no lobby is offered a model."""

    def keep_only(self, announcers: Iterable[GameAnnouncer]) -> None:
        """Do nothing, since a clip takes memory only while the `Decoder` keeps it."""
