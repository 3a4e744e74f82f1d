"""Mixing speech and ambience into samples. Speakers, files and phones all get their audio from here."""

from collections.abc import Iterable, Iterator

import numpy as np

from narrator.engine.cues import Wait
from narrator.sound.ambience import Ambience
from narrator.sound.generated_sounds import add, chime
from narrator.sound.samples import Samples, decibels, silence
from narrator.sound.timeline import CHIME_SECONDS, Timeline
from narrator.sound.timing import RATE, frames

BLOCK = 2 * RATE
_UNDER_SPEECH = decibels(-7)  # the bed's gain while a line is spoken
_DAY_FLOOR = decibels(-15)  # the bed's gain by day
_STEP = frames(0.002)  # gains move in steps this long, which is cheaper than one for each sample and sounds the same


class _GainCurve:
    """A gain that changes linearly between (position, gain) points."""

    def __init__(self, points: Iterable[tuple[int, float]]) -> None:
        self._at, self._gain = np.array(list(points)).T

    def __call__(self, position: int, count: int, held: bool) -> Samples:
        first, offset = divmod(position, _STEP)
        steps = np.arange(first, first + (1 if held else (offset + count) // _STEP + 1)) * _STEP
        gains = np.interp(steps, self._at, self._gain).astype(np.float32)
        return gains[:1] if gains.min() == gains.max() else np.repeat(gains, _STEP)[offset : offset + count]


def _gain_points(
    spans: Iterable[tuple[int, int]], ramp: int, inside: float, outside: float
) -> Iterator[tuple[int, float]]:
    """Yield the points of a curve that is `inside` within each span and `outside` elsewhere.

    The gain changes over `ramp` samples on either side of a span. Spans that nearly touch are joined.
    """
    joined: list[list[int]] = []
    for start, end in spans:
        if joined and start - joined[-1][1] <= 2 * ramp:
            joined[-1][1] = max(end, joined[-1][1])
        elif start < end:
            joined.append([start, end])
    yield -(2**40), outside
    for start, end in joined:
        yield from ((start - ramp, outside), (start, inside), (end, inside), (end + ramp, outside))


class Mixer:
    """A timeline with its ambience. It keeps no play position, so any part can be mixed in any order."""

    def __init__(self, timeline: Timeline, ambience: Ambience | None) -> None:
        self.timeline = timeline
        self._ambience = ambience
        self._sounds = list(timeline.clips)
        if ambience is None:
            return
        self._sounds += [(start, chime(CHIME_SECONDS)) for start in timeline.chimes]

        fade, edge = frames(2.5), frames(0.05)
        nights = [(-(2**30), 0)] if timeline.after_night else []
        for span in timeline.spans:
            if timeline.sections[span.section].night:
                already = span.start == 0 and timeline.after_night
                nights.append((span.start if already else max(span.start, fade), span.end))
        if timeline.sections[-1].night:
            nights.append((max(timeline.length, fade), 2**40))
        self._night = _GainCurve(_gain_points(nights, fade, 1, _DAY_FLOOR))
        self._duck = _GainCurve(
            _gain_points(((c.start, c.end) for c in timeline.captions), frames(0.25), _UNDER_SPEECH, 1)
        )
        waits = [(span, span.cue.cover) for span in timeline.spans if isinstance(span.cue, Wait)]
        self._covers = [
            (
                source,
                _GainCurve(_gain_points(((s.start + edge, s.end - edge) for s, c in waits if c is cover), edge, 1, 0)),
            )
            for cover, source in ambience.covers.items()
            if any(c is cover for _, c in waits)
        ]

    def mix(self, position: int, count: int, clock: int | None = None, held: bool = False) -> Samples:
        """Return `count` samples, starting at `position` in the timeline.

        `held` means that the narration is paused. The bed and the decoy sounds follow `clock`, the number of samples
        output so far, so they continue during a pause and differ when a call is repeated.
        """
        clock = position if clock is None else clock
        if self._ambience is None:
            out = silence(count)
        else:
            out = self._ambience.bed(clock, count)
            out *= self._night(position, count, held) * self._duck(position, count, held)
            for source, curve in self._covers:
                if (gain := curve(position, count, held)).any():
                    out += source(clock, count) * gain
        if not held:
            for start, sound in self._sounds:
                if start < position + count and position < start + len(sound):
                    add(out, start - position, sound)
        return out.clip(-1, 1, out=out)

    def blocks(self, start: int, end: int) -> Iterator[Samples]:
        """Yield the samples from `start` to `end` in short blocks, so that memory use does not grow with the length."""
        return (self.mix(at, min(BLOCK, end - at)) for at in range(start, end, BLOCK))
