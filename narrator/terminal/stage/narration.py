"""The rows and keys that scenes show while the narrator speaks."""

import math

from narrator.engine.cues import Countdown, Kind, Purpose, Section, Wait
from narrator.engine.lessons import LESSON
from narrator.sound.controls import Control
from narrator.sound.timing import RATE
from narrator.terminal.device import screen
from narrator.terminal.device.keyboard import ENTER
from narrator.terminal.device.screen import ACCENT, ALERT, BLANK, BOLD, DIM, Key, Row, Screen, key
from narrator.terminal.stage.presenter import Presenter
from narrator.text import clock

CONTROLS = {
    "r": Control.REPEAT, "n": Control.NEXT, "v": Control.VOTE,
    "+": Control.LONGER, "=": Control.LONGER, "-": Control.SHORTER, "_": Control.SHORTER,
}  # fmt: skip


def title(presenter: Presenter, *parts: str) -> str:
    return "  ·  ".join((presenter.words(presenter.role_set.game.title), *parts))


def section_now(presenter: Presenter) -> Section:
    return presenter.player.timeline.section_at(presenter.player.position)


def spoken(presenter: Presenter, height: int = 3, style: str = BOLD) -> Row:
    """Return a row with the line that is being spoken, or was spoken last."""
    caption = presenter.player.timeline.caption_at(presenter.player.position)
    return screen.text(caption.text if caption else "", style, height)


def delay_bar(presenter: Presenter) -> Row:
    """Return a bar for the time left in the script's last section."""
    start, end = presenter.player.timeline.extent(len(presenter.player.timeline.sections) - 1)
    return screen.bar(max(0, end - presenter.player.position) / RATE, (end - start) / RATE)


def pause_bar(presenter: Presenter) -> Row:
    """Return a bar for the pause that is running, or a blank row during speech and the gaps between lines."""
    span = presenter.player.timeline.span_at(presenter.player.position)
    if isinstance(span.cue, Wait) and span.cue.purpose is not Purpose.GAP and not presenter.player.finished:
        return screen.bar((span.end - presenter.player.position) / RATE, span.cue.seconds)
    return BLANK


def time_left(presenter: Presenter) -> float | None:
    """Return the seconds of discussion that are left, or None if no discussion is running or still to come."""
    span, position = presenter.player.timeline.countdown(), presenter.player.position
    return (span.end - max(span.start, position)) / RATE if span and position < span.end else None


def counting_down(presenter: Presenter) -> bool:
    return isinstance(presenter.player.timeline.span_at(presenter.player.position).cue, Countdown)


def control_keys(presenter: Presenter) -> tuple[Key, ...]:
    repeat = (key("r", "repeat"),) if section_now(presenter).kind is not Kind.DISCUSSION else ()
    timer = (key("+/-", "thirty-seconds"), key("v", "vote-now")) if time_left(presenter) is not None else ()
    return (*repeat, key("n", "skip" if section_now(presenter).name == LESSON else "next"), *timer)


def countdown(presenter: Presenter) -> list[Row]:
    left = math.ceil(time_left(presenter) or 0)
    timeline, position = presenter.player.timeline, presenter.player.position
    caption = timeline.caption_at(position)
    line = spoken(presenter, 2) if caption and position < caption.end + 3 * RATE else screen.text("", height=2)
    return [
        line,
        *screen.big(clock(left), ALERT if left <= 30 else ACCENT),
        screen.headline(presenter.words.text("screen.time-left", time=clock(left)), DIM),
    ]


def wait_for_enter(presenter: Presenter, shown: Screen) -> None:
    next(pressed for pressed in presenter.keys(lambda: shown) if pressed == ENTER)
