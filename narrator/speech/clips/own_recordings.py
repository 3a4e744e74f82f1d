"""Reading the recordings that a user made in their own voice."""

from collections.abc import Iterable
from pathlib import Path

from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.sound.decode import decode
from narrator.sound.samples import Samples, trim_and_level
from narrator.system.os_errors import cause
from narrator.text import fold, inert
from narrator.wording.language import Phrase

_NOT_AUDIO = (".txt", ".csv", ".tsv", ".md", ".yaml", ".ini", ".db", ".aup3", ".asd", ".pkf", ".reapeaks")


def _may_be_audio(path: Path) -> bool:
    return not path.name.startswith(".") and path.suffix.lower() not in _NOT_AUDIO


def _key(path: Path) -> str:
    """Return the name to match a file by, without any ending. Windows hides endings, so people often add a second."""
    return fold(path.name.partition(".")[0])


class OwnRecordings:
    """A folder of recordings, each named after its phrase."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            files = [p for p in sorted(folder.iterdir()) if p.is_file() and _may_be_audio(p)]
        except OSError as error:
            raise InputError(Message("voice.unreadable-folder", folder=inert(folder), why=cause(error))) from error
        self._files = {_key(path): path for path in files}
        self._paths = files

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
        return [path for path in self._paths if _key(path) not in keys]

    def clip(self, name: str) -> Samples:
        path = self._files[fold(name)]
        if not len(clip := trim_and_level(decode(path, 120))):
            raise InputError(Message("voice.silent-file", path=inert(path)))
        return clip
