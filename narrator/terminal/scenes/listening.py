"""The scenes in which the whole table listens: the news and the discussion, the wait for night, and the end."""

import math
from collections.abc import Iterator

from narrator.engine.cues import Kind
from narrator.terminal.device import screen
from narrator.terminal.device.keyboard import ENTER
from narrator.terminal.device.screen import ALERT, BLANK, BOLD, DIM, ENTER_KEY, Row, Screen, key
from narrator.terminal.scenes import host_keys
from narrator.terminal.stage import narration
from narrator.terminal.stage.dealt_game import Frame
from narrator.text import clock

_ONE_COLUMN = 12  # players
_UNDER_THE_CLOCK = 5  # lines


def narrate(frame: Frame, with_asides: bool = True) -> Iterator[None]:
    """Play the scene's script on the public screen, yielding at every tick."""
    stage = frame.stage

    def draw() -> Screen:
        keys = [*narration.control_keys(stage), *(host_keys.keys(frame) if with_asides else ())]
        talking = narration.section_now(stage).kind is Kind.DISCUSSION
        if frame.overview:
            left = frame.words.text("screen.time-left", time=clock(math.ceil(narration.time_left(stage) or 0)))
            return frame.screen([screen.text(left * talking, BOLD), narration.spoken(stage, 2), *frame.roster()], keys)
        rows = narration.countdown(stage) if talking else [narration.spoken(stage), BLANK]
        return frame.screen([*rows, *frame.roll(_UNDER_THE_CLOCK if talking else 12)], keys)

    if not (script := frame.session.script()):
        return
    stage.play(script)
    for pressed in stage.keys(draw):
        if pressed in narration.CONTROLS:
            stage.steer(narration.CONTROLS[pressed])
        elif with_asides:
            host_keys.press(frame, pressed)
        if stage.player.finished:
            return
        yield


def listen(frame: Frame) -> None:
    stage, session = frame.stage, frame.session
    for _ in narrate(frame):
        if narration.counting_down(stage) or narration.section_now(stage).kind is Kind.VOTE:
            left = float(round(narration.time_left(stage) or 0))
            if left != session.left:
                session.left = left
                frame.save()


def wait_for_night(frame: Frame) -> None:
    words = frame.words

    def draw() -> Screen:
        today = [screen.text(words(line)) for line in frame.session.dealt.board().news]
        rows = [*today, BLANK, *frame.roll(), BLANK, screen.text(words.text("screen.computer-in-the-middle"), DIM)]
        return frame.screen(rows, [key(ENTER_KEY, "let-night-fall"), *host_keys.keys(frame)])

    for pressed in frame.stage.keys(draw):
        if pressed == ENTER:
            return
        host_keys.press(frame, pressed)


def end(frame: Frame) -> None:
    stage, script = frame.stage, frame.session.script()
    stage.play(script)

    def is_told() -> bool:
        return narration.section_now(stage).name == script[-1].name

    def draw() -> Screen:
        if not is_told():
            return frame.screen([narration.spoken(stage, 2)], host_keys.keys(frame))
        keys = [key(ENTER_KEY, "read-the-story"), *host_keys.keys(frame)]
        return frame.screen([narration.spoken(stage, 2), *_cast(frame)], keys)

    for pressed in stage.keys(draw):
        if pressed == ENTER and is_told():
            return
        host_keys.press(frame, pressed)


def _cast(frame: Frame) -> list[Row]:
    board, words = frame.session.dealt.board(), frame.words
    width = 10 if len(board.seats) > _ONE_COLUMN else 40
    roles = []
    for seat in board.seats:
        name = words.text("label", text=screen.shortened(words(seat.name), width))
        roles.append((f"{'*' if seat.won else ' '} {name} {words(seat.role)}", BOLD if seat.won else DIM))
    anyone = any(seat.won for seat in board.seats)
    headline = words.text("screen.starred" if anyone else "full-stop", text=board.note or "")
    return [screen.text(headline, ALERT), BLANK, *screen.columns(roles, _ONE_COLUMN)]
