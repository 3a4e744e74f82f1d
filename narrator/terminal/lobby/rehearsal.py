"""The lobby's use of the voice: making the draft's speech in advance, and saying a name on request."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto

from narrator.engine.cues import Say, announcement
from narrator.engine.scenes import Arrangement
from narrator.errors import NarratorError
from narrator.formats.role_set import RoleSet
from narrator.sound.timeline import Speech, Timeline, framed
from narrator.speech.announcer import Announcer
from narrator.speech.download_policy import download_for
from narrator.speech.voice import Voice
from narrator.system.reporter import SilentReporter
from narrator.terminal.lobby.draft import Draft
from narrator.terminal.stage import speech_supply
from narrator.terminal.stage.presenter import Presenter

_SETTLE = 0.5  # seconds for which a draft must stay the same before its speech is made


class Hearing(Enum):
    """What became of the last name that the host asked to hear."""

    MAKING = auto()
    SAID = auto()
    UNSAYABLE = auto()
    NO_MODEL = auto()
    NO_RECORDING = auto()


class Rehearsal:
    """Speech that is made here reaches the game through the cache."""

    def __init__(self, presenter: Presenter, arranged: Callable[[RoleSet, Draft], Arrangement], draft: Draft) -> None:
        self.hearing = Hearing.SAID
        self.errand: Callable[[], object] | None = None  # what must be done with the lobby's screen closed
        self._presenter, self._arranged, self._background = presenter, arranged, presenter.speech.background
        self._seen, self._seen_at = draft, 0.0
        self._rehearsed = draft if draft.role_set is presenter.role_set else None
        self._naming: Announcer | None = None
        self._planning = self._making_ahead(draft)

    def hear(self, draft: Draft, name: str) -> None:
        """Say a name as soon as its clip is made. If that takes a download, leave it as an errand."""
        announcer = Announcer.aloud(draft.role_set, SilentReporter())
        announcer.expect([name])

        def make() -> None:
            self._naming, self._rehearsed, self._planning = announcer, None, self._making_ahead(self._seen)
            self._background.wish(announcer.introducing())

        def download() -> None:
            self.errand, reporter = None, self._presenter.reporter
            loud = Voice(draft.role_set.sound, draft.role_set.language, reporter)
            download_for(loud, announcer.name_phrases, reporter, ask_again=True)
            make()

        self.hearing = Hearing.MAKING
        if announcer.voice and announcer.voice.download_size(announcer.name_phrases):
            self.errand = download
        else:
            make()

    def work(self, draft: Draft) -> bool:
        """Follow the draft, and return whether there was anything to do."""
        if self._naming:
            if self._background.is_busy:
                return False
            self.hearing, self._naming = self._say(self._naming), None
            return True
        now = self._presenter.clock.now()
        if draft is not self._seen:
            self._seen, self._seen_at, self._planning = draft, now, self._making_ahead(draft)
        return draft is not self._rehearsed and now - self._seen_at > _SETTLE and next(self._planning, False)

    def _making_ahead(self, draft: Draft) -> Iterator[bool]:
        """Find out whether the draft has speech to make, in steps short enough for a key to come between them."""
        with suppress(NarratorError):  # it is refused with the reason if the host starts it
            announcer = Announcer.aloud(role_set := draft.finished(), SilentReporter())
            yield True
            sections = speech_supply.repertoire(announcer, role_set, self._arranged(role_set, draft))
            for section in sections:
                yield True
                if speech_supply.is_slow(announcer, (section,)):
                    self._background.wish(announcer.preparing(speech_supply.with_getting_ready(sections)))
                    break
        self._rehearsed = draft

    def _say(self, announcer: Announcer) -> Hearing:
        voice, player = announcer.voice, self._presenter.player
        assert isinstance(voice, Voice)
        if announcer.says_numbers:
            if announcer.has_own_voice:
                return Hearing.NO_RECORDING
            return Hearing.UNSAYABLE if voice.has_model or not announcer.name_phrases else Hearing.NO_MODEL
        clip = voice.clip(announcer.name_phrases[0])
        script = framed((announcement("name", Say("")),), player.lead_in)
        player.load(Timeline(script, lambda _: Speech("", len(clip), ((0, clip),))))
        return Hearing.SAID
