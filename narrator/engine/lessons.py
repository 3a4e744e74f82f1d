"""A lesson explains some of a deck's topics before the night, in place of the game's usual opening."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from narrator.engine.cues import Countdown, Cue, Kind, Say, Script, Section

LESSON = "lesson"  # the name of the lesson's section
INTRODUCTION = Say("lesson.new")
WITH_THE_VILLAGE, IN_ANOTHER_WAY = Say("lesson.village"), Say("lesson.others")  # headings for roles that win alike
ASK_THE_HOST = Say("opening.house")


class Topic(NamedTuple):
    """One thing that a table must know to play a deck, such as a role, a goal or a mark."""

    id: str  # the same in every deck of the game. Rooms store it
    lines: tuple[Say, ...]
    roles: tuple[str, ...] = ()  # the roles that cannot be explained without it


def of_role(role: str, *lines: Say) -> Topic:
    return Topic(f"role.{role}", lines, (role,))


def like(model: str) -> Say:
    """Return the line that follows a role's lesson, to say that a house role plays like it."""
    return Say("lesson.house-alike", role=model)


def section(topics: Iterable[Topic], *ending: Cue) -> Script:
    """Return the lesson on these topics, if there are any. A line that several of them share is said once."""
    lines = dict.fromkeys(line for topic in topics for line in topic.lines)
    return (Section(LESSON, Kind.LESSON, (INTRODUCTION, *lines, *ending)),) if lines else ()


def without_opening(script: Script) -> Script:
    """Return a script without its opening's explanations. The cues that even a skip would keep stay."""
    if script[0].kind is not Kind.LESSON:
        return script
    kept = tuple(cue for cue in script[0].cues if not isinstance(cue, Countdown) and cue.closing)
    return (replace(script[0], cues=kept), *script[1:]) if kept else script[1:]
