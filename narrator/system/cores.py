"""Sharing slow work among the processor's cores.

Each helper process imports the main script again, so this is not for code that users' own programs call.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

_T = TypeVar("_T")
_R = TypeVar("_R")

_BATCH = 25  # items. Ctrl-C waits for the batches that have begun
_MOST_HELPERS = 16  # each takes memory, and time to start


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def shared(
    work: Callable[[_T], _R], items: Sequence[_T], least_share: int, prepare: Callable[[], object]
) -> Generator[_R, None, None]:
    """Do what `map` does, with a helper for each core that gets `least_share` items. Each helper first calls `prepare`.

    This process does whatever is left if the helpers cannot start, or if one of them dies.
    """
    helpers, done = min(_cores(), _MOST_HELPERS, len(items) // least_share), 0
    if helpers > 1 and not getattr(sys, "frozen", False):
        with suppress(ImportError, OSError, RuntimeError):  # the last includes a broken pool, and a system with none
            from concurrent.futures import ProcessPoolExecutor
            from multiprocessing import get_context

            pool = ProcessPoolExecutor(helpers, get_context("spawn"), _begin_helping, (prepare,))
            try:
                with _keys_held_back():
                    results = pool.map(work, items, chunksize=_BATCH)
                for result in results:
                    done += 1
                    yield result
            finally:
                pool.shutdown(cancel_futures=True)
    yield from map(work, items[done:])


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
