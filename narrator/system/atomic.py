"""Writing a file so that it is either whole or untouched."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from narrator.errors import InputError, NarratorError


def check_target(path: Path) -> None:
    """Refuse a path that cannot become a file, before any work is done for it."""
    if path.is_dir():
        raise InputError(f"{path} is a folder: give a file name")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not an ordinary file: give another name")
    if not path.parent.is_dir():
        raise InputError(f"there is no folder {path.parent}: create it, or choose another place for {path.name}")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write. It takes the place of `path` only if the block ends well."""
    check_target(path)
    target = path.resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        draft.touch()
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        _replace(draft, target)
    except OSError as error:
        raise NarratorError(
            f"cannot write {path}: {error.strerror or error}. Check the disk's free space and the folder's permissions"
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses for a moment while a virus scanner or an indexer has either file open."""
    for _ in range(5):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.05)
    draft.replace(target)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")
