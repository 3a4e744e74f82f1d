"""The opening of a game whose speech is still being made.

The lesson is played in pieces, each as long as its clips allow. Nothing after the lesson is played until every clip of
the game is there, since a stall at night could tell a secret.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from narrator.engine.cues import GETTING_READY, Kind, Say, Script, Section, Wait

WAITING: Script = (Section("waiting", Kind.LESSON, (GETTING_READY,)),)
SILENCE: Script = (Section("silence", Kind.LESSON, (Wait(0),)),)  # stands for a piece while no clip is ready


def lesson(script: Script) -> Script:
    """Return the sections that may be played before the whole game is ready."""
    return tuple(takewhile(lambda section: section.kind is Kind.LESSON and not section.night, script))


def cue_count(script: Script) -> int:
    return sum(len(section.cues) for section in script)


def skippable(script: Script) -> int:
    """Return how many cues a skip passes over: those of the lesson, up to the first line that must still be said."""
    cues = (cue for section in lesson(script) for cue in section.cues)
    return len(list(takewhile(lambda cue: not (isinstance(cue, Say) and cue.closing), cues)))


def without_first(count: int, script: Script) -> Script:
    """Return a script without its first `count` cues."""
    if not script or not count:
        return script
    first, later = script[0], script[1:]
    if count < len(first.cues):
        return replace(first, cues=first.cues[count:]), *later
    return without_first(count - len(first.cues), later)


def playable(script: Script, is_made: Callable[[Say], bool]) -> Script:
    """Return as much of a script's lesson as can be played without a break."""
    piece: list[Section] = []
    for section in lesson(script):
        cues = tuple(takewhile(lambda cue: not isinstance(cue, Say) or is_made(cue), section.cues))
        piece += [replace(section, cues=cues)] if cues else []
        if cues != section.cues:
            break
    return tuple(piece)
