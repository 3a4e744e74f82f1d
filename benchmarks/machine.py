"""What a measurement needs of the machine: empty folders, other programs, a speaker and figures for memory."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

import psutil

from benchmarks.rows import Unavailable
from narrator.sound.samples import Samples
from tests.support.speaker import virtual_speaker


@contextmanager
def scratch() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        new_home()
        yield


def new_home() -> None:
    """Give the program an empty cache and no saved games, inside the current folder."""
    os.environ["NARRATOR_HOME"] = tempfile.mkdtemp(dir=Path.cwd())


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise Unavailable(name)


@contextmanager
def unrecorded_speaker() -> Iterator[Any]:
    """Have programs play into a virtual speaker."""
    program("pulseaudio")
    with virtual_speaker() as virtual, mock.patch.dict(os.environ, virtual.environment):
        yield virtual


@contextmanager
def speaker() -> Iterator[Callable[[], Samples]]:
    """Record the virtual speaker too. Yield a function that returns what it has played so far."""
    with unrecorded_speaker() as virtual, virtual.recording() as heard:
        yield heard


def peak_megabytes(process: int) -> float:
    return int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def megabytes_with_children(process: int) -> float:
    parent = psutil.Process(process)
    return float(sum(each.memory_info().rss for each in (parent, *parent.children(recursive=True)))) / 1e6
