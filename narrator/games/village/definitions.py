"""What a role and a team are made of. `roles.py` has the roles and teams themselves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from narrator.engine.messages import Message, Value
from narrator.engine.roles import BaseRole
from narrator.games.village.powers import NO_POWER, Power

FEWEST_PLAYERS, MOST_PLAYERS = 3, 20


class Team(NamedTuple):
    id: str
    goal: "Callable[[Team, Sequence[Role]], bool]"  # whether it has won, given the roles of the living
    victory: str  # the line that says so
    plain: str = ""  # its ordinary creature, whose call its creatures answer
    nicknames: tuple[str, ...] = ()

    @property
    def name(self) -> Message:
        return Message(f"team.{self.id}")

    def text(self, topic: str, /, **values: Value) -> Message:
        return Message(f"village.team.{self.id}.{topic}", **values)


@dataclass(frozen=True, kw_only=True)
class Role(BaseRole):
    team: Team
    power: Power = NO_POWER
    creature: bool = False  # it knows its pack, and a reading shows its team
    shown_as: str = ""  # the role that its holder is told he has
    told_the_pack_if: str = ""  # the setting by which it is told who its team's creatures are

    @property
    def summary(self) -> Message:
        return Message(f"village.{self.kind}.summary" if self.kind else "house.summary")


Roles = Mapping[str, Role]  # a game's cards by id, house roles included. Those that are called stand in that order
