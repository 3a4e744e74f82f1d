"""A program in a pseudo-terminal, with its screen as a user would see it."""

import os
import re
import sys
import termios
import time

import pexpect
import pyte
from ptyprocess import PtyProcess

from tests.support.environment import wait_until

_LOG_IN = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"


class _Spawn(pexpect.spawn):
    """Starts its program without forking, which is not safe once other tests have left threads running."""

    def _spawnpty(self, args, env, dimensions, **_):
        master, slave = os.openpty()
        termios.tcsetwinsize(slave, dimensions)
        command = [sys.executable, "-I", "-S", "-c", _LOG_IN, *args]
        pid = os.posix_spawn(sys.executable, command, env, file_actions=[(os.POSIX_SPAWN_DUP2, slave, 0)])
        os.close(slave)
        return PtyProcess(pid, master)


class PseudoTerminal:
    def __init__(self, command):
        environment = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")}
        environment |= {"TERM": "xterm-256color", "PYTHONUTF8": "1"}
        self.child = _Spawn(command[0], list(command[1:]), env=environment, dimensions=(24, 80), encoding="utf-8")
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self.screen)
        self.raw = self._text = ""

    @property
    def text(self):
        try:
            while True:  # read until the output pauses, so that a frame is whole
                self.raw += (data := self.child.read_nonblocking(65536, 0.012))
                self._stream.feed(data)
        except (pexpect.TIMEOUT, pexpect.EOF):
            if self.screen.dirty:  # reading pyte's display is slow
                self._text = "\n".join(line.rstrip() for line in self.screen.display)
                self.screen.dirty.clear()
            return self._text

    def sees(self, pattern):
        return wait_until(lambda: re.search(pattern, self.text), lambda: f"{pattern!r} on:\n{self.text}")

    def press(self, keys):
        if keys == "\r":
            time.sleep(0.15)  # or it would count as a held key
        self.child.send(keys)

    def resize(self, rows, columns):
        """Change the window's size, and wait until the program has drawn again."""
        seen = self.text is not None and len(self.raw)
        self.child.setwinsize(rows, columns)
        wait_until(lambda: self.text is not None and len(self.raw) > seen, "a new frame")

    def ends(self):
        wait_until(lambda: self.text is not None and not self.child.isalive(), lambda: f"the end of:\n{self.text}")
        assert "Traceback" not in self.text + self.raw
        return self.child.exitstatus

    @property
    def restored(self):
        """Whether the terminal's modes, its usual screen and its cursor are all back."""
        inputs, _, _, local, _, _, special = termios.tcgetattr(self.child.child_fd)
        wanted = termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG
        modes = local & wanted == wanted and inputs & termios.ICRNL and special[termios.VSUSP] == b"\x1a"
        left = self.raw.rfind("\x1b[?1049l") > self.raw.rfind("\x1b[?1049h")
        cursor = self.raw.rfind("\x1b[?25h") > self.raw.rfind("\x1b[?25l")
        return bool(modes and left and cursor)
