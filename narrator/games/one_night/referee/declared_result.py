"""The result of a game in which the table simply said who won."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.engine.reports import Block, Part
from narrator.games.one_night.referee.record import GAME

WINNERS = "winners"  # the key in a record, and the name of the answer


class DeclaredResult(NamedTuple):
    players: tuple[str, ...]
    winners: tuple[str, ...]

    @property
    def game(self) -> str:
        return GAME

    @property
    def reasons(self) -> list[Message]:
        return [Message("reason.declared")]

    def parts(self) -> list[Part]:
        return []

    def summary(self) -> list[Block]:
        return [Block(lines=[Message("verdict.the-winners", players=self.winners)])]

    def night(self) -> list[Block]:
        return []

    def report(self) -> list[Block]:
        return [*self.summary(), Block(lines=self.reasons)]

    def public_report(self) -> list[Block]:
        return self.report()

    def as_json(self) -> dict[str, object]:
        return {WINNERS: self.winners, "reasons": self.reasons}

    def as_record(self) -> dict[str, object]:
        return {"players": list(self.players), WINNERS: list(self.winners)}


def as_answer(players: Sequence[str], winners: Collection[str]) -> str:
    """Encode the winners as one digit for each seat, so that the answer is never empty and no name can be misread."""
    return "".join("1" if player in winners else "0" for player in players)


def from_answer(players: tuple[str, ...], answer: str) -> DeclaredResult:
    return DeclaredResult(players, tuple(player for player, won in zip(players, answer, strict=True) if won == "1"))
