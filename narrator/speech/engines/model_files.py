"""The engines' files: from the user's own folder, the hub's cache, or huggingface.co."""

import os
from pathlib import Path

from narrator.engine.messages import Message
from narrator.speech.errors import EngineError
from narrator.text import inert


class AbsentError(EngineError):
    """The hub answered that it has no such file."""


def own(name: str) -> Path | None:
    folder = os.environ.get("NARRATOR_VOICES")
    return Path(folder, name) if folder and Path(folder, name).is_file() else None


def cached(repository: str, name: str) -> Path | None:
    """Any revision will do: a later download of another file moves the cache on, and leaves this one behind."""
    from huggingface_hub import constants, try_to_load_from_cache

    if isinstance(newest := try_to_load_from_cache(repository, name), str):
        return Path(newest)
    snapshots = Path(constants.HF_HUB_CACHE, f"models--{repository.replace('/', '--')}", "snapshots")
    return next((path for path in sorted(snapshots.glob(f"*/{name}")) if path.is_file()), None)


def fetch(repository: str, name: str, advice: Message) -> Path:
    """The hub's client shows a download's progress."""
    from huggingface_hub import hf_hub_download

    try:
        return cached(repository, name) or Path(hf_hub_download(repository, name))
    except Exception as error:  # the client raises its own errors, its HTTP library's and the system's
        answers = (getattr(each, "response", None) for each in (error, error.__cause__))
        kind = AbsentError if any(getattr(answer, "status_code", 0) == 404 for answer in answers) else EngineError
        raise kind(Message("voice.cannot-download", name=name, repository=repository, advice=advice)) from error


def damaged(path: Path) -> EngineError:
    """The hub's files are links, and deleting only a link would bring the same bytes back."""
    return EngineError(Message("voice.damaged", path=inert(path.resolve())))
