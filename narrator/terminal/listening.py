"""The scenes in which the whole table listens: the news and the discussion, the wait for night, and the end."""

from narrator.engine.cues import Kind
from narrator.terminal import narration, screen
from narrator.terminal.frame import Frame
from narrator.terminal.keyboard import ENTER
from narrator.terminal.screen import ALERT, BLANK, BOLD, DIM, ENTER_KEY, Row, Screen, key

_ONE_COLUMN = 12  # players


def listen(frame: Frame) -> None:
    stage, session = frame.stage, frame.session
    for _ in frame.narrate(session.script()):
        if narration.counting_down(stage) or narration.section_now(stage).kind is Kind.VOTE:
            left = float(round(narration.time_left(stage) or 0))
            if left != session.left:
                session.left = left
                frame.save()


def wait_for_night(frame: Frame) -> None:
    words = frame.words
    today = [screen.text(words(line)) for line in frame.session.flow.board().news[-2:]]
    rows = [*today, BLANK, *frame.roll(), BLANK, screen.text(words.text("screen.computer-in-the-middle"), DIM)]
    narration.wait_for_enter(frame.stage, frame.screen(rows, [key(ENTER_KEY, "let-night-fall")]))


def end(frame: Frame) -> None:
    stage, script = frame.stage, frame.session.script()
    stage.play(script)

    def is_told() -> bool:
        return narration.section_now(stage).name == script[-1].name

    def draw() -> Screen:
        if not is_told():
            return frame.screen([narration.spoken(stage, 2)])
        return frame.screen([narration.spoken(stage, 2), *_cast(frame)], [key(ENTER_KEY, "read-the-story")])

    next(pressed for pressed in stage.keys(draw) if pressed == ENTER and is_told())


def _cast(frame: Frame) -> list[Row]:
    board, words = frame.session.flow.board(), frame.words
    width = 10 if len(board.seats) > _ONE_COLUMN else 40
    roles = [(f"  {screen.shortened(s.name, width)}: {words(s.role)}", BOLD if s.won else DIM) for s in board.seats]
    return [screen.text(words(board.note or ""), ALERT), BLANK, *screen.columns(roles, _ONE_COLUMN)]
