"""The announcer of one game in a room, which can begin to speak before all of its clips are made."""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

from narrator.engine.cues import GETTING_READY, Kind, Say, Script, announcement, says
from narrator.engine.scenes import Arrangement
from narrator.formats.role_set import RoleSet
from narrator.speech.announcer import SPARES, Announcer
from narrator.speech.loaded_voice import LoadedVoice


def alone(*lines: Say) -> Script:
    """Return a script that has only these lines."""
    return (announcement("lines", *lines),)


def repertoire(role_set: RoleSet, arrangement: Arrangement) -> Script:
    """Return all that a game in a room could say. It follows from the deck, so making it gives no secret away."""
    script = role_set.repertoire(arrangement)
    lesson = tuple(takewhile(lambda section: section.kind is Kind.LESSON, script))
    return *lesson, *alone(GETTING_READY), *script[len(lesson) :], SPARES


class GameAnnouncer(Announcer):
    """One thread may run its steps while another reads it. Until it `is_ready`, it may speak only what `is_made`."""

    def __init__(self, role_set: RoleSet, arrangement: Arrangement, voice: LoadedVoice) -> None:
        super().__init__(role_set, voice)
        self.expect(role_set.players)
        self._role_set, self._arrangement = role_set, arrangement
        self.is_ready = False  # it has every clip that the game could need
        self.share = 0.0  # how much of that it has
        self.error: Exception | None = None  # why it will never be ready

    @cached_property
    def repertoire(self) -> Script:
        return repertoire(self._role_set, self._arrangement)

    def is_made(self, say: Say) -> bool:
        return self.readiness(alone(say)) == 1

    def beginning(self, say: Say) -> Iterator[None]:
        """Prepare the game's first line step by step, so that its first sentence can be played ahead of the rest."""
        yield from self.preparing_first_sentence(say)
        yield from self.making(alone(say))

    def stored_lines(self) -> Script:
        """Return the lines of the game that no neural engine has to make."""
        return alone(*(say for say in dict.fromkeys(says(self.repertoire)) if not self.needs_model(alone(say))))

    def making(self, sections: Script) -> Iterator[None]:
        """Prepare these sections step by step, keeping `share` up to date. A failure is kept in `error`."""
        if self.is_ready or self.error:
            return
        try:
            for _ in self.preparing(sections):
                self.share = self.readiness(self.repertoire)
                yield
        except Exception as error:  # one room's trouble must not stop the others' speech
            self.error = error

    def finishing(self) -> Iterator[None]:
        """Prepare all that is left, step by step."""
        yield from self.making(self.repertoire)
        self.is_ready = self.error is None
