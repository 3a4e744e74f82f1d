"""What a row of the table is made of."""

import random
from collections.abc import Callable, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple


class Unit(Enum):
    """What a figure can say, in the order in which it is shown. Each value is a format."""

    SECONDS = "{:.3g} s"
    MILLISECONDS = "{:.0f} ms"
    IMPORTS = "{:.3g}×"
    FFMPEG = "{:.2g} of ffmpeg"
    PIPER = "{:.2g} of Piper"
    MEDIAN = "median {:.0f} ms"
    SHOWN = "shown in {:.2g} s"
    PROCESSOR = "{:.1%} of a core"
    DRIFT = "{:.1f} ms adrift"
    DROPOUT = "{:.1f} ms of dropout"
    MEGABYTES = "{:.0f} MB"
    GROWTH = "{:.0f} MB of growth"


Figure = dict[Unit, float]


class Target(NamedTuple):
    unit: Unit
    most: float
    aim: float | None = None


class Trial(NamedTuple):
    """What one measurement is given. It runs in an empty folder, with an empty home for the program."""

    seed: int  # of the whole run, for inputs that several rows share
    shared: Path  # where they keep those inputs
    chance: random.Random  # the measurement's own, which is the same whichever other rows are run
    repeat: int


class Case(NamedTuple):
    """One cell: a size of input, and how to measure it."""

    label: str
    measure: Callable[[Trial], Figure]
    has_target: bool = True  # whether the row's targets reach this size


class Row(NamedTuple):
    feature: str
    interface: str
    cases: Sequence[Case | None]  # small, large and ten times the usual size
    targets: Sequence[Target] = ()


class Unavailable(Exception):
    """A measurement needs something that this machine lacks. The message names it."""
