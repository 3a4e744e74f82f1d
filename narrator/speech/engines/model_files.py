"""Finding an engine's files: in the user's own folder, or in the Hugging Face hub's cache. This needs no network."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from narrator.engine.messages import Message
from narrator.speech.errors import EngineError
from narrator.text import inert


def _users_folders() -> list[Path]:
    """Return the folder that NARRATOR_VOICES names, if it is set."""
    return [Path(folder).absolute()] if (folder := os.environ.get("NARRATOR_VOICES")) else []


def _first_file(folders: Iterable[Path], name: str) -> Path | None:
    with suppress(OSError):
        return next((path for folder in folders if (path := folder / name).is_file()), None)
    return None


def in_users_folder(name: str) -> Path | None:
    return _first_file(_users_folders(), name)


def hub_cache() -> Path:
    """Return the folder in which the hub's client keeps its files, by its documented rules and without importing it."""
    home = os.getenv("HF_HOME") or Path(os.getenv("XDG_CACHE_HOME") or "~/.cache", "huggingface")
    folder = os.getenv("HF_HUB_CACHE") or os.getenv("HUGGINGFACE_HUB_CACHE") or Path(home, "hub")
    return Path(os.path.expandvars(os.path.expanduser(folder))).absolute()  # noqa: PTH111  (it never raises)


def _revisions(repository: str) -> list[Path]:
    """List a repository's folders in the cache. A later download may start a new one, and leave files in the old."""
    with suppress(OSError):
        return sorted(Path(hub_cache(), f"models--{repository.replace('/', '--')}", "snapshots").iterdir())
    return []


def cached(repository: str, name: str) -> Path | None:
    """Return a file from the hub's cache, in any revision, or None if it is not there."""
    return _first_file(_revisions(repository), name)


def stems(repository: str, pattern: str) -> set[str]:
    """Return the stems of the files that match a pattern: in the cache, or by their name alone in the user's folder."""
    found = [path for folder in _revisions(repository) for path in folder.glob(pattern)]
    found += [path for folder in _users_folders() for path in folder.glob(pattern.rpartition("/")[2])]
    return {path.stem for path in found}


@dataclass(frozen=True)
class StoredFile:
    """A file of an engine's that is on this computer."""

    path: Path
    is_own: bool  # whether the user put it there, so that no download can bring it back

    def damaged(self) -> EngineError:
        """Return the error for a file that cannot be loaded.

        It names the real file. The hub's cache holds links, and deleting only a link would bring the same bytes back.
        """
        if self.is_own:
            return EngineError(Message("voice.own-damaged", path=inert(self.path)))
        return EngineError(Message("voice.damaged", path=inert(self.path.resolve())))


@dataclass(frozen=True)
class ModelFile:
    """A file that an engine needs."""

    repository: str
    name: str
    size: int  # in bytes, as far as it is known without asking the hub
    advice: Message  # what to do if it cannot be downloaded
    own: Path | None = None  # the user's own copy, which is used in its place

    def find(self) -> StoredFile | None:
        path = self.own or cached(self.repository, self.name)
        return StoredFile(path, is_own=bool(self.own)) if path else None


def missing(files: Iterable[ModelFile]) -> list[ModelFile]:
    return [file for file in files if not file.find()]


def megabytes(size: int) -> int:
    """Round a download's size for people to read, and never to nothing."""
    return max(1, round(size / 1_000_000))
