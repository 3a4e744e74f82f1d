"""The host's controls during narration, such as repeat and next. Each one replaces the cues that remain."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from narrator.engine.cues import REPEAT, Countdown, Cue, Kind, Say, Script, Section, Wait
from narrator.sound.timeline import LEAD_IN, Timeline
from narrator.sound.timing import RATE

STEP_SECONDS = 30
_LONGEST_DISCUSSION = 4 * 3600
_SHORT_PAUSE = Wait(0.3)  # after a line that was cut short


class Control(StrEnum):
    REPEAT = "repeat"
    NEXT = "next"
    LONGER = "longer"
    SHORTER = "shorter"
    VOTE = "vote"
    REWIND = "rewind"  # go back to the start of the line, after the sound was lost
    RECOVER = "recover"  # like REWIND, but at night tell everyone to close their eyes and repeat the call
    RESUME = "resume"  # like RECOVER, but it repeats only a call that is not over, and also works after the last word


def steer(control: Control, script: Script, timeline: Timeline, position: int) -> tuple[Timeline, int]:
    """Apply a control, and return the new timeline and position. They are unchanged if it does not apply here."""
    if control is Control.RESUME and timeline.section_at(position).night:
        return _Playhead(script, timeline, min(position, timeline.length - 1)).resume()
    if position >= timeline.length:
        return timeline, position
    now = _Playhead(script, timeline, position)
    match control:
        case Control.REPEAT:
            return now.repeat()
        case Control.NEXT:
            return now.next()
        case Control.VOTE:
            return now.vote()
        case Control.RECOVER if now.section.night:
            return now.recover()
        case Control.RECOVER | Control.RESUME | Control.REWIND:
            return now.rewind()
        case _:
            return now.extend(STEP_SECONDS if control is Control.LONGER else -STEP_SECONDS)


def _closing_cues(cues: Iterable[Cue]) -> tuple[Cue, ...]:
    """Return the cues that must play even when their section is skipped, such as "close your eyes"."""
    return tuple(cue for cue in cues if not isinstance(cue, Countdown) and cue.closing)


class _Playhead:
    """One position in a timeline. Each public method returns the timeline and position to continue from."""

    def __init__(self, script: Script, timeline: Timeline, position: int) -> None:
        self.script, self.timeline, self.position = script, timeline, position
        self.span = timeline.span_at(position)
        self.section = timeline.sections[self.span.section]
        self.rest = self.section.cues[self.span.index + 1 :]
        self.later = timeline.sections[self.span.section + 1 :]
        self.apology = self.section.resume
        self.close_your_eyes = (LEAD_IN, self.apology, Wait(2.0, closing=True))

    def _continue_with(self, cues: Iterable[Cue], later: Iterable[Section], position: int = 0) -> tuple[Timeline, int]:
        """Build a timeline that plays `cues` as the rest of this section, followed by the sections in `later`."""
        return self.timeline.rebuilt((replace(self.section, cues=tuple(cues)), *later), self.position), position

    def _from_the_start(self) -> tuple[Cue, ...]:
        """Return this section's cues from its start. A role's call gets a warning not to act twice."""
        same = (s for s in self.script if (s.name, s.kind) == (self.section.name, self.section.kind))
        whole = next(same, self.section).cues
        return (REPEAT, *whole) if self.section.kind is Kind.CALL else whole

    def repeat(self) -> tuple[Timeline, int]:
        if self.section.kind is Kind.DISCUSSION or self.apology in (self.span.cue, *self.rest):  # a repeat is due
            return self.timeline, self.position
        return self._continue_with(
            (_SHORT_PAUSE, *self._from_the_start(), *([] if self.later else [_SHORT_PAUSE])), self.later
        )

    def next(self) -> tuple[Timeline, int]:
        """Skip to the next section, or from the lines that open a discussion to its timer."""
        if timer := [index for index, cue in enumerate(self.rest) if isinstance(cue, Countdown)]:
            return self._continue_with(self.rest[timer[0] :], self.later)
        return self.skip(self.later)

    def skip(self, later: Iterable[Section]) -> tuple[Timeline, int]:
        """Play only this section's closing cues, then `later`. A closing line that has begun is not cut short."""
        if isinstance(self.span.cue, Say) and self.span.cue.closing:
            return self._continue_with(
                (self.span.cue, *_closing_cues(self.rest)), later, self.position - self.span.start
            )
        return self._continue_with(
            (_SHORT_PAUSE if isinstance(self.span.cue, Say) else Wait(0), *_closing_cues(self.rest)), later
        )

    def vote(self) -> tuple[Timeline, int]:
        """Skip to the vote, or past a time to speak that has no vote after it."""
        kinds = [section.kind for section in self.later]
        if Kind.VOTE not in kinds and Kind.DISCUSSION not in (self.section.kind, *kinds):
            return self.timeline, self.position
        at = kinds.index(Kind.VOTE) if Kind.VOTE in kinds else len(kinds)
        # At night, the players must first be told to open their eyes.
        dawn = (s for s in self.later[:at] if s.kind is Kind.ANNOUNCEMENT and not s.night and _closing_cues(s.cues))
        return self.skip((*(replace(s, cues=_closing_cues(s.cues)) for s in dawn), *self.later[at:]))

    def recover(self) -> tuple[Timeline, int]:
        return self._continue_with((*self.close_your_eyes, *self._from_the_start()), self.later)

    def resume(self) -> tuple[Timeline, int]:
        """Tell everyone to close their eyes, and then wake again whoever was still meant to be awake."""
        left = tuple(cue for cue in (self.span.cue, *self.rest) if cue not in (_SHORT_PAUSE, Wait(0)))
        if self.apology in left:  # it is about to be said anyway
            return self._continue_with((LEAD_IN, *left[left.index(self.apology) :]), self.later)
        if self.section.kind is Kind.DELAY:  # it belongs to the call before it
            return _Playhead(self.script, self.timeline, self.timeline.extent(self.span.section)[0] - 1).recover()
        is_dismissed = any(isinstance(cue, Say) for cue in _closing_cues(self._from_the_start()))
        if is_dismissed and _closing_cues(left) == left:
            return self._continue_with((*self.close_your_eyes, *left), self.later)
        return self.recover()

    def rewind(self) -> tuple[Timeline, int]:
        cue = self.span.cue
        if not isinstance(cue, Say):
            cue = replace(cue, seconds=(self.span.end - self.position) / RATE)
        return self._continue_with((LEAD_IN, cue, *self.rest), self.later)

    def extend(self, seconds: float) -> tuple[Timeline, int]:
        """Add `seconds`, which may be negative, to the discussion."""
        span = self.timeline.countdown()
        if span is None or not isinstance(span.cue, Countdown) or span.end <= self.position:
            return self.timeline, self.position
        left, total = (span.end - max(span.start, self.position)) / RATE + seconds, span.cue.total + seconds
        if total > _LONGEST_DISCUSSION or (left <= 0 and span != self.span):
            return self.timeline, self.position
        if span == self.span:
            return (
                self.skip(self.later)
                if left <= 0
                else self._continue_with((Countdown(left, total), *self.rest), self.later)
            )

        # Drop the line that announces the length, unless it has begun: the new length may have no clip ready.
        stale = {
            (s.section, s.index) for s in self.timeline.spans if s.start > self.position and _announces_length(s.cue)
        }
        sections = list(self.timeline.sections)
        cues = enumerate(sections[span.section].cues)
        kept = (Countdown(left, total) if i == span.index else cue for i, cue in cues if (span.section, i) not in stale)
        sections[span.section] = replace(sections[span.section], cues=tuple(kept))
        return self.timeline.rebuilt(sections, 0), self.position


def _announces_length(cue: Cue) -> bool:
    return isinstance(cue, Say) and cue.seconds > 0
