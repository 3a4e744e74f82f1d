"""A script laid out in time. Every position is a count of samples, so pauses are exact and need no sleeping."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from narrator.engine.cues import Countdown, Cue, Say, Script, Section, Wait
from narrator.sound.timing import Clip, frames

LEAD_IN = Wait(2.0)  # a Bluetooth speaker can take 1.5 s to wake
_TAIL = Wait(1.0, closing=True)
CHIME_SECONDS = 1.0


@dataclass(frozen=True)
class Speech:
    """One spoken line, with its text and audio."""

    text: str
    length: int
    clips: tuple[tuple[int, Clip], ...]  # (offset, clip) pairs
    breath: int = 0  # the pause to add when another line comes straight after this one


@dataclass(frozen=True)
class Span:
    """The start and end of one cue."""

    start: int
    end: int
    section: int
    index: int  # the cue's index within its section
    cue: Cue


@dataclass(frozen=True)
class Caption:
    """The text of one spoken line, with its start and end."""

    start: int
    end: int
    text: str
    say: Say


def framed(script: Script, lead_in: float = LEAD_IN.seconds) -> Script:
    """Return the script with a pause after its last word and one of `lead_in` seconds before its first."""
    sections = list(script)
    if lead_in:
        sections[0] = replace(sections[0], cues=(Wait(lead_in), *sections[0].cues))
    sections[-1] = replace(sections[-1], cues=(*sections[-1].cues, _TAIL))
    return tuple(sections)


class Timeline:
    """The positions of a script's cues, captions, clips and chimes. `speak` supplies the audio for each line."""

    def __init__(self, sections: Iterable[Section], speak: Callable[[Say], Speech], after_night: bool = False) -> None:
        self.sections = tuple(sections)
        self.after_night = after_night  # whether the background sound starts at its night level, with no fade
        self.spans: list[Span] = []
        self.captions: list[Caption] = []
        self.clips: list[tuple[int, Clip]] = []
        self.chimes: list[int] = []
        self.length = 0
        self._speak = speak
        cues = [(s, i, cue) for s, section in enumerate(self.sections) for i, cue in enumerate(section.cues)]
        for (section, index, cue), following in zip(cues, [*cues[1:], None], strict=True):
            length = self._place(cue, then_speech=following is not None and isinstance(following[2], Say))
            self.spans.append(Span(self.length, self.length + length, section, index, cue))
            self.length += length

    def _place(self, cue: Cue, then_speech: bool) -> int:
        """Add a cue's speech and chimes at the end of the timeline, and return the cue's length."""
        if isinstance(cue, Say):
            speech = self._say(cue, self.length)
            return speech.length + speech.breath * then_speech
        if isinstance(cue, Countdown):
            for left, warning in cue.warnings():
                start = self.length + frames(cue.seconds - left)
                self.chimes.append(start - frames(CHIME_SECONDS))
                self._say(warning, start)
        return frames(cue.seconds)

    def _say(self, say: Say, start: int) -> Speech:
        speech = self._speak(say)
        self.captions.append(Caption(start, start + speech.length, speech.text, say))
        self.clips += [(start + offset, clip) for offset, clip in speech.clips]
        return speech

    def rebuilt(self, sections: Iterable[Section], position: int) -> "Timeline":
        """Return a timeline of other sections in the same voice, to take over from this one at `position`."""
        return Timeline(sections, self._speak, self.section_at(position).night)

    @property
    def lead_in(self) -> int:
        """The length of the quiet at the start in which a speaker wakes, or 0 if there is none."""
        return self.spans[0].end if self.spans[0].cue == LEAD_IN else 0

    def already_heard(self, sentence: Speech) -> int:
        """Return how much of the first line to skip, after its first sentence has been played by itself.

        It is nothing if the line now begins otherwise, as it does when another voice has had to make it.
        """
        clip, heard = self.clips[0][1], sentence.clips[0][1][:]
        return len(heard) if len(clip) >= len(heard) and abs(clip[: len(heard)] - heard).max() < 0.01 else 0

    def span_at(self, position: int) -> Span:
        return self.spans[max(0, bisect_right(self.spans, position, key=lambda span: span.start) - 1)]

    def section_at(self, position: int) -> Section:
        return self.sections[self.span_at(position).section]

    def caption_at(self, position: int) -> Caption | None:
        """Return the line that is being spoken or was spoken last, or None before the first line."""
        index = bisect_right(self.captions, position, key=lambda caption: caption.start)
        return self.captions[index - 1] if index else None

    def extent(self, section: int) -> tuple[int, int]:
        """Return the start and end of the section with this index."""
        spans = [span for span in self.spans if span.section == section]
        return spans[0].start, spans[-1].end

    def countdown(self) -> Span | None:
        return next((span for span in self.spans if isinstance(span.cue, Countdown)), None)
