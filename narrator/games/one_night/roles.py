"""Every One Night card. Those that wake stand in wake order."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from narrator.games.one_night.powers import Step, Target, may, must, up_to


class Team(StrEnum):
    VILLAGE = "village"
    WEREWOLVES = "werewolves"
    TANNER = "tanner"
    AS_COPIED = "as copied"


class Copied(Enum):
    """When a Doppelganger who copied a role acts."""

    AT_ONCE = auto()
    WITH = auto()
    OWN_CALL = auto()
    NEVER = auto()


@dataclass(frozen=True)
class Role:
    id: str
    box: str
    summary: str
    pause: float | None = None  # seconds to act; None for a role that is never called
    copied: Copied = Copied.NEVER
    steps: tuple[Step, ...] = ()
    team: Team = Team.VILLAGE
    werewolf: bool = False
    watches: tuple[str, ...] = ()  # the roles that show it a thumb, or ACTIVE
    lessons: tuple[str, ...] = ()  # what the full style teaches: its "goal", its card's "change", its "power" in a vote
    in_box: int = 1
    title: str = ""  # where the id does not give it

    @property
    def name(self) -> str:
        return self.title or self.id.replace("-", " ").title()

    @property
    def wakes(self) -> bool:
        return self.pause is not None

    @property
    def touches_players_cards(self) -> bool:
        elsewhere = (Target.CENTER, Target.NEIGHBOR)
        return any(target not in elsewhere for step in self.steps for form in step.forms for target in form)

    @property
    def moves_others(self) -> bool:
        """Whether it can change the Insomniac's card."""
        others = (Target.OTHER, Target.OUTSIDER, Target.PLAYER)
        moves = (step for step in self.steps if step.verb in ("swap", "shift"))
        return any(target in others for step in moves for form in step.forms for target in form)

    @property
    def tanner(self) -> bool:
        return self.team is Team.TANNER and self.id != "apprentice-tanner"


Roles = Mapping[str, Role]  # a game's cards by id, house roles included, those that wake in wake order

ACTIVE = "active"  # everyone who has looked at or moved a card
HOUSE = "house"
GLANCE, LOOK, MOVE = 5.0, 8.0, 10.0

_AT_ONCE, _WITH, _OWN = Copied.AT_ONCE, Copied.WITH, Copied.OWN_CALL
_SELF, _OTHER, _PLAYER, _CENTER = Target.SELF, Target.OTHER, Target.PLAYER, Target.CENTER
_WOLVES = Team.WEREWOLVES

# fmt: off
_ALL = (
    Role("copycat", "extra", "Looks at one center card and becomes that role, waking when it is called.",
         LOOK, steps=(must("copy", _CENTER),), team=Team.AS_COPIED, lessons=("change",)),
    Role("sentinel", "Daybreak", "May shield another player's card, so that nobody can look at it or move it.",
         LOOK, _AT_ONCE, (may("shield", _OTHER),)),
    Role("doppelganger", "base", "Looks at another player's card and becomes that role.",
         2 * MOVE, steps=(must("copy", _OTHER),), team=Team.AS_COPIED, lessons=("change",)),
    Role("werewolf", "base", "Sees the other werewolves. By the lone wolf rule, one alone may look at a center card.",
         GLANCE, _WITH, team=_WOLVES, werewolf=True, in_box=2),
    Role("alpha-wolf", "Daybreak", "A werewolf who swaps the fourth center card, unseen, with a non-werewolf's.",
         MOVE, _AT_ONCE, (must("swap", (Target.FOURTH, Target.OUTSIDER)),), _WOLVES, werewolf=True),
    Role("mystic-wolf", "Daybreak", "A werewolf who may look at another player's card.",
         LOOK, _AT_ONCE, (may("look", _OTHER),), _WOLVES, werewolf=True),
    Role("minion", "base", "Sees who the werewolves are and wins with them. They do not know him.",
         GLANCE, _OWN, team=_WOLVES, watches=("werewolf",), lessons=("goal",)),
    Role("apprentice-tanner", "extra", "Sees who the Tanner is, and wins if a Tanner dies.",
         GLANCE, _OWN, team=Team.TANNER, watches=("tanner",), lessons=("goal",)),
    Role("mason", "base", "Sees the other Mason.",
         GLANCE, _WITH, in_box=2),
    Role("thing", "extra", "May tap a neighbor on the shoulder.",
         GLANCE, _AT_ONCE, (may("tap", Target.NEIGHBOR),)),
    Role("seer", "base", "May look at another player's card, or at two center cards.",
         MOVE, _AT_ONCE, (may("look", _OTHER, (_CENTER, _CENTER)),)),
    Role("apprentice-seer", "Daybreak", "May look at one center card.",
         LOOK, _AT_ONCE, (may("look", _CENTER),)),
    Role("paranormal-investigator", "Daybreak",
         "May look at up to two other players' cards, but stops at a werewolf or Tanner and becomes one.",
         MOVE, _AT_ONCE, (may("look", *up_to(2, _OTHER)),), lessons=("change",)),
    Role("robber", "base", "May swap his card with another player's, and look at the new one.",
         MOVE, _AT_ONCE, (may("swap", (_SELF, _OTHER)),)),
    Role("witch", "Daybreak", "May look at a center card, and must then swap it with any player's.",
         MOVE, _AT_ONCE, (may("look", _CENTER), must("swap", (Target.SEEN, _PLAYER)))),
    Role("troublemaker", "base", "May swap two other players' cards, unseen.",
         MOVE, _AT_ONCE, (may("swap", (_OTHER, _OTHER)),)),
    Role("village-idiot", "Daybreak", "May move every other player's card one seat round the table.",
         1.5 * MOVE, _AT_ONCE, (may("shift", _OTHER),)),
    Role("aura-seer", "extra", "Sees who has looked at or moved a card so far.",
         GLANCE, _OWN, watches=(ACTIVE,)),
    Role("drunk", "base", "Must swap his card with a center card, unseen.",
         MOVE, _AT_ONCE, (must("swap", (_SELF, _CENTER)),)),
    Role("insomniac", "base", "Looks at her own card, to see whether it has changed.",
         GLANCE, _OWN, (may("look", _SELF),)),
    Role("squire", "extra", "Sees who the werewolves are, may look at their cards, and wins with them.",
         MOVE, _OWN, (may("look", *up_to(8, Target.WATCHED)),), _WOLVES, watches=("werewolf",), lessons=("goal",)),
    Role("beholder", "extra", "Sees who the Seer and the Apprentice Seer are, and may look at their cards.",
         MOVE, _OWN, (may("look", *up_to(4, Target.WATCHED)),), watches=("seer", "apprentice-seer")),
    Role("revealer", "Daybreak", "May turn another player's card face up. A werewolf or Tanner goes back down.",
         LOOK, _OWN, (may("reveal", _OTHER),)),
    Role("curator", "Daybreak", "May put an artifact, drawn blind, on any player's card.",
         LOOK, _OWN, (may("artifact", _PLAYER),)),
    Role("villager", "base", "Sleeps all night, and has only wits to go on.", in_box=3),
    Role("tanner", "base", "Wins only by dying, which also stops the werewolves winning.",
         team=Team.TANNER, lessons=("goal", "power")),
    Role("hunter", "base", "If he dies, so does the player he points at.", lessons=("power",)),
    Role("bodyguard", "Daybreak", "The player he points at cannot die.", lessons=("power",)),
    Role("dream-wolf", "Daybreak", "A werewolf who stays asleep, and only shows the others a thumb.",
         team=_WOLVES, werewolf=True),
    Role("cursed", "extra", "Becomes a Werewolf if a werewolf points at him.", lessons=("power",)),
    Role("prince", "extra", "Cannot die. Votes against him are dropped.", lessons=("power",)),
)
# fmt: on

ROLES: Roles = {role.id: role for role in _ALL}

COPIERS = ("copycat", "doppelganger")
INVESTIGATOR = "paranormal-investigator"

# What each artifact makes of its holder. None leaves the role as it is.
ARTIFACTS: Mapping[str, str | None] = {
    "claw": "werewolf",
    "brand": "villager",
    "cudgel": "tanner",
    "void": None,
    "mask": None,
    "shroud": None,
}


@dataclass(frozen=True)
class Call:
    """One turn of the night: a role's own, or that of a Doppelganger who copied it."""

    role: Role
    for_doppelganger: bool = False

    @property
    def name(self) -> str:
        return f"doppelganger-{self.role.id}" if self.for_doppelganger else self.role.id


def wake_order(roles: Roles) -> list[Call]:
    """Every call that these roles could need."""
    calls = []
    for role in roles.values():
        if role.wakes:
            calls.append(Call(role))
        if role.id == "doppelganger":
            calls.append(Call(roles["minion"], for_doppelganger=True))
        elif role.copied is Copied.OWN_CALL and role.id != "minion":
            calls.append(Call(role, for_doppelganger=True))
    return calls
