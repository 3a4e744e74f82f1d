"""Keeping the computer from sleeping during a game."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def kept_awake() -> Iterator[None]:
    """Keep the computer awake during the block. A thread asks the desktop, so a slow answer delays nothing."""
    over = threading.Event()

    def hold() -> None:
        if over.wait(1.0):
            return
        with suppress(Exception):  # a computer that may sleep is no reason to stop the game
            from wakepy import keep

            with keep.presenting(on_fail="pass"):
                over.wait()

    holder = threading.Thread(target=hold, daemon=True)
    holder.start()
    try:
        yield
    finally:
        over.set()
        holder.join(0.5)
