"""Finding which recordings a user's folder holds, by their names."""

from pathlib import Path

from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.system.os_errors import cause
from narrator.text import fold, inert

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
