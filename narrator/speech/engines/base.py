"""The interface that every speech engine implements."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, Protocol

from narrator.engine.messages import Message
from narrator.sound.samples import Samples

Progress = Callable[[int, int], None]  # is given the bytes fetched so far, and the bytes to fetch in all


class Engine(Protocol):
    """A text-to-speech engine, set to one voice and speed. `Voice` trims, levels and caches what it makes."""

    title: ClassVar[str]  # the engine's name in error messages
    how_to_install: ClassVar[Message]

    def is_installed(self) -> bool:
        """Check that the packages which the engine needs are installed."""

    @property
    def identity(self) -> str:
        """The engine, voice, language and speed as one string. With a clip's text, it is the key in the cache."""

    def download_size(self) -> int:
        """Return roughly how many bytes `download` would fetch, or 0 if all is there. This needs no network."""

    def download(self, progress: Progress) -> None:
        """Fetch the files that are missing, and print nothing. Raise EngineError if that fails."""

    def synthesise(self, texts: Sequence[str]) -> Iterator[Samples]:
        """Yield one clip at `RATE` for each text, in order. Raise EngineError if that fails.

        This never downloads: if a file is missing, it raises NotDownloadedError.
        """
