"""What the scenes of a game whose deal the computer knows share: a title, the players, and saving."""

from collections.abc import Sequence

from narrator.engine.flow import Overview, Seat
from narrator.engine.messages import Message
from narrator.errors import NarratorError
from narrator.session import saving
from narrator.session.session import Session
from narrator.terminal import narration, screen, seat_keys
from narrator.terminal.screen import ACCENT, DIM, Key, Row, Screen
from narrator.terminal.stage import Stage
from narrator.text import inert, numbered


class Frame:
    def __init__(self, stage: Stage, session: Session, resumed_at: int | None = None) -> None:
        self.stage, self.session, self.words = stage, session, stage.words
        self.resumed_at = resumed_at  # the session's step, if it was a saved game
        self.shows_roles = False  # to a moderator, by day

    def save(self) -> None:
        """Every step is saved before the next is shown."""
        try:
            saving.save(self.session)
            self.stage.status = ""
        except NarratorError as error:
            self.stage.status = self.words.text("saving.not-saved", why=inert(error))

    @property
    def players(self) -> Sequence[str]:
        return self.session.flow.players

    @property
    def overview(self) -> Overview | None:
        """By day the table may be looking at the timer, so a moderator must ask for it."""
        return self.session.flow.overview() if self.shows_roles or self.session.scene.night else None

    def screen(self, rows: Sequence[Row], keys: Sequence[Key] = (), secret_of: str = "") -> Screen:
        title = narration.title(self.stage, self.words(self.session.flow.board().title))
        secret_of = secret_of or (self.words.text("screen.the-moderator") if self.overview else "")
        return Screen(title, tuple(rows), tuple(keys), secret_of)

    def _named(self, seat: Seat, name: str) -> str:
        notes = [note for note in (seat.role, *seat.tags) if note]
        return self.words.text("screen.tagged", player=name, tags=notes) if notes else name

    def roll(self) -> list[Row]:
        """Who is in the game, as everyone knows it."""
        board = self.session.flow.board()
        alive = (self._named(s, numbered(s.name, n)) for n, s in enumerate(board.seats, 1) if s.alive)
        dead = (self._named(board.seats[self.players.index(player)], player) for player in board.dead)
        lists = (("screen.alive", ", ".join(alive)), ("screen.dead", ", ".join(dead)))
        return [screen.labelled(self.words.text(label), names) for label, names in lists if names]

    def roster(self, asked: str = "") -> list[Row]:
        """Each seat under its number, with what has been keyed in for it, and for a moderator its role."""
        words, overview, items = self.words, self.overview, []
        for number, seat in enumerate(self.session.flow.board().seats, 1):
            role = overview.roles.get(seat.name, "?") if overview else seat.role
            notes = [seat.entry] if seat.entry else [role, *seat.tags, *[Message("screen.out")] * (not seat.alive)]
            label = f"{screen.shortened(seat.name, 12)} {words([note for note in notes if note] or '', '.commas')}"
            is_marked = seat.name == asked or seat.name in (overview.marked if overview else ())
            if seat.alive or overview or is_marked:
                items.append(seat_keys.item(str(number), label, is_marked, "" if seat.alive else DIM))
        facts = [screen.text(words(overview.facts, ".spaces"), ACCENT)] if overview and overview.facts else []
        return [*screen.columns(items, 10), *facts]
