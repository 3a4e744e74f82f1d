"""The types for odds and suggested decks, and for the slow calculations that produce them."""

from collections.abc import Generator, Mapping, Sequence
from math import ceil, sqrt
from typing import NamedTuple, TypeVar

from narrator.engine.messages import Message, Value

_T = TypeVar("_T")

# A slow calculation, as a generator. About every millisecond it yields its progress from 0 to 1, and at the end it
# returns its result. Its caller can therefore show progress, do other things in between, or abandon it.
Work = Generator[float, None, _T]


def part(work: Work[_T], start: float, end: float) -> Work[_T]:
    """Run `work` as part of a longer calculation, scaling its progress to lie between `start` and `end`."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as over:
        result: _T = over.value
        return result


class Share(NamedTuple):
    """A probability from 0 to 1, with its label: one bar of a chart."""

    label: Value
    value: float
    error: float = 0.0  # the standard error of an estimate, or 0 for an exact value

    @classmethod
    def of(cls, label: Value, count: int, games: int) -> "Share":
        return cls(label, count / games, sqrt(count * (games - count) / games**3))

    @property
    def figure(self) -> Message:
        """The percentage to show. An estimate has its 95% margin of error beside it, rounded up."""
        margin = ceil(196 * self.error)
        key = "odds.estimate" if self.error and not 0 < self.value < 0.005 else "odds.exact"
        return Message(key, percent=percent(self.value), margin=margin)


def percent(share: float) -> Value:
    """Round a share to a percentage, but never to 0% or 100% unless it is exactly that."""
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return Message("odds.under" if share < 0.5 else "odds.over")
    return Message("odds.percent", number=round(100 * share))


class Chart(NamedTuple):
    heading: Message
    shares: Sequence[Share]


class Odds(NamedTuple):
    charts: Sequence[Chart]
    notes: Sequence[Message]
    data: Mapping[str, object]  # what `odds --json` prints


class Wish(NamedTuple):
    """What the user asks of a suggested deck."""

    players: int
    boxes: Sequence[str] = ()  # the boxes that new cards may come from
    kept: Sequence[str] = ()  # cards that must stay in the deck


class Suggestion(NamedTuple):
    cards: tuple[str, ...]
    merits: Sequence[Message]
    flaw: Message | None = None  # a weakness that could not be avoided with the kept cards
