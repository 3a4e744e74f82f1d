"""A game at one computer, from the welcome to the last round. Each scene is drawn by its manner."""

from collections.abc import Callable, Sequence

from narrator.engine.cues import Kind
from narrator.engine.flow import Manner
from narrator.session.session import Session
from narrator.terminal import ballot, calls, following, listening, narration, prompts, screen, turns
from narrator.terminal.frame import Frame
from narrator.terminal.refereeing import Refereeing
from narrator.terminal.screen import ALERT, BLANK, BOLD, ENTER_KEY, Screen, key
from narrator.terminal.stage import Stage

_SCENES: dict[Manner, Callable[[Frame], None]] = {
    Manner.LISTEN: listening.listen,
    Manner.TURNS: turns.go_round,
    Manner.CALLS: calls.call_roles,
    Manner.BALLOT: ballot.take_votes,
}


class Sitting:
    def __init__(self, stage: Stage, session: Session) -> None:
        self._stage, self.session = stage, session
        role_set, arrangement = stage.role_set, session.arrangement
        if arrangement.refereed:
            stage.announcer.introduce(role_set.players)
        stage.announcer.prepare(role_set.deck.repertoire(role_set.pacing, arrangement))

    def play(self, resumed: bool, notices: Sequence[str]) -> None:
        stage = self._stage
        with stage.running():
            with stage.full_screen():
                if stage.terminal:
                    self._welcome(resumed, notices)
                again = self._scenes()
            while again or self._refereed():
                self.session = Session.begin(stage.role_set, self.session.arrangement._replace(lesson=False))
                with stage.full_screen():
                    again = self._scenes()

    def _scenes(self) -> bool:
        """Play those that take the whole screen, and say whether the table asked for another round."""
        session = self.session
        frame = Frame(self._stage, session)
        frame.save()
        while play_scene := _SCENES.get(session.scene.manner):
            if session.scene.night:
                listening.wait_for_night(frame)
            play_scene(frame)
            session.go_on()
            frame.save()
        if session.scene.manner is Manner.END:
            listening.end(frame)
            return False
        return following.follow(self._stage, session)

    def _refereed(self) -> bool:
        """Ask for the verdict, if the game has come to that, and say whether the table wants another round."""
        stage = self._stage
        if self.session.scene.manner is not Manner.INQUIRY:
            return False
        Refereeing(stage, self.session).run()
        return bool(stage.terminal and prompts.confirm(stage.words.text("typing.another-round"), stage.words))

    def _welcome(self, resumed: bool, notices: Sequence[str]) -> None:
        """What to lay out, and how to deal."""
        stage, session = self._stage, self.session
        role_set, words, layout = stage.role_set, stage.words, stage.role_set.deck.layout()
        real_cards = role_set.game.real_cards or session.arrangement.real_cards
        if resumed:
            instruction = "welcome.resume"
        elif not real_cards:
            instruction = "welcome.computer-deals"
        else:
            instruction = "welcome.dealt" if session.scene.script[0].kind is Kind.LESSON else "welcome.dealt-and-seen"
        rows = [screen.labelled(words(label), words(text)) for label, text in (layout if real_cards else layout[:1])]
        if role_set.names:
            rows.append(screen.labelled(words.text("welcome.seats"), screen.seated(role_set.names, role_set.names)))
        warnings = (screen.text(words.text("capital", text=notice), ALERT) for notice in notices)
        shown = (*rows, BLANK, screen.text(words.text(instruction), BOLD), BLANK, *warnings)
        narration.wait_for_enter(
            stage, Screen(narration.title(stage, role_set.title), shown, (key(ENTER_KEY, "start"),))
        )
