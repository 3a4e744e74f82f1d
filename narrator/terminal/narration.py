"""The screens and keys that both games use while the narrator speaks."""

import math
from collections.abc import Sequence

from narrator.engine.cues import Countdown, Kind, Purpose, Section, Wait
from narrator.files.role_set import GAMES
from narrator.sound.controls import Control
from narrator.sound.samples import RATE
from narrator.terminal import screen
from narrator.terminal.keyboard import ENTER
from narrator.terminal.screen import ACCENT, ALERT, BLANK, BOLD, DIM, MARKED, Row, Screen
from narrator.terminal.stage import Stage
from narrator.text import clock

CONTROLS = {
    "r": Control.REPEAT, "n": Control.NEXT, "v": Control.VOTE,
    "+": Control.LONGER, "=": Control.LONGER, "-": Control.SHORTER, "_": Control.SHORTER,
}  # fmt: skip
_CALL_LINES = 11


def title(stage: Stage, *parts: str) -> str:
    return "  ·  ".join((GAMES[stage.role_set.game], *parts))


def section_now(stage: Stage) -> Section:
    return stage.player.timeline.section_at(stage.player.position)


def spoken(stage: Stage, height: int = 3) -> Row:
    caption = stage.player.timeline.caption_at(stage.player.position)
    return screen.text(caption.text if caption else "", BOLD, height)


def pause_bar(stage: Stage) -> Row:
    span = stage.player.timeline.span_at(stage.player.position)
    if isinstance(span.cue, Wait) and span.cue.purpose is not Purpose.GAP and not stage.player.finished:
        return screen.bar((span.end - stage.player.position) / RATE, span.cue.seconds)
    return BLANK


def time_left(stage: Stage) -> float | None:
    """Of the discussion, if one is running or still to come."""
    span, position = stage.player.timeline.countdown(), stage.player.position
    return (span.end - max(span.start, position)) / RATE if span and position < span.end else None


def counting_down(stage: Stage) -> bool:
    return isinstance(stage.player.timeline.span_at(stage.player.position).cue, Countdown)


def control_keys(stage: Stage) -> tuple[tuple[str, str], ...]:
    repeat = (("r", "repeat"),) if section_now(stage).kind is not Kind.DISCUSSION else ()
    timer = (("+/-", "30 s"), ("v", "vote now")) if time_left(stage) is not None else ()
    return (*repeat, ("n", "next"), *timer)


def countdown(stage: Stage) -> list[Row]:
    left = math.ceil(time_left(stage) or 0)
    timeline, position = stage.player.timeline, stage.player.position
    caption = timeline.caption_at(position)
    line = spoken(stage, 2) if caption and position < caption.end + 3 * RATE else screen.text("", height=2)
    return [
        line,
        *screen.big(clock(left), ALERT if left <= 30 else ACCENT),
        screen.headline(f"{clock(left)} left", DIM),
    ]


def call_list(stage: Stage, calls: Sequence[Section], over: bool) -> list[Row]:
    """The night's calls, with those that are done dimmed and the present one marked."""
    now = section_now(stage)
    names = [call.name for call in calls]
    present = names.index(now.name) if now.kind is Kind.CALL else None
    done = present if present is not None else len(calls) * over
    items = [
        (f"> {heading} ", MARKED) if number == present else (f"  {heading}", DIM if number < done else "")
        for number, heading in enumerate(map(stage.role_set.heading, calls))
    ]
    first = max(0, min(done - _CALL_LINES, len(items) - 3 * _CALL_LINES))
    return screen.columns(items[first : first + 3 * _CALL_LINES], _CALL_LINES)


def wait_for_enter(stage: Stage, shown: Screen) -> None:
    next(key for key in stage.keys(lambda: shown) if key == ENTER)


def welcome(stage: Stage, layout: Sequence[tuple[str, str]], instruction: str, notices: Sequence[str]) -> None:
    """What to lay out, and how to deal."""
    role_set = stage.role_set
    rows = [screen.labelled(*row) for row in layout]
    if role_set.names:
        rows.append(screen.labelled("Seats, clockwise", screen.seated(role_set.names, role_set.names)))
    warnings = (screen.text(notice[0].upper() + notice[1:], ALERT) for notice in notices)
    shown = (*rows, BLANK, screen.text(instruction, BOLD), BLANK, *warnings)
    wait_for_enter(stage, Screen(title(stage, role_set.title), shown, (("Enter", "start"),)))
