"""Sharing slow work among the processor's cores. It is for a command that has no other threads running."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from types import ModuleType
from typing import TypeVar

_T = TypeVar("_T")
_R = TypeVar("_R")

_BATCH = 25  # items. Ctrl-C waits for the batches that have begun
_MOST_HELPERS = 16  # each takes memory, and time to start
_SAFE_PATH = "PYTHONSAFEPATH"


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def shared(
    work: Callable[[_T], _R], items: Sequence[_T], least_share: int, prepare: Callable[[], object]
) -> Generator[_R, None, None]:
    """Do what `map` does, with a helper for each core that gets `least_share` items. Each helper first calls `prepare`.

    This process does whatever is left if the helpers cannot start, or if one of them dies.
    """
    helpers, done = min(usable_cores(), _MOST_HELPERS, len(items) // least_share), 0
    if helpers > 1 and not getattr(sys, "frozen", False):
        # A pool that breaks raises a RuntimeError, and so does a system that has none.
        with suppress(ImportError, OSError, RuntimeError), ExitStack() as ending:
            from concurrent.futures import ProcessPoolExecutor
            from multiprocessing import get_context

            with _no_scripts():
                pool = ProcessPoolExecutor(helpers, get_context("spawn"), _begin_helping, (prepare,))
                ending.callback(pool.shutdown, cancel_futures=True)
                with _keys_held_back():
                    results = pool.map(work, items, chunksize=_BATCH)  # this starts the helpers
            for result in results:
                done += 1
                yield result
    yield from map(work, items[done:])


@contextmanager
def _no_scripts() -> Iterator[None]:
    """Keep a process that starts meanwhile from running the main script again, or a module in the current folder."""
    main, was_safe = sys.modules["__main__"], _SAFE_PATH in os.environ
    sys.modules["__main__"] = ModuleType("__main__")
    os.environ.setdefault(_SAFE_PATH, "1")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        if not was_safe:
            del os.environ[_SAFE_PATH]


@contextmanager
def _keys_held_back() -> Iterator[None]:
    """Put off Ctrl-C until the block ends. A process that starts meanwhile never gets it, so it prints nothing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGQUIT))
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin_helping(prepare: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    prepare()


def _end_with_the_parent() -> None:
    """Wait for the parent to end. If it is killed, nothing else would end this process."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
