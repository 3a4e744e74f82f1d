"""What the benchmarks share. They borrow the tests' virtual speaker, terminal, server and games."""

import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.oracles.random_games import RandomGame
from tests.support.programs import NARRATOR, Server
from tests.support.pseudo_terminal import PseudoTerminal
from tests.support.speaker import find, longest_silence, virtual_speaker
from tests.support.truthful_games import told_truthfully

__all__ = [
    "NARRATOR",
    "PseudoTerminal",
    "RandomGame",
    "Server",
    "find",
    "longest_silence",
    "report",
    "scratch",
    "told_truthfully",
    "virtual_speaker",
]


@contextmanager
def scratch():
    """An empty working folder, which is also the program's home."""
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
