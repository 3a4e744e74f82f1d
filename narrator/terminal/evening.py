"""An evening at one table: game after game of either kind, with the score and the lobby between them."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path

from narrator import games
from narrator.engine.messages import Message
from narrator.engine.reports import Block
from narrator.engine.scenes import Arrangement
from narrator.errors import NarratorError
from narrator.session.experience import Experience
from narrator.session.session import Session
from narrator.terminal import play_card_rounds, play_dealt_game
from narrator.terminal.prompts import reports
from narrator.terminal.scenes.who_won import NextStep
from narrator.terminal.stage import ways, welcome
from narrator.terminal.stage.presenter import Presenter, Quit
from narrator.terminal.stage.speech_supply import next_round
from narrator.text import inert
from narrator.userdata import last_table, saved_games, scores
from narrator.userdata.history import Summary


class Evening:
    """The games of one run of `narrator play`, and what the table has learned in them."""

    def __init__(self, presenter: Presenter, arrangement: Arrangement, notices: Sequence[str]) -> None:
        """Prepare the narration.

        `notices` is the reporter's list of warnings, which may grow later. The arrangement's seed is for the first
        game, and each later game adds one to it.
        """
        self._presenter, self._arrangement, self._notices = presenter, arrangement, notices
        self._notes: list[str] = []  # messages to show in the next lobby
        self._told: set[str] = set()  # the warnings that have been shown
        self._sessions: list[Session] = []
        self._saved: Session | None = None
        self._has_seen_lobby = False
        self._experience = Experience()
        presenter.prepare(arrangement)

    def play(self, from_lobby: bool = False, saved: Session | None = None) -> None:
        """Play until the host quits, in whatever way, and then leave the last story and the score on the screen.

        The first game is the `saved` one, if there is one. The caller must hold its lock, and run the presenter.
        """
        self._saved = saved
        try:
            self._play(from_lobby)
        finally:
            if self._presenter.terminal:
                with suppress(OSError):  # the terminal may have been closed
                    self._print_ending(self._sessions[-1] if self._sessions else saved)

    def _print_ending(self, last: Session | None) -> None:
        """Print the story and the score, and then how to resume, which a long score would push off the screen."""
        if last is None or last.role_set.game.is_refereed:
            self._print_final_score()
            return
        why_not = play_dealt_game.save_if_unsaved(last)
        play_dealt_game.print_result(last)
        self._print_final_score()
        play_dealt_game.tell_how_to_resume(last, why_not)

    def _play(self, from_lobby: bool) -> None:
        presenter = self._presenter
        if presenter.terminal and from_lobby:
            self._lobby()
        session = self._saved or Session.begin(presenter.role_set, self._arrangement)
        if presenter.terminal and not from_lobby:
            with presenter.full_screen():
                welcome.show(presenter, session, session is self._saved, self._notices)
            self._told.update(welcome.notes(presenter, self._notices))
        while True:
            next_step = self._play_one(session)
            self._experience = self._experience.played(session.role_set)
            self._arrangement = next_round(self._arrangement)
            while next_step is NextStep.LOBBY and not self._lobby(session):
                next_step = play_card_rounds.decide(presenter, session, self._notes)
            if next_step is NextStep.QUIT:
                return
            presenter.prepare(self._arrangement)  # a later game has wordings and instructions of its own
            session = Session.begin(presenter.role_set, self._arrangement)

    def _play_one(self, session: Session) -> NextStep:
        """Play a game to its result, and return what to do next."""
        presenter, is_resumed = self._presenter, session is self._saved
        presenter.may_go_silent, presenter.status = not ways.needs_sound(session.role_set, session.arrangement), ""
        self._sessions.append(session)
        self._notes.clear()
        if session.role_set.game.is_refereed:
            return play_card_rounds.play(presenter, session, self._notes)
        with nullcontext() if is_resumed else saved_games.held(session.name), presenter.full_screen():
            if not play_dealt_game.play(presenter, session, is_resumed, self._has_seen_lobby):
                return NextStep.QUIT
        if why_not := play_dealt_game.save_if_unsaved(session):
            self._notes.append(why_not)
        return NextStep.LOBBY

    def _lobby(self, after: Session | None = None) -> bool:
        """Show the lobby. Return True to start a game, or False if the host wants to correct who won `after`."""
        from narrator.terminal import lobby

        presenter, shown, arrangement = self._presenter, self._presenter.role_set, self._arrangement
        self._has_seen_lobby, has_a_referee = True, shown.game.is_refereed
        story = after.result.report() if after and after.result and not has_a_referee else ()
        while True:
            notes = [
                *self._notes,
                *(note for note in welcome.notes(presenter, self._notices) if note not in self._told),
            ]
            self._notes.clear()
            self._told.update(notes)
            is_open = has_a_referee and after is not None and after.role_set is shown and after.refereed.may_declare
            options = lobby.LobbyOptions(
                notes=notes,
                story=story,
                score=self._scores(shown.players, with_seats=not shown.names),
                last_table=last_table.last_table,
                arrangement=arrangement,
                may_go_back=is_open,
                presenter=presenter,
                topics=lambda role_set: self._experience.to_teach(role_set) or self._arrangement.topics,
            )
            try:
                chosen = lobby.edit(presenter.computer, shown, options)
            except lobby.GoBack:
                return False
            if chosen is None:
                raise Quit
            (shown, arrangement), story = chosen, ()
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

    def _scores(self, players: Sequence[str], with_seats: bool) -> dict[str, list[scores.Score]]:
        """Return tonight's score for these players, by the id of the game.

        Unnamed seats count only the games of this run, since in another run they may have been other people.
        This run's results count even if their records cannot be written or read.
        """
        results = {} if with_seats else {game.name: game for game in scores.tonight()}
        for session in self._sessions:
            if outcome := session.result:
                name = session.name
                results[name] = Summary(name, game=outcome.game, players=outcome.players, winners=outcome.winners)
        present = {player.casefold() for player in players}

        def score(game: str) -> list[scores.Score]:
            ranked = scores.by_player([each for each in results.values() if each.game == game], with_seats)
            return [each for each in ranked if each.name.casefold() in present]

        return {game: score(game) for game in games.IDS}

    def _print_final_score(self) -> None:
        """Print the score of each kind of game that was played, with everyone who took part."""
        role_set = self._presenter.role_set
        sets = [*(session.role_set for session in self._sessions), role_set]
        score = self._scores([player for each in sets for player in each.players], with_seats=not role_set.names)
        played = [game for game in dict.fromkeys(each.game for each in sets) if score[game.id]]
        for game in played:
            heading = Message("screen.final-score-of", game=game.title) if played[1:] else Message("screen.final-score")
            rows = [(each.name, f"{each.wins}/{each.games}") for each in score[game.id]]
            print(f"\n{reports.report([Block(heading, rows=rows)], role_set.words)}", flush=True)
