"""An announcer and referee for werewolf games. docs/python.md describes the names exported here."""

# Python has loaded these already, so no time passes before Ctrl-C is taken care of.
import _signal  # type: ignore[import-not-found]
import os
import sys


def _is_the_command() -> bool:
    """Check whether this package is being started as a program, rather than imported by another."""
    started = (sys.argv or [""])[0]
    if started == "-m":  # Python is still looking for the module, whose name comes just before its arguments
        return sys.orig_argv[-len(sys.argv)] in ("narrator", "-mnarrator")
    return os.path.basename(started).lower().removesuffix(".exe") in ("narrator", "werewolf-narrator")  # noqa: PTH119


def _exit_interrupted(*_: object) -> None:
    os._exit(130)


# Until `cli.process` takes over the signals, there is nothing to clean up, and nothing to catch an exception.
try:
    if _is_the_command() and _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler:
        _signal.signal(_signal.SIGINT, _exit_interrupted)
except KeyboardInterrupt:
    if _is_the_command():
        _exit_interrupted()
    raise

from narrator.errors import InputError, NarratorError  # noqa: E402

TYPE_CHECKING = False  # importing `typing` would delay every command
if TYPE_CHECKING:
    from narrator.api import get_script, judge, load_role_set, render

__version__ = "2.0.0"
__all__ = ["InputError", "NarratorError", "get_script", "judge", "load_role_set", "render"]


def __getattr__(name: str) -> object:
    """Import the API on first use, so that `narrator --help` does not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module 'narrator' has no attribute '{name}'")
    from narrator import api

    return getattr(api, name)
