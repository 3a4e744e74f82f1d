"""Turning a script's cues into captions and speech, in a role set's language and voice."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import takewhile
from pathlib import Path

from narrator.engine.cues import SPARE_LINES, Say, Section, announcement, says
from narrator.errors import NarratorError
from narrator.formats.role_set import RoleSet
from narrator.parsing.player_names import seat_names
from narrator.sound.timeline import Speech, Timeline
from narrator.sound.timing import Clip, frames
from narrator.speech import names
from narrator.speech.loaded_voice import LoadedVoice
from narrator.speech.pace import READING_PACE, gap, reading_time
from narrator.speech.sentences import split
from narrator.system.reporter import Reporter
from narrator.text import numbered
from narrator.wording.language import Language, Phrase

_PHRASE_GAP, _BREATH, _QUICK_BREATH = 0.18, 0.45, 0.25  # seconds between phrases, lines, and lines in quick style
KOKORO_PACE = 0.285  # seconds a word
SPARES = announcement("spares", *SPARE_LINES)  # a game needs these as well as its script


class Announcer:
    """Builds the timeline for a script. With no voice it is silent, and times each line at `pace` seconds a word."""

    def __init__(self, role_set: RoleSet, voice: LoadedVoice | None, pace: float = READING_PACE) -> None:
        self._language, self._speed, self.voice, self._pace = role_set.language, role_set.sound.speed, voice, pace
        self._breath = gap(_QUICK_BREATH if role_set.pacing.quick else _BREATH, self._speed)
        self._shown: Sequence[str] = ()
        self._spoken: tuple[str, ...] = ()
        self._untried: Sequence[Phrase] = ()  # the names, until it is known whether the voice can say them all
        self.name_phrases: Sequence[Phrase] = ()
        self.has_own_voice = isinstance(role_set.sound.voice, Path)
        self._line = cache(self._language.line)  # a screen asks for the readiness at every tick

    @classmethod
    def aloud(cls, role_set: RoleSet, reporter: Reporter) -> "Announcer":
        from narrator.speech.voice import Voice  # timing a script needs no engine and no decoder

        return cls(role_set, Voice(role_set.sound, role_set.language, reporter))

    def expect(self, players: Sequence[str]) -> None:
        """Set the players' names. They are spoken only if the voice can say them all; otherwise seat numbers are.

        They are tried when the first line that has one is prepared.
        """
        self._shown = () if tuple(players) == seat_names(len(players)) else players
        spoken = tuple(name if self.has_own_voice else names.as_spoken(self._language, name) for name in self._shown)
        self.name_phrases = names.phrases(self._language, spoken)
        sayable = len(self.name_phrases) == len(spoken) and self.voice is not None
        self._spoken, self._untried = (spoken, self.name_phrases) if sayable else ((), [])

    def introducing(self) -> Iterator[None]:
        """Try the expected names, in steps as `Voice.preparing` does."""
        if self.voice and (untried := self._untried):
            yield from self.voice.trying(untried)
            self._settle_names(all(map(self.voice.is_ready, untried)))

    def _try_names(self) -> None:
        if self.voice and self._untried:
            self._settle_names(self.voice.can_say(self._untried))

    def _settle_names(self, sayable: bool) -> None:
        self._spoken, self._untried = self._spoken if sayable else (), []

    @property
    def says_numbers(self) -> bool:
        """Whether the players have names but the voice calls them by seat number."""
        return self.voice is not None and bool(self._shown) and not self._spoken

    def labelled(self, player: str) -> str:
        """Return a player's name for a screen, with their seat number added if the voice says numbers."""
        return numbered(player, self._shown.index(player) + 1) if self.says_numbers else player

    def phrases(self, sections: Iterable[Section]) -> list[Phrase]:
        """List the phrases that these sections need, in order. Names that have not been tried are needed together."""
        return self._phrases(says(sections))

    def _phrases(self, lines: Iterable[Say]) -> list[Phrase]:
        phrases: list[Phrase] = []
        for say in dict.fromkeys(lines):
            phrases += (*(self._untried if say.seats else ()), *self._line(say, self._spoken).phrases)
        return list(dict.fromkeys(phrases))

    def needs_model(self, sections: Iterable[Section]) -> bool:
        """Check whether preparing these sections is slow, because a neural engine has to make some of their clips."""
        return self.voice is not None and self.voice.needs_model(self.phrases(sections))

    def download_size(self, sections: Iterable[Section]) -> int:
        """Return how many bytes `voice.download` must fetch for these sections to be spoken in the natural voice."""
        return self.voice.download_size(self.phrases(sections)) if self.voice else 0

    def readiness(self, sections: Iterable[Section]) -> float:
        """Return how much of these sections can be played with no wait, from 0 to 1. Only 1 means all of it."""
        if not (voice := self.voice) or not (phrases := self.phrases(sections)):
            return 1.0
        return sum(len(p.text) for p in phrases if voice.is_ready(p)) / sum(len(p.text) for p in phrases)

    def prepare(self, sections: Sequence[Section]) -> None:
        """Load or synthesise every clip for these sections, so that nothing stalls once eyes are shut."""
        if self.voice:
            if any(say.seats for say in says(sections)):
                self._try_names()
            self.voice.prepare(self.phrases((*sections, SPARES)))

    def preparing(self, sections: Iterable[Section]) -> Iterator[None]:
        """Prepare just these sections in their order, and yield after each slow step. This downloads nothing."""
        if not (voice := self.voice):
            return
        lines = list(says(sections))
        if self._untried and any(say.seats for say in lines):
            if voice.needs_model(self._untried):
                yield from voice.preparing(self._phrases(takewhile(lambda say: not say.seats, lines)))
            yield from self.introducing()
        yield from voice.preparing(self._phrases(lines))

    def _first_sentence(self, say: Say) -> list[Phrase]:
        """Return a phrase for a line's first sentence, if an engine makes it and its first phrase has several."""
        phrases = [] if say.seats or self.has_own_voice else self._phrases([say])
        parts = split(phrases[0].text) if phrases else []
        return [Phrase("", parts[0].strip())] if len(parts) > 1 else []

    def preparing_first_sentence(self, say: Say) -> Iterator[None]:
        """Prepare the start of a game's first line, so that it can be played while the rest is made."""
        if self.voice and not all(map(self.voice.is_ready, self._phrases([say]))):
            with suppress(NarratorError):  # the whole line meets the same trouble
                yield from self.voice.preparing(self._first_sentence(say))

    def first_sentence(self, say: Say) -> Speech | None:
        """Return the start of a line, if it has been prepared. The clip of the whole line starts with the same."""
        if not (voice := self.voice) or not (phrases := list(filter(voice.is_ready, self._first_sentence(say)))):
            return None
        clip = voice.clip(phrases[0])
        return Speech(self.caption(say, self._language), len(clip), ((0, clip),))

    def caption(self, say: Say, language: Language) -> str:
        """Return a line as it is shown. If the voice says seat numbers, each name is followed by what it says."""

        def shown(seat: int, player: str) -> str:
            if not (self.says_numbers and say.seats):
                return player
            return f"{player} ({language.line(Say('seat', ordinal=seat)).text})"

        return language.line(say, [shown(seat, player) for seat, player in enumerate(self._shown, 1)]).text

    def speak(self, say: Say) -> Speech:
        if say.seats:
            self._try_names()
        text = self.caption(say, self._language)
        if self.voice is None:
            return Speech(text, frames(reading_time(text, self._pace) / self._speed), (), self._breath)
        clips: list[tuple[int, Clip]] = []
        end = 0
        for phrase in self._line(say, self._spoken).phrases:
            start = end + gap(_PHRASE_GAP, self._speed) if clips else 0
            clips.append((start, self.voice.clip(phrase)))
            end = start + len(clips[-1][1])
        return Speech(text, end, tuple(clips), self._breath)

    def timeline(self, sections: Iterable[Section], after_night: bool = False) -> Timeline:
        return Timeline(sections, self.speak, after_night)
