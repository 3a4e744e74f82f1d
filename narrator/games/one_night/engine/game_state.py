"""A whole game as the engine plays it: the deal, the night and the vote."""

import random
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from narrator.engine.messages import Message, RuleError
from narrator.engine.roles import Rules
from narrator.engine.state import Answer, Decision, Event
from narrator.games.one_night.engine.deaths import Tally, may_point_at
from narrator.games.one_night.engine.goals import Result
from narrator.games.one_night.engine.night import Night
from narrator.games.one_night.engine.night_setup import NightSetup
from narrator.games.one_night.engine.roles_at_dawn import Dawn, RolesAtDawn
from narrator.games.one_night.model.role import Roles

VOTE = "vote"


def ballot(players: Sequence[str], voter: str) -> Decision:
    return Decision(voter, VOTE, VOTE, may_point_at(players, voter))


def decide(
    roles: Roles, rules: Rules, cards: Collection[str], dawn: Dawn, votes: Mapping[str, str]
) -> tuple[RolesAtDawn, Tally, Result]:
    """Work out each player's final role, then who dies, then who wins. Both the engine and the referee call this."""
    final = RolesAtDawn(roles, dawn, votes)
    tally = Tally(final)
    return final, tally, Result(final, tally.dead, rules, cards)


class GameState(NamedTuple):
    """A game at one moment. It hands the night's decisions to `Night.apply`, and then collects the votes."""

    night: Night
    events: tuple[Event, ...]
    answers: Mapping[str, str]  # the answers that are announced in the night, by call
    votes: Mapping[str, str] = {}
    winners: tuple[str, ...] | None = None

    @classmethod
    def dealt(
        cls,
        setup: NightSetup,
        shuffled: Sequence[str],
        apart: Sequence[str],
        answers: Mapping[str, str],
        chance: random.Random,
    ) -> "GameState":
        faces = dict(zip(setup.places, (*chance.sample(shuffled, len(shuffled)), *apart), strict=True))
        night = Night(setup, faces)
        deal = (Event("deal", {"player": player, "dealt": faces[player]}, (player,)) for player in setup.players)
        return cls(night, (*deal, *night.events), answers)

    def pending(self) -> list[Decision]:
        players = self.night.players
        return self.night.pending() or [ballot(players, voter) for voter in players if voter not in self.votes]

    def apply(self, answer: Answer) -> tuple["GameState", Sequence[Event]]:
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
        return self._with_verdict(votes)

    def dawn(self) -> Dawn:
        """Return what the finished night has left on the table."""
        night, setup, table = self.night, self.night.setup, self.night.table
        return Dawn(
            {player: night.counts_as(table.at[player]) or "" for player in night.players},
            table.artifacts,
            {player: mark.id for player, mark in table.marks.items() if mark},
            [player for player in night.players if table.is_recruited(player)],
            {player: table.through.get(table.at[player], "") for player in night.players},
            setup.drawn,
            self.answers,
        )

    def _with_verdict(self, votes: Mapping[str, str]) -> tuple["GameState", Sequence[Event]]:
        night, setup = self.night, self.night.setup
        at_dawn, tally, result = decide(night.roles, setup.rules, setup.cards_in_play.cards, self.dawn(), votes)
        final = {player: at_dawn.role(player).id for player in night.players}
        event = Event("verdict", {"votes": votes, "final": final, "dead": tally.dead, "winners": result.winners})
        return self._replace(events=(*self.events, event), votes=votes, winners=result.winners), (event,)
