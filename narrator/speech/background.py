"""Making speech in a thread, while the host does something else."""

import threading
from collections.abc import Iterator


class Background:
    """Runs the newest piece of work, such as `Announcer.preparing`, step by step.

    Its thread ends when there is nothing to do, and never keeps the program from ending.
    """

    def __init__(self) -> None:
        self.error: Exception | None = None  # what ended the newest work, if it failed
        self._work: Iterator[object] | None = None
        self._lock = threading.Lock()
        self._idle = threading.Event()
        self._idle.set()

    @property
    def is_busy(self) -> bool:
        return not self._idle.is_set()

    def wish(self, work: Iterator[object]) -> None:
        """Run this work in place of any other, as soon as the step that is under way is over."""
        with self._lock:
            self._work, self.error = work, None
            if not self.is_busy:
                self._idle.clear()
                threading.Thread(target=self._run, name="speech", daemon=True).start()

    def cancel(self) -> None:
        """Drop the work. The step that is under way still runs to its end."""
        with self._lock:
            self._work, self.error = None, None

    def wait(self, seconds: float | None = None) -> bool:
        """Wait until there is nothing to do, for at most `seconds`, and return whether that is so."""
        return self._idle.wait(seconds)

    def _run(self) -> None:
        while (work := self._next()) is not None:
            try:
                next(work)
            except Exception as error:  # whoever waits for the speech raises it again
                with self._lock:
                    if self._work is work:
                        self._work, self.error = None, None if isinstance(error, StopIteration) else error

    def _next(self) -> Iterator[object] | None:
        with self._lock:
            if self._work is None:
                self._idle.set()
            return self._work
