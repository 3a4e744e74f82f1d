"""The Windows console, through its own interface."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import wintypes

assert sys.platform == "win32"

_KEY_EVENT = 1
_CTRL_C_INTERRUPTS, _NO_QUICK_EDIT = 0x1, 0x80  # input modes
_ESCAPE_SEQUENCES = 0x1 | 0x4  # output modes

_kernel = ctypes.WinDLL("kernel32")
_kernel.GetStdHandle.restype = wintypes.HANDLE
_INPUT, _OUTPUT = (wintypes.HANDLE(_kernel.GetStdHandle(number)) for number in (-10, -11))


class _Event(ctypes.Structure):
    """INPUT_RECORD, as it is laid out for a key."""

    _fields_ = (
        ("kind", wintypes.WORD),
        ("down", wintypes.BOOL),
        ("repeats", wintypes.WORD),
        ("virtual_key", wintypes.WORD),
        ("scan_code", wintypes.WORD),
        ("character", wintypes.WORD),
        ("modifiers", wintypes.DWORD),
    )


class _Buffer(ctypes.Structure):
    """CONSOLE_SCREEN_BUFFER_INFO."""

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
    """`isatty` is also true of NUL."""
    return _mode(_INPUT) is not None and _mode(_OUTPUT) is not None


@contextmanager
def raw() -> Iterator[None]:
    """With line input or Quick Edit, Ctrl-S or a click would freeze a secret on the screen."""
    with _in_mode(_INPUT, _CTRL_C_INTERRUPTS | _NO_QUICK_EDIT):
        _kernel.FlushConsoleInputBuffer(_INPUT)
        try:
            yield
        finally:
            _kernel.FlushConsoleInputBuffer(_INPUT)


def typed(timeout: float) -> str:
    """Keys that have no character give nothing. `msvcrt` would spell them with letters, after a mark that is also à."""
    events, count = (_Event * 256)(), wintypes.DWORD()
    _kernel.WaitForSingleObject(_INPUT, round(timeout * 1000))
    if not _kernel.GetNumberOfConsoleInputEvents(_INPUT, ctypes.byref(count)):
        raise KeyboardInterrupt  # the console has gone
    if count.value:
        _kernel.ReadConsoleInputW(_INPUT, events, len(events), ctypes.byref(count))
    pressed = (event for event in events[: count.value] if event.kind == _KEY_EVENT and event.down)
    return "".join(chr(event.character) for event in pressed if event.character)


@contextmanager
def escape_sequences() -> Iterator[bool]:
    """Turn on virtual terminal processing, and say whether it works: a console that lacks it prints the sequences."""
    with _in_mode(_OUTPUT, (_mode(_OUTPUT) or 0) | _ESCAPE_SEQUENCES):
        print("\r\x1b[0m", end="", flush=True)
        yield _buffer().cursor.X == 0


def wipe() -> None:
    """Blank the screen and its scrollback, with no escape sequence."""
    sys.stdout.flush()
    buffer, home, done = _buffer(), wintypes._COORD(0, 0), wintypes.DWORD()
    cells = buffer.size.X * buffer.size.Y
    _kernel.FillConsoleOutputCharacterW(_OUTPUT, ord(" "), cells, home, ctypes.byref(done))
    _kernel.FillConsoleOutputAttribute(_OUTPUT, buffer.colours, cells, home, ctypes.byref(done))
    _kernel.SetConsoleCursorPosition(_OUTPUT, home)
