"""What the speech engines have in common."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Protocol

from narrator.engine.messages import Message
from narrator.sound.samples import Samples


class Engine(Protocol):
    """A text-to-speech engine, set to one voice and speed. `Voice` trims, levels and caches what it makes."""

    title: ClassVar[str]  # the engine's name in error messages
    how_to_install: ClassVar[Message]

    def is_installed(self) -> bool:
        """Check that the packages which the engine needs are installed."""

    @property
    def identity(self) -> str:
        """The engine, voice, language and speed: all that shapes a clip besides its text."""

    def synthesise(self, texts: Sequence[str]) -> Iterator[Samples]:
        """One raw clip for each text, in order."""
