"""Round after round with real cards, with the score and the lobby between them."""

from collections.abc import Sequence
from itertools import count, repeat

from narrator.engine.scenes import Arrangement, Manner
from narrator.errors import NarratorError
from narrator.formats.role_set import RoleSet
from narrator.session import saving
from narrator.session.session import Session
from narrator.terminal.prompts.dialog import EndOfInputError
from narrator.terminal.scenes import card_night, who_won
from narrator.terminal.scenes.referee_questions import Refereeing
from narrator.terminal.scenes.who_won import Then
from narrator.terminal.stage import welcome
from narrator.terminal.stage.presenter import Quit, Stage
from narrator.text import inert
from narrator.userdata import last_table, saved_games, scores


class Evening:
    def __init__(self, stage: Stage, arrangement: Arrangement, notices: Sequence[str], seed: int | None = None) -> None:
        """`notices` grows as the reporter is told more. The `seed` is the first round's, and goes up by one."""
        self._seeds = repeat(None) if seed is None else count(seed)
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
            while session := self._narrate():
                self._arrangement = self._arrangement._replace(lesson=False)
                then = self._decide(session, referee_first=self._arrangement.refereed)
                while then is Then.LOBBY and not self._lobby(session):
                    then = self._decide(session, referee_first=False)
                if then is Then.QUIT:
                    return

    def _narrate(self) -> Session | None:
        """A round as far as its vote. None if there is nobody to ask how it ended."""
        stage, session = self._stage, Session.begin(self._stage.role_set, self._arrangement, next(self._seeds))
        self._rounds.add(session.name)
        self._notes.clear()
        with stage.full_screen():
            card_night.follow(stage, session, until_the_vote=bool(stage.terminal) and not self._arrangement.refereed)
        if stage.terminal:
            last_table.remember(stage.role_set)
            if session.scene.manner is Manner.FOLLOW:
                session.go_on()
        return session if session.scene.manner is Manner.INQUIRY else None

    def _decide(self, session: Session, referee_first: bool) -> Then:
        """Ending the referee's input, with Ctrl-D, leads back to the question of who won."""
        stage, then = self._stage, Then.REFEREE if referee_first else self._take_the_word(session)
        while then is Then.REFEREE:
            stage.prepare(Arrangement(narrated=False))
            try:
                then = Then.LOBBY if Refereeing(stage, session).run(offer_another=True) else Then.QUIT
            except EndOfInputError:
                if not stage.terminal:
                    raise
                then = self._take_the_word(session)
        return then

    def _take_the_word(self, session: Session) -> Then:
        """It replaces any earlier word for this round."""
        stage, was_said = self._stage, session.is_decided
        with stage.full_screen():
            winners, then = who_won.ask(stage, session.flow.players)
        stage.hush()
        self._notes.clear()
        try:
            if winners is not None and then is not Then.REFEREE:
                session.declare(winners)
                self._notes.append(stage.words.text("verdict.the-winners", players=winners))
                saving.save(session)
            elif was_said:
                session.undo()
                saved_games.remove(session.name)
        except NarratorError as error:
            self._notes.append(stage.words.text("saving.failed", why=inert(error)))
            return Then.LOBBY  # where that can be read
        return then

    def _lobby(self, after: Session | None = None) -> bool:
        """Says whether the next round is ready. If not, the host wants to say again who won the last."""
        from narrator.terminal import lobby

        stage, shown = self._stage, self._stage.role_set
        while True:
            notes = [*self._notes, *(note for note in welcome.notes(stage, self._notices) if note not in self._told)]
            self._notes.clear()
            self._told.update(notes)
            is_open = after is not None and after.role_set is shown and after.refereed.may_declare
            try:
                edited = lobby.edit(
                    stage.computer,
                    shown,
                    notes=notes,
                    score=self._score(shown),
                    last_table=lambda: last_table.last_table(stage.role_set.game),
                    arrangement=self._arrangement,
                    may_go_back=is_open,
                )
            except lobby.GoBack:
                return False
            if edited is None:
                raise Quit
            try:
                stage.change(shown := edited, self._arrangement)
            except NarratorError as error:
                self._notes.append(inert(error))
                continue
            if set(welcome.notes(stage, self._notices)) <= self._told:  # or the change has brought something to read
                return True

    def _score(self, role_set: RoleSet) -> list[scores.Score]:
        """Unnamed seats are the same people only for as long as the program runs."""
        games = [game for game in scores.tonight() if game.game == role_set.game.id]
        if not role_set.names:
            games = [game for game in games if game.name in self._rounds]
        present = {player.casefold() for player in role_set.players}
        return [s for s in scores.by_player(games, with_seats=not role_set.names) if s.name.casefold() in present]
