"""Whether the host has said no to downloading the natural voice, so that they are asked only once.

The answer stops mattering once the model is there, as it is after `narrator voices --download`.
"""

from contextlib import suppress
from pathlib import Path

from narrator.errors import NarratorError
from narrator.system.atomic import write_text
from narrator.system.paths import data_folder, is_readable


def _path() -> Path:
    return data_folder() / "declined-download.txt"


def was_declined() -> bool:
    return is_readable(_path())


def remember() -> None:
    """Store the host's no. It is only a convenience, so ignore errors."""
    with suppress(NarratorError, OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        write_text(_path(), "")
