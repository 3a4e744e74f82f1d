"""A real game at one moment. `engine/apply.py` leads from one such state to the next."""

import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

from narrator.engine.roles import Rules
from narrator.engine.state import Event
from narrator.games.village.model.basic_types import SPARES, Ballot, Day, Fate, NightChoices, Phase, Picks
from narrator.games.village.model.interventions import Deed, Intervention
from narrator.games.village.model.role import Role, Roles
from narrator.games.village.model.table import SPARED, Table
from narrator.games.village.model.traits import Team, face


class Nightfall(NamedTuple):
    """How things stood before anyone made a choice tonight, so that the night can be started again."""

    table: Table[Role]
    events: int  # how many there were


@dataclass(frozen=True)
class ByHand:
    """An intervention that has been made, and the state before it. That is None if its effect had to wait."""

    what: Intervention
    before: "Village | None" = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Village:
    """The table, and what only a real game needs: phases, votes, the Sheriff, going home, a record and events.

    In each phase some players choose, and then the phase is closed. A state is immutable, so its table must never be
    changed: the engine changes a copy.
    """

    table: Table[Role]
    nightfall: Nightfall
    seed: int | None = None  # the secret from which lots are drawn. A record has no seed, and gives their results
    numbers: Mapping[str, int] = field(default_factory=dict)  # by player or spare place, to call equal cards apart

    phase: Phase = Phase.FIRST_NIGHT
    picks: Picks = field(default_factory=dict)  # the choices made so far in a phase of the day
    tonight: NightChoices = field(default_factory=dict)  # the choices made so far tonight, including SKIP
    by_hands: bool = False  # whether the table votes by a show of hands
    nominees: tuple[str, ...] | None = None  # who was named and seconded today. None if anyone can be voted for
    tied: tuple[str, ...] = ()
    dusk: Nightfall | None = None  # how things stood before anyone was told anything for the latest night

    first_night: NightChoices | None = None
    days: tuple[Day, ...] = ()
    election: Ballot | None = None
    shots: Picks = field(default_factory=dict)
    heirs: Picks = field(default_factory=dict)
    left: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # by day: who went home before its vote
    leaving: tuple[str, ...] = ()  # who has gone home since the last vote, and is out from the next morning
    # Who was away at a dawn or a shot, with the `dawns_and_shots` before it. They may owe their life to being away.
    missed: Mapping[str, int] = field(default_factory=dict)
    will_leave: tuple[str, ...] = ()  # while a record is replayed: who goes home at some time before the next vote
    by_hand: tuple[ByHand, ...] = ()  # what the moderator has done, earliest first

    out_together: tuple[tuple[str, ...], ...] = ()  # one group for each execution, night or departure
    sheriff: str = ""
    shown: str = ""  # the player who has shown their card, for a second vote
    winner: Team | None = None
    winners: list[str] | None = None

    events: tuple[Event, ...] = ()
    news_from: int = 0  # the index of the first event that came of closing the last phase

    # The state just before the last phase was closed, and the runoff that was called off when a player went home.
    before: "Village | None" = field(default=None, compare=False, repr=False)
    cancelled_runoff: "Village | None" = field(default=None, compare=False, repr=False)

    def but(self, **changes: Any) -> "Village":
        """Return the state with some fields changed, as `dataclasses.replace` does in five times the time."""
        assert changes.keys() <= _FIELDS
        changed = object.__new__(Village)
        values = vars(changed)
        values.update(vars(self), **changes)
        for name in _DERIVED:
            values.pop(name, None)
        return changed

    # Shortcuts to the table

    @property
    def roles(self) -> Roles:
        return self.table.roles

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def dealt(self) -> Mapping[str, str]:
        return self.table.dealt

    @property
    def spare(self) -> tuple[str, ...]:
        return self.table.spare

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(self.table.dealt)

    @property
    def living(self) -> list[str]:
        return self.table.living

    @property
    def fates(self) -> Mapping[str, Fate]:
        return self.table.fates

    @property
    def lovers(self) -> list[str]:
        return self.table.lovers

    @property
    def spared(self) -> tuple[str, ...]:
        """The players who survived being voted out, and have no vote."""
        marked = self.table.marked(SPARED)
        return marked and tuple(player for player in marked if not self.role(player).keeps_vote)

    def role(self, player: str) -> Role:
        """Return what a player is, or was when they died."""
        return self.table.role[player]

    def number(self, player: str) -> int | None:
        """Return the number by which a player is called, if several cards are alike.

        A player whom the moderator gave their role takes a number that has no living holder, or else shares the first.
        """
        table = self.table
        if player not in table.given:
            return self.numbers.get(table.place(player))
        cards = {**self.dealt, **dict(zip(SPARES, self.spare, strict=False))}
        own = face(self.roles, table.given[player])
        alike = {place: n for place, n in self.numbers.items() if face(self.roles, cards[place]) is own}
        held = [table.place(other) for other in self.living if other not in table.given]
        return min((n for place, n in alike.items() if place not in held), default=1 if alike else None)

    @property
    def interventions(self) -> list[Intervention]:
        return [each.what for each in self.by_hand]

    @property
    def was_ended_by_hand(self) -> bool:
        return bool(self.by_hand) and self.by_hand[-1].what.deed is Deed.END

    def seated(self, players: Collection[str | None]) -> list[str]:
        return self.table.seated(players)

    def table_to_change(self) -> Table[Role]:
        """Return a copy of the table for rules that can kill. It knows who is out of their reach."""
        table = self.table.copy()
        table.away = () if table.first_rulings else (*self.leaving, *self.will_leave)
        return table

    # Who is here, and what time it is

    @cached_property
    def dead(self) -> list[str]:
        """The players who died or went home, earliest first."""
        return [player for group in self.out_together for player in group]

    @property
    def staying(self) -> list[str]:
        """The living players who have not gone home."""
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
        """A night has the number of the day before it, so the first night is 0."""
        return len(self.days)

    @property
    def day(self) -> int:
        return len(self.days) + (self.is_morning and self.phase is not Phase.OVER)

    @cached_property
    def nights(self) -> list[NightChoices]:
        """The choices of each night that is over."""
        return [night for night in (self.first_night, *(day.night for day in self.days)) if night is not None]

    @property
    def dawns_and_shots(self) -> int:
        """How many of them there have been. They are the only times at which one who has gone home could die."""
        return len(self.nights) + len(self.shots)

    def lots(self, about: str) -> random.Random:
        """Return a source of lots that gives the same results each time, so that undoing a step draws nothing anew."""
        return random.Random(f"{self.seed} {about}")

    def with_events(self, events: Sequence[Event]) -> "Village":
        return self.but(events=(*self.events, *events)) if events else self


_FIELDS = {each.name for each in fields(Village)}
_DERIVED = [name for name, member in vars(Village).items() if isinstance(member, cached_property)]
