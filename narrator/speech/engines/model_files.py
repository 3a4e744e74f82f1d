"""Finding an engine's files: in the user's own folder, in the Hugging Face hub's cache, or by downloading them."""

import os
import threading
import time
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from narrator.engine.messages import Message
from narrator.speech.engines.base import Progress
from narrator.speech.errors import EngineError, NotDownloadedError, loading
from narrator.text import inert

_PATIENCE = 4.0  # seconds to wait for the hub's first answer
_REST = 20.0  # seconds for which a silent hub is not asked again, so that one game waits for it only once
_silent_until = 0.0


class AbsentError(EngineError):
    """The hub answered that it has no such file."""


def in_users_folder(name: str) -> Path | None:
    """Return the file with this name in the folder that NARRATOR_VOICES names, if there is one."""
    folder = os.environ.get("NARRATOR_VOICES")
    return Path(folder, name) if folder and Path(folder, name).is_file() else None


def _client() -> Any:
    """Import the hub's client, with its telemetry and its log lines off. It reads these variables as it is imported."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    with loading("huggingface_hub"):
        import huggingface_hub
        import huggingface_hub.file_download
    return huggingface_hub


def _hub_cache() -> Path:
    """Return the folder in which the hub's client keeps its files, by its documented rules and without importing it."""
    home = os.getenv("HF_HOME") or Path(os.getenv("XDG_CACHE_HOME") or "~/.cache", "huggingface")
    folder = os.getenv("HF_HUB_CACHE") or os.getenv("HUGGINGFACE_HUB_CACHE") or Path(home, "hub")
    return Path(os.path.expandvars(folder)).expanduser()


def cached(repository: str, name: str) -> Path | None:
    """Return a file from the hub's cache, in any revision, or None if it is not there. This needs no network.

    Downloading another file can move the cache to a newer revision, which leaves this file under the old one.
    """
    snapshots = _hub_cache() / f"models--{repository.replace('/', '--')}" / "snapshots"
    return next((path for path in sorted(snapshots.glob(f"*/{name}")) if path.is_file()), None)


@dataclass(frozen=True)
class ModelFile:
    """A file that an engine needs."""

    repository: str
    name: str
    size: int  # in bytes, as far as it is known without asking the hub
    advice: Message  # what to do if it cannot be downloaded
    own: Path | None = None  # the user's own copy, which is used in its place

    def find(self) -> Path | None:
        return self.own or cached(self.repository, self.name)

    def path(self) -> Path:
        if path := self.find():
            return path
        raise NotDownloadedError(Message("voice.not-downloaded"))


def download_size(files: Iterable[ModelFile]) -> int:
    return sum(file.size for file in files if not file.find())


def download(files: Iterable[ModelFile], progress: Progress) -> None:
    """Download those of the files that are missing, in order, and without the user's token."""
    missing = [file for file in files if not file.find()]
    done, total = 0, download_size(missing)
    for file in missing:
        progress(done, total)
        try:
            _check_available(file.repository, file.name)
            _client().hf_hub_download(file.repository, file.name, token=False)
        except Exception as error:  # the client raises its own errors, its HTTP library's and the system's
            answers = (getattr(each, "response", None) for each in (error, error.__cause__))
            kind = AbsentError if any(getattr(answer, "status_code", 0) == 404 for answer in answers) else EngineError
            fault = Message("voice.cannot-download", name=file.name, repository=file.repository, advice=file.advice)
            raise kind(fault) from error
        progress(done := done + file.size, total)


def _check_available(repository: str, name: str) -> None:
    """Ask the hub once whether it has a file, and raise an error unless it soon says so.

    With no network, a download would retry for 23 seconds before it failed. The question is asked in a thread, because
    on a Wi-Fi with no internet the look-up of the hub's name can hang, and no timeout of the client's covers that.
    """
    global _silent_until
    if time.monotonic() < _silent_until:
        raise TimeoutError
    hub, answer = _client(), Future[object]()
    patience = hub.constants.HF_HUB_ETAG_TIMEOUT if "HF_HUB_ETAG_TIMEOUT" in os.environ else _PATIENCE

    def ask() -> None:
        try:
            url = hub.hf_hub_url(repository, name)
            answer.set_result(hub.get_hf_file_metadata(url, token=False, timeout=2 * patience))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()  # a pool's thread would be waited for at exit
    try:
        answer.result(patience)
    except TimeoutError:
        _silent_until = time.monotonic() + _REST
        raise


def damaged(path: Path) -> EngineError:
    """Return the error for a damaged file.

    It names the real file. The hub's cache holds links, and deleting only a link would bring the same bytes back.
    """
    return EngineError(Message("voice.damaged", path=inert(path.resolve())))
