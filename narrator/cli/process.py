"""Running the program as a process: its standard streams, its signals, and the exit status for each failure."""

import _thread
import errno
import gc
import io
import os
import signal
import sys
import time
from contextlib import suppress

from narrator.errors import InputError, NarratorError
from narrator.system.command import as_invoked
from narrator.text import inert

TYPE_CHECKING = False  # avoids importing `typing`; see the package's `__init__.py`
if TYPE_CHECKING:
    from narrator.wording.words import Words

_FAILED, _REFUSED, _INTERRUPTED = 1, 2, 130
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_UNWRITABLE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)


class _Interruption:
    """Turns every stop signal into KeyboardInterrupt, so that the terminal and any files are cleaned up."""

    def __init__(self) -> None:
        self.received = 0  # the signal's number
        self.exiting = False

    def listen(self) -> None:
        if sys.unraisablehook is sys.__unraisablehook__:
            sys.unraisablehook = self._stop_again
        for number in (getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)):
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._stop)

    def _stop(self, number: int, _: object) -> None:
        if self.exiting:  # nothing is left to clean up, and raising would print a traceback
            os._exit(_INTERRUPTED)
        self.received = number
        raise KeyboardInterrupt

    def _stop_again(self, lost: "sys.UnraisableHookArgs") -> None:
        """Repeat a signal that came during a finaliser or a C callback, where Python would print it and carry on.

        Other such errors after a signal come from objects that it left half made, and are of no use to the user.
        """

        def repeat() -> None:
            time.sleep(0.05)  # until this hook has returned
            _thread.interrupt_main(signal.Signals(self.received))

        if not self.received:
            sys.__unraisablehook__(lost)
        elif lost.exc_type is KeyboardInterrupt:
            _thread.start_new_thread(repeat, ())


def run() -> int:
    """Run the command in `sys.argv`, and return its exit status."""
    interruption = _Interruption()
    try:
        interruption.listen()
        # Neither NumPy's matrix threads nor frequent garbage collection is of use here, and both slow the start.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        gc.set_threshold(100_000)
        _prepare_streams()
        from narrator.cli import commands

        status = commands.run()
        sys.stdout.flush()
    except Exception as error:
        # A library that is interrupted as it is imported may raise any error in place of KeyboardInterrupt.
        return _INTERRUPTED if interruption.received else _report_error(error)
    finally:
        interruption.exiting = True
        gc.freeze()  # skips a slow garbage collection at exit
    return _INTERRUPTED if interruption.received else status


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # it was closed before the program started
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows writes to a pipe or a file in a legacy code page, which cannot show many names or a QR code.
            use_utf8 = sys.platform == "win32" and mode == "w" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if use_utf8 else None, errors="replace")


def _report_error(error: Exception) -> int:
    """Print an error for the user, and return the exit status."""
    if isinstance(error, NarratorError):
        return _fail(_REFUSED if isinstance(error, InputError) else _FAILED, *error.faults, words=error.words)
    if isinstance(error, OSError) and not error.filename and error.errno in (*_READER_GONE, *_UNWRITABLE):
        # Code that writes a file reports its own errors, so this one comes from a standard stream.
        if error.errno in _UNWRITABLE:
            _fail(_FAILED, _say("fault.no-output", why=str(error.strerror)))
        for stream in (sys.stdout, sys.stderr):  # otherwise Python would flush them again at exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return _FAILED
    if os.environ.get("NARRATOR_DEBUG"):
        raise error
    return _fail(_FAILED, _say("fault.unforeseen", kind=type(error).__name__, why=str(error)))


def _say(key: str, words: "Words | None" = None, /, **values: str) -> str:
    from narrator.wording import current

    return (words or current.words()).text(key, **values)


def _fail(status: int, *messages: str, words: "Words | None" = None) -> int:
    with suppress(OSError):
        for message in messages:
            print(_say("fault.error", words, why=as_invoked(inert(message))), file=sys.stderr, flush=True)
    return status
