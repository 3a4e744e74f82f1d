"""A game as a row of scenes: what is said in each, what is asked, and what may be shown.

A flow puts people and time round a game's state. Like the state it never changes; a session keeps the present one.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple, Self

from narrator.engine.cues import Kind, Script
from narrator.engine.messages import Message, RoleName, RuleError, Value
from narrator.engine.questions import Question, Reply
from narrator.engine.reports import Block, Outcome

Given = Mapping[str, str]  # one player's answers, by name
Answers = Mapping[str, Given]  # by player
Data = dict[str, Any]


class Mode(StrEnum):
    """How the players make their secret choices."""

    ROUND = "round"  # the computer goes round the table
    CALLS = "calls"  # eyes shut, by key
    HAND = "hand"  # eyes shut, by pointing for a moderator
    PHONES = "phones"


class Arrangement(NamedTuple):
    """How a table wants to play, beyond its role set. Each game heeds what concerns it."""

    mode: Mode = Mode.ROUND
    real_cards: bool = False  # where the computer could deal instead
    narrated: bool = True
    refereed: bool = True
    lesson: bool = True


class Manner(Enum):
    """What the players do in a scene, and so how a screen draws it."""

    FOLLOW = auto()  # they follow a night that is played with real cards
    LISTEN = auto()  # they hear news, or talk against the clock
    TURNS = auto()  # each answers in secret
    CALLS = auto()  # those who are called answer in secret
    BALLOT = auto()  # each casts a vote
    INQUIRY = auto()  # they tell the referee what everyone can see, and anyone may answer for another
    VERDICT = auto()  # the same, but the game is decided and they need not answer
    END = auto()


class Until(Enum):
    """What ends a scene."""

    HEARD = auto()  # its narration alone, so that its length can give nothing away
    ANSWERED = auto()  # its narration, and an answer from everyone who is there
    SETTLED = auto()  # its answers, which themselves say what the scene is


class Scene(NamedTuple):
    name: str
    manner: Manner
    until: Until
    script: Script = ()
    night: bool = False
    eyes_shut: bool = False
    hands_over_at: Kind | None = None  # it counts as heard once a section of this kind begins
    carries_on: bool = False  # its narration is the rest of the last scene's
    turn_time: float = 0.0  # the least time for which each player has the computer
    whole: Script = ()  # all of the narration, where this scene has only a part
    asks: Question | None = None  # of whoever is awake in the call of its name, on the narrating device


class Seat(NamedTuple):
    """A player, as everyone may see them."""

    name: str
    alive: bool = True
    role: Value = ""  # once it is public
    won: bool = False


class Board(NamedTuple):
    """What everyone may see."""

    title: Message
    seats: Sequence[Seat]
    news: Sequence[Message] = ()  # oldest first
    note: Message | None = None
    dead: Sequence[str] = ()  # in order of death


class Hand(NamedTuple):
    """What one player alone may see."""

    role: RoleName
    about: Sequence[Message]  # what the role does
    known: Sequence[Message]  # what they have been told or have learned
    tonight: Sequence[Message] = ()  # what their allies have chosen
    pick: str | None = None
    result: Message | None = None  # what they have just learned


class Flow(ABC):
    players: tuple[str, ...]
    answers: Answers  # those that have been confirmed, and can still be taken back

    @property
    @abstractmethod
    def scene(self) -> Scene: ...

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """What goes into the record, as soon as there is anything."""

    @abstractmethod
    def question(self, player: str, draft: Given | None = None) -> Question | None:
        """What this player is asked next, once the answers in `draft` are counted too."""

    @abstractmethod
    def given(self, answers: Answers) -> Self:
        """The flow with these answers in place of its own."""

    @abstractmethod
    def next(self, chance: random.Random) -> Self:
        """The flow as its next scene begins. A question that is still open gets its default."""

    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def phone_view(self) -> Data:
        """The fields of a room's view that every phone gets."""

    @abstractmethod
    def kept(self) -> Data:
        """What must be saved, beside the record and the answers, for `Deck.resume` to give this flow back."""

    def without(self, player: str) -> Self:
        """The flow once this player has gone home. With real cards their card stays, and others answer for it."""
        return self

    @property
    def takes_the_word(self) -> bool:
        """Whether the table may now say who won, or say it again."""
        return False

    def declaring(self, winners: Collection[str]) -> Answers:
        """The answers by which the table says who won, in place of telling the referee. They can be taken back."""
        raise RuleError(Message("refusal.not-due"))

    def replies(self, player: str, draft: Given) -> list[Reply]:
        """What has been told of a player in the open, in the order in which it was asked."""
        return []

    def own_view(self, player: str, drafts: Answers) -> Data:
        """The fields of a room's view that this player's phone alone gets."""
        return {}

    def hand(self, player: str) -> Hand | None:
        """None where the cards are real, and the game does not know them."""
        return None

    def called(self, call: str) -> tuple[Message | None, Sequence[str]]:
        """What a call asks for, which is public, and who answers it, which is not."""
        return None, ()

    def objection(self, question: Question, value: str) -> Message:
        """Why a value is not among a question's choices."""
        return Message("refusal.no-such-choice")

    def scene_of(self, name: str) -> str:
        """The scene in which the answer of this name was given."""
        return self.scene.name

    def conflicts(self) -> Sequence[Message]:
        """Why the answers cannot all be true."""
        return ()

    def summary(self) -> list[Block]:
        """What a verdict's scene opens with."""
        return []

    def sequel(self) -> list[Block]:
        """What its answers have added to that."""
        return []
