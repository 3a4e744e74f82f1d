"""The interface that every speech engine implements."""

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
        """The engine, voice, language and speed as one string. With a clip's text, it is the key in the cache."""

    def synthesise(self, texts: Sequence[str]) -> Iterator[Samples]:
        """Yield one clip at `RATE` for each text, in order. Raise EngineError if that fails."""
