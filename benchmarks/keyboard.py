"""The program in a pseudo-terminal, with the time from a key to the screen that answers it."""

import os
import sys
import time
from typing import Self

import pexpect

from benchmarks import machine

_ANSWERED = "\x1b]0;answered\x07"
# `narrator play` with a set, opened on the picker as it is between two games. The picker also draws when no key was
# pressed, so the first frame after each key is followed by a mark.
_MARKING = f"""
import os
from prompt_toolkit.application import Application
from narrator.cli import main
from narrator.terminal.evening import Evening

async def run_marking(app, run=Application.run_async, **options):
    keys = []
    app.key_processor.after_key_press += keys.append
    app.after_render += lambda _: keys and (keys.clear(), os.write(1, {_ANSWERED.encode()!r}))
    return await run(app, **options)

Application.run_async = run_marking
Evening.play = lambda evening, *_, play=Evening.play, **__: play(evening, from_lobby=True)
main()
"""


class Keyboard:
    def __init__(self, *arguments: str, times_keys: bool = False) -> None:
        start = ["-c", _MARKING] if times_keys else ["-m", "narrator"]
        environment = os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1"}
        self._child = pexpect.spawn(sys.executable, [*start, *arguments], env=environment, timeout=300)
        self._child.delaybeforesend = self._child.delayafterread = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.close(force=True)

    def wait_for(self, text: str) -> None:
        self._child.expect_exact(text.encode())

    def press(self, key: str) -> float:
        """Return the seconds until the picker has drawn its answer. This needs `times_keys`."""
        started = time.perf_counter()
        self._child.send(key)
        self._child.expect_exact(_ANSWERED.encode(), timeout=10)
        return time.perf_counter() - started

    def idle(self, seconds: float) -> None:
        """Press nothing, but take what is drawn meanwhile."""
        self._child.expect(pexpect.TIMEOUT, timeout=seconds)

    def peak_megabytes(self) -> float:
        return machine.peak_megabytes(self._child.pid)
