"""The audio that the narrating device plays: a narration as one file, or the bed (the ambience) between two."""

import secrets
from dataclasses import dataclass, field, replace
from functools import cached_property

from narrator.engine.cues import Kind, Say, Section, Wait, announcement
from narrator.engine.flow import Data
from narrator.formats.role_set import BEDS, NO_AMBIENCE, Sound
from narrator.rooms.common.ports import NameSound
from narrator.sound.ambience import ambience
from narrator.sound.mixer import Mixer
from narrator.sound.timeline import Speech, Timeline, framed
from narrator.sound.timing import RATE
from narrator.speech.announcer import Announcer
from narrator.wording.language import Language

_BED_SECONDS = 20
_FAINT = 0.15  # too quiet to notice, but enough to keep a browser or a speaker from going to sleep


def address(key: str) -> str:
    return f"/api/audio/{key}.wav"


@dataclass(frozen=True)
class AudioTrack:
    """One audio file. Its samples are mixed only when a browser asks for them."""

    timeline: Timeline
    sound: Sound
    key: str = field(default_factory=lambda: secrets.token_hex(12))  # names it in its URL, and seeds its ambience

    @classmethod
    def ambience_loop(cls, sound: Sound, announcer: Announcer) -> "AudioTrack":
        """Make the bed that plays between narrations. It is faint, and not silent, if the room has no ambience."""
        if sound.ambience == NO_AMBIENCE:
            sound = replace(sound, ambience=BEDS[0], ambience_volume=_FAINT)
        return cls(announcer.timeline([announcement("bed", Wait(_BED_SECONDS))]), sound)

    @classmethod
    def of_a_name(cls, name: NameSound, sound: Sound) -> "AudioTrack":
        """Make the track in which a name is heard in the lobby, after time for a speaker to wake."""
        speech = Speech("", len(name.clip), ((0, name.clip),))
        return cls(Timeline(framed((announcement("name", Say("")),)), lambda _: speech), sound, name.key)

    @property
    def address(self) -> str:
        return address(self.key)

    @cached_property
    def mixer(self) -> Mixer:
        return Mixer(self.timeline, ambience(self.sound, int(self.key[:8], 16)))

    @cached_property
    def outline(self) -> Data:
        """The times of the track's calls, parts and countdown, with which a phone follows along by itself."""
        timeline = self.timeline
        extents = [[round(at / RATE, 2) for at in timeline.extent(n)] for n in range(len(timeline.sections))]
        sections = list(zip(timeline.sections, extents, strict=True))
        countdown = timeline.countdown()
        return {
            "length": timeline.length / RATE,
            "calls": [(section.name, *extent) for section, extent in sections if section.kind is Kind.CALL],
            "parts": [(start, _part(section)) for section, (start, _) in sections],
            "countdown": countdown and (countdown.start / RATE, countdown.end / RATE),
        }

    def lines_in(self, language: Language, announcer: Announcer) -> list[tuple[float, str]]:
        """Return each line's start time and caption, in a language that need not be the spoken one."""
        if language.source not in self._lines:
            self._lines[language.source] = [
                (round(each.start / RATE, 2), announcer.caption(each.say, language)) for each in self.timeline.captions
            ]
        return self._lines[language.source]

    @cached_property
    def _lines(self) -> dict[str, list[tuple[float, str]]]:
        return {}


def _part(section: Section) -> str:
    return "night" if section.night else section.kind.name.lower()
