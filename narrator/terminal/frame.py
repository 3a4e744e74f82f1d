"""What the scenes of a game that the computer deals have in common: a title, the roll of players, and saving."""

from collections.abc import Iterator, Sequence

from narrator.engine.cues import Kind, Script
from narrator.errors import NarratorError
from narrator.session import saving
from narrator.session.session import Session
from narrator.terminal import narration, screen
from narrator.terminal.screen import BLANK, Key, Row, Screen
from narrator.terminal.stage import Stage
from narrator.text import inert


class Frame:
    def __init__(self, stage: Stage, session: Session) -> None:
        self.stage, self.session, self.words = stage, session, stage.words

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
    def living(self) -> list[str]:
        return [seat.name for seat in self.session.flow.board().seats if seat.alive]

    def screen(self, rows: Sequence[Row], keys: Sequence[Key] = (), secret_of: str = "") -> Screen:
        title = narration.title(self.stage, self.words(self.session.flow.board().title))
        return Screen(title, tuple(rows), tuple(keys), secret_of)

    def roll(self) -> list[Row]:
        """Who is in the game, as everyone knows it."""
        rows = [screen.labelled(self.words.text("screen.alive"), screen.seated(self.players, self.living))]
        if dead := self.session.flow.board().dead:
            rows.append(screen.labelled(self.words.text("screen.dead"), ", ".join(dead)))
        return rows

    def narrate(self, script: Script) -> Iterator[None]:
        """Play a script on the public screen, yielding at every tick."""
        stage = self.stage

        def draw() -> Screen:
            talking = narration.section_now(stage).kind is Kind.DISCUSSION
            rows = narration.countdown(stage) if talking else [narration.spoken(stage)]
            return self.screen([*rows, BLANK, *self.roll()], narration.control_keys(stage))

        if not script:
            return
        stage.play(script)
        for key in stage.keys(draw):
            if key in narration.CONTROLS:
                stage.steer(narration.CONTROLS[key])
            if stage.player.finished:
                return
            yield
