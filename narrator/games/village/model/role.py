"""What a role and a team are made of. `roles.py` has the roles and teams themselves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from narrator.engine.messages import Message, Value
from narrator.engine.roles import BaseRole, Rules, built_in
from narrator.games.village.model.house_rules import LAST

if TYPE_CHECKING:
    from narrator.games.village.model.powers import Power
    from narrator.games.village.model.state import Village


class Team(NamedTuple):
    """A side, or another way in which a game can end."""

    id: str
    goal: "Callable[[Team, Village], list[str] | None]"  # the winners, if it has won
    victory: str  # the line that says so
    plain: str = ""  # its ordinary creature, whose call its creatures answer
    nicknames: tuple[str, ...] = ()
    solo: bool = False  # each who is on it plays alone
    setting: str = ""  # by which it may have to outlast everyone else

    @property
    def name(self) -> Message:
        return Message(f"team.{self.id}")

    def text(self, topic: str, /, **values: Value) -> Message:
        return Message(f"village.team.{self.id}.{topic}", **values)

    def worded(self, key: str, rules: Rules) -> str:
        """The key of a line or a text about its goal, which the rules may have changed."""
        return f"{key}-{LAST}" if rules.get(self.setting) == LAST else key


class Turns(Enum):
    """When a role becomes another."""

    ATTACKED = auto()
    MODEL_DIES = auto()


@dataclass(frozen=True, kw_only=True)
class Role(BaseRole):
    team: Team
    powers: "tuple[Power, ...]" = ()
    pack: Team | None = None  # the team whose creature it is: it knows the others, and a reading shows that team
    meets: bool = False  # its holders know each other
    shown_as: str = ""  # the role that its holder is told he has
    reads_as: str = ""  # the role that a reading takes it for
    told_the_pack_if: str = ""  # the setting by which it is told who its team's creatures are
    turns: Turns | None = None
    turns_into: str = ""
    tough: bool = False  # it survives the first attack that reaches it
    shoots: bool = False  # as it dies
    spared_once: bool = False  # by the vote, and has no vote after that
    peeks: bool = False  # at the pack, when roles are called to the computer
    taught: bool = False  # the full style's opening has a line about it
    copies: tuple[int, int] | None = None  # the fewest and the most in a set that has it
    only_one: bool = False  # not even beside a house role that is like it

    @property
    def creature(self) -> bool:
        return self.pack is not None

    @property
    def summary(self) -> Message:
        return Message(f"village.{self.kind}.summary" if self.kind else "house.summary")


Roles = Mapping[str, Role]  # a game's cards by id, house roles included. Those that are called stand in that order


def face(roles: Roles, role: str) -> Role:
    """The card that a player is shown, and believes."""
    return built_in(roles, roles[role].shown_as) if roles[role].shown_as else roles[role]


def leader(roles: Roles, role: Role) -> Role | None:
    """The role at whose name this one wakes with others, if it does."""
    if role.pack:
        return built_in(roles, role.pack.plain)
    return built_in(roles, role.kind) if role.meets else None
