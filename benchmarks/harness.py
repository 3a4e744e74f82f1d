"""What the benchmarks share: a scratch folder, and a way to report a figure against its target.

Importing this module puts the checkout on `sys.path`, so that a benchmark can then import from `tests`.
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))


@contextmanager
def scratch():
    """Work in an empty temporary folder, with the program's saved games and cache inside it."""
    before = Path.cwd()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NARRATOR_HOME"] = str(Path(folder, "home"))
        os.chdir(folder)
        try:
            yield Path(folder)
        finally:
            os.chdir(before)


def report(what, figure, met):
    print(f"{'met   ' if met else 'MISSED'} {what}: {figure}", flush=True)
