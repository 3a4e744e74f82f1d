"""The clips of a voice that are in memory, and all else that an announcer asks of a voice."""

from collections.abc import Iterable, Iterator, Sequence

from narrator.sound.timing import Clip
from narrator.wording.language import Phrase


class LoadedVoice:
    """A voice with no engine. It can say only what has been loaded into it."""

    def __init__(self) -> None:
        self._ready: dict[Phrase, Clip] = {}

    def clip(self, phrase: Phrase) -> Clip:
        if phrase not in self._ready:
            self.prepare([phrase])
        return self._ready[phrase]

    def is_ready(self, phrase: Phrase) -> bool:
        return phrase in self._ready

    def _missing(self, phrases: Iterable[Phrase]) -> list[Phrase]:
        return [phrase for phrase in dict.fromkeys(phrases) if phrase not in self._ready]

    def keep_only(self, phrases: Iterable[Phrase]) -> None:
        """Free the clips of all other phrases."""
        for phrase in set(self._ready) - set(phrases):
            del self._ready[phrase]

    # A voice with an engine overrides the rest

    def needs_model(self, phrases: Iterable[Phrase]) -> bool:
        return False

    def download_size(self, phrases: Iterable[Phrase]) -> int:
        return 0

    def prepare(self, phrases: Iterable[Phrase]) -> None:
        if missing := self._missing(phrases):
            raise KeyError(missing[0])

    def preparing(self, phrases: Iterable[Phrase]) -> Iterator[None]:
        self.prepare(phrases)
        yield from ()

    def can_say(self, phrases: Sequence[Phrase]) -> bool:
        return not self._missing(phrases)

    def trying(self, phrases: Sequence[Phrase]) -> Iterator[None]:
        yield from ()
