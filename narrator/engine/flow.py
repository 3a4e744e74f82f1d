"""A flow adds narration, questions and waiting to a game's rules.

A flow is immutable, and a session keeps the current one. Every game implements one of two kinds: `RefereedFlow` if it
is played with real cards and judged afterwards, or `DealtFlow` if the program knows who holds what.
"""

import random
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Self

from narrator.engine.messages import Message
from narrator.engine.questions import Choice, Question, Reply
from narrator.engine.reports import Block, Outcome
from narrator.engine.scenes import Scene
from narrator.engine.views import Board, Called, Hand, Overview

Given = Mapping[str, str]  # one player's answers, by the question's name
Answers = Mapping[str, Given]  # by player
Data = dict[str, Any]


class Flow(ABC):
    """What both kinds of flow provide."""

    players: tuple[str, ...]
    answers: Answers  # those that have been confirmed and can still be taken back

    @property
    @abstractmethod
    def scene(self) -> Scene:
        """The current scene."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """What goes into the game's record, or None while there is nothing to record."""

    @abstractmethod
    def question(self, player: str, draft: Given | None = None) -> Question | None:
        """Return the player's next question, counting the unconfirmed answers in `draft` as given."""

    def objection(self, question: Question, value: str) -> Message:
        """Explain why a value is not among a question's choices."""
        return Message("refusal.no-such-choice")

    @abstractmethod
    def given(self, answers: Answers) -> Self:
        """Return the flow with these answers in place of its own."""

    @abstractmethod
    def next(self, chance: random.Random) -> Self:
        """Return the flow at the start of its next scene. An unanswered question gets its default."""

    @abstractmethod
    def phone_view(self) -> Data:
        """Return the fields of a room's view that every phone gets."""

    @abstractmethod
    def kept(self) -> Data:
        """Return what `Deck.resume` needs to rebuild this flow, apart from the record and the answers."""


class RefereedFlow(Flow):
    """A game that is played with real cards. After the vote, the players tell the referee what happened."""

    @property
    @abstractmethod
    def may_declare(self) -> bool:
        """Whether the table may now name the winners itself, or correct the winners that it named."""

    @abstractmethod
    def declaring(self, winners: Collection[str]) -> Answers:
        """Return the answers that name these winners without the referee. They can be undone like any others."""

    @abstractmethod
    def replies(self, player: str, draft: Given) -> list[Reply]:
        """Return the answers given for a player, in the order of their questions."""

    @abstractmethod
    def scene_of(self, name: str) -> str:
        """Return the name of the scene that asks the question with this name."""

    @abstractmethod
    def differs_only_in_accounts(self, other: Flow) -> bool:
        """Check that another flow of this game has the same answers, but for the accounts. They change no result."""

    @abstractmethod
    def conflicts(self) -> Sequence[Message]:
        """Explain why the answers cannot all be true. The list is empty if they can."""

    @abstractmethod
    def summary(self) -> list[Block]:
        """Report who died, who won and why."""

    @abstractmethod
    def sequel(self) -> list[Block]:
        """Report the night, as far as it follows from the players' accounts."""


class DealtFlow(Flow):
    """A game in which the program knows who holds what, and shows each person only their own part."""

    # What may be shown

    @abstractmethod
    def board(self) -> Board:
        """Return what everyone may see."""

    @abstractmethod
    def hand(self, player: str) -> Hand | None:
        """Return what only this player may see, or None in a scene that shows them nothing."""

    @abstractmethod
    def overview(self) -> Overview | None:
        """Return what only the moderator may see, or None if there is no moderator."""

    @abstractmethod
    def own_view(self, player: str, drafts: Answers) -> Data:
        """Return the fields of a room's view that only this player's phone gets."""

    # Answering by key

    @abstractmethod
    def called(self, call: str) -> Called:
        """Return the screen for a call that is answered by key."""

    @abstractmethod
    def calling(self, call: str, key: str) -> Answers:
        """Return the answers after whoever is awake in a call has pressed a key."""

    @abstractmethod
    def ways(self) -> Sequence[Choice]:
        """List the other ways in which the host can enter this scene's vote."""

    @abstractmethod
    def keyed(self, way: str) -> Self:
        """Return the flow with the vote to be entered in one of those ways, and no answers yet."""

    # What a moderator does by hand

    @property
    @abstractmethod
    def may_intervene(self) -> bool:
        """Whether there is a moderator who may now kill, save, change a role or end the game."""

    @abstractmethod
    def intervention(self, steps: Sequence[str]) -> Question | None:
        """Return the question that follows these answers about an intervention, or None once it is confirmed.

        The last question is of the kind READY, and says what will happen. Raises RuleError for a wrong answer.
        """

    @abstractmethod
    def intervened(self, steps: Sequence[str]) -> Self:
        """Return the flow after an intervention that has no question left. If it is secret, the scene is the same."""

    @property
    @abstractmethod
    def has_just_intervened(self) -> bool:
        """Whether `taken_back` undoes an intervention. That comes before undoing any of the scene's answers."""

    # Changing the table, and going back

    @property
    @abstractmethod
    def may_switch_moderator(self) -> bool:
        """Whether a moderator could now take over the game, or step down."""

    @abstractmethod
    def claimed(self, player: str) -> Self:
        """Return the flow after this player has made the board's `claim`. Raise RuleError if they may not."""

    @abstractmethod
    def without(self, player: str) -> Self:
        """Return the flow after this player has gone home."""

    @abstractmethod
    def with_back(self, player: str) -> Self:
        """Return the flow as if this player had not gone home."""

    @abstractmethod
    def taken_back(self) -> Self | None:
        """Return the scene that settled the last result, with its answers, or None if that cannot be undone."""
