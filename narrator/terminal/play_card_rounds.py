"""Playing round after round with real cards, as in One Night, with the score and the lobby between rounds."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from narrator.engine.cues import says
from narrator.engine.messages import Message
from narrator.engine.reports import Block
from narrator.engine.scenes import Arrangement, Manner
from narrator.errors import NarratorError
from narrator.formats.role_set import RoleSet
from narrator.session import saving
from narrator.session.experience import Experience
from narrator.session.session import Session
from narrator.speech.clips.own_recordings import OwnRecordings
from narrator.terminal.prompts import reports
from narrator.terminal.prompts.dialog import EndOfInputError
from narrator.terminal.scenes import card_night, who_won
from narrator.terminal.scenes.referee_questions import RefereeQuestions
from narrator.terminal.scenes.who_won import NextStep
from narrator.terminal.stage import welcome
from narrator.terminal.stage.presenter import Presenter, Quit
from narrator.terminal.stage.speech_supply import next_round
from narrator.text import inert
from narrator.userdata import last_table, scores
from narrator.userdata.history import Summary


class CardRounds:
    """A series of rounds at one table. Each is narrated, and then its winners are entered or refereed."""

    def __init__(self, presenter: Presenter, arrangement: Arrangement, notices: Sequence[str]) -> None:
        """Prepare the narration.

        `notices` is the reporter's list of warnings, which may grow later. The arrangement's seed is for the first
        round, and each later round adds one to it.
        """
        self._presenter, self._arrangement, self._notices = presenter, arrangement, notices
        self._notes: list[str] = []  # messages to show in the next lobby
        self._told: set[str] = set()  # the warnings that have been shown
        self._rounds: dict[str, Session] = {}  # this run's rounds, by the names of their records
        self._players: set[str] = set()  # everyone who has played in one of them
        self._experience = Experience()
        presenter.prepare(arrangement)

    def play(self, from_lobby: bool) -> None:
        """Play until the host quits, in whatever way, and then leave the score on the screen."""
        try:
            self._play(from_lobby)
        finally:
            if self._presenter.terminal:
                with suppress(OSError):  # the terminal may have been closed
                    self._print_final_score()

    def _print_final_score(self) -> None:
        role_set = self._presenter.role_set
        if score := self._score(role_set, self._players):
            rows = [(each.name, f"{each.wins}/{each.games}") for each in score]
            print(f"\n{reports.report([Block(Message('screen.final-score'), rows=rows)], role_set.words)}", flush=True)

    def _play(self, from_lobby: bool) -> None:
        presenter = self._presenter
        with presenter.running():
            if presenter.terminal and from_lobby:
                self._lobby()
            elif presenter.terminal:
                with presenter.full_screen():
                    welcome.show(presenter, Session.begin(presenter.role_set, self._arrangement), False, self._notices)
                self._told.update(welcome.notes(presenter, self._notices))
            while session := self._narrate():
                self._experience = self._experience.played(session.role_set)
                self._arrangement = next_round(self._arrangement)
                next_step = self._decide(session, referee_first=self._arrangement.refereed)
                while next_step is NextStep.LOBBY and not self._lobby(session):
                    next_step = self._decide(session, referee_first=False)
                if next_step is NextStep.QUIT:
                    return

    def _narrate(self) -> Session | None:
        """Narrate a round as far as its vote, and return its session.

        Return None if no result is to be asked for, as when there is no terminal and no referee.
        """
        presenter, session = self._presenter, Session.begin(self._presenter.role_set, self._arrangement)
        if self._rounds:  # a later round has wordings and instructions of its own
            presenter.prepare(self._arrangement)
        self._rounds[session.name] = session
        self._players.update(session.flow.players)
        self._notes.clear()
        with presenter.full_screen():
            card_night.follow(
                presenter, session, until_the_vote=bool(presenter.terminal) and not self._arrangement.refereed
            )
        if presenter.terminal:
            last_table.remember(presenter.role_set)
            if session.scene.manner is Manner.FOLLOW:
                session.go_on()
        return session if session.scene.manner is Manner.INQUIRY else None

    def _decide(self, session: Session, referee_first: bool) -> NextStep:
        """Find out who won, from the players or from the referee, and return what to do next.

        Ctrl-D at the referee's questions goes back to "Who won?".
        """
        presenter, next_step = self._presenter, NextStep.REFEREE if referee_first else self._ask_who_won(session)
        while next_step is NextStep.REFEREE:
            presenter.prepare(Arrangement(narrated=False))
            try:
                next_step = (
                    NextStep.LOBBY if RefereeQuestions(presenter, session).run(offer_another=True) else NextStep.QUIT
                )
            except EndOfInputError:
                if not presenter.terminal:
                    raise
                next_step = self._ask_who_won(session)
        return next_step

    def _ask_who_won(self, session: Session) -> NextStep:
        """Ask who won and save the answer, which replaces any earlier answer for this round. No answer keeps it."""
        presenter, earlier = self._presenter, session.result
        with presenter.full_screen():
            winners, next_step = who_won.ask(presenter, session.flow.players, earlier.winners if earlier else None)
        presenter.stop_speaking()
        self._notes.clear()
        try:
            if winners is not None and next_step is not NextStep.REFEREE:
                session.declare(winners)
                self._notes.append(presenter.words.text("verdict.the-winners", players=winners))
                saving.save(session)
            elif next_step is NextStep.REFEREE and session.is_decided:
                session.undo()  # the saved result stands until the referee's replaces it
        except NarratorError as error:
            self._notes.append(presenter.words(saving.setback(error)))
            return NextStep.LOBBY  # so that the host sees the error
        return next_step

    def _lobby(self, after: Session | None = None) -> bool:
        """Show the lobby. Return True to start a round, or False if the host wants to correct who won `after`."""
        from narrator.terminal import lobby

        presenter, shown = self._presenter, self._presenter.role_set
        while True:
            notes = [
                *self._notes,
                *(note for note in welcome.notes(presenter, self._notices) if note not in self._told),
            ]
            self._notes.clear()
            self._told.update(notes)
            is_open = after is not None and after.role_set is shown and after.refereed.may_declare
            try:
                edited = lobby.edit(
                    presenter.computer,
                    shown,
                    notes=notes,
                    score=self._score(shown),
                    last_table=lambda: last_table.last_table(presenter.role_set.game),
                    arrangement=self._arrangement,
                    may_go_back=is_open,
                    presenter=presenter,
                    topics=self._topics,
                )
            except lobby.GoBack:
                return False
            if edited is None:
                raise Quit
            arrangement = self._arrangement._replace(topics=self._topics(shown := edited))
            if isinstance(shown.sound.voice, Path) and self._experience.new_in(shown) and not arrangement.topics:
                self._notes.append(shown.words.text("teach.unrecorded"))
            try:
                presenter.change(shown, arrangement)
            except NarratorError as error:
                self._notes.append(inert(error))
                continue
            if {*self._notes, *welcome.notes(presenter, self._notices)} <= self._told:  # or else show the new ones
                self._arrangement = arrangement
                return True

    def _topics(self, role_set: RoleSet) -> tuple[str, ...]:
        """Return what the next round would teach with this set: whatever is new in it, or else what was arranged.

        A person's own voice is not interrupted by another, so a lesson that they have not recorded is left out.
        """
        if not (topics := self._experience.to_teach(role_set)):
            return self._arrangement.topics
        if isinstance(folder := role_set.sound.voice, Path) and self._presenter.audible:
            recordings, lines = OwnRecordings(folder), map(role_set.language.line, says(role_set.deck.lesson(topics)))
            if not all(p.name in recordings or p.general in recordings for line in lines for p in line.phrases):
                return ()
        return topics

    def _score(self, role_set: RoleSet, others: Iterable[str] = ()) -> list[scores.Score]:
        """Return tonight's score for the players of this set, and for any `others`.

        Unnamed seats count only the rounds of this run, since in another run they may have been other people.
        This run's results count even if their records cannot be written or read.
        """
        results = {game.name: game for game in scores.tonight()}
        for name, session in self._rounds.items():
            if session.is_decided and (outcome := session.flow.outcome):
                results[name] = Summary(name, game=outcome.game, players=outcome.players, winners=outcome.winners)
        games = [game for game in results.values() if game.game == role_set.game.id]
        if not role_set.names:
            games = [game for game in games if game.name in self._rounds]
        present = {player.casefold() for player in (*role_set.players, *others)}
        return [s for s in scores.by_player(games, with_seats=not role_set.names) if s.name.casefold() in present]
