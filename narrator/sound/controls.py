"""What a host's key does to the narration: each control replaces the cues that remain."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from narrator.engine.cues import REPEAT, RESUME, Countdown, Cue, Kind, Say, Script, Section, Wait
from narrator.sound.samples import RATE
from narrator.sound.timeline import LEAD_IN, Timeline

STEP_SECONDS = 30
_LONGEST_DISCUSSION = 4 * 3600
_BEAT = Wait(0.3)  # after a line that was cut short


class Control(StrEnum):
    REPEAT = "repeat"
    NEXT = "next"
    LONGER = "longer"
    SHORTER = "shorter"
    VOTE = "vote"
    REWIND = "rewind"  # after sound was lost: to the start of the line
    RECOVER = "recover"  # the same, but at night eyes are shut again and the call is repeated


def steer(control: Control, script: Script, timeline: Timeline, position: int) -> tuple[Timeline, int]:
    """The timeline and position to go on with, unchanged if the control means nothing here."""
    if position >= timeline.length:
        return timeline, position
    now = _Moment(script, timeline, position)
    match control:
        case Control.REPEAT:
            return now.repeat()
        case Control.NEXT:
            return now.next()
        case Control.VOTE:
            return now.vote()
        case Control.RECOVER if now.section.night:
            return now.recover()
        case Control.RECOVER | Control.REWIND:
            return now.rewind()
        case _:
            return now.extend(STEP_SECONDS if control is Control.LONGER else -STEP_SECONDS)


def _closing(cues: Iterable[Cue]) -> tuple[Cue, ...]:
    return tuple(cue for cue in cues if not isinstance(cue, Countdown) and cue.closing)


class _Moment:
    def __init__(self, script: Script, timeline: Timeline, position: int) -> None:
        self.script, self.timeline, self.position = script, timeline, position
        self.span = timeline.span_at(position)
        self.section = timeline.sections[self.span.section]
        self.rest = self.section.cues[self.span.index + 1 :]
        self.later = timeline.sections[self.span.section + 1 :]

    def _then(self, cues: Iterable[Cue], later: Iterable[Section], position: int = 0) -> tuple[Timeline, int]:
        return self.timeline.rebuilt((replace(self.section, cues=tuple(cues)), *later), self.position), position

    def _again(self) -> tuple[Cue, ...]:
        same = (s for s in self.script if (s.name, s.kind) == (self.section.name, self.section.kind))
        whole = next(same, self.section).cues
        return (REPEAT, *whole) if self.section.kind is Kind.CALL else whole

    def repeat(self) -> tuple[Timeline, int]:
        if self.section.kind is Kind.DISCUSSION or RESUME in (self.span.cue, *self.rest):  # a repeat is on its way
            return self.timeline, self.position
        return self._then((_BEAT, *self._again(), *([] if self.later else [_BEAT])), self.later)

    def next(self) -> tuple[Timeline, int]:
        """What comes after the lines that open a discussion is its timer."""
        if timer := [index for index, cue in enumerate(self.rest) if isinstance(cue, Countdown)]:
            return self._then(self.rest[timer[0] :], self.later)
        return self.skip(self.later)

    def skip(self, later: Iterable[Section]) -> tuple[Timeline, int]:
        if isinstance(self.span.cue, Say) and self.span.cue.closing:
            return self._then((self.span.cue, *_closing(self.rest)), later, self.position - self.span.start)
        return self._then((_BEAT if isinstance(self.span.cue, Say) else Wait(0), *_closing(self.rest)), later)

    def vote(self) -> tuple[Timeline, int]:
        kinds = [section.kind for section in self.later]
        if Kind.VOTE not in kinds and self.section.kind is not Kind.DISCUSSION:
            return self.timeline, self.position
        at = kinds.index(Kind.VOTE) if Kind.VOTE in kinds else len(kinds)
        # Shut eyes must be opened first.
        dawn = (s for s in self.later[:at] if s.kind is Kind.ANNOUNCEMENT and not s.night and _closing(s.cues))
        return self.skip((*(replace(s, cues=_closing(s.cues)) for s in dawn), *self.later[at:]))

    def recover(self) -> tuple[Timeline, int]:
        return self._then((LEAD_IN, RESUME, Wait(2.0, closing=True), *self._again()), self.later)

    def rewind(self) -> tuple[Timeline, int]:
        cue = self.span.cue
        if not isinstance(cue, Say):
            cue = replace(cue, seconds=(self.span.end - self.position) / RATE)
        return self._then((LEAD_IN, cue, *self.rest), self.later)

    def extend(self, seconds: float) -> tuple[Timeline, int]:
        span = self.timeline.countdown()
        if span is None or not isinstance(span.cue, Countdown) or span.end <= self.position:
            return self.timeline, self.position
        left, total = (span.end - max(span.start, self.position)) / RATE + seconds, span.cue.total + seconds
        if total > _LONGEST_DISCUSSION or (left <= 0 and span != self.span):
            return self.timeline, self.position
        if span == self.span:
            return self.skip(self.later) if left <= 0 else self._then((Countdown(left, total), *self.rest), self.later)

        # The length is no longer announced, unless that has begun: only the first length is sure to have a clip.
        stale = {(s.section, s.index) for s in self.timeline.spans if s.start > self.position and _tells_length(s.cue)}
        sections = list(self.timeline.sections)
        cues = enumerate(sections[span.section].cues)
        kept = (Countdown(left, total) if i == span.index else cue for i, cue in cues if (span.section, i) not in stale)
        sections[span.section] = replace(sections[span.section], cues=tuple(kept))
        return self.timeline.rebuilt(sections, 0), self.position


def _tells_length(cue: Cue) -> bool:
    return isinstance(cue, Say) and cue.seconds > 0
