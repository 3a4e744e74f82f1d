"""Keeping Python's own pauses short while somebody is pressing keys or tapping."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_THREADS_TURN = 0.0002  # seconds for which a busy thread may hold up another, after each read or write of that one
_COLLECTIONS = (2000, 5, 100)  # many small ones, and seldom one of everything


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
