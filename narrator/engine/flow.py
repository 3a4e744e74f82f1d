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
from narrator.engine.questions import Choice, Question, Reply
from narrator.engine.reports import Block, Outcome

Given = Mapping[str, str]  # one player's answers, by name
Answers = Mapping[str, Given]  # by player
Data = dict[str, Any]


class Mode(StrEnum):
    """How the players make their secret choices."""

    ROUND = "round"  # the computer goes round the table
    CALLS = "calls"  # eyes shut, by key
    HAND = "hand"  # eyes shut, by pointing for a moderator who plays a file
    MODERATOR = "moderator"  # the same, for one who keys in what they see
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
    BALLOT = auto()  # each casts a vote, or one names a player
    KEYED = auto()  # one person keys in what the table does
    INQUIRY = auto()  # they tell the referee what everyone can see, and anyone may answer for another
    VERDICT = auto()  # the same, but the game is decided and they need not answer
    END = auto()


class Until(Enum):
    """What ends a scene."""

    HEARD = auto()  # its narration alone, so that its length can give nothing away
    ANSWERED = auto()  # its narration, and an answer from everyone who is there
    DECIDED = auto()  # its narration, and every answer, whoever is there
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
    tags: Sequence[Value] = ()
    entry: Value = ""  # what has been keyed in for them in this scene
    may_return: bool = False  # they went home, and that can still be taken back


class Board(NamedTuple):
    """What everyone may see."""

    title: Message
    seats: Sequence[Seat]
    news: Sequence[Message] = ()  # what has just happened
    note: Message | None = None
    dead: Sequence[str] = ()  # in order of death


class Hand(NamedTuple):
    """What one player alone may see."""

    role: RoleName
    about: Sequence[Message]  # what the role does
    known: Sequence[Message]  # what they have been told or have learned
    tonight: Sequence[Message] = ()  # what they need in order to choose, such as their allies' choices
    done: Sequence[Message] = ()  # what they have chosen in this turn, unless it was only for show
    results: Sequence[Message] = ()  # what they have learned tonight


class Called(NamedTuple):
    """The screen of a call that is answered by key. The first two fields are the same whether or not anyone wakes."""

    prompt: Message | None
    choices: Sequence[Choice]
    known: Sequence[Message] = ()
    marked: Sequence[str] = ()  # the values that have been chosen
    done: Sequence[Message] = ()
    results: Sequence[Message] = ()
    missed: bool = False  # a choice was wanted, and none has come


class Overview(NamedTuple):
    """What a moderator alone may see."""

    roles: Mapping[str, Value]  # by player, as far as they are known
    facts: Sequence[Message]
    signals: Sequence[Message]  # what to do or to signal now
    marked: Sequence[str]  # the players who have been keyed in for this call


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

    @property
    def may_change_hands(self) -> bool:
        """Whether a moderator could now take over, or step down."""
        return False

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

    def overview(self) -> Overview | None:
        """None where there is no moderator."""
        return None

    def called(self, call: str) -> Called:
        return Called(None, ())

    def calling(self, call: str, key: str) -> Answers:
        """The answers once whoever is awake in a call has pressed the key of one of its choices."""
        return self.answers

    def ways(self) -> Sequence[Choice]:
        """The other ways in which this scene can be keyed in."""
        return ()

    def keyed(self, way: str) -> Self:
        """The flow in one of those, with no answers yet."""
        return self

    def taken_back(self) -> Self | None:
        """The scene in which the last thing was settled, with its answers, if that may be undone."""
        return None

    def with_back(self, player: str) -> Self:
        """The flow as if this player had not gone home."""
        return self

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
