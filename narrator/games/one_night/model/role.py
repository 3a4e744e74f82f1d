"""The types that define a role and a team. The roles and teams themselves are in `boxes/`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from narrator.engine.messages import Message, RoleName
from narrator.engine.roles import BaseRole
from narrator.games.one_night.model.steps import Step, Target
from narrator.games.one_night.model.tokens import Charm, Token

FEWEST_PLAYERS, MOST_PLAYERS = 3, 10
LISTEN, GLANCE, LOOK_TIME, MOVE_TIME = 3.0, 5.0, 8.0, 10.0  # the usual seconds to act
# A role may watch for one of these instead of a role. A thumb is then shown by everyone who tonight has looked at a
# card, has moved one, has done either, has done either in the center, or has never woken.
HABITS = LOOKED, MOVED, ACTIVE, IN_CENTER, SLEPT = "looked", "moved", "active", "center", "slept"
YES, NO = "yes", "no"
HOUSE = "house"  # the box that house roles belong to


class Aim(Enum):
    """How a team wins."""

    DIE = auto()  # each member wins by dying
    HUNT = auto()  # it wins if a creature dies, or if there is no creature and nobody dies
    SURVIVE = auto()  # it wins if all its creatures survive
    OWN = auto()  # each member has their role's own `Goal`. A member with none wins if another member does
    NONE = auto()  # for a copier, who takes the team of the role that it copies


class Goal(Enum):
    """How a role wins when it plays for itself."""

    DIE = auto()
    DOOM = auto()  # the holder of a certain mark dies. If nobody holds that mark, the role joins the default team
    SHELTER = auto()  # it survives, and so does everyone within its reach
    MOURN = auto()  # a neighbor dies


class Spoils(Enum):
    """Which teams lose when a role wins by dying."""

    CREATURES = auto()
    EVERY_TEAM = auto()
    ITS_PACK = auto()  # the pack that it wakes with, and the hunting team


class Team(NamedTuple):
    id: str
    aim: Aim
    plain: str = ""  # its ordinary role. Cards that join the team become this role, and its call wakes the pack
    nicknames: tuple[str, ...] = ()
    lone_rule: str = ""  # the setting that lets a creature who wakes alone take `lone_step`
    lone_step: Step | None = None
    helper_rule: str = ""  # the setting for how its helpers win with no creature. If empty, they change team
    lines: str = ""  # the prefix of the keys of the lines for a game in which its creatures are the only enemy
    renames: bool = False  # in such a game, the texts that name the first team take that prefix too
    of_one_role: bool = False  # it is the team of the role with the same id, and has that role's name

    @property
    def name(self) -> Message | RoleName:
        return RoleName(self.id) if self.of_one_role else Message(f"team.{self.id}")

    def creatures(self, count: int = 1) -> Message:
        return Message(f"team.{self.id}.creature", count=count)


class Option(NamedTuple):
    """One of the instructions that can be drawn for a call."""

    id: str
    steps: tuple[Step, ...] = ()
    watches: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()  # the possible answers, if it asks a question
    joins: Team | None = None  # the team joined by answering yes. The deck must have that team's creatures
    reach: tuple[int, int] | None = None  # the number of seats sheltered clockwise, and counterclockwise
    players: range = range(1000)  # the numbers of players for which it can be drawn
    numbered: bool = False  # the players must know their seats' numbers
    seated: bool = False  # it applies to one seat, which is drawn with it
    seat: int = 0  # that seat's number, counting from 1
    wakes: bool = False  # the player in that seat wakes
    votes: int = 1  # how many votes the player in that seat has
    talk: float | None = None  # the most seconds that the discussion may last
    spare: bool = False  # it is left out for a user's voice or language that has the draw's first option but not this


class Draw(NamedTuple):
    """A set of instructions, one of which is picked at random before each game."""

    key: str  # its key under `drawn` in a record
    options: tuple[Option, ...]
    one_in: int = 1  # the draw is made in one game out of this many
    rule: str = ""  # the setting that must be on for the draw to be made

    def line(self, option: Option) -> str:
        """Return the key of the line that gives an option's instruction."""
        return f"thumbs.{option.watches[0]}" if option.watches else f"{self.key}.{option.id}"


class Copied(Enum):
    """When a mimic acts after copying this role."""

    AT_ONCE = auto()  # in the mimic's own call
    WITH = auto()  # in the role's call, together with its holders
    OWN_CALL = auto()  # in an extra call straight after the role's call
    NEXT = auto()  # in an extra call straight after the mimic's call
    NEVER = auto()


class Power(Enum):
    """What a role does in the vote."""

    IMMUNE = auto()  # it cannot die
    GUARDED = auto()  # it cannot die if another creature of its team points at it
    PROTECTS = auto()  # whoever it points at cannot die
    SHOOTS = auto()  # if it dies, so does whoever it points at
    DEFLECTS = auto()  # when it is voted out, whoever it points at dies instead
    INFECTS = auto()  # whoever points at it loses


class Extra(NamedTuple):
    """An extra card that a role adds to the center. It is the team's plain creature, unless `key` names another."""

    key: str


@dataclass(frozen=True, kw_only=True)
class Role(BaseRole):
    team: Team
    box: str
    in_box: int = 1
    order: float = 1000  # its position in the night. Roles that never wake keep the default, and stay in box order
    rank: int = 0  # its position in the table's own order, counting from 1; or 0 if that order does not name it
    seats: int = MOST_PLAYERS  # the most players that a deck with this role can seat
    # The topics that the full style teaches about it: its "goal" at the start, its part in the "vote" at dawn, and its
    # "change" and "power" at the end. "copied" tells a mimic what to do after copying it, if its call does not show
    # that.
    lessons: tuple[str, ...] = ()

    # At night
    steps: tuple[Step, ...] = ()
    draw: Draw | None = None  # the option that is drawn sets its steps, watches, answers, joins and reach
    copied: Copied = Copied.NEVER
    call: str = ""  # the name of its call, if other roles wake in that call too
    dusk: bool = False  # it is called before the players look at their marks
    after_dusk: bool = False  # if the night has a dusk, its call waits until the dusk is over
    creature: bool = False
    runs_with: Team | None = None  # the pack that it wakes with, although it is not a creature
    pack_steps: tuple[Step, ...] = ()  # the steps that it takes in its pack's call
    pack_draw: Draw | None = None
    dreams: bool = False  # it is a creature who stays asleep and shows the pack a thumb
    listens: bool = False  # it keeps its eyes shut during its call
    senses: Team | None = None  # the team whose creatures must tap its fist if they sit beside it
    watches: tuple[str, ...] = ()  # the roles that show it a thumb, or one of HABITS
    sign: bool = False  # the watched roles follow its line `ROLE.sign` instead of showing a thumb
    greets: str = ""  # the role that opens its eyes during this role's call
    meets: bool = False  # its holders see each other, so it comes in pairs
    answers: tuple[str, ...] = ()  # the answers to its question. An answer that is a team's id puts it on that team
    joins: Team | None = None  # the team that it joins by answering yes
    shy: bool = False  # a `Flip` turns its card back down
    extra: Extra | None = None

    # In the vote
    power: Power | None = None
    turns_for: tuple[str, ...] = ()  # the teams whose creatures make it one of them by pointing at it
    goal: Goal | None = None  # how it wins, if it is on the team whose members each have their own goal
    follows: str = ""  # it wins if this other role dies. Its own goal applies only if no player is that role
    spoils: Spoils = Spoils.CREATURES
    reach: tuple[int, int] | None = None  # the number of seats that it shelters each way, as drawn
    family: tuple[int, ...] = ()  # with no reach: the player counts at which it shelters one more seat each way
    rival: str = ""  # if players hold both roles, each wins only by outliving the other
    hostage_of: Team | None = None  # the team that wins if all its players point at this role
    must_live: bool = False  # it wins with its team only if it survives
    loyal: bool = False  # it stays on the team that it chose even if no player is that team's creature, and loses

    # In a deck
    needs_mover: bool = False  # it is pointless unless some role can move its card
    needs: Team | None = None  # it is pointless without that team's pack

    @cached_property
    def pack(self) -> Team | None:
        """The team whose pack this role belongs to or wakes with, if any."""
        return self.team if self.creature else self.runs_with

    @property
    def team_names(self) -> tuple[str, ...]:
        return (self.team.id, *self.team.nicknames)

    def is_with(self, team: Team) -> bool:
        """Return whether this role belongs to the team's pack or wakes with it."""
        return self.pack is not None and self.pack.id == team.id

    @cached_property
    def draws(self) -> list[Draw]:
        return [draw for draw in (self.pack_draw, self.draw) if draw]

    @property
    def drawn_steps(self) -> list[Step]:
        """Every step that a draw could give this role."""
        return [step for draw in self.draws for option in draw.options for step in option.steps]

    def possible_steps(self, drawn: Collection[str] = ()) -> list[Step]:
        """List the steps that this role has, and those that it could get from any draw that is not among `drawn`."""
        options = (option for draw in self.draws if draw.key not in drawn for option in draw.options)
        return [*self.pack_steps, *self.steps, *(step for option in options for step in option.steps)]

    @property
    def may_answer(self) -> bool:
        """Whether this role is asked a question, always or under some draw."""
        return bool(self.answers or (self.draw and any(option.answers for option in self.draw.options)))

    @cached_property
    def copies(self) -> bool:
        return any(step.effect.copies for step in self.steps)

    @cached_property
    def mimics(self) -> bool:
        """Whether this role copies another player, and so cannot simply wake in the copied role's place."""
        return self.copies and Target.OTHER in self.steps[0].targets

    @cached_property
    def changes(self) -> bool:
        """Whether this role's card can become something else in the night."""
        return any(step.effect.changes for step in self.steps)

    @property
    def moves(self) -> bool:
        return any(step.effect.moves for step in self.steps)

    @property
    def stirs(self) -> bool:
        """Whether this role's steps can affect where the cards end up."""
        return any(step.effect.stirs for step in self.steps)

    @property
    def moves_others(self) -> bool:
        """Whether this role can move the card of another player who is not in its pack."""
        own = {Target.SELF, Target.CENTER}
        return any(step.effect.moves and step.targets - own for step in self.possible_steps())

    @property
    def needs_own_card(self) -> bool:
        return any(step.effect.touches and Target.SELF in step.targets for step in self.steps)

    @property
    def recruits(self) -> bool:
        return any(step.effect.recruits for step in (*self.pack_steps, *self.steps))

    @property
    def handles_marks(self) -> bool:
        return any(step.effect.on_marks for step in self.possible_steps())

    @cached_property
    def marks(self) -> list[Token]:
        """The marks that this role can give."""
        return [step.effect.mark for step in self.possible_steps() if step.effect.mark]

    @property
    def reserves(self) -> bool:
        """Whether this role brings a plain creature of its team, which lies in the reserve."""
        return any(Target.RESERVE in step.targets for step in self.steps)

    @cached_property
    def leads(self) -> bool:
        """Whether this role's call wakes its whole pack."""
        return self.creature and self.wakes and self.kind == self.team.plain

    @property
    def death_goal(self) -> str:
        """A key shared by a role that wins by dying and the roles that follow it. It is empty for other roles."""
        if self.team.aim is Aim.DIE:
            return self.team.id
        return self.follows or self.kind if self.goal is Goal.DIE else ""

    @property
    def alarm(self) -> Team | None:
        """The team that this face appears to be on, if it is alarming; otherwise None.

        An alarming face stops an investigation, and is not left face up by a reveal.
        """
        return self.pack or (self.team if self.team.aim is Aim.DIE and not self.follows else None)

    def answers_to(self, kind: str) -> bool:
        """Return whether this role responds when the narrator addresses `kind`, as that role or as one of its pack."""
        return self.kind == kind or (self.pack is not None and self.pack.plain == kind)

    def uses(self, verb: str) -> bool:
        return any(step.verb == verb for step in self.steps)

    def sheltered(self, players: int) -> tuple[int, int]:
        """Return how many seats this role shelters clockwise and counterclockwise, at a table of this size."""
        each_side = sum(players >= least for least in self.family)
        return self.reach or (each_side, each_side)


class Gathering(NamedTuple):
    """A call that belongs to no role. It is made if `when` is true of some role in the deck."""

    role: Role  # a stand-in role that holds the call's name, order, pause and draw
    when: Callable[[Role], bool]
    charm: Charm | None = None  # its holders wake. With no charm and no draw, everyone looks at their mark


Roles = Mapping[str, Role]  # a game's roles by id, in wake order, including house roles


def twin(role: str, of: str, among: Iterable[Role], **differences: Any) -> Role:
    """Copy the rules of the role `of` under a new id. A role that watches for one does not see the other."""
    model = next(model for model in among if model.id == of)
    return replace(model, **{"id": role, "in_box": 1, "nicknames": (), **differences})
