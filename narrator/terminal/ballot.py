"""Keying in a show of hands, voter by voter."""

from narrator.engine.messages import RuleError
from narrator.engine.questions import Question
from narrator.terminal import screen
from narrator.terminal.frame import Frame
from narrator.terminal.keyboard import ENTER
from narrator.terminal.screen import BOLD, ENTER_KEY, SEAT_KEY, Screen, key
from narrator.terminal.seat_keys import SEAT_KEYS, seat_for, seat_list

_UNDO_KEYS = ("u", "\x7f", "\b")
_SKIP_KEY = "s"


def take_votes(frame: Frame) -> None:
    stage, session = frame.stage, frame.session
    for pressed in stage.keys(lambda: _draw(frame, session.next_question())):
        question = session.next_question()
        if pressed in _UNDO_KEYS:
            session.undo()
            frame.save()
        elif question is None:
            if pressed == ENTER:
                return
        elif value := question.default if pressed == _SKIP_KEY else seat_for(pressed, frame.players):
            try:
                session.answer(question.player, value)
                frame.save()
            except RuleError as error:
                stage.status = frame.words(error.reasons[0])


def _draw(frame: Frame, question: Question | None) -> Screen:
    words, flow = frame.words, frame.session.flow

    def entry(player: str) -> str:
        if player not in flow.answers:
            return player
        (target,) = flow.answers[player].values()
        is_seat = target in frame.players
        vote = f"[{SEAT_KEYS[frame.players.index(target)]}] {target}" if is_seat else words.text("key.skip")
        return f"{screen.shortened(player, 12)} → {vote}"

    asked = words(question.prompt) if question else words.text("screen.is-this-right")
    if note := flow.board().note:
        asked += f"  {words(note)}"
    entries = seat_list(frame.players, {p: entry(p) for p in frame.living}, question and question.player, lines=12)
    keys = [key(SEAT_KEY, "vote"), key(_SKIP_KEY, "skip")] if question else [key(ENTER_KEY, "confirm")]
    return frame.screen([screen.text(asked, BOLD, height=2), *entries], [*keys, key("u", "undo")])
