"""Reading the recordings that a user made in their own voice."""

from collections.abc import Iterable
from pathlib import Path

from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.formats.recording_names import recording_name, recordings_in
from narrator.sound.samples import Samples, trim_and_level
from narrator.text import fold, inert
from narrator.wording.language import Phrase


class OwnRecordings:
    """A folder of recordings, each named after its phrase."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._paths = recordings_in(folder)
        self._files = {recording_name(path): path for path in self._paths}

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._files

    def name_for(self, phrase: Phrase) -> str | None:
        """Return the name of the recording that speaks a phrase, or None if there is none."""
        return next((name for name in (phrase.name, phrase.general) if name and name in self), None)

    def files_for(self, phrases: Iterable[Phrase]) -> list[Path]:
        """Return the recordings of these phrases."""
        names = (name for phrase in phrases for name in (phrase.name, phrase.general))
        return [self._files[fold(name)] for name in names if name in self]

    def files_not_named(self, names: Iterable[str]) -> list[Path]:
        """Return the files that have none of these names."""
        keys = set(map(fold, names))
        return [path for path in self._paths if recording_name(path) not in keys]

    def clip(self, name: str) -> Samples:
        from narrator.sound.decode import decode  # the recorded voice need not wait for libsndfile

        path = self._files[fold(name)]
        if not len(clip := trim_and_level(decode(path, 120))):
            raise InputError(Message("voice.silent-file", path=inert(path)))
        return clip
