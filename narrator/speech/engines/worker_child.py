"""The child process of `worker.py`. It runs the jobs that come on standard input, and ends when that is closed.

The system closes the input when the parent ends, however it does so.
"""

import _thread
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from queue import SimpleQueue
from typing import BinaryIO

from narrator.speech.errors import EngineError

_GRACE = 1.0  # seconds in which an interrupted job may clean up
_NICENESS = 2  # so that the thread which plays sound, in the parent, is served first


class Reply(Enum):
    PROGRESS = auto()
    RESULT = auto()
    ERROR = auto()
    CRASH = auto()


@cache
def _pipes() -> tuple[BinaryIO, BinaryIO]:
    """Take the pipes to the parent away from standard input and output, which libraries read and write."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for standard in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    return pipes


def _reply(kind: Reply, value: object) -> None:
    _, output = _pipes()
    output.write(pickle.dumps((kind, value)))
    output.flush()


def report(done: int) -> None:
    """Tell the parent how far the job has come."""
    _reply(Reply.PROGRESS, done)


def _listen(source: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """Pass on jobs until the input is closed, and then end the process, even in the middle of a job."""
    with suppress(Exception):
        while True:
            jobs.put(pickle.load(source))
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)  # this also ends a wait for the network
    jobs.put(b"")
    time.sleep(_GRACE)
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # the parent may have been ignoring it
    if sys.platform != "win32":  # there, the parent sets the priority
        with suppress(OSError):
            os.nice(_NICENESS)
    jobs = SimpleQueue[bytes]()
    threading.Thread(target=_listen, args=(_pipes()[0], jobs), daemon=True).start()
    with suppress(KeyboardInterrupt):
        while job := jobs.get():
            try:
                _reply(Reply.RESULT, pickle.loads(job)())
            except EngineError as error:
                _reply(Reply.ERROR, (type(error), error.reasons))
            except Exception as error:
                _reply(Reply.CRASH, repr(error))
