"""Keeping Python's own pauses short while somebody is pressing keys or tapping."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType

_THREADS_TURN = 0.0002  # seconds for which a busy thread may hold up another, after each read or write of that one
_COLLECTIONS = (2000, 5, 100)  # many small ones, and seldom one of everything


@cache
def import_all(package: ModuleType) -> None:
    """Import every module of a package now, so that no key or tap has to wait for one later."""
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)


@contextmanager
def short_pauses() -> Iterator[None]:
    turn, collections = sys.getswitchinterval(), gc.get_threshold()
    if not gc.get_freeze_count():
        gc.freeze()
        gc.unfreeze()  # all that has been loaded now counts as old, so the small collections leave it out
    sys.setswitchinterval(_THREADS_TURN)
    gc.set_threshold(*_COLLECTIONS)
    try:
        yield
    finally:
        sys.setswitchinterval(turn)
        gc.set_threshold(*collections)
