"""The result of a game, as data that any screen can show."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from narrator.engine.messages import Message, Value


class Block(NamedTuple):
    """A part of a report: a heading, then lines or the rows of a grid. Any of them may be missing."""

    heading: Message | None = None
    lines: Sequence[Message] = ()
    rows: Sequence[Sequence[Value]] = ()


class Part(NamedTuple):
    """A player's role and team at the end of the game."""

    player: str
    role: str
    team: str


class Outcome(Protocol):
    """The result of judging a game's record."""

    @property
    def game(self) -> str: ...

    @property
    def players(self) -> Sequence[str]: ...

    @property
    def winners(self) -> Sequence[str] | None:
        """The players who won, or None while the game goes on."""

    def parts(self) -> list[Part]:
        """List each player's role and team. It is empty until the game ends, and if only the winners are known."""

    def report(self) -> list[Block]:
        """Report the whole game, secrets included."""

    def public_report(self) -> list[Block]:
        """Report only what may be shown while the game is still being played."""

    def as_json(self) -> dict[str, object]:
        """Return what `judge --json` prints, with messages still to be put into words."""

    def as_record(self) -> dict[str, object]:
        """Return a record that gives this outcome again when it is judged."""
