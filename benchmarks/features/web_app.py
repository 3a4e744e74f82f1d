"""The app for a phone alone. The site is the one in NARRATOR_SITE, or else it is built, which needs npm."""

import atexit
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml

from benchmarks import app_phone, machine
from benchmarks.app_phone import Phone
from benchmarks.inputs import decks
from benchmarks.rows import Case, Figure, Row, Target, Trial, Unit
from benchmarks.timing import slowest_of
from tests.browser import app
from tests.support.environment import ROOT
from tests.support.programs import NARRATOR

_TAPS = 8
_ROUNDS = 5

_hosts = ExitStack()  # a browser keeps its cache by address, so one host serves every row
atexit.register(_hosts.close)


@cache
def _host(shared: Path) -> Any:
    if not (site := os.environ.get("NARRATOR_SITE")):
        machine.program("npm")
        subprocess.run([*NARRATOR, "web-app", "-o", site := str(shared / "site")], check=True, capture_output=True)
    return _hosts.enter_context(app.hosted(ROOT / site))


@cache
def _installed(shared: Path) -> Path:
    """Return a browser's profile that has the whole app in its cache."""
    with app_phone.opened(profile := shared / "profile") as phone:
        phone.goto(_host(shared).address)
        phone.see("Ready for flight mode")
    return profile


@contextmanager
def _offline(trial: Trial) -> Iterator[tuple[Phone, str]]:
    """Yield a blank page on a phone that has the app, and the app's address. Its host is switched off."""
    profile, host = shutil.copytree(_installed(trial.shared), Path("profile").absolute()), _host(trial.shared)
    host.is_on = False
    try:
        with app_phone.opened(profile) as phone:
            yield phone, host.address
    finally:
        host.is_on = True


def _first_visit(trial: Trial) -> Figure:
    """Count the files that a first game needs. The other recordings are not fetched meanwhile."""
    (host := _host(trial.shared)).asked.clear()
    with app_phone.opened(Path("profile").absolute()) as phone:
        phone.page.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")
        phone.goto(host.address)
        app_phone.mark(phone, "start")
        app_phone.first_word(phone)
        app_phone.until_all_is_loaded(phone)
    return {Unit.MEGABYTES: sum(len(host.read(path)) for path in host.asked if path != "favicon.ico") / 1e6}


def _opening(trial: Trial) -> Figure:
    with _offline(trial) as (phone, address), app_phone.slowed():
        phone.goto(address)
        return {Unit.SHOWN: app_phone.mark(phone, "tile"), Unit.SECONDS: app_phone.mark(phone, "start")}


def _taps(phone: Phone, _: float) -> Figure:
    with app_phone.slowed():
        return slowest_of(app_phone.tap_cards(phone, _TAPS))


def _taps_during_odds(phone: Phone, blank: float) -> Figure:
    phone.tap("Odds")
    return _taps(phone, blank)


def _round(phone: Phone, blank: float) -> float:
    app_phone.until_all_is_loaded(phone)
    time.sleep(1)
    return app_phone.megabytes() - blank


def _start(phone: Phone, blank: float) -> Figure:
    with app_phone.slowed():
        seconds = app_phone.first_word(phone)
    return {Unit.SECONDS: seconds, Unit.MEGABYTES: _round(phone, blank)}


def _rounds(phone: Phone, blank: float) -> Figure:
    used = []
    for _ in range(_ROUNDS):
        app_phone.first_word(phone)
        used.append(_round(phone, blank))
        app_phone.stop(phone)
    return {Unit.MEGABYTES: used[-1], Unit.GROWTH: used[-1] - used[0]}


def _with_a_set(measure: Callable[[Phone, float], Figure], draw: decks.Draw, players: int, trial: Trial) -> Figure:
    """Measure in a lobby that has a random set. The second argument of `measure` is the memory of a blank page."""
    with _offline(trial) as (phone, address):
        blank = app_phone.megabytes()
        phone.goto(address)
        app_phone.paste(app.started(phone), yaml.safe_dump(draw(trial.chance, players)), players)
        return measure(phone, blank)


def _cases(measure: Callable[[Phone, float], Figure], *tables: int) -> list[Case | None]:
    return [
        Case(label, partial(_with_a_set, measure, draw, players)) if size in tables else None
        for size, (label, draw, players) in enumerate(decks.TABLES)
    ]


_A_TAP = [Target(Unit.MEDIAN, 100)]

ROWS = [
    Row(
        "Fetched for a first game",
        "web app",
        [Case("`starter-5`", _first_visit), None, None],
        [Target(Unit.MEGABYTES, 15)],
    ),
    Row(
        "Opening, until Start works",
        "web app",
        [Case("`starter-5`", _opening), None, None],
        [Target(Unit.SECONDS, 8), Target(Unit.SHOWN, 1)],
    ),
    Row("The slowest tap on a card", "web app", _cases(_taps, 0, 2), _A_TAP),
    Row("The slowest tap, during the odds", "web app", _cases(_taps_during_odds, 0), _A_TAP),
    Row(
        "From Start to the first word",
        "web app",
        _cases(_start, 0, 1),
        [Target(Unit.SECONDS, 3), Target(Unit.MEGABYTES, 300)],
    ),
    Row(f"The last of {_ROUNDS} rounds", "web app", _cases(_rounds, 0)),
]
