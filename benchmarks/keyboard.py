"""The program in a pseudo-terminal, with the time from a key to its answer."""

import os

import pexpect

from benchmarks import machine
from tests.support.programs import NARRATOR


class Keyboard:
    def __init__(self, *arguments: str) -> None:
        command, *rest = [*NARRATOR, *arguments]
        self._child = pexpect.spawn(command, rest, env=os.environ | {"TERM": "xterm-256color"}, timeout=300)

    def __enter__(self) -> "Keyboard":
        return self

    def __exit__(self, *_: object) -> None:
        self._child.close(force=True)

    def wait_for(self, text: str) -> None:
        self._child.expect_exact(text.encode())

    def peak_megabytes(self) -> float:
        return machine.peak_megabytes(self._child.pid)
