"""Turning a script's cues into captions and speech, in a role set's language and voice."""

import re
from collections.abc import Iterable, Sequence

from narrator.engine.cues import SPARE_LINES, Say, Section, says
from narrator.formats.role_set import RoleSet
from narrator.parsing.player_names import seat_names
from narrator.sound.samples import Samples, frames
from narrator.sound.timeline import Speech, Timeline
from narrator.speech.pace import gap
from narrator.speech.voice import Voice
from narrator.system.reporter import Reporter
from narrator.text import numbered
from narrator.wording.language import Language

_PHRASE_GAP, _BREATH, _QUICK_BREATH = 0.18, 0.45, 0.25  # seconds between phrases, lines, and lines in quick style
READING_PACE, KOKORO_PACE = 0.33, 0.255  # seconds a word


class Announcer:
    """Builds the timeline for a script. With no voice it is silent, and times each line at `pace` seconds a word."""

    def __init__(self, role_set: RoleSet, voice: Voice | None, pace: float = READING_PACE) -> None:
        self._language, self._speed, self._voice, self._pace = role_set.language, role_set.sound.speed, voice, pace
        self._breath = gap(_QUICK_BREATH if role_set.pacing.quick else _BREATH, self._speed)
        self._shown: Sequence[str] = ()
        self._spoken: Sequence[str] = ()

    @classmethod
    def aloud(cls, role_set: RoleSet, reporter: Reporter) -> "Announcer":
        return cls(role_set, Voice(role_set.sound, role_set.language, reporter))

    def introduce(self, players: Sequence[str]) -> None:
        """Set the players' names. They are spoken only if the voice can say them all; otherwise seat numbers are."""
        self._shown = () if tuple(players) == seat_names(len(players)) else players
        lines = (self._language.line(Say("verdict.winners", seats=(s,)), self._shown) for s in range(len(self._shown)))
        names = [phrase for line in lines for phrase in line.phrases if phrase.name.startswith("name-")]
        sayable = len(names) == len(players) and self._voice is not None and self._voice.can_say(names)
        self._spoken = self._shown if sayable else ()

    @property
    def says_numbers(self) -> bool:
        """Whether the players have names but the voice calls them by seat number."""
        return self._voice is not None and bool(self._shown) and not self._spoken

    def labelled(self, player: str) -> str:
        """Return a player's name for a screen, with their seat number added if the voice says numbers."""
        return numbered(player, self._shown.index(player) + 1) if self.says_numbers else player

    def prepare(self, sections: Iterable[Section]) -> None:
        """Load or synthesise every clip for these sections, so that nothing stalls once eyes are shut."""
        if self._voice:
            lines = (self._language.line(say, self._spoken) for say in (*says(sections), *SPARE_LINES))
            self._voice.prepare(phrase for line in lines for phrase in line.phrases)

    def caption(self, say: Say, language: Language) -> str:
        """Return a line as it is shown. If the voice says seat numbers, each name is followed by what it says."""

        def shown(seat: int, player: str) -> str:
            if self.labelled(player) == player:
                return player
            return f"{player} ({language.line(Say('seat', ordinal=seat)).text})"

        return language.line(say, [shown(seat, player) for seat, player in enumerate(self._shown, 1)]).text

    def speak(self, say: Say) -> Speech:
        text = self.caption(say, self._language)
        if self._voice is None:
            return Speech(
                text, frames((0.3 + self._pace * len(re.findall(r"\S{1,12}", text))) / self._speed), (), self._breath
            )
        clips: list[tuple[int, Samples]] = []
        end = 0
        for phrase in self._language.line(say, self._spoken).phrases:
            start = end + gap(_PHRASE_GAP, self._speed) if clips else 0
            clips.append((start, self._voice.clip(phrase)))
            end = start + len(clips[-1][1])
        return Speech(text, end, tuple(clips), self._breath)

    def timeline(self, sections: Iterable[Section], after_night: bool = False) -> Timeline:
        return Timeline(sections, self.speak, after_night)
