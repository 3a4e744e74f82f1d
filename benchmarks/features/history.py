"""What reads the saved games: the history, and going on with an unfinished game."""

import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import machine, timing
from benchmarks.inputs import decks, played_games
from benchmarks.keyboard import Keyboard
from benchmarks.rows import Figure, Row, Target, Trial, Unit
from benchmarks.timing import Run, timed

_TARGETS = [Target(Unit.IMPORTS, 10, 5)]


def _unseen(trial: Trial, count: int, games: Callable[[Trial, int], Path] = played_games.history) -> Run:
    folder = games(trial, count)

    def run() -> Figure:
        played_games.install(folder)
        return timing.narrator("history")()

    return run


def _seen(trial: Trial, count: int) -> Run:
    machine.new_home()
    home, run = os.environ["NARRATOR_HOME"], timing.narrator("history")
    played_games.install(played_games.history(trial, count))
    run()

    def again() -> Figure:
        os.environ["NARRATOR_HOME"] = home
        return run()

    return again


def _resume(trial: Trial, count: int) -> Run:
    """Time `play --resume` to its first screen, when the only unfinished game is the oldest and none has been seen."""
    folder, role_set = played_games.history(trial, count), decks.seated(trial.chance, decks.village, 9)

    def run() -> Figure:
        played_games.install(folder)
        oldest, started = played_games.unfinished(role_set, hours_ago=count), time.perf_counter()
        try:
            with Keyboard("play", "--resume", "--silent") as keyboard:
                keyboard.wait_for("Enter")
                return {Unit.SECONDS: time.perf_counter() - started, Unit.MEGABYTES: keyboard.peak_megabytes()}
        finally:
            oldest.unlink()

    return run


ROWS = [
    Row(feature, "command line", [timed(f"{count:,} games", draw, count) for count in (20, 500, 5000)], targets)
    for feature, draw, targets in (
        ("`history`, unseen", _unseen, _TARGETS),
        ("`history`, unseen, of an earlier release", partial(_unseen, games=played_games.bare_records), _TARGETS),
        ("`history`, seen before", _seen, _TARGETS),
        ("`play --resume`, to its first screen", _resume, []),
    )
]
