"""Clips whose length is known before their samples are, so that playing and mixing need not wait for all of them."""

import threading
from collections.abc import Callable, Iterable

from narrator.sound.samples import Samples
from narrator.sound.timing import Clip


class LazyClip:
    """A clip that calls `make` for its samples when it is first sliced. Any thread may do that."""

    def __init__(self, length: int, make: Callable[[], Samples]) -> None:
        self._length, self._lock = length, threading.Lock()
        self._samples: Samples | Callable[[], Samples] = make

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, part: slice) -> Samples:
        with self._lock:
            if callable(self._samples):
                self._samples = self._samples()
            return self._samples[part]

    def __array__(self, *_: object, **__: object) -> Samples:
        return self[:]


def make_ahead(clips: Iterable[Clip]) -> None:
    """Make these clips in their order, in a thread that never keeps the program from ending."""

    def make(waiting: list[Clip]) -> None:
        for clip in waiting:
            clip[:0]

    if waiting := list(clips):
        threading.Thread(target=make, args=(waiting,), name="decoding", daemon=True).start()
