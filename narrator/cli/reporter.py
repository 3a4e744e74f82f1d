"""Notices and progress bars on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

from narrator.system.command import as_invoked
from narrator.system.reporter import Reporter
from narrator.text import inert

_T = TypeVar("_T")
_PATIENCE = 0.4  # seconds before work earns a bar


class ConsoleReporter(Reporter):
    def __init__(self) -> None:
        self.notices: list[str] = []  # kept, since a full screen will hide them

    def notice(self, message: str) -> None:
        if (message := as_invoked(inert(message))) not in self.notices:
            self.notices.append(message)
            click.echo(f"Warning: {message}", err=True)

    def track(self, items: Iterable[_T], total: int, label: str) -> Iterator[_T]:
        started, rest = time.monotonic(), iter(items)
        for done, item in enumerate(rest, 1):
            yield item
            if done < total and time.monotonic() - started > _PATIENCE and sys.stderr.isatty():
                with click.progressbar(rest, total, inert(label), file=sys.stderr) as bar:
                    bar.update(done)
                    yield from bar
