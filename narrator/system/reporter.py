"""The interface through which slow work reports its progress and its warnings."""

import warnings
from collections.abc import Iterable, Iterator
from typing import TypeVar

from narrator.engine.messages import Value
from narrator.wording import current

_T = TypeVar("_T")


class Reporter:
    """The default reporter. It shows no progress, and turns notices into Python warnings."""

    def notice(self, message: Value) -> None:
        warnings.warn(current.words()(message), stacklevel=2)

    def track(self, items: Iterable[_T], total: int, label: Value) -> Iterator[_T]:
        """Yield `items`. A subclass may show progress towards `total` meanwhile."""
        yield from items
