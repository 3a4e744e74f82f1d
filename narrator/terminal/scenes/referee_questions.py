"""The referee's questions, asked line by line: first what the verdict needs, and then, if wanted, the night."""

from collections.abc import Callable
from contextlib import nullcontext

from narrator.engine.messages import Message
from narrator.engine.questions import Choice, seats
from narrator.engine.reports import Block
from narrator.engine.scenes import Manner
from narrator.errors import NarratorError
from narrator.session import saving
from narrator.session.session import Session
from narrator.terminal.prompts import dialog, reports
from narrator.terminal.prompts.quick_answers import QuickAnswers
from narrator.terminal.stage import welcome
from narrator.terminal.stage.presenter import Presenter
from narrator.text import inert


class RefereeQuestions:
    def __init__(self, presenter: Presenter, session: Session, show: Callable[[str], None] = print) -> None:
        self._presenter, self._session, self._show, self._words = presenter, session, show, presenter.words
        self._keys = QuickAnswers(presenter.terminal.keyboard, presenter.clock) if presenter.terminal else None

    def run(self, offer_another: bool = False) -> bool:
        """Referee one round. Return True if `offer_another` is set and the players want another round."""
        presenter, words = self._presenter, self._words
        with presenter.terminal.keyboard.listening() if presenter.terminal else nullcontext():
            self._decide()
            offer = words.text("typing.another-round")
            if offer_another and self._keys and dialog.confirm(offer, words, default=True, keys=self._keys):
                return True
        presenter.finish()
        return False

    def _decide(self) -> None:
        presenter, session, words = self._presenter, self._session, self._words
        for note in (words.text("typing.how-by-key" if self._keys else "typing.how"), *welcome.notes(presenter, ())):
            dialog.tell(reports.wrapped(note, 0))
        while True:
            self._inquire()
            self._show(f"\n{reports.report(session.refereed.summary(), words)}\n")
            self._save()
            if presenter.audible:
                presenter.play(session.script())  # spoken while the next question waits
            if (wanted := dialog.confirm(words.text("typing.replay"), words, undo=True, keys=self._keys)) is not None:
                break
            session.undo()
        if wanted and self._ask_about_the_night():
            self._show(f"\n{reports.report(session.refereed.sequel(), words)}\n")
            self._save()

    def _inquire(self) -> None:
        """Ask until there is a verdict. If the answers conflict, say why and take back the last one."""
        session = self._session
        while session.scene.manner is Manner.INQUIRY:
            if not self._ask():
                self._tell_conflicts()
                session.undo()

    def _ask(self, undo_within: str | None = None) -> bool:
        """Ask the next question. Return False if there is none."""
        if (question := self._session.next_question()) is None:
            return False
        if (value := dialog.ask(question.prompt, question.choices, self._words, self._keys)) is None:
            self._session.undo(undo_within)
        else:
            self._session.answer(question.player, value)
        return True

    def _tell_conflicts(self) -> None:
        conflicts = [Message("full-stop", text=why) for why in self._session.refereed.conflicts()]
        dialog.tell(f"\n{reports.report([Block(Message('heading.conflicts'), conflicts)], self._words)}")

    def _ask_about_the_night(self) -> bool:
        """Ask what each player did, and return whether the night can be retold. The verdict is not affected."""
        session, players = self._session, self._session.flow.players
        whose = (*seats(players, players), Choice("", Message("typing.keep-the-verdict"), "0", ("none",)))
        try:
            while True:
                while self._ask(undo_within=session.scene.name):
                    pass
                if not session.refereed.conflicts():
                    return bool(session.refereed.sequel())
                self._tell_conflicts()
                while (player := dialog.ask(Message("typing.whose-account"), whose, self._words, self._keys)) is None:
                    pass
                if not player:
                    return True
                session.reopen(player, session.scene.name)
        except dialog.EndOfInputError:
            dialog.tell(self._words.text("typing.left-unfinished"))
            return False

    def _save(self) -> None:
        try:
            dialog.tell(self._words.text("saving.saved-as", path=inert(saving.save(self._session))))
        except NarratorError as error:
            dialog.tell(self._words(saving.setback(error)))
