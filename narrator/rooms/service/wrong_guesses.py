"""A limit on wrong guesses, so that a room's number or a host's code cannot be found by trying them all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus

from narrator.rooms.common.limits import WRONG_NUMBERS_A_MINUTE
from narrator.rooms.common.refusals import RefusedError, refused


class WrongGuesses:
    """The last minute's wrong guesses. `wrong` is the code of their refusal, and `too_many` that of the limit's."""

    def __init__(self, wrong: str, too_many: str, clock: Callable[[], float]) -> None:
        self._wrong, self._too_many, self._clock = wrong, too_many, clock
        self._guesses: list[tuple[str, float]] = []

    @contextmanager
    def counting(self, guesser: str) -> Iterator[None]:
        """Refuse a guesser who has been wrong too often. Otherwise run the block, and count it if it is wrong."""
        self._guesses = [(who, when) for who, when in self._guesses if when > self._clock() - 60]
        if sum(who == guesser for who, _ in self._guesses) >= WRONG_NUMBERS_A_MINUTE:
            raise refused(self._too_many, HTTPStatus.TOO_MANY_REQUESTS)
        try:
            yield
        except RefusedError as error:
            if error.code == self._wrong:
                self._guesses.append((guesser, self._clock()))
            raise
