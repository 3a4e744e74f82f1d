"""The checkout's path, a way to wait for a condition, hiding the engines, and what to do about a missing program."""

import ctypes
import os
import shutil
import sys
import time
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parents[2]
WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def hide_engines(monkeypatch, folder):
    """Hide the neural engines from the programs that a test starts, and the models from the test too."""
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(ROOT), str(ROOT / "tests/speech/no_engine")]))
    monkeypatch.setenv("HF_HUB_CACHE", str(folder / "no-models"))


def missing(reason):
    """Skip the test because something is not installed. In CI, fail it instead."""
    import pytest

    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need(*programs):
    """Return the path of the first of these programs that is installed. If none is, call `missing`."""
    if WINE:
        import pytest

        pytest.skip(f"needs {programs[0]}, and Linux's programs are not on Wine's path")
    return next(filter(None, map(shutil.which, programs)), None) or missing(f"needs {programs[0]}")


def need_driver(package):
    """Call `missing` unless this package, which drives a browser, is installed."""
    if not find_spec(package):
        missing(f'needs {package}: pip install ".[browser]"')


def wait_until(condition, what, seconds=60):
    """Poll `condition` until it is true, and return its value. The time limit only stops a hang."""
    start = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - start
        assert waited < seconds, f"gave up waiting for {what() if callable(what) else what}"
        time.sleep(min(0.1, 0.02 + waited / 20))  # asking a browser or a server takes a core from the other tests
    return result
