"""Where the checkout is, how to wait, and what to do when a system program is missing."""

import ctypes
import os
import shutil
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]


WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def missing(reason):
    """Skips where something is not installed, and fails instead in CI."""
    import pytest

    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need(*programs):
    """The path of the first of these programs that is installed."""
    if WINE:
        import pytest

        pytest.skip(f"needs {programs[0]}, and Linux's programs are not on Wine's path")
    return next(filter(None, map(shutil.which, programs)), None) or missing(f"needs {programs[0]}")


def wait_until(condition, what, seconds=60):
    """The limit only stops a hang: nothing here measures speed."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what() if callable(what) else what}"
        time.sleep(0.02)
    return result
