"""A whole game for the engine to play: the deal, the night, then the vote."""

import random
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from narrator.engine.messages import Message, RuleError
from narrator.engine.roles import Rules, built_in
from narrator.engine.state import Answer, Decision, Event
from narrator.games.one_night.boxes import ARTIFACTS
from narrator.games.one_night.deaths import Tally, may_point_at
from narrator.games.one_night.definitions import Roles
from narrator.games.one_night.goals import Result
from narrator.games.one_night.night import Night
from narrator.games.one_night.setup import Setup

VOTE = "vote"


def ballot(players: Sequence[str], voter: str) -> Decision:
    return Decision(voter, VOTE, VOTE, may_point_at(players, voter))


def decided(
    roles: Roles,
    rules: Rules,
    cards: Collection[str],
    counts_as: Mapping[str, str],
    artifacts: Mapping[str, str],
    votes: Mapping[str, str],
) -> tuple[Tally, Result]:
    """From what each player's card counts as at dawn, to who dies and who wins."""
    final = dict(counts_as)
    for player, artifact in artifacts.items():
        if kind := ARTIFACTS[artifact]:
            final[player] = built_in(roles, kind).id
    tally = Tally(roles, final, votes)
    return tally, Result(tally, roles, rules, cards)


class Round(NamedTuple):
    night: Night
    events: tuple[Event, ...]
    votes: Mapping[str, str] = {}
    winners: tuple[str, ...] | None = None

    @classmethod
    def dealt(cls, setup: Setup, shuffled: Sequence[str], extra: Sequence[str], chance: random.Random) -> "Round":
        faces = dict(zip(setup.places, (*chance.sample(shuffled, len(shuffled)), *extra), strict=True))
        night = Night(setup, faces)
        deal = (Event("deal", {"player": player, "dealt": faces[player]}, (player,)) for player in setup.players)
        return cls(night, (*deal, *night.events))

    def pending(self) -> list[Decision]:
        players = self.night.players
        return self.night.pending() or [ballot(players, voter) for voter in players if voter not in self.votes]

    def apply(self, answer: Answer) -> tuple["Round", Sequence[Event]]:
        due = (d for d in self.pending() if (d.player, d.name) == (answer.player, answer.name))
        if (decision := next(due, None)) is None:
            raise RuleError(Message("refusal.not-due"))
        if answer.value not in decision.options:
            raise RuleError(Message("refusal.no-such-choice"))
        if decision.kind != VOTE:
            night, events = self.night.apply(answer)
            return self._replace(night=night, events=(*self.events, *events)), events
        votes = {**self.votes, answer.player: answer.value}
        if len(votes) < len(self.night.players):
            return self._replace(votes=votes), ()
        return self._decided(votes)

    def _decided(self, votes: Mapping[str, str]) -> tuple["Round", Sequence[Event]]:
        night, setup = self.night, self.night.setup
        counts_as = {player: night.counts_as(night.table.at[player]) or "" for player in night.players}
        tally, result = decided(night.roles, setup.rules, setup.stock.cards, counts_as, night.table.artifacts, votes)
        winners = result.winners
        event = Event("verdict", {"votes": votes, "final": tally.final, "dead": tally.dead, "winners": winners})
        return Round(night, (*self.events, event), votes, winners), (event,)
