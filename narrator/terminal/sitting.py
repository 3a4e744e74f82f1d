"""A game that the computer deals, from the welcome to the end. Each scene is drawn by its manner."""

from collections.abc import Callable, Sequence

from narrator.engine.flow import Manner
from narrator.session.session import Session
from narrator.terminal import ballot, calls, listening, turns, welcome
from narrator.terminal.frame import Frame
from narrator.terminal.stage import Stage

_SCENES: dict[Manner, Callable[[Frame], None]] = {
    Manner.LISTEN: listening.listen,
    Manner.TURNS: turns.go_round,
    Manner.CALLS: calls.call_roles,
    Manner.BALLOT: ballot.take_votes,
}


def play(stage: Stage, session: Session, resumed: bool, notices: Sequence[str]) -> None:
    stage.prepare(session.arrangement)
    with stage.running(), stage.full_screen():
        welcome.show(stage, session, resumed, notices)
        frame = Frame(stage, session)
        frame.save()
        while play_scene := _SCENES.get(session.scene.manner):
            if session.scene.night:
                listening.wait_for_night(frame)
            play_scene(frame)
            session.go_on()
            frame.save()
        listening.end(frame)
