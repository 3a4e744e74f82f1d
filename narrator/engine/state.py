"""A game as a stepwise engine: it lists the decisions that are due, takes an answer, and returns events."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, Self

NARRATOR = ""  # in place of a player, for a decision that is nobody's own


class Decision(NamedTuple):
    player: str
    name: str  # never the same twice for one player in one game, so answers are stored under it
    kind: str
    options: tuple[str, ...]  # every legal answer


class Answer(NamedTuple):
    player: str
    name: str
    value: str


class Event(NamedTuple):
    kind: str
    values: Mapping[str, Any]
    audience: tuple[str, ...] | None = None  # who may know of it before the game is over; None is everyone

    def is_known_to(self, player: str) -> bool:
        return self.audience is None or player in self.audience


class State(Protocol):
    """A game at one moment. It never changes: `apply` gives a new one."""

    @property
    def events(self) -> Sequence[Event]:
        """All that has happened."""

    @property
    def winners(self) -> Sequence[str] | None:
        """None until the game is over."""

    def pending(self) -> Sequence[Decision]:
        """The decisions that are due, in any order. There are none once the game is over."""

    def apply(self, answer: Answer) -> tuple[Self, Sequence[Event]]:
        """The next state, and what happened. Raises RuleError for an answer that is not due or not legal."""


def view(state: State, player: str) -> list[Event]:
    """What one player knows."""
    return [event for event in state.events if event.is_known_to(player)]


def random_play(state: State, chance: random.Random) -> Iterator[tuple[Answer, State]]:
    """Play to the end with legal answers drawn by lot. Yields each answer, with the state that it led to."""
    while due := state.pending():
        decision = chance.choice(due)
        answer = Answer(decision.player, decision.name, chance.choice(decision.options))
        state, _ = state.apply(answer)
        yield answer, state
