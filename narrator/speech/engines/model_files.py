"""Finding an engine's files: in the user's own folder, in the Hugging Face hub's cache, or by downloading them."""

import os
import threading
import time
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from narrator.engine.messages import Message
from narrator.speech.errors import EngineError, loading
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
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    with loading("huggingface_hub"):
        import huggingface_hub
        import huggingface_hub.file_download
    return huggingface_hub


def cached(repository: str, name: str) -> Path | None:
    """Return a file from the hub's cache, in any revision, or None if it is not there. This needs no network.

    Downloading another file can move the cache to a newer revision, which leaves this file under the old one.
    """
    hub = _client()
    if isinstance(newest := hub.try_to_load_from_cache(repository, name), str):
        return Path(newest)
    snapshots = Path(hub.constants.HF_HUB_CACHE, f"models--{repository.replace('/', '--')}", "snapshots")
    return next((path for path in sorted(snapshots.glob(f"*/{name}")) if path.is_file()), None)


def fetch(repository: str, name: str, advice: Message) -> Path:
    """Return a file from the hub's cache, or download it without the user's token. The client shows the progress."""
    if path := cached(repository, name):
        return path
    try:
        _check_available(repository, name)
        return Path(_client().hf_hub_download(repository, name, token=False))
    except Exception as error:  # the client raises its own errors, its HTTP library's and the system's
        answers = (getattr(each, "response", None) for each in (error, error.__cause__))
        kind = AbsentError if any(getattr(answer, "status_code", 0) == 404 for answer in answers) else EngineError
        raise kind(Message("voice.cannot-download", name=name, repository=repository, advice=advice)) from error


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
