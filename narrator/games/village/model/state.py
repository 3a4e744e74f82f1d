"""A game at one moment. In each phase some players choose, and then the phase is closed.

`night`, `ballots`, `deaths` and `course` have the rules by which one moment leads to the next.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from narrator.engine.messages import Message, RuleError
from narrator.engine.roles import Rules, built_in
from narrator.engine.state import NARRATOR, Answer, Decision, Event
from narrator.games.village.engine import ballots, deaths, next_phase, night
from narrator.games.village.model.basic_types import SKIP, SPARES, Ballot, Day, Deeds, Fate, Phase, Picks
from narrator.games.village.model.powers import FirstLover, SecondLover, Take
from narrator.games.village.model.role import Role, Roles, Team, leader
from narrator.games.village.model.roles import TEAMS

CLOSE = "close"  # the kind, and the only answer, of the decision that ends a phase


@dataclass(frozen=True)
class Village:
    roles: Roles
    rules: Rules
    dealt: Mapping[str, str]  # in seat order
    spare: tuple[str, ...] = ()
    seed: int | None = None  # a secret, from which lots are drawn. A record has none, and says how they fell
    numbers: Mapping[str, int] = field(default_factory=dict)  # by player or spare card: they tell equal cards apart

    phase: Phase = Phase.FIRST_NIGHT
    picks: Picks = field(default_factory=dict)  # so far in this phase, by day
    deeds: Deeds = field(default_factory=dict)  # and at night
    by_hands: bool = False  # whether the table now votes by a show of hands
    tied: tuple[str, ...] = ()

    first_night: Deeds | None = None
    days: tuple[Day, ...] = ()
    election: Ballot | None = None
    shots: Picks = field(default_factory=dict)
    heirs: Picks = field(default_factory=dict)
    left: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # by day: who went home before its vote
    leaving: tuple[str, ...] = ()  # who has gone home since the vote, and is out from the next morning

    fallen: tuple[tuple[str, ...], ...] = ()  # those who died of one execution or one night, or went home together
    fates: Mapping[str, Fate] = field(default_factory=dict)
    turned: Mapping[str, int] = field(default_factory=dict)  # each with the night in which they are told
    scarred: tuple[str, ...] = ()  # who has survived an attack by being tough
    spared: tuple[str, ...] = ()
    sheriff: str = ""
    winner: Team | None = None
    winners: list[str] | None = None

    events: tuple[Event, ...] = ()
    fresh: int = 0  # the first of the events that came of closing the last phase
    dusk: int = 0  # the first that came of a choice tonight
    before: "Village | None" = field(default=None, compare=False, repr=False)  # as the last phase was closed

    voided: "Village | None" = field(default=None, compare=False, repr=False)  # a runoff that a leaver called off

    innocent = TEAMS[0]

    # How things stand

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(self.dealt)

    @cached_property
    def dead(self) -> list[str]:
        """In order of death, with those who went home."""
        return [player for group in self.fallen for player in group]

    @cached_property
    def living(self) -> list[str]:
        return [player for player in self.dealt if player not in self.fates]

    @property
    def staying(self) -> list[str]:
        return [player for player in self.living if player not in self.leaving]

    @property
    def at_night(self) -> bool:
        return self.phase in (Phase.FIRST_NIGHT, Phase.NIGHT)

    @property
    def is_morning(self) -> bool:
        """Whether a night is over, and the next vote is still to come."""
        return self.days[-1].night is not None if self.days else self.first_night is not None

    @property
    def night(self) -> int:
        """The number of the day before it, so the first is 0."""
        return len(self.days)

    @property
    def day(self) -> int:
        return len(self.days) + (self.is_morning and self.phase is not Phase.OVER)

    @cached_property
    def nights(self) -> list[Deeds]:
        """Those that are over."""
        return [deeds for deeds in (self.first_night, *(day.night for day in self.days)) if deeds is not None]

    def first_choice(self, player: str, task: str) -> str | None:
        """What a player chose in the first night."""
        choice = (self.deeds if self.first_night is None else self.first_night).get((player, task), SKIP)
        return None if choice == SKIP else choice

    def place(self, player: str) -> str:
        """Where the card that a player holds was dealt."""
        return self.first_choice(player, Take.task) or player

    def card(self, player: str) -> Role:
        taken = self.first_choice(player, Take.task) if self.spare else None
        return self.roles[self.spare[SPARES.index(taken)] if taken else self.dealt[player]]

    def role(self, player: str) -> Role:
        """What a player is now, or was when they died."""
        card = self.card(player)
        return built_in(self.roles, card.turns_into) if player in self.turned else card

    def group(self, head: Role) -> list[str]:
        """Those who wake together at this role's name, with their dead."""
        return [player for player in self.players if leader(self.roles, self.role(player)) is head]

    def camp(self, player: str) -> Team:
        """The team that a true reading of this player shows."""
        role = self.role(player)
        return (built_in(self.roles, role.reads_as) if role.reads_as else role).pack or self.innocent

    @cached_property
    def lovers(self) -> list[str]:
        for player in self.players:
            if second := self.first_choice(player, SecondLover.task):
                return self.seated((second, self.first_choice(player, FirstLover.task)))
        return []

    @cached_property
    def crossed(self) -> list[str]:
        """The lovers, while their teams differ."""
        teams = [self.role(player).team for player in self.lovers]
        return self.lovers if teams and (teams[0] is not teams[1] or teams[0].solo) else []

    def lover_of(self, player: str) -> str | None:
        return next(other for other in self.lovers if other != player) if player in self.lovers else None

    def seated(self, players: Sequence[str | None]) -> list[str]:
        return [player for player in self.players if player in players]

    def lots(self, about: str) -> random.Random:
        """They fall the same way each time, so that to take a step back is not to draw again."""
        return random.Random(f"{self.seed} {about}")

    # Decisions

    def decision(self, player: str) -> Decision | None:
        """By day."""
        if player in self.picks:
            return None
        if self.phase in (Phase.SHOT, Phase.HEIR):
            return deaths.decision(self) if player == deaths.chooser(self) else None
        return ballots.decision(self, player) if self.phase in ballots.PHASES else None

    def pending(self) -> list[Decision]:
        if self.phase is Phase.OVER:
            return []
        due = night.decisions(self) if self.at_night else list(filter(None, map(self.decision, self.players)))
        return due or [Decision(NARRATOR, f"{CLOSE}-{self.phase}-{self.day}-{len(self.dead)}", CLOSE, (CLOSE,))]

    def apply(self, answer: Answer) -> tuple["Village", Sequence[Event]]:
        player, name, value = answer
        due = next((each for each in self.pending() if (each.player, each.name) == (player, name)), None)
        if due is None:
            raise RuleError(Message("refusal.not-due"))
        if value not in due.options:
            raise RuleError(Message("refusal.no-such-choice"))
        if player == NARRATOR:
            after = self.closed()
        else:
            after = night.picked(self, player, due.kind, value) if self.at_night else self.picking(player, value)
        return after, after.events[len(self.events) :]

    def picking(self, player: str, target: str) -> "Village":
        """The state once this player has made the choice that is due to them by day."""
        if (decision := self.decision(player)) is None or target not in decision.options:
            raise RuleError(self.objection(player, target))
        return replace(self, picks={**self.picks, player: target})

    def objection(self, player: str, target: str) -> Message:
        """Why a player cannot make that choice."""
        if self.phase in (Phase.SHOT, Phase.HEIR):
            return deaths.objection(self, player, target)
        is_due = self.phase in ballots.PHASES and player in self.players and player not in self.picks
        return (is_due and ballots.objection(self, player, target)) or Message("refusal.not-due")

    def closed(self, ballot: Ballot | None = None) -> "Village":
        """The next phase. To have made no choice counts as a skip. A `ballot` stands in for the players' own votes."""
        village = replace(self, before=self, voided=None, fresh=len(self.events), picks={})
        if self.at_night:
            return next_phase.onwards(night.closed(village))
        if self.phase not in ballots.PHASES:
            return next_phase.onwards(deaths.closed(village, self.picks))
        village = ballots.closed(village, ballot or Ballot({p: self.picks[p] for p in self.living if p in self.picks}))
        return village if village.tied else next_phase.onwards(village)

    def after(self, events: Sequence[Event]) -> "Village":
        return replace(self, events=(*self.events, *events)) if events else self
