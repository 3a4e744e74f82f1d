"""The small types and fixed words that the rest of Village is written in."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple

FEWEST_PLAYERS, MOST_PLAYERS = 3, 20
SKIP, YES = "skip", "yes"
SPARES = ("spare-1", "spare-2")  # the places of the two cards that are left over

Picks = Mapping[str, str]  # whom each player chose, or SKIP
Deeds = Mapping[tuple[str, str], str]  # one night's choices, by player and task


class Phase(StrEnum):
    FIRST_NIGHT = "first-night"
    ELECTION = "election"
    VOTE = "vote"
    RUNOFF = "runoff"
    SHOT = "shot"
    HEIR = "heir"
    NIGHT = "night"
    OVER = "over"


class Ballot(NamedTuple):
    """As much of a vote as the table has told: each vote, the hands for each player, or only what came of it."""

    votes: Picks | None = None  # without those who did not vote
    totals: Mapping[str, int] | None = None  # a Sheriff's hand counts once here, and is in `votes` too
    chosen: str | None = None  # a player, or SKIP

    @property
    def is_counted(self) -> bool:
        return self.votes is not None or self.totals is not None


class Day(NamedTuple):
    vote: Ballot
    by_hands: bool  # so lovers could vote for each other
    runoff: Ballot | None = None
    executed: str | None = None  # not someone who was spared
    night: Deeds | None = None  # None until the night is over


class Cause(StrEnum):
    """Why a player is out, as far as everyone knows."""

    EXECUTED = "executed"
    NIGHT = "killed"
    SHOT = "shot"
    GRIEF = "grief"
    LEFT = "left"


class Fate(NamedTuple):
    cause: Cause
    day: int


class Form(Enum):
    CARD = auto()
    PLAYER = auto()
    YES_NO = auto()


class Slot(NamedTuple):
    """A choice that every living player makes at night, so that nobody can tell for whom it is real."""

    round: int  # a later round needs what was chosen in an earlier one
    name: str  # answers are stored under it
    form: Form = Form.PLAYER


SPARE = Slot(0, "spare", Form.CARD)
MAIN, SECOND = Slot(1, ""), Slot(1, "second")
LATE_YES, LATE = Slot(2, "late-yes", Form.YES_NO), Slot(2, "late")
SLOTS = (SPARE, MAIN, SECOND, LATE_YES, LATE)
