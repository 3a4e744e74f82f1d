"""How slow work tells its caller of progress, and of what it had to do without."""

import warnings
from collections.abc import Iterable, Iterator
from typing import TypeVar

_T = TypeVar("_T")


class Reporter:
    """This one has no display: notices become Python warnings."""

    def notice(self, message: str) -> None:
        warnings.warn(message, stacklevel=2)

    def track(self, items: Iterable[_T], total: int, label: str) -> Iterator[_T]:
        yield from items
