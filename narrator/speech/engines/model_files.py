"""Finding an engine's files: in the user's own folder, in the Hugging Face hub's cache, or by downloading them."""

import os
from pathlib import Path

from narrator.engine.messages import Message
from narrator.speech.errors import EngineError
from narrator.text import inert


class AbsentError(EngineError):
    """The hub answered that it has no such file."""


def in_users_folder(name: str) -> Path | None:
    """Return the file with this name in the folder that NARRATOR_VOICES names, if there is one."""
    folder = os.environ.get("NARRATOR_VOICES")
    return Path(folder, name) if folder and Path(folder, name).is_file() else None


def cached(repository: str, name: str) -> Path | None:
    """Return a file from the hub's cache, in any revision, or None if it is not there.

    Downloading another file can move the cache to a newer revision, which leaves this file under the old one.
    """
    from huggingface_hub import constants, try_to_load_from_cache

    if isinstance(newest := try_to_load_from_cache(repository, name), str):
        return Path(newest)
    snapshots = Path(constants.HF_HUB_CACHE, f"models--{repository.replace('/', '--')}", "snapshots")
    return next((path for path in sorted(snapshots.glob(f"*/{name}")) if path.is_file()), None)


def fetch(repository: str, name: str, advice: Message) -> Path:
    """Return a file from the hub's cache, or download it. The hub's client shows the progress."""
    from huggingface_hub import hf_hub_download

    try:
        return cached(repository, name) or Path(hf_hub_download(repository, name))
    except Exception as error:  # the client raises its own errors, its HTTP library's and the system's
        answers = (getattr(each, "response", None) for each in (error, error.__cause__))
        kind = AbsentError if any(getattr(answer, "status_code", 0) == 404 for answer in answers) else EngineError
        raise kind(Message("voice.cannot-download", name=name, repository=repository, advice=advice)) from error


def damaged(path: Path) -> EngineError:
    """Return the error for a damaged file.

    It names the real file. The hub's cache holds links, and deleting only a link would bring the same bytes back.
    """
    return EngineError(Message("voice.damaged", path=inert(path.resolve())))
