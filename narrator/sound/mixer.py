"""The one place where samples are made, for a speaker, a file or a phone alike."""

from collections.abc import Iterable, Iterator

import numpy as np

from narrator.engine.cues import Wait
from narrator.sound.ambience import Ambience
from narrator.sound.generated_sounds import add, chime
from narrator.sound.samples import RATE, Samples, decibels, frames, silence
from narrator.sound.timeline import CHIME_SECONDS, Timeline

BLOCK = 2 * RATE
_UNDER_SPEECH = decibels(-7)
_DAY_FLOOR = decibels(-15)
_STEP = frames(0.002)  # gains move in steps this long, which is cheaper than one for each sample and sounds the same


class _Curve:
    """A gain that moves in straight lines between points."""

    def __init__(self, points: Iterable[tuple[int, float]]) -> None:
        self._at, self._gain = np.array(list(points)).T

    def __call__(self, position: int, count: int, held: bool) -> Samples:
        first, offset = divmod(position, _STEP)
        steps = np.arange(first, first + (1 if held else (offset + count) // _STEP + 1)) * _STEP
        gains = np.interp(steps, self._at, self._gain).astype(np.float32)
        return gains[:1] if gains.min() == gains.max() else np.repeat(gains, _STEP)[offset : offset + count]


def _during(spans: Iterable[tuple[int, int]], ramp: int, inside: float, outside: float) -> Iterator[tuple[int, float]]:
    """`inside` through each span, with a ramp on either side. Spans that nearly touch are joined."""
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
    """A timeline with its ambience. It keeps no position, so any stretch can be asked for in any order."""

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
        self._night = _Curve(_during(nights, fade, 1, _DAY_FLOOR))
        self._duck = _Curve(_during(((c.start, c.end) for c in timeline.captions), frames(0.25), _UNDER_SPEECH, 1))
        waits = [(span, span.cue.cover) for span in timeline.spans if isinstance(span.cue, Wait)]
        self._covers = [
            (source, _Curve(_during(((s.start + edge, s.end - edge) for s, c in waits if c is cover), edge, 1, 0)))
            for cover, source in ambience.covers.items()
            if any(c is cover for _, c in waits)
        ]

    def mix(self, position: int, count: int, clock: int | None = None, held: bool = False) -> Samples:
        """`count` samples from `position`.

        The bed and the decoys follow the output's `clock`, so they go on while the narration is `held`, and differ
        when a call is repeated.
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
        """A long stretch in short blocks, so that memory does not grow with it."""
        return (self.mix(at, min(BLOCK, end - at)) for at in range(start, end, BLOCK))
