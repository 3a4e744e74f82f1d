"""What a role and a team are made of. `boxes/` has the roles and teams themselves."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.engine.roles import BaseRole
from narrator.games.one_night.steps import Step, Target

FEWEST_PLAYERS, MOST_PLAYERS = 3, 10
GLANCE, LOOK_TIME, MOVE_TIME = 5.0, 8.0, 10.0  # the usual seconds to act
ACTIVE = "active"  # among the roles that show a thumb: everyone who has looked at or moved a card
HOUSE = "house"  # the box of a house role


class Aim(Enum):
    """How a team wins. `goals.py` judges them in this order."""

    DIE = auto()  # each member by their own death, which spoils the game for those who must survive
    HUNT = auto()  # by the death of a creature, or of nobody if there is none
    SURVIVE = auto()  # by keeping all its creatures alive
    NONE = auto()


class Team(NamedTuple):
    id: str
    aim: Aim
    plain: str = ""  # its ordinary role: what a card turns into, and whose call its creatures answer
    nicknames: tuple[str, ...] = ()
    lone_rule: str = ""  # the setting that lets a creature who wakes alone take `lone_step`
    lone_step: Step | None = None
    helper_rule: str = ""  # the setting that says how its helpers win when no player is its creature
    opening: tuple[str, ...] = ()  # the lines that the full style says of it before the night,
    ending: tuple[str, ...] = ()  # and after the vote

    @property
    def name(self) -> Message:
        return Message(f"team.{self.id}")

    def creatures(self, count: int = 1) -> Message:
        return Message(f"team.{self.id}.creature", count=count)


class Copied(Enum):
    """When a mimic who copied a role acts."""

    AT_ONCE = auto()  # in the mimic's own call
    WITH = auto()
    OWN_CALL = auto()  # straight after the role's
    NEXT = auto()  # in a call straight after the mimic's own
    NEVER = auto()


class Power(Enum):
    """What a role does in the vote."""

    IMMUNE = auto()
    PROTECTS = auto()  # whoever it points at
    SHOOTS = auto()  # whoever it points at, when it dies


class Extra(NamedTuple):
    """A card that a role adds to the center: its team's plain creature, unless `key` names another."""

    key: str


@dataclass(frozen=True, kw_only=True)
class Role(BaseRole):
    team: Team
    box: str
    in_box: int = 1
    order: float = 1000  # in the night. Those that never wake stay at the end, box by box
    steps: tuple[Step, ...] = ()
    copied: Copied = Copied.NEVER
    creature: bool = False
    dreams: bool = False  # a creature who stays asleep, and shows the others a thumb
    watches: tuple[str, ...] = ()  # the roles that show it a thumb, or ACTIVE
    meets: bool = False  # its holders see each other, so it comes in pairs
    power: Power | None = None
    turns_for: tuple[str, ...] = ()  # the teams whose creatures make it one of them by pointing at it
    follows: bool = False  # on a team that aims to die: wins by a teammate's death, if it has a teammate
    needs_mover: bool = False  # pointless unless some role can move its card
    extra: Extra | None = None
    # What the full style teaches: its "goal"; at dawn, its part in the "vote"; at the end, its "change" and "power".
    lessons: tuple[str, ...] = ()

    @property
    def copies(self) -> bool:
        return any(step.effect.copies for step in self.steps)

    @property
    def mimics(self) -> bool:
        """Whether it copies a player, and so cannot simply wake in that role's place."""
        return self.copies and Target.OTHER in self.steps[0].targets

    @property
    def changes(self) -> bool:
        """Whether its card can become something else in the night."""
        return any(step.effect.changes for step in self.steps)

    @property
    def moves(self) -> bool:
        return any(step.effect.moves for step in self.steps)

    @property
    def stirs(self) -> bool:
        """Whether what it does can bear on where the cards end up."""
        return any(step.effect.stirs for step in self.steps)

    @property
    def moves_others(self) -> bool:
        """Whether it can change another player's card."""
        others = {Target.OTHER, Target.OUTSIDER, Target.PLAYER, Target.DIRECTION}
        return any(step.effect.moves and step.targets & others for step in self.steps)

    @property
    def needs_own_card(self) -> bool:
        return any(Target.SELF in step.targets for step in self.steps)

    @property
    def leads(self) -> bool:
        """Whether its call is that of all its team's creatures."""
        return self.creature and self.wakes and self.kind == self.team.plain

    @property
    def seeks_death(self) -> bool:
        return self.team.aim is Aim.DIE and not self.follows

    @property
    def alarming(self) -> bool:
        """Whether its face stops an investigation, and is not left face up."""
        return self.creature or self.seeks_death

    def answers_to(self, kind: str) -> bool:
        return self.kind == kind or (self.creature and self.team.plain == kind)

    def uses(self, verb: str) -> bool:
        return any(step.verb == verb for step in self.steps)


Roles = Mapping[str, Role]  # a game's cards by id, house roles included, in wake order
