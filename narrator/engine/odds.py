"""What to expect of a deck, as data, and the slow work that finds it out."""

from collections.abc import Generator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple, TypeVar

from narrator.engine.messages import Message, Value

_T = TypeVar("_T")

# It yields the share of it that is done, every millisecond or so, and returns its result. Whoever runs it can so show
# progress, do other things meanwhile, or drop it.
Work = Generator[float, None, _T]


def part(work: Work[_T], start: float, end: float) -> Work[_T]:
    """As one stretch of a longer one."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as over:
        result: _T = over.value
        return result


class Share(NamedTuple):
    label: Value
    value: float
    error: float = 0.0  # the standard one, if it is an estimate

    @classmethod
    def of(cls, label: Value, count: int, games: int) -> "Share":
        return cls(label, count / games, sqrt(count * (games - count) / games**3))

    @property
    def figure(self) -> Message:
        """An estimate's margin holds the true value 19 times in 20."""
        margin = max(1, round(196 * self.error))
        key = "odds.estimate" if self.error and not 0 < self.value < 0.005 else "odds.exact"
        return Message(key, percent=percent(self.value), margin=margin)


def percent(share: float) -> Value:
    """What can happen is never rounded to never or always."""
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
    """What a suggested deck must be."""

    players: int
    boxes: Sequence[str] = ()  # that its other cards come from
    kept: Sequence[str] = ()


class Suggestion(NamedTuple):
    cards: tuple[str, ...]
    merits: Sequence[Message]
    flaw: Message | None = None  # that the kept cards have left it with
