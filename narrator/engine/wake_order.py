"""A table's own wake order: putting the calls into it, and finding where the rules cannot follow it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Protocol, TypeVar

from narrator.engine.messages import Message

ORDER = "order"  # its key in a role set and in a record


class Ranked(Protocol):
    @property
    def rank(self) -> int:
        """Its position in the table's own order, counting from 1. It is 0 if that order does not name it."""

    @property
    def is_carried(self) -> bool:
        """Whether it only goes along with another call, whose rank it has."""


_Call = TypeVar("_Call", bound=Ranked)


def in_own_order(usual: Sequence[_Call]) -> list[_Call]:
    """Return the calls with the ranked ones sorted, in the places that they hold between them."""
    ranks = {call.rank for call in usual if call.rank and not call.is_carried}
    ranked, own = iter(sorted(ranks)), []
    for call in usual:
        if call.rank not in ranks:
            own.append(call)
        elif not call.is_carried:
            rank = next(ranked)
            own += [each for each in usual if each.rank == rank]
    return own


def objections(usual: Sequence[_Call], why_first: Callable[[_Call, _Call], Message | None]) -> Iterator[Message]:
    """Yield the reasons against the table's own order, at most one for each call that it makes too late.

    `why_first` is given two calls in their usual order. It returns the reason why they must keep it, if there is one.
    """
    place, late = {id(call): at for at, call in enumerate(in_own_order(usual))}, None  # comparing calls is slow
    for first, second in combinations(usual, 2):
        if first is not late and place[id(first)] > place[id(second)] and (why := why_first(first, second)):
            late = first
            yield why
