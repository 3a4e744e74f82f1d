"""Times whole processes, in turns with the bare imports, so that load on the machine affects both alike."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

from benchmarks import machine
from benchmarks.rows import Case, Figure, Target, Trial, Unit
from tests.support.programs import NARRATOR

Run = Callable[[], Figure]  # does one piece of work, on an input that has been drawn already

RESPONSIVE = [Target(Unit.MILLISECONDS, 50)]  # for a key or a tap

_BARE_IMPORTS = [sys.executable, "-c", "import numpy, soundfile, click, yaml"]
_PATIENCE = 2.5  # seconds, after which a case draws no more inputs, and again after which it repeats no more
# A child's peak memory starts at its parent's, so the parent must be small.
_STOPWATCH = """
import os, sys, time
started = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6, os.waitstatus_to_exitcode(status))
"""

baselines: list[float] = []  # every time that the bare imports took in this run


def process(command: Sequence[str], may_refuse: bool = False) -> Figure:
    stopwatch = [sys.executable, "-I", "-S", "-c", _STOPWATCH, *command]
    done = subprocess.run(stopwatch, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True)
    seconds, megabytes, status = map(float, done.stdout.split())
    if status not in (0, 2 * may_refuse):
        raise RuntimeError(f"{command} ended with status {status:.0f}:\n{done.stderr}")
    return {Unit.SECONDS: seconds, Unit.MEGABYTES: megabytes}


def narrator(*arguments: str, may_refuse: bool = False) -> Run:
    return lambda: process([*NARRATOR, *arguments], may_refuse)


def python(code: str, *arguments: str) -> Run:
    return lambda: process([sys.executable, "-c", code, *arguments])


def baseline() -> float:
    baselines.append(process(_BARE_IMPORTS)[Unit.SECONDS])
    return baselines[-1]


def slowest_of(delays: Sequence[float]) -> Figure:
    usual = {Unit.MEDIAN: 1000 * statistics.median(delays)} if len(delays) > 1 else {}
    return {Unit.MILLISECONDS: 1000 * max(delays), **usual}


def timed(label: str, draw: Callable[..., Run], *size: Any, has_target: bool = True) -> Case:
    """Return a case that draws several inputs with `draw(trial, *size)`, and gives the medians for the slowest."""

    def measure(trial: Trial) -> Figure:
        imports: list[float] = []

        def once(run: Run) -> Figure:
            machine.new_home()
            imports.append(baseline())
            return run()

        tried: list[tuple[Figure, Run]] = []
        deadline = time.monotonic() + _PATIENCE
        while not tried or (len(tried) < trial.repeat and time.monotonic() < deadline):
            run = draw(trial, *size)
            tried.append((once(run), run))
        first, slowest = max(tried, key=lambda each: each[0][Unit.SECONDS])
        figures, deadline = [first], time.monotonic() + _PATIENCE - first[Unit.SECONDS]
        while len(figures) < trial.repeat and time.monotonic() < deadline:
            figures.append(once(slowest))
        imports += (baseline() for _ in range(trial.repeat - len(imports)))
        figure = {unit: statistics.median(each[unit] for each in figures) for unit in first}
        return figure | {Unit.IMPORTS: figure[Unit.SECONDS] / statistics.median(imports)}

    return Case(label, measure, has_target)
