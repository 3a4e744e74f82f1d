"""What the Windows console needs beyond prompt_toolkit and Rich. `posix.py` is the same for other systems."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import wintypes

assert sys.platform == "win32"

_CTRL_C_INTERRUPTS, _NO_QUICK_EDIT = 0x1, 0x80  # input modes
_ESCAPE_SEQUENCES = 0x1 | 0x4  # output modes

_kernel = ctypes.WinDLL("kernel32")
_kernel.GetStdHandle.restype = wintypes.HANDLE
_INPUT, _OUTPUT = (wintypes.HANDLE(_kernel.GetStdHandle(number)) for number in (-10, -11))


class _Buffer(ctypes.Structure):
    """Windows' CONSOLE_SCREEN_BUFFER_INFO."""

    _fields_ = (
        ("size", wintypes._COORD),
        ("cursor", wintypes._COORD),
        ("colours", wintypes.WORD),
        ("window", wintypes.SMALL_RECT),
        ("largest_window", wintypes._COORD),
    )


def _mode(handle: wintypes.HANDLE) -> int | None:
    mode = wintypes.DWORD()
    return mode.value if _kernel.GetConsoleMode(handle, ctypes.byref(mode)) else None


@contextmanager
def _in_mode(handle: wintypes.HANDLE, mode: int) -> Iterator[None]:
    before = _mode(handle) or 0
    try:
        _kernel.SetConsoleMode(handle, mode)
        yield
    finally:
        _kernel.SetConsoleMode(handle, before)


def _buffer() -> _Buffer:
    buffer = _Buffer()
    _kernel.GetConsoleScreenBufferInfo(_OUTPUT, ctypes.byref(buffer))
    return buffer


def is_console() -> bool:
    """Check that standard input and output are a console. `isatty` is not enough, since it is also true of NUL."""
    return _mode(_INPUT) is not None and _mode(_OUTPUT) is not None


@contextmanager
def key_guards() -> Iterator[None]:
    """Adjust prompt_toolkit's raw mode for a game, and discard unread keys on entry and on exit.

    Raw mode turns off line input, with which Ctrl-S would freeze a secret on the screen. This also turns off Quick
    Edit, with which a click would. It turns Ctrl-C's signal on again, so that it works while no keys are being read.
    """
    with _in_mode(_INPUT, _CTRL_C_INTERRUPTS | _NO_QUICK_EDIT):
        _kernel.FlushConsoleInputBuffer(_INPUT)
        try:
            yield
        finally:
            _kernel.FlushConsoleInputBuffer(_INPUT)


def wait_for_key(timeout: float) -> None:
    _kernel.WaitForSingleObject(_INPUT, round(timeout * 1000))


@contextmanager
def escape_sequences() -> Iterator[bool]:
    """Turn on virtual terminal processing, and yield whether it works. A console that lacks it prints sequences."""
    with _in_mode(_OUTPUT, (_mode(_OUTPUT) or 0) | _ESCAPE_SEQUENCES):
        print("\r\x1b[0m", end="", flush=True)
        yield _buffer().cursor.X == 0


def wipe() -> None:
    """Clear the screen and its scrollback without using an escape sequence."""
    sys.stdout.flush()
    buffer, home, done = _buffer(), wintypes._COORD(0, 0), wintypes.DWORD()
    cells = buffer.size.X * buffer.size.Y
    _kernel.FillConsoleOutputCharacterW(_OUTPUT, ord(" "), cells, home, ctypes.byref(done))
    _kernel.FillConsoleOutputAttribute(_OUTPUT, buffer.colours, cells, home, ctypes.byref(done))
    _kernel.SetConsoleCursorPosition(_OUTPUT, home)
