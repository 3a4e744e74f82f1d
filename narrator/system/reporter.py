"""The interface through which slow work reports its progress and its warnings."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from narrator.engine.messages import Value
from narrator.wording import current

_T = TypeVar("_T")


class Reporter:
    """The default reporter. It shows no progress, and turns notices into Python warnings."""

    def notice(self, message: Value) -> None:
        warnings.warn(current.words()(message), stacklevel=2)

    def inform(self, message: Value) -> None:
        """Say what is being done. Unlike a notice, this is no sign that anything is wrong."""

    def confirm(self, question: Value) -> bool | None:
        """Ask a yes-or-no question, or return None if there is nobody to ask."""
        return None

    def track(self, items: Iterable[_T], total: int, label: Value) -> Iterator[_T]:
        """Yield `items`. A subclass may show progress towards `total` meanwhile."""
        yield from items

    @contextmanager
    def progress(self, label: Value) -> Iterator[Callable[[int, int], None]]:
        """Yield a function that takes the amount of work that is done, and the amount in all."""
        yield lambda done, total: None

    @contextmanager
    def held(self) -> Iterator[None]:
        """Show nothing during the block, because a full screen is open."""
        yield


class SilentReporter(Reporter):
    """A reporter for work that is done in advance, and is reported when its results are needed."""

    def notice(self, message: Value) -> None:
        pass
