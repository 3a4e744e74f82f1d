"""Encoding one stream on every core.

The sound is cut into pieces, and each piece gets an encoder of its own: a *run*. A run begins a little before its
piece, so two runs encode the sound round each cut. The stream changes from one to the other at a packet where they
agree on how the sound is divided into blocks. A decoder overlaps their blocks as it does any others, with no click.
"""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ClassVar, NamedTuple, Self, TypeVar

import numpy as np

from narrator.sound.samples import Samples, silence
from narrator.sound.timing import RATE
from narrator.system.cores import usable_cores

PIECE = 30 * RATE
_WARM_UP = RATE * 2 // 5  # a run's first packets are not used, since it has not heard what came before them
_MOST_THREADS = 8  # mixing cannot keep more of them busy


class Packet(NamedTuple):
    position: int  # in samples from the start of the file
    data: bytes


class Run(ABC):
    """An encoder that is given a file's samples from `start` on, and collects the packets that it makes of them."""

    LEAD: ClassVar[int]  # how long before its piece a run begins
    STEP: ClassVar[int]  # the distance between two packets of a steady sound

    def __init__(self, start: int) -> None:
        self.start = self.end = start
        self.packets: list[Packet] = []

    def write(self, samples: Samples) -> Self:
        for at in range(0, len(samples), 2 * RATE):  # libvorbis overflows the stack if it is given much more
            self._encode(samples[at : at + 2 * RATE])
        self.end += len(samples)
        return self

    @abstractmethod
    def _encode(self, samples: Samples) -> None:
        """Encode samples, and add any packets that are complete."""

    @abstractmethod
    def close(self) -> None:
        """Add the packets that end the file."""

    @property
    def phase(self) -> int:
        """A position at which a new run would begin in step with this one. So would any a whole `STEP` from it."""
        return 0

    @abstractmethod
    def _link(self, index: int, later: Self, later_index: int) -> bool:
        """Let a later run's packet take the place of this run's at the same position. Return False if it cannot."""

    def hand_over(self, later: Self, piece: Samples) -> bool:
        """Trim the packets of both runs, so that the later one's follow this one's. `piece` is what that run encoded.

        Until the two agree somewhere, this run goes on into the piece. Return False if it has encoded all of it.
        """
        places = {packet.position: index for index, packet in enumerate(later.packets)}
        index = max(2, bisect_left(self.packets, (later.start + _WARM_UP,)))
        while True:
            while index < len(self.packets):
                position = self.packets[index].position
                if position >= later.start + _WARM_UP and position in places:  # noqa: SIM102
                    if self._link(index, later, places[position]):
                        del self.packets[index:], later.packets[: places[position]]
                        return True
                index += 1
            if self.end == later.end:
                return False
            self.write(piece[self.end - later.start :][:RATE])


_Run = TypeVar("_Run", bound=Run)


def encoded(blocks: Iterable[Samples], begin: Callable[[int], _Run]) -> Iterator[_Run]:
    """Yield runs whose packets, one after another, are the whole stream. There is always at least one.

    The encoders work only in other threads, so that Ctrl-C is never raised inside a C callback.
    """
    count = min(_MOST_THREADS, usable_cores())
    with ThreadPoolExecutor(count) as threads:
        current = threads.submit(begin, 0).result()
        pieces = _pieces(blocks, current.LEAD + current.STEP)
        first = threads.submit(current.write, next(pieces)[1])
        working: deque[tuple[Future[_Run], Samples]] = deque([(first, silence(0))])

        def collect() -> Iterator[_Run]:
            nonlocal current
            future, piece = working.popleft()
            later = future.result()
            if later is not current and threads.submit(current.hand_over, later, piece).result():
                yield current
                current = later

        for start, piece in pieces:
            if len(working) == count:
                yield from collect()
            skip = ((current.phase if first.done() else 0) - start) % current.STEP
            working.append((threads.submit(_run, begin, start + skip, piece[skip:]), piece[skip:]))
        while working:
            yield from collect()
        threads.submit(current.close).result()
        yield current


def _run(begin: Callable[[int], _Run], start: int, samples: Samples) -> _Run:
    return begin(start).write(samples)


def _pieces(blocks: Iterable[Samples], overlap: int) -> Iterator[tuple[int, Samples]]:
    """Yield the start and the samples of each piece. All but the first begin with the end of the one before."""
    start, held, count = 0, [silence(0)], 0
    for block in blocks:
        if count >= PIECE:
            yield start, (piece := np.concatenate(held))
            start, held, count = start + count - overlap, [piece[-overlap:]], overlap
        held.append(block)
        count += len(block)
    yield start, np.concatenate(held)
