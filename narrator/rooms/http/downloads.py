"""Downloading the models of the rooms' voices. The host's computer keeps the answer, for every room."""

import threading

from narrator.errors import NarratorError
from narrator.rooms.common.ports import Download, DownloadState
from narrator.speech.engines.base import Engine
from narrator.system.reporter import Reporter
from narrator.userdata import declined_download

_SMALL = 2_000_000  # bytes. It is enough for one more voice of a model that is already there


class Downloads:
    """Fetches one model at a time, so that voices which share files fetch them once."""

    def __init__(self, reporter: Reporter) -> None:
        self._reporter = reporter
        self._begun: dict[str, Download] = {}  # those that are running or have failed, by the engine's identity
        self._one_at_a_time = threading.Lock()
        self._is_declined = declined_download.was_declined()

    def of(self, engine: Engine) -> Download | None:
        """Return how this engine's download stands, or None if there is nothing to fetch."""
        begun = self._begun.get(engine.identity)
        if begun and begun.state is DownloadState.RUNNING:
            return begun
        if not (size := engine.download_size() if engine.is_installed() else 0):
            return None
        return begun or Download(DownloadState.DECLINED if self._is_declined else DownloadState.OFFERED, size)

    def decline(self, engine: Engine) -> None:
        if (download := self.of(engine)) and download.state is not DownloadState.RUNNING:
            self._begun.pop(engine.identity, None)
            self._is_declined = True
            declined_download.remember()

    def begin(self, engine: Engine) -> None:
        """Start the download, unless it is running or there is nothing to fetch."""
        if (download := self.of(engine)) and download.state is not DownloadState.RUNNING:
            self._begun[engine.identity] = Download(DownloadState.RUNNING, download.size)
            threading.Thread(target=self._fetch, args=(engine, download.size), name="download", daemon=True).start()

    def begin_if_small(self, engine: Engine) -> bool:
        """Start a download that is too small to ask about, and return whether such a one is running."""
        if (download := self.of(engine)) is None or download.size > _SMALL:
            return False
        if engine.identity not in self._begun:
            self.begin(engine)
            return True
        return download.state is DownloadState.RUNNING

    def _fetch(self, engine: Engine, size: int) -> None:
        def progress(done: int, total: int) -> None:
            self._begun[engine.identity] = Download(DownloadState.RUNNING, size, round(done / max(total, 1), 2))

        try:
            with self._one_at_a_time:
                engine.download(progress)
            del self._begun[engine.identity]
        except Exception as error:  # whatever it was, the room must be able to try again
            self._begun[engine.identity] = Download(DownloadState.FAILED, size)
            self._reporter.notice(str(error) if isinstance(error, NarratorError) else repr(error))
