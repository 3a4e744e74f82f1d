"""What a game came to, as data for any screen."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from narrator.engine.messages import Message, Value


class Block(NamedTuple):
    """A part of a report: a heading, then lines or the rows of a grid. Any of them may be missing."""

    heading: Message | None = None
    lines: Sequence[Message] = ()
    rows: Sequence[Sequence[Value]] = ()


class Part(NamedTuple):
    """What a player was when the game ended."""

    player: str
    role: str
    team: str


class Outcome(Protocol):
    """A record, judged."""

    @property
    def game(self) -> str: ...

    @property
    def players(self) -> Sequence[str]: ...

    @property
    def winners(self) -> Sequence[str] | None:
        """None while the game goes on."""

    def parts(self) -> list[Part]:
        """None while the game goes on, or if nobody said."""

    def report(self) -> list[Block]:
        """The whole truth."""

    def public_report(self) -> list[Block]:
        """What may be shown of a game that is still being played."""

    def as_json(self) -> dict[str, object]:
        """What `judge --json` prints, once its messages are put into words."""

    def as_record(self) -> dict[str, object]:
        """The record that is judged as this outcome again."""
