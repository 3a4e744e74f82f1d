"""Playing a game whose deal the computer knows, as in Village. A scene's `Manner` picks the function that plays it."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from narrator.engine.cues import Kind
from narrator.engine.scenes import Manner
from narrator.session.session import Session
from narrator.terminal.scenes import listening, moderator_entry, night_calls, pass_around
from narrator.terminal.scenes.host_keys import SceneChanged
from narrator.terminal.stage import welcome
from narrator.terminal.stage.dealt_game import DealtGame
from narrator.terminal.stage.presenter import Presenter

_SCENES: dict[Manner, Callable[[DealtGame], None]] = {
    Manner.LISTEN: listening.listen,
    Manner.TURNS: pass_around.take_turns,
    Manner.CALLS: night_calls.call_roles,
    Manner.KEYED: moderator_entry.enter_answers,
    Manner.END: listening.end,
}


def play(presenter: Presenter, session: Session, resumed: bool, notices: Sequence[str]) -> None:
    presenter.prepare(session.arrangement)
    with presenter.running(), presenter.full_screen():
        welcome.show(presenter, session, resumed, notices)
        game, is_dark = DealtGame(presenter, session, session.step if resumed else None), False
        game.save()
        while True:
            scene = session.scene
            if not (scene.script and scene.script[0].kind is Kind.LESSON):
                presenter.wait_for_speech()  # all of it, so that no delay can depend on who dies or what they were
            with suppress(SceneChanged):
                if scene.night and not is_dark and scene.manner is not Manner.KEYED:
                    listening.wait_for_night(game)
                _SCENES[scene.manner](game)
                if scene.manner is Manner.END:
                    return
                session.go_on()
                game.save()
            is_dark, game.shows_roles = scene.night and session.scene.night, False
