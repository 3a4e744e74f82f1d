"""An announcer and referee for werewolf games. docs/python.md describes the names exported here."""

from narrator.errors import InputError, NarratorError

TYPE_CHECKING = False  # importing `typing` would lengthen the moment in which Ctrl-C gives a traceback
if TYPE_CHECKING:
    from narrator.api import get_script, judge, load_role_set, render

__version__ = "1.0.0"
__all__ = ["InputError", "NarratorError", "get_script", "judge", "load_role_set", "render"]


def __getattr__(name: str) -> object:
    """Import the API on first use, so that `narrator --help` does not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module 'narrator' has no attribute '{name}'")
    from narrator import api

    return getattr(api, name)
