"""A stand-in for Kokoro, whose model can be missing and whose speech a test can hold back."""

import threading

import numpy as np

from narrator.sound.samples import silence
from narrator.sound.timing import RATE, frames
from narrator.speech.engines import kokoro
from narrator.speech.engines.kokoro import Kokoro
from narrator.speech.errors import NotDownloadedError

SIZE = 92_000_000
_TONE = (0.3 * np.sin(2 * np.pi * 200 * np.arange(frames(0.5)) / RATE)).astype(np.float32)


class FakeKokoro:
    def __init__(self, monkeypatch, downloaded=True):
        self.downloaded, self.downloads = downloaded, 0
        self.download_error = None
        self.said = []  # the sentences that it has made, in order
        self.mute = ()  # the sentences for which it makes no sound
        self.holds = lambda text: False  # it waits for `release` before it makes such a sentence
        self.is_holding, self._released = threading.Event(), threading.Event()
        monkeypatch.setattr(kokoro, "installed", lambda: True)
        monkeypatch.setattr(Kokoro, "download_size", lambda _: 0 if self.downloaded else SIZE)
        monkeypatch.setattr(Kokoro, "download", lambda _, progress: self._download(progress))
        monkeypatch.setattr(Kokoro, "synthesise", lambda _, texts: map(self._say, texts))

    def release(self):
        self._released.set()

    def _download(self, progress):
        self.downloads += 1
        progress(SIZE // 2, SIZE)
        if self.download_error:
            raise self.download_error
        self.downloaded = True
        progress(SIZE, SIZE)

    def _say(self, text):
        if not self.downloaded:
            raise NotDownloadedError("not downloaded")
        if self.holds(text):
            self.is_holding.set()
            assert self._released.wait(30)
        self.said.append(text)
        return silence(RATE) if text in self.mute else _TONE
