"""The small types and constants that the rest of Village uses."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple

GAME = "village"
FEWEST_PLAYERS, MOST_PLAYERS = 3, 40
SKIP, YES = "skip", "yes"
SPARES = ("spare-1", "spare-2")  # the places of the two cards that are left over after the deal

Picks = Mapping[str, str]  # what each player chose: usually another player, or SKIP
NightChoices = Mapping[tuple[str, str], str]  # what was chosen in one night, by player and task


class Phase(StrEnum):
    FIRST_NIGHT = "first-night"
    ELECTION = "election"
    VOTE = "vote"
    RUNOFF = "runoff"
    SETTLE = "settle"  # the Sheriff chooses among the tied
    SHOT = "shot"
    HEIR = "heir"
    NIGHT = "night"
    OVER = "over"


class Ballot(NamedTuple):
    """A vote, in as much detail as is known: each player's vote, the totals, or only the result."""

    votes: Picks | None = None  # players who did not vote are left out
    totals: Mapping[str, int] | None = None  # each hand counts once here. A vote that counts more is also in `votes`
    chosen: str | None = None  # a player, or SKIP

    @property
    def is_counted(self) -> bool:
        return self.votes is not None or self.totals is not None


class Day(NamedTuple):
    """A day's votes, and the night that follows them."""

    vote: Ballot
    by_hands: bool  # the vote was a show of hands, in which lovers may vote for each other
    has_shown: bool = False  # a player showed their card before this vote, for a second vote from then on
    nominees: tuple[str, ...] | None = None  # None if anyone could be voted for
    runoff: Ballot | None = None
    settled: str | None = None  # the Sheriff's choice among the tied
    executed: str | None = None  # None if nobody was voted out, or if that player was spared
    left_before_shot: tuple[str, ...] = ()  # who went home between the vote and a shot that followed from it
    night: NightChoices | None = None  # None until the night is over


class Cause(StrEnum):
    """The public reason why a player is out. All deaths at night have the same cause."""

    EXECUTED = "executed"
    NIGHT = "killed"
    SHOT = "shot"
    GRIEF = "grief"
    LEFT = "left"
    BY_HAND = "by-hand"  # the moderator killed them by day


class Fate(NamedTuple):
    """Why and when a player went out."""

    cause: Cause
    day: int


class Form(Enum):
    """What a choice at night is between: the spare cards, the players, or yes and no."""

    CARD = auto()
    PLAYER = auto()
    YES_NO = auto()


class Slot(NamedTuple):
    """A question of the night. Every living player answers it, so that nobody can tell who has a power."""

    round: int  # a later round depends on what was chosen in an earlier one
    name: str  # part of the name under which its answers are stored
    form: Form = Form.PLAYER


SPARE = Slot(0, "spare", Form.CARD)
MAIN, SECOND = Slot(1, ""), Slot(1, "second")
SECOND_VICTIM, LATE_WHO = Slot(1, "second-victim"), Slot(2, "late-who")
LATE_YES, LATE = Slot(2, "late-yes", Form.YES_NO), Slot(2, "late")
SLOTS = (SPARE, MAIN, SECOND_VICTIM, SECOND, LATE_YES, LATE_WHO, LATE)
