"""Which boxes the host owns. Those that they lack are what is kept, so a box that a later release adds is offered."""

from collections.abc import Iterable
from pathlib import Path

from narrator.system.atomic import write_text
from narrator.system.paths import data_folder


def _path() -> Path:
    return data_folder() / "unowned-boxes.txt"


def unowned() -> frozenset[str]:
    """None, until the host has said otherwise."""
    try:
        return frozenset(_path().read_text("utf-8-sig", errors="replace").split())
    except OSError:
        return frozenset()


def remember(lacking: Iterable[str]) -> None:
    """Raises NarratorError or OSError if they cannot be written."""
    data_folder().mkdir(parents=True, exist_ok=True)
    write_text(_path(), "".join(f"{box}\n" for box in sorted(lacking)))
