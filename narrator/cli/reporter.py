"""Notices and progress bars on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

from narrator.engine.messages import Value
from narrator.system.command import as_invoked
from narrator.system.reporter import Reporter
from narrator.text import inert
from narrator.wording import current

_T = TypeVar("_T")
_BAR_DELAY = 0.4  # seconds that work must last before a progress bar is shown


class ConsoleReporter(Reporter):
    def __init__(self) -> None:
        command = click.get_current_context(silent=True)
        # All reporters of one command share this list, so that a full screen, which hides notices, can show them.
        self.notices: list[str] = command.meta.setdefault("notices", []) if command else []

    def notice(self, message: Value) -> None:
        if (notice := as_invoked(inert(current.words()(message)))) not in self.notices:
            self.notices.append(notice)
            click.echo(current.say("fault.warning", why=notice), err=True)

    def track(self, items: Iterable[_T], total: int, label: Value) -> Iterator[_T]:
        started, rest = time.monotonic(), iter(items)
        for done, item in enumerate(rest, 1):
            yield item
            if done < total and time.monotonic() - started > _BAR_DELAY and sys.stderr.isatty():
                with click.progressbar(rest, total, current.words()(label), file=sys.stderr) as bar:
                    bar.update(done)
                    yield from bar
