"""A program in a hidden Windows console. Run as a script, this module types and reads from inside that console."""

import ctypes
import json
import os
import re
import struct
import subprocess
import sys
import time

from tests.support.environment import wait_until

SPECIAL_KEYS = {  # virtual keys and scan codes; a scan code can be mistaken for a letter, as Page Down's for Q
    "Page Down": (0x22, 0x51), "Delete": (0x2E, 0x53), "Insert": (0x2D, 0x52), "Up": (0x26, 0x48), "F1": (0x70, 0x3B),
}  # fmt: skip


class WindowsConsole:
    def __init__(self, command):
        self._inside = subprocess.Popen(
            [sys.executable, "-m", __name__, *command],
            env={name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES", "TERM")},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            creationflags=subprocess.CREATE_NO_WINDOW,
        )

    def look(self, keys=(), written=""):
        print(json.dumps([keys, written]), file=self._inside.stdin, flush=True)
        return json.loads(self._inside.stdout.readline())

    @property
    def text(self):
        """The screen and all its scrollback."""
        return self.look()["text"]

    def sees(self, pattern):
        return wait_until(lambda: re.search(pattern, self.text), lambda: f"{pattern!r} on:\n{self.text}")

    def press(self, *keys):
        if "\r" in keys:
            time.sleep(0.15)  # or it would count as a held key
        self.look(keys)

    def scroll(self):
        """Push what is on the screen into the scrollback, as a narrower window or a stray warning can."""
        self.look(written="\r\n" * 12)

    def ends(self):
        wait_until(lambda: self.look()["status"] is not None, lambda: f"the end of:\n{self.text}")
        assert "Traceback" not in self.text
        return self.look()["status"]

    def close(self):
        self._inside.communicate()


def serve(command):
    import msvcrt
    from ctypes import byref, wintypes

    kernel, count = ctypes.WinDLL("kernel32"), wintypes.DWORD()

    def opened(name):
        descriptor = os.open(name, os.O_RDWR)
        return descriptor, wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))

    def press(key):
        virtual, scan = SPECIAL_KEYS.get(key, (0, 0))
        character, enhanced = (0, 0x100) if virtual else (ord(key), 0)
        for down in (True, False):
            event = struct.pack("HiHHHHI", 1, down, 1, virtual, scan, character, enhanced)
            assert kernel.WriteConsoleInputW(keyboard, event, 1, byref(count))

    def text():
        descriptor, active = opened("CONOUT$")
        info = ctypes.create_string_buffer(22)
        assert kernel.GetConsoleScreenBufferInfo(active, info)
        width, height = struct.unpack_from("hh", info)
        cells = ctypes.create_unicode_buffer(width * height)
        assert kernel.ReadConsoleOutputCharacterW(active, cells, len(cells), 0, byref(count))
        os.close(descriptor)
        return "\n".join(cells[at : at + width].rstrip() for at in range(0, len(cells), width)).rstrip()

    def modes():
        return [kernel.GetConsoleMode(handle, byref(count)) and count.value for handle in (keyboard, screen)]

    (stdin, keyboard), (stdout, screen) = opened("CONIN$"), opened("CONOUT$")
    assert kernel.SetConsoleWindowInfo(screen, True, struct.pack("hhhh", 0, 0, 79, 23))
    os.write(stdout, b"an earlier command\r\n" * 30)
    before = modes()
    program = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stdout)
    try:
        for line in sys.stdin:
            keys, written = json.loads(line)
            os.write(stdout, written.encode())
            for key in keys:
                press(key)
            status = program.poll()
            print(json.dumps({"status": status, "text": text(), "modes": modes(), "modes before": before}), flush=True)
    finally:
        program.kill()
        program.wait()


if __name__ == "__main__":
    serve(sys.argv[1:])
