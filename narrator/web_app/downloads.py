"""Getting Pyodide through npm and NumPy through pip, at pinned versions, and keeping them in the cache."""

import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.errors import NarratorError
from narrator.system import atomic
from narrator.system.paths import cache_folder
from narrator.system.reporter import Reporter
from narrator.web_app import tools

_PYODIDE, _PYTHON, _PLATFORM, _NUMPY = "314.0.8", "3.14", "pyemscripten_2026_0_wasm32", "2.6.0"


class Package(NamedTuple):
    title: str
    file_name: str
    sha256: str
    command: Callable[[], list[str]]  # it writes the file into the working folder


def _npm_pack() -> list[str]:
    return [tools.node_program("npm"), "pack", "--ignore-scripts", f"pyodide@{_PYODIDE}"]


def _pip_download() -> list[str]:
    target = ["--only-binary", ":all:", "--platform", _PLATFORM, "--python-version", _PYTHON]
    return [sys.executable, "-m", "pip", "download", "--no-deps", *target, f"numpy=={_NUMPY}"]


PYODIDE = Package(
    f"Pyodide {_PYODIDE}",
    f"pyodide-{_PYODIDE}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    _npm_pack,
)
NUMPY = Package(
    f"NumPy {_NUMPY}",
    f"numpy-{_NUMPY}-cp314-cp314-{_PLATFORM}.whl",
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    _pip_download,
)


def cached(name: str) -> Path:
    return cache_folder() / "web-app" / name


def _checked(package: Package, path: Path) -> bytes | None:
    with suppress(OSError):
        if sha256(content := path.read_bytes()).hexdigest() == package.sha256:
            return content
    return None


def fetch(package: Package, reporter: Reporter) -> bytes:
    """Return a package's file. It is downloaded unless the cache has a sound copy."""
    if content := _checked(package, cached(package.file_name)):
        return content
    command = package.command()
    reporter.inform(Message("web-app.downloading", name=package.title))
    with tempfile.TemporaryDirectory() as folder:
        tools.run(command, Path(folder), Message("web-app.not-downloaded", name=package.title))
        if (content := _checked(package, Path(folder, package.file_name))) is None:
            raise NarratorError(Message("web-app.wrong-hash", name=package.title))
    with suppress(NarratorError, OSError):  # the next build then downloads it again
        atomic.write_bytes(cached(package.file_name), content)
    return content
