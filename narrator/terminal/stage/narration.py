"""The screens and keys that every scene uses while the narrator speaks."""

import math

from narrator.engine.cues import Countdown, Kind, Purpose, Section, Wait
from narrator.sound.controls import Control
from narrator.sound.samples import RATE
from narrator.terminal.device import screen
from narrator.terminal.device.keyboard import ENTER
from narrator.terminal.device.screen import ACCENT, ALERT, BLANK, BOLD, DIM, Key, Row, Screen, key
from narrator.terminal.stage.presenter import Stage
from narrator.text import clock

CONTROLS = {
    "r": Control.REPEAT, "n": Control.NEXT, "v": Control.VOTE,
    "+": Control.LONGER, "=": Control.LONGER, "-": Control.SHORTER, "_": Control.SHORTER,
}  # fmt: skip


def title(stage: Stage, *parts: str) -> str:
    return "  ·  ".join((stage.words(stage.role_set.game.title), *parts))


def section_now(stage: Stage) -> Section:
    return stage.player.timeline.section_at(stage.player.position)


def spoken(stage: Stage, height: int = 3, style: str = BOLD) -> Row:
    caption = stage.player.timeline.caption_at(stage.player.position)
    return screen.text(caption.text if caption else "", style, height)


def delay_bar(stage: Stage) -> Row:
    start, end = stage.player.timeline.extent(len(stage.player.timeline.sections) - 1)
    return screen.bar(max(0, end - stage.player.position) / RATE, (end - start) / RATE)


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


def control_keys(stage: Stage) -> tuple[Key, ...]:
    repeat = (key("r", "repeat"),) if section_now(stage).kind is not Kind.DISCUSSION else ()
    timer = (key("+/-", "thirty-seconds"), key("v", "vote-now")) if time_left(stage) is not None else ()
    return (*repeat, key("n", "next"), *timer)


def countdown(stage: Stage) -> list[Row]:
    left = math.ceil(time_left(stage) or 0)
    timeline, position = stage.player.timeline, stage.player.position
    caption = timeline.caption_at(position)
    line = spoken(stage, 2) if caption and position < caption.end + 3 * RATE else screen.text("", height=2)
    return [
        line,
        *screen.big(clock(left), ALERT if left <= 30 else ACCENT),
        screen.headline(stage.words.text("screen.time-left", time=clock(left)), DIM),
    ]


def wait_for_enter(stage: Stage, shown: Screen) -> None:
    next(pressed for pressed in stage.keys(lambda: shown) if pressed == ENTER)
