"""Downloading an engine's files from the Hugging Face hub. The hub's client is large, so it runs in a worker."""

import errno
import math
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from narrator.engine.messages import Message
from narrator.speech.engines import model_files, worker_child
from narrator.speech.engines.base import Progress
from narrator.speech.engines.model_files import ModelFile
from narrator.speech.engines.worker import HungError, Worker
from narrator.speech.errors import AbsentError, EngineError, loading
from narrator.system.os_errors import cause
from narrator.text import inert

_PATIENCE = 4.0  # seconds to wait for the hub's answer about a file
_REST = 20.0  # seconds for which a silent hub is not asked again, so that one game waits for it only once
_CHUNK = 256 * 1024  # bytes between two reports of progress; the client's own 10 MB would look stuck on a slow link
_silent_until = 0.0


def download(worker: Worker, files: Sequence[ModelFile], progress: Progress) -> None:
    """Download these files. The hub is asked about all of them first, so that none is fetched if one is absent."""
    global _silent_until
    if time.monotonic() < _silent_until:
        raise EngineError(_fault(files[0]))
    patience, sizes = worker.call(_patience), []
    for file in files:
        try:  # with no internet, the look-up of the hub's name can hang, and no timeout of the client's covers that
            sizes.append(worker.call(partial(_size, file, 2 * patience), patience))
        except HungError as error:
            _silent_until = time.monotonic() + _REST
            raise EngineError(_fault(file)) from error
    total = sum(sizes)

    def report(before: int, done: int) -> None:
        progress(min(before + done, total), total)

    for index, file in enumerate(files):
        report(before := sum(sizes[:index]), 0)
        worker.call(partial(_fetch, file), math.inf, partial(report, before))
    progress(total, total)


def _fault(file: ModelFile) -> Message:
    return Message("voice.cannot-download", name=file.name, repository=file.repository, advice=file.advice)


# The functions from here on run in the worker.


def _client() -> Any:
    """Import the hub's client with its telemetry off, set to use plain HTTP. It reads these as it is imported."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_XET"] = "1"
    with loading("huggingface_hub"):
        import huggingface_hub
        import huggingface_hub.file_download
    huggingface_hub.constants.DOWNLOAD_CHUNK_SIZE = _CHUNK
    return huggingface_hub


def _patience() -> float:
    hub = _client()
    return float(hub.constants.HF_HUB_ETAG_TIMEOUT) if "HF_HUB_ETAG_TIMEOUT" in os.environ else _PATIENCE


@contextmanager
def _asking_for(file: ModelFile) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the client raises its own errors, its HTTP library's and the system's
        if isinstance(error, OSError) and (error.filename or error.errno == errno.ENOSPC):
            folder = inert(model_files.hub_cache())
            raise EngineError(Message("voice.cannot-store", folder=folder, why=cause(error))) from error
        answers = (getattr(each, "response", None) for each in (error, error.__cause__))
        kind = AbsentError if any(getattr(answer, "status_code", 0) == 404 for answer in answers) else EngineError
        raise kind(_fault(file)) from error


def _size(file: ModelFile, timeout: float) -> int:
    """Ask the hub once for a file's size. With no network, a download would retry for 23 seconds before it failed."""
    hub = _client()
    with _asking_for(file):
        url = hub.hf_hub_url(file.repository, file.name)
        return hub.get_hf_file_metadata(url, token=False, timeout=timeout).size or file.size


def _fetch(file: ModelFile) -> None:
    """Download a file into the hub's cache, without the user's token."""
    hub = _client()
    from tqdm import tqdm

    class Reporting(tqdm):  # type: ignore[misc]
        def update(self, more: int) -> None:
            self.n += more
            worker_child.report(self.n)

    with _asking_for(file):
        hub.hf_hub_download(
            file.repository, file.name, cache_dir=model_files.hub_cache(), token=False, tqdm_class=Reporting
        )
