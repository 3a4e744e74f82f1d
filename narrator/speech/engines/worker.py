"""Calling functions in a child process, so that their memory, crashes, hangs and printing stay out of this one.

`multiprocessing` would import the user's own script again in the child, and needs it to have a `__main__` guard.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias, TypeVar

from narrator.engine.messages import Message
from narrator.speech.engines import worker_child
from narrator.speech.engines.worker_child import Reply
from narrator.speech.errors import EngineError

_T = TypeVar("_T")
_Job: TypeAlias = tuple[Callable[[], Any], Future[Any]]

IDLE_TIME = 10.0  # seconds without work after which the shared worker ends
_CHILD = worker_child.__name__
_TIME_LIMIT = 120.0  # seconds that a call may take, unless it says otherwise
_TICK = 0.1  # seconds for which to wait at a time, since Ctrl-C cannot interrupt a wait on Windows


class CrashedError(EngineError):
    """The child process could not start, or it ended or raised an error that nobody foresaw."""


class HungError(EngineError):
    """The child process did not answer in time."""


def _crashed(why: object) -> CrashedError:
    return CrashedError(Message("voice.crashed", why=str(why)))


def _start() -> "subprocess.Popen[bytes]":
    """Start a child that finds the same modules as this process, and that the terminal's Ctrl-C does not reach."""
    apart: dict[str, Any] = {"process_group": 0}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
    return subprocess.Popen(
        [sys.executable or "", "-P", "-c", f"import {_CHILD}; {_CHILD}.main()"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        **apart,
    )


def _listen(process: "subprocess.Popen[bytes]", replies: SimpleQueue[tuple[Reply, Any]]) -> None:
    """Pass on the child's replies until it ends."""
    assert process.stdout
    with process.stdout, suppress(Exception):  # a reply that is cut short can raise almost any error
        while True:
            replies.put(pickle.load(process.stdout))
    replies.put((Reply.CRASH, process.wait()))


class Worker:
    """A child process for one thread to use. It starts with the first call, and again after `stop` or a crash."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._replies = SimpleQueue[tuple[Reply, Any]]()

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Close the child's input, at which it cleans up and ends."""
        process, self._process = self._process, None
        if process and process.stdin:
            with suppress(OSError):
                process.stdin.close()

    def call(
        self, job: Callable[[], _T], time_limit: float = _TIME_LIMIT, progress: Callable[[int], None] = lambda _: None
    ) -> _T:
        """Run `job` in the child, and return its result or raise its EngineError. `job` must be fit to pickle.

        `progress` is given each number that the job passes to `worker_child.report`.
        """
        try:
            self._send(job)
            while (reply := self._receive(time_limit))[0] is Reply.PROGRESS:
                progress(reply[1])
            if reply[0] is Reply.CRASH:
                raise _crashed(reply[1])
        except BaseException:  # the child may be broken, or may yet send an answer that nobody wants
            self.stop()
            raise
        if reply[0] is Reply.ERROR:
            kind, reasons = reply[1]
            raise kind(*reasons)
        result: _T = reply[1]
        return result

    def _send(self, job: Callable[[], object]) -> None:
        try:
            if not self._process or self._process.poll() is not None:
                self.stop()
                self._process, self._replies = _start(), SimpleQueue()
                threading.Thread(target=_listen, args=(self._process, self._replies), daemon=True).start()
            assert self._process.stdin
            pickle.dump(pickle.dumps(job), self._process.stdin)  # the child's main thread unpacks the inner one
            self._process.stdin.flush()
        except OSError as error:
            raise _crashed(error) from error

    def _receive(self, time_limit: float) -> tuple[Reply, Any]:
        waited = 0.0  # counted and not read from a clock, so that time for which the computer sleeps is left out
        while waited < time_limit:
            with suppress(Empty):
                return self._replies.get(timeout=_TICK)
            waited += _TICK
        assert self._process
        self._process.kill()
        raise HungError(Message("voice.hung", seconds=f"{time_limit:g}"))


def _serve(jobs: SimpleQueue[_Job]) -> None:
    worker = Worker()
    while True:
        try:
            job, future = jobs.get(timeout=IDLE_TIME)
        except Empty:
            worker.stop()
            job, future = jobs.get()
        try:
            future.set_result(worker.call(job))
        except Exception as error:
            future.set_exception(error)


@cache
def _shared_queue(process_id: int) -> SimpleQueue[_Job]:
    """Start the thread that feeds the shared worker. A forked process gets its own, since threads are not copied."""
    jobs = SimpleQueue[_Job]()
    threading.Thread(target=_serve, args=(jobs,), daemon=True).start()
    return jobs


_starting = threading.Lock()


def call_shared(job: Callable[[], _T]) -> _T:
    """Run `job` in the worker that all threads share. Jobs take turns in the order that they came."""
    future = Future[_T]()
    with _starting:
        _shared_queue(os.getpid()).put((job, future))
    while not future.done():
        wait([future], _TICK)
    return future.result()
