"""Notices and progress bars on standard error."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click

from narrator.engine.messages import Value
from narrator.system.command import as_invoked
from narrator.system.reporter import Reporter
from narrator.text import inert
from narrator.wording import current

_T = TypeVar("_T")
_BAR_DELAY = 0.4  # seconds that work must last before a progress bar is shown


def _warn(notice: str) -> None:
    click.echo(current.say("fault.warning", why=notice), err=True)


class ConsoleReporter(Reporter):
    def __init__(self) -> None:
        command = click.get_current_context(silent=True)
        # All reporters of one command share this list, so that a full screen, which hides notices, can show them.
        self.notices: list[str] = command.meta.setdefault("notices", []) if command else []
        self._held: list[str] | None = None  # the notices to print when the full screen closes

    def notice(self, message: Value) -> None:
        if (notice := as_invoked(inert(current.words()(message)))) not in self.notices:
            self.notices.append(notice)
            if (held := self._held) is None:
                _warn(notice)
            else:
                held.append(notice)

    def inform(self, message: Value) -> None:
        click.echo(inert(current.words()(message)), err=True)

    @contextmanager
    def held(self) -> Iterator[None]:
        held: list[str] = []
        self._held = held
        try:
            yield
        finally:
            self._held = None
            for notice in held:
                _warn(notice)

    @property
    def _may_draw(self) -> bool:
        return self._held is None and sys.stderr.isatty()

    def confirm(self, question: Value) -> bool | None:
        if not (self._may_draw and sys.stdout.isatty() and sys.stdin and sys.stdin.isatty()):
            return None
        from narrator.terminal.prompts import dialog

        return dialog.confirm(current.words()(question), current.words(), default=True)

    def track(self, items: Iterable[_T], total: int, label: Value) -> Iterator[_T]:
        started, rest = time.monotonic(), iter(items)
        for done, item in enumerate(rest, 1):
            yield item
            if done < total and time.monotonic() - started > _BAR_DELAY and self._may_draw:
                with click.progressbar(rest, total, current.words()(label), file=sys.stderr) as bar:
                    bar.update(done)
                    yield from bar

    @contextmanager
    def progress(self, label: Value) -> Iterator[Callable[[int, int], None]]:
        hidden = not self._may_draw
        with click.progressbar(length=100, label=current.words()(label), file=sys.stderr, hidden=hidden) as bar:
            yield lambda done, total: bar.update(100 * done // max(1, total) - bar.pos)
