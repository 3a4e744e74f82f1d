"""Finding which recordings a user's folder holds, by their names."""

import re
from contextlib import suppress
from pathlib import Path

from narrator.engine.cues import Say
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.system.os_errors import cause
from narrator.text import fold, inert
from narrator.wording.aliases import Called
from narrator.wording.language import AS, recording_stems

_NOT_AUDIO = (".txt", ".csv", ".tsv", ".md", ".yaml", ".ini", ".db", ".aup3", ".asd", ".pkf", ".reapeaks")


def recording_name(path: Path) -> str:
    """Return the name to match a file by, without any ending. Windows hides endings, so people often add a second."""
    return fold(path.name.partition(".")[0])


def recordings_in(folder: Path) -> list[Path]:
    """List the files in a folder that may be audio. Raises InputError."""
    try:
        files = [path for path in sorted(folder.iterdir()) if path.is_file()]
    except OSError as error:
        raise InputError(Message("voice.unreadable-folder", folder=inert(folder), why=cause(error))) from error
    return [path for path in files if not path.name.startswith(".") and path.suffix.lower() not in _NOT_AUDIO]


class RecordedLines:
    """The lines and aliases that a voice has the user's own recordings of. Only a folder has any."""

    def __init__(self, voice: str | Path) -> None:
        files: list[Path] = []
        with suppress(InputError):  # the voice reports a folder that cannot be read
            files = recordings_in(voice) if isinstance(voice, Path) else []
        self._names = set(map(recording_name, files))
        self._without_aliases = {fold(path.name.lower().partition(".")[0].partition(AS)[0]) for path in files}

    def __bool__(self) -> bool:
        return bool(self._names)

    def __contains__(self, say: Say) -> bool:
        """Check whether a line is recorded, under whichever alias."""
        names = (stem + part for stem in recording_stems(say) if stem for part in ("", "-part-2"))
        return bool(self) and any(fold(name) in self._without_aliases for name in names)

    def aliases(self, called: Called) -> Called:
        """Leave out each alias whose role is recorded under another name only, so that no role is called by two."""

        def says(alias: str) -> bool:
            return any(re.search(f"{fold(AS + alias)}({fold(AS)}|$)", name) for name in self._names)

        recorded = (alias for role, alias in called.items() if any(fold(role) in name for name in self._names))
        unsaid = {alias for alias in recorded if not says(alias)}
        return {role: alias for role, alias in called.items() if alias not in unsaid}
