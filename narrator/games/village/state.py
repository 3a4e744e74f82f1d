"""The game as a stepwise engine: in each phase every living player picks, and then the phase is closed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from narrator.engine.messages import Message, RuleError
from narrator.engine.roles import Rules
from narrator.engine.state import NARRATOR, Answer, Decision, Event
from narrator.games.village.definitions import Role, Roles, Team
from narrator.games.village.powers import NO_POWER, Harm, Power
from narrator.games.village.roles import TEAMS

VOTE, PICK, CLOSE = "vote", "pick", "close"  # the kinds of decision
SKIP = "skip"

Picks = Mapping[str, str]  # whom each player chose, or SKIP


class Phase(StrEnum):
    FIRST_NIGHT = "first-night"
    VOTE = "vote"
    RUNOFF = "runoff"
    NIGHT = "night"
    OVER = "over"


class Day(NamedTuple):
    votes: Picks  # without those who did not vote
    runoff: Picks | None = None
    executed: str | None = None
    night: Picks | None = None  # None until the night is over
    killed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Village:
    roles: Roles
    rules: Rules
    dealt: Mapping[str, str]  # in seat order
    phase: Phase
    numbers: Mapping[str, int] = field(default_factory=dict)  # that tell the holders of one card apart, when called
    first_night: Picks = field(default_factory=dict)
    days: tuple[Day, ...] = ()
    picks: Picks = field(default_factory=dict)  # so far, in this phase
    left: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # by day: who went home before its vote
    leaving: tuple[str, ...] = ()  # who has gone home since dusk, and is out from the next dawn
    events: tuple[Event, ...] = ()

    innocent = TEAMS[0]

    # How things stand

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(self.dealt)

    @cached_property
    def dead(self) -> list[str]:
        """In order of death, with those who went home."""
        dead = list(self.left.get(1, ()))
        for tomorrow, day in enumerate(self.days, 2):
            dead += filter(None, (day.executed, *day.killed, *self.left.get(tomorrow, ())))
        return dead

    @cached_property
    def living(self) -> list[str]:
        return [player for player in self.players if player not in self.dead]

    @property
    def at_night(self) -> bool:
        return self.phase in (Phase.FIRST_NIGHT, Phase.NIGHT)

    @property
    def day(self) -> int:
        """From 1. A night has the number of the day before it."""
        return len(self.days) + (self.phase is Phase.VOTE)

    @cached_property
    def tied(self) -> list[str]:
        return leaders(self.days[-1].votes, self.living) if self.phase is Phase.RUNOFF else []

    @cached_property
    def winner(self) -> Team | None:
        living = [self.role(player) for player in self.living]
        return next((team for team in TEAMS if team.goal(team, living)), None)

    @property
    def winners(self) -> list[str] | None:
        winner = self.winner
        return [player for player in self.players if self.role(player).team.id == winner.id] if winner else None

    def role(self, player: str) -> Role:
        return self.roles[self.dealt[player]]

    def pack(self, team: Team) -> list[str]:
        return [player for player in self.players if (role := self.role(player)).creature and role.team.id == team.id]

    def camp(self, player: str) -> Team:
        """The team that a true reading of this player shows."""
        role = self.role(player)
        return role.team if role.creature else self.innocent

    def power(self, player: str) -> Power | None:
        """The one that this player's pick uses tonight. None for a vote, or a dummy pick."""
        power = self.role(player).power
        if power.task and (self.phase is Phase.NIGHT or (self.phase is Phase.FIRST_NIGHT and power.reads)):
            return power
        return None

    def allies(self, player: str) -> list[str]:
        """Who else chooses with this player tonight."""
        power = self.power(player)
        return [
            other for other in self.living if other != player and power and power.shared and self.power(other) is power
        ]

    # Decisions

    @cached_property
    def _decisions(self) -> dict[str, Decision | None]:
        """Those that have been asked for so far."""
        return {}

    def decision(self, player: str) -> Decision | None:
        if player not in self._decisions:
            self._decisions[player] = self._decision(player)
        return self._decisions[player]

    def _decision(self, player: str) -> Decision | None:
        if self.phase is Phase.OVER or player in self.picks or player not in self.living:
            return None
        power = self.power(player) or NO_POWER
        targets = (other for other in self.tied or self.living if power.allows(self, player, other))
        return Decision(player, f"{self.phase}-{self.day}", PICK if self.at_night else VOTE, (*targets, SKIP))

    def pending(self) -> list[Decision]:
        if self.phase is Phase.OVER:
            return []
        due = [decision for player in self.living if (decision := self.decision(player))]
        return due or [Decision(NARRATOR, f"{CLOSE}-{self.phase}-{self.day}", CLOSE, (CLOSE,))]

    def apply(self, answer: Answer) -> tuple["Village", Sequence[Event]]:
        player, name, target = answer
        if player == NARRATOR and [(d.name, *d.options) for d in self.pending()] == [(name, target)]:
            after = self.closed()
        elif (decision := self.decision(player)) and decision.name != name:
            raise RuleError(Message("refusal.not-due"))
        elif decision and target in decision.options:
            after = self._picked(player, target)
        else:
            raise RuleError(self.objection(player, target))
        return after, after.events[len(self.events) :]

    def picking(self, player: str, target: str) -> "Village":
        """The state once this player has answered whatever is due to them."""
        return self.apply(Answer(player, f"{self.phase}-{self.day}", target))[0]

    def closed(self) -> "Village":
        """The next phase. To have made no pick counts as a skip."""
        return self._close_night() if self.at_night else self._close_vote()

    def without(self, players: Sequence[str]) -> "Village":
        """The state once these have gone home. Nothing follows from that but, perhaps, a win."""
        going = tuple(player for player in players if player in self.living and player not in self.leaving)
        if not going or self.phase is Phase.OVER:
            return self
        if self.at_night:
            return replace(self, leaving=(*self.leaving, *going))
        if self.phase is Phase.RUNOFF:  # the tie was theirs too, so its ballot, the last event, is void
            untied = replace(self, phase=Phase.VOTE, days=self.days[:-1], picks={}, events=self.events[:-1])
            return untied.without(going)
        left = {**self.left, self.day: (*self.left.get(self.day, ()), *going)}
        picks = {voter: target for voter, target in self.picks.items() if voter not in going and target not in going}
        events = [Event("left", {"day": self.day, "player": player}) for player in going]
        return replace(self, left=left, picks=picks).after(events)._ended_if_won()

    def objection(self, player: str, target: str) -> Message:
        """Why a player cannot pick this target now."""
        if player not in self.players or self.phase is Phase.OVER or player in self.picks:
            return Message("refusal.not-due")
        if player not in self.living:
            return Message(
                "village.refusal.dead-acts" if self.at_night else "village.refusal.dead-votes", player=player
            )
        power = self.power(player)
        task = power.task if power else "none"
        verb = Message(f"village.task.{task if self.at_night else VOTE}.verb")
        if target == player:
            return Message("village.refusal.self", player=player, verb=verb)
        if target in self.dead:
            return Message("village.refusal.dead-target", player=player, verb=verb, target=target)
        if target not in self.players:
            return Message("refusal.no-such-choice")
        if self.tied:
            return Message("village.refusal.not-tied", player=player, target=target, tied=self.tied)
        return Message("village.refusal.ally", player=player, verb=verb, target=target, role=self.role(target).name)

    # What follows from them

    def after(self, events: Sequence[Event]) -> "Village":
        return replace(self, events=(*self.events, *events))

    def _picked(self, player: str, target: str) -> "Village":
        events = []
        if target != SKIP and (power := self.power(player)):
            values = {"night": len(self.days), "player": player, "task": power.task, "target": target}
            events = [Event("pick", values, (player, *self.allies(player))), *power.on_pick(self, player, target)]
        return replace(self, picks={**self.picks, player: target}, events=(*self.events, *events))

    def _made(self) -> Picks:
        """This phase's picks, in seat order."""
        return {player: self.picks[player] for player in self.living if player in self.picks}

    def _close_night(self) -> "Village":
        real = {player: target for player, target in self._made().items() if target != SKIP and self.power(player)}
        if self.phase is Phase.FIRST_NIGHT:
            return replace(self, first_night=real)._then(self.days, Phase.VOTE, ())
        harm, events = Harm(), []
        for power in dict.fromkeys(role.power for role in self.roles.values()):
            if picks := {player: real[player] for player in real if self.power(player) is power}:
                events += power.at_dawn(self, harm, picks)
        killed = tuple(player for player in self.living if player in harm.attacked and player not in harm.guarded)
        saved = tuple(player for player in harm.attacked if player not in killed)
        events += [
            Event("harm", {"night": self.day, "killed": killed, "saved": saved}, ()),
            Event("dawn", {"night": self.day, "killed": killed}),
        ]
        return self._then((*self.days[:-1], self.days[-1]._replace(night=real, killed=killed)), Phase.VOTE, events)

    def _close_vote(self) -> "Village":
        votes = self._made()
        top = leaders(votes, self.living)
        executed = top[0] if len(top) == 1 else None
        is_runoff = self.phase is Phase.RUNOFF
        absent = [player for player in self.living if player not in votes]
        events = [Event("ballot", {"day": self.day, "runoff": is_runoff, "votes": votes, "absent": absent})]
        if len(top) > 1 and not is_runoff:
            return self._then((*self.days, Day(votes)), Phase.RUNOFF, events)
        turnout = {"chose": sum(target != SKIP for target in votes.values()), "living": len(self.living)}
        events.append(Event("execution", {"day": self.day, "executed": executed, "top": top, **turnout}))
        earlier, today = (
            (self.days[:-1], self.days[-1]._replace(runoff=votes)) if is_runoff else (self.days, Day(votes))
        )
        return self._then((*earlier, today._replace(executed=executed)), Phase.NIGHT, events)

    def _then(self, days: tuple[Day, ...], phase: Phase, events: Sequence[Event]) -> "Village":
        village = replace(self, days=days, phase=phase, picks={}).after(events)
        village = replace(village, leaving=()).without(self.leaving)._ended_if_won()
        if village.phase is Phase.NIGHT:
            for player in village.living:
                village = village.after(village.role(player).power.at_nightfall(village, player))
        return village

    def _ended_if_won(self) -> "Village":
        if self.phase is Phase.OVER or not (winner := self.winner):
            return self
        end = Event("end", {"team": winner.id, "winners": self.winners, "dealt": self.dealt})
        return replace(self, phase=Phase.OVER, picks={}).after([end])


def leaders(votes: Picks, living: Sequence[str]) -> list[str]:
    """Who has the most votes, if the vote stands."""
    tally = Counter(target for target in votes.values() if target != SKIP)
    if 2 * tally.total() <= len(living):
        return []
    return [player for player in living if tally[player] == max(tally.values())]
