"""Round after round with real cards, with the score and the lobby between them."""

from collections.abc import Sequence

from narrator.engine.flow import Arrangement, Manner
from narrator.errors import NarratorError
from narrator.files import scores
from narrator.files.role_set import RoleSet
from narrator.session import saving
from narrator.session.session import Session
from narrator.terminal import following, welcome, who_won
from narrator.terminal.refereeing import Refereeing
from narrator.terminal.stage import Quit, Stage
from narrator.terminal.who_won import Then
from narrator.text import inert


class Evening:
    def __init__(self, stage: Stage, arrangement: Arrangement, notices: Sequence[str]) -> None:
        """`notices` grows as the reporter is told more."""
        self._stage, self._arrangement, self._notices = stage, arrangement, notices
        self._notes: list[str] = []  # for the next screen that has room for them
        self._told: set[str] = set()
        self._rounds: set[str] = set()  # the names of their records
        stage.prepare(arrangement)

    def play(self, from_lobby: bool) -> None:
        stage = self._stage
        with stage.running():
            if stage.terminal and from_lobby:
                self._lobby()
            elif stage.terminal:
                with stage.full_screen():
                    welcome.show(stage, Session.begin(stage.role_set, self._arrangement), False, self._notices)
                self._told.update(welcome.notes(stage, self._notices))
            while then := self._round():
                self._arrangement = self._arrangement._replace(lesson=False)
                if then is Then.LOBBY:
                    self._lobby()

    def _round(self) -> Then | None:
        """Says what comes next, if anything does."""
        stage, session = self._stage, Session.begin(self._stage.role_set, self._arrangement)
        self._rounds.add(session.name)
        self._notes.clear()
        with stage.full_screen():
            following.follow(stage, session, until_the_vote=bool(stage.terminal) and not self._arrangement.refereed)
            if stage.terminal and session.scene.manner is Manner.FOLLOW:
                session.go_on()
                winners, then = who_won.ask(stage, session.flow.players)
                stage.hush()
                if then is not Then.REFEREE:
                    return self._take_the_word(session, winners, then)
        if session.scene.manner is not Manner.INQUIRY:
            return None
        if not self._arrangement.refereed:
            stage.prepare(Arrangement(narrated=False))
        return Then.LOBBY if Refereeing(stage, session).run(offer_another=True) else None

    def _take_the_word(self, session: Session, winners: Sequence[str] | None, then: Then) -> Then:
        if winners is None:
            return then
        session.declare(winners)
        self._notes.append(self._stage.words.text("verdict.the-winners", players=winners))
        try:
            saving.save(session)
        except NarratorError as error:
            self._notes.append(self._stage.words.text("saving.failed", why=inert(error)))
            return Then.LOBBY  # where that can be read
        return then

    def _lobby(self) -> None:
        from narrator.files.last_table import last_table
        from narrator.terminal import lobby

        stage, shown = self._stage, self._stage.role_set
        while True:
            notes = [*self._notes, *(note for note in welcome.notes(stage, self._notices) if note not in self._told)]
            self._notes.clear()
            self._told.update(notes)
            edited = lobby.edit(
                shown,
                notes=notes,
                score=self._score(shown),
                last_table=lambda: last_table(stage.role_set.game),
                arrangement=self._arrangement,
            )
            if edited is None:
                raise Quit
            try:
                stage.change(shown := edited, self._arrangement)
            except NarratorError as error:
                self._notes.append(inert(error))
                continue
            if set(welcome.notes(stage, self._notices)) <= self._told:  # or the change has brought something to read
                return

    def _score(self, role_set: RoleSet) -> list[scores.Score]:
        """Unnamed seats are the same people only for as long as the program runs."""
        games = [game for game in scores.tonight() if game.game == role_set.game.id]
        if not role_set.names:
            games = [game for game in games if game.name in self._rounds]
        present = {player.casefold() for player in role_set.players}
        return [s for s in scores.by_player(games, with_seats=not role_set.names) if s.name.casefold() in present]
