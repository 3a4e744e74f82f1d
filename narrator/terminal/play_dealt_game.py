"""A game whose deal the computer knows, from the welcome to the end. Each scene is drawn by its manner."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from narrator.engine.scenes import Manner
from narrator.session.session import Session
from narrator.terminal.scenes import listening, moderator_entry, night_calls, pass_around
from narrator.terminal.scenes.host_keys import Moved
from narrator.terminal.stage import welcome
from narrator.terminal.stage.dealt_game import Frame
from narrator.terminal.stage.presenter import Stage

_SCENES: dict[Manner, Callable[[Frame], None]] = {
    Manner.LISTEN: listening.listen,
    Manner.TURNS: pass_around.go_round,
    Manner.CALLS: night_calls.call_roles,
    Manner.KEYED: moderator_entry.key_in,
    Manner.END: listening.end,
}


def play(stage: Stage, session: Session, resumed: bool, notices: Sequence[str]) -> None:
    stage.prepare(session.arrangement)
    with stage.running(), stage.full_screen():
        welcome.show(stage, session, resumed, notices)
        frame, is_dark = Frame(stage, session, session.step if resumed else None), False
        frame.save()
        while True:
            scene = session.scene
            with suppress(Moved):
                if scene.night and not is_dark and scene.manner is not Manner.KEYED:
                    listening.wait_for_night(frame)
                _SCENES[scene.manner](frame)
                if scene.manner is Manner.END:
                    return
                session.go_on()
                frame.save()
            is_dark, frame.shows_roles = scene.night and session.scene.night, False
