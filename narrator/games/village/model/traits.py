"""A team, and the traits of a role: everything about it except its powers, which `role.py` adds."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, TypeVar

from narrator.engine.messages import Message, Value
from narrator.engine.roles import BaseRole, Rules, built_in
from narrator.games.village.model.house_rules import LAST, by_weight, is_changed


class Team(NamedTuple):
    """A side that can win, or another way in which a game can end. `ENDINGS` in `roles.py` gives each its goal."""

    id: str
    victory: str  # the key of the spoken line that announces its win
    plain: str = ""  # its ordinary creature. All its creatures wake at that role's call
    nicknames: tuple[str, ...] = ()
    solo: bool = False  # each of its members plays alone
    setting: str = ""  # the house rule that can require it to outlast everyone else
    declared: str = ""  # the key of a line that announces its win with no reason, for a team that can be large

    @property
    def name(self) -> Message:
        return Message(f"team.{self.id}")

    def text(self, topic: str, /, **values: Value) -> Message:
        return Message(f"village.team.{self.id}.{topic}", **values)

    def must_outlast(self, rules: Rules) -> bool:
        """Check whether the house rules let it win only once everyone else is dead."""
        return rules.get(self.setting) == LAST

    def worded(self, key: str, rules: Rules) -> str:
        """Return the key of a line or text about its goal, in the version that fits the house rules."""
        return f"{key}-{LAST}" if self.must_outlast(rules) else key


class Turns(Enum):
    """The event that turns a role into another."""

    ATTACKED = auto()
    MODEL_DIES = auto()
    NONE_IS_LEFT = auto()  # a night begins, and no living player has the role that it turns into


ALWAYS = "always"  # in place of a house rule, for a trait that holds at every table


@dataclass(frozen=True, kw_only=True)
class Traits(BaseRole):
    """The part of a role that powers and goals can look at."""

    team: Team
    rank: int = 0  # its position in the table's own wake order, counting from 1; or 0 if that order does not name it
    pack: Team | None = None  # the team whose creature it is. It knows the others, and a reading shows that team
    meets: bool = False  # its holders know each other
    shown_as: str = ""  # the role that its holder is told they have
    reads_as: str = ""  # the role that a reading mistakes it for
    told_the_pack_if: str = ""  # the house rule under which it is told who its team's creatures are, or ALWAYS
    turns: Turns | None = None
    turns_into: str = ""
    tough: bool = False  # it survives the first attack that nobody stops
    avenged_if: str = ""  # the house rule under which executing, poisoning or shooting it costs the village its powers
    lingers: bool = False  # an attack that nobody stops kills it a night later
    sickens: bool = False  # if an attack kills it, the next night's attacks fail
    enrages: bool = False  # in the night after its death, the pack attacks two players
    shoots: bool = False  # it shoots a player when it dies
    spared_once: bool = False  # it survives being voted out once, and has no vote after that
    growls: bool = False  # each morning, everyone hears whether it sits beside a creature
    keeps_vote: bool = False  # it does still vote after it has been spared
    takes_the_blame: bool = False  # it is executed when a day's first vote is tied
    shows_card: bool = False  # it may show its card by day, and has a second vote from then on
    peeks: bool = False  # it may peek at the pack when the computer calls the roles aloud
    by_hand: bool = False  # it is a house role with a call, and a moderator applies what it does
    taught: bool = False  # the opening of the full style has a line about it
    setting: str = ""  # the house rule that needs other words in its lesson and on its card
    copies: tuple[int, int] | None = None  # the fewest and the most cards of it in a set that has any
    only_one: bool = False  # a set may have only one, counting house roles that are like it

    @property
    def team_names(self) -> tuple[str, ...]:
        return (self.team.id, *self.team.nicknames)

    @property
    def creature(self) -> bool:
        return self.pack is not None

    @cached_property
    def is_understudy(self) -> bool:
        """Whether it takes over another role once nobody has that role. It goes on waking at its own call."""
        return self.turns is Turns.NONE_IS_LEFT

    def is_told_the_pack(self, rules: Rules) -> bool:
        return self.told_the_pack_if == ALWAYS or bool(rules.get(self.told_the_pack_if))

    @property
    def summary(self) -> Message:
        if self.by_hand and not self.kind:
            return Message("village.house-call.summary")
        return Message(f"village.{self.kind}.summary" if self.kind else "house.summary")

    def worded(self, key: str, rules: Rules) -> str:
        """Return the key of a line or text about it, in the version that fits the house rules."""
        if self.shows_card or self.takes_the_blame:
            return by_weight(key, rules)
        return f"{key}-changed" if is_changed(rules, self.setting) else key


_Role = TypeVar("_Role", bound=Traits)


def face(roles: Mapping[str, _Role], role: str) -> _Role:
    """Return the card that the holder of a role is shown. It differs from the role only if that has `shown_as`."""
    return built_in(roles, roles[role].shown_as) if roles[role].shown_as else roles[role]


def leader(roles: Mapping[str, _Role], role: Traits) -> _Role | None:
    """Return the role at whose call this one wakes in a group, or None if it wakes with no group."""
    if role.pack:
        return built_in(roles, role.pack.plain)
    return built_in(roles, role.kind) if role.meets else None
