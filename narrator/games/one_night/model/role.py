"""What a role and a team are made of. `boxes/` has the roles and teams themselves."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from narrator.engine.messages import Message
from narrator.engine.roles import BaseRole
from narrator.games.one_night.model.steps import Step, Target
from narrator.games.one_night.model.tokens import Charm, Token

FEWEST_PLAYERS, MOST_PLAYERS = 3, 10
LISTEN, GLANCE, LOOK_TIME, MOVE_TIME = 3.0, 5.0, 8.0, 10.0  # the usual seconds to act
# Among the roles that show a thumb: everyone who tonight has looked at a card, moved one, done either, or never woken.
HABITS = LOOKED, MOVED, ACTIVE, SLEPT = "looked", "moved", "active", "slept"
YES, NO = "yes", "no"
HOUSE = "house"  # the box of a house role


class Aim(Enum):
    """How a team wins."""

    DIE = auto()  # each member by their own death
    HUNT = auto()  # by the death of a creature, or of nobody if there is none
    SURVIVE = auto()  # by keeping all its creatures alive
    OWN = auto()  # each member by their role's goal
    NONE = auto()


class Goal(Enum):
    """How a role wins by itself."""

    DIE = auto()
    DOOM = auto()  # the holder of a mark dies. With no such holder, it joins the first team
    SHELTER = auto()  # neither it nor anyone within its reach dies
    MOURN = auto()  # a neighbor dies


class Spoils(Enum):
    """Who cannot win once a role has won by dying."""

    CREATURES = auto()
    EVERY_TEAM = auto()
    ITS_PACK = auto()  # and the hunters


class Team(NamedTuple):
    id: str
    aim: Aim
    plain: str = ""  # its ordinary role: what a card turns into, and whose call its creatures answer
    nicknames: tuple[str, ...] = ()
    lone_rule: str = ""  # the setting that lets a creature who wakes alone take `lone_step`
    lone_step: Step | None = None
    helper_rule: str = ""  # the setting that says how its helpers win with no creature. Without one they change team
    lines: str = ""  # begins the keys of the lines that teach a game against its creatures alone

    @property
    def name(self) -> Message:
        return Message(f"team.{self.id}")

    def creatures(self, count: int = 1) -> Message:
        return Message(f"team.{self.id}.creature", count=count)


class Option(NamedTuple):
    """An instruction that can be drawn for a call."""

    id: str
    steps: tuple[Step, ...] = ()
    watches: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()  # if it asks a question
    joins: Team | None = None  # on a yes. It is drawn only for a deck that has that team's creatures
    reach: tuple[int, int] | None = None  # seats clockwise, and counterclockwise
    players: range = range(1000)  # for whom it can be drawn
    numbered: bool = False  # the players must know their seats' numbers
    seated: bool = False  # it is for one seat,
    seat: int = 0  # which is drawn too, and counts from 1
    wakes: bool = False  # that seat
    votes: int = 1  # of that seat
    talk: float | None = None  # the longest that the discussion may be


class Draw(NamedTuple):
    key: str  # under `drawn`
    options: tuple[Option, ...]
    one_in: int = 1  # of the games, in which anything is drawn
    rule: str = ""  # the setting that allows it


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
    GUARDED = auto()  # immune, if another creature of the team that guards it points at it
    PROTECTS = auto()  # whoever it points at
    SHOOTS = auto()  # whoever it points at, when it dies
    DEFLECTS = auto()  # when it is voted out, whoever it points at dies instead
    INFECTS = auto()  # whoever points at it loses


class Extra(NamedTuple):
    """A card that a role adds to the center: its team's plain creature, unless `key` names another."""

    key: str


@dataclass(frozen=True, kw_only=True)
class Role(BaseRole):
    team: Team
    box: str
    in_box: int = 1
    order: float = 1000  # in the night. Those that never wake stay at the end, box by box
    seats: int = MOST_PLAYERS  # the most at a table whose deck has it
    # What the full style teaches: its "goal"; at dawn, its part in the "vote"; at the end, its "change" and "power";
    # and to a mimic, what to do if she "copied" it, where that does not follow from its call.
    lessons: tuple[str, ...] = ()

    # At night
    steps: tuple[Step, ...] = ()
    draw: Draw | None = None  # gives it steps, or whatever else an option has
    copied: Copied = Copied.NEVER
    call: str = ""  # the name of its call, if others answer that too
    dusk: bool = False  # its call comes before the marks are looked at
    after_dusk: bool = False  # in a night that has a dusk, its call waits until that is over
    creature: bool = False
    runs_with: Team | None = None  # whose creatures it wakes with, though it is none
    pack_steps: tuple[Step, ...] = ()  # in the call of its pack
    pack_draw: Draw | None = None
    dreams: bool = False  # a creature who stays asleep, and shows the others a thumb
    listens: bool = False  # it stays asleep in its call
    senses: Team | None = None  # whose creatures must tap its fist if they sit beside it
    watches: tuple[str, ...] = ()  # the roles that show it a thumb, or one of HABITS
    sign: bool = False  # they do as its line `sign` says instead
    greets: str = ""  # the role that opens its eyes with it
    meets: bool = False  # its holders see each other, so it comes in pairs
    answers: tuple[str, ...] = ()  # to the question that it is asked. One that is a team's id puts its card on that
    joins: Team | None = None  # on a yes
    shy: bool = False  # its face never stays up for a choosy reveal
    extra: Extra | None = None

    # In the vote
    power: Power | None = None
    turns_for: tuple[str, ...] = ()  # the teams whose creatures make it one of them by pointing at it
    goal: Goal | None = None  # on a team whose members each have their own
    follows: str = ""  # wins by this role's death. Only with none at the table does it have its goal
    spoils: Spoils = Spoils.CREATURES
    reach: tuple[int, int] | None = None  # the seats that it shelters, as drawn,
    family: tuple[int, ...] = ()  # or one more on each side from each of these numbers of players
    rival: str = ""  # with both at the table, each wins only by outliving the other
    hostage_of: Team | None = None  # whose players win by all pointing at it
    must_live: bool = False  # to win with its team

    # In a deck
    needs_mover: bool = False  # pointless unless some role can move its card
    needs: Team | None = None  # pointless without that team's pack

    @property
    def pack(self) -> Team | None:
        """The team in whose creatures' call it has a part."""
        return self.team if self.creature else self.runs_with

    def is_with(self, team: Team) -> bool:
        return self.pack is not None and self.pack.id == team.id

    @property
    def draws(self) -> list[Draw]:
        return [draw for draw in (self.pack_draw, self.draw) if draw]

    def _every_step(self) -> Iterator[Step]:
        yield from (*self.pack_steps, *self.steps, *self.drawn_steps)

    @property
    def drawn_steps(self) -> list[Step]:
        """All that a draw could give it."""
        return [step for draw in self.draws for option in draw.options for step in option.steps]

    @property
    def may_answer(self) -> bool:
        """Whatever is drawn."""
        return bool(self.answers or (self.draw and any(option.answers for option in self.draw.options)))

    @cached_property
    def copies(self) -> bool:
        return any(step.effect.copies for step in self.steps)

    @property
    def mimics(self) -> bool:
        """Whether it copies a player, and so cannot simply wake in that role's place."""
        return self.copies and Target.OTHER in self.steps[0].targets

    @cached_property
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
        """Whether it can change the card of another player, who is not in its pack."""
        own = {Target.SELF, Target.CENTER}
        return any(step.effect.moves and step.targets - own for step in self._every_step())

    @property
    def needs_own_card(self) -> bool:
        return any(step.effect.touches and Target.SELF in step.targets for step in self.steps)

    @property
    def recruits(self) -> bool:
        return any(step.effect.recruits for step in (*self.pack_steps, *self.steps))

    @property
    def handles_marks(self) -> bool:
        return any(step.effect.on_marks for step in self._every_step())

    @property
    def marks(self) -> list[Token]:
        """Those that it can give."""
        return [step.effect.mark for step in self._every_step() if step.effect.mark]

    @property
    def reserves(self) -> bool:
        """Whether it brings a plain creature of its team, to lie in the reserve."""
        return any(Target.RESERVE in step.targets for step in self.steps)

    @property
    def leads(self) -> bool:
        """Whether its call is that of all its team's creatures."""
        return self.creature and self.wakes and self.kind == self.team.plain

    @property
    def cause(self) -> str:
        """If it wins by its own death, or follows a role that does: what it has in common with the others who do."""
        if self.team.aim is Aim.DIE:
            return self.team.id
        return self.follows or self.kind if self.goal is Goal.DIE else ""

    @property
    def alarm(self) -> Team | None:
        """If its face stops an investigation, and is not left face up: the team whose plain role it looks like."""
        return self.pack or (self.team if self.team.aim is Aim.DIE and not self.follows else None)

    def answers_to(self, kind: str) -> bool:
        return self.kind == kind or (self.pack is not None and self.pack.plain == kind)

    def uses(self, verb: str) -> bool:
        return any(step.verb == verb for step in self.steps)

    def sheltered(self, players: int) -> tuple[int, int]:
        each_side = sum(players >= least for least in self.family)
        return self.reach or (each_side, each_side)


class Gathering(NamedTuple):
    """A call that is no role's. It is made in a night that has a call for which `when` holds."""

    role: Role  # has its name, order, pause and draw
    when: Callable[[Role], bool]
    charm: Charm | None = None  # whose holders wake. Without one, and without a draw, everyone looks at their mark


Roles = Mapping[str, Role]  # a game's cards by id, house roles included, in wake order


def twin(role: str, of: str, among: Iterable[Role], **differences: Any) -> Role:
    """Another role's rules under another name. Whoever watches for one does not see the other."""
    model = next(model for model in among if model.id == of)
    return replace(model, **{"id": role, "in_box": 1, "nicknames": (), **differences})
