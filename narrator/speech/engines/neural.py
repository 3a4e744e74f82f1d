"""What Kokoro and Piper have in common: the same packages, files to download, and a worker that runs the model."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from narrator.engine.messages import Message
from narrator.sound.samples import Samples
from narrator.speech import espeak
from narrator.speech.engines import model_files, onnx_runtime
from narrator.speech.engines.base import Progress
from narrator.speech.engines.install_advice import how_to_install
from narrator.speech.engines.model_files import ModelFile, StoredFile
from narrator.speech.errors import EngineError, NotDownloadedError


def load_libraries() -> None:
    """Load the compiled libraries, or raise EngineError if one is broken. Call this in a worker."""
    onnx_runtime.load()
    espeak.load()


class NeuralEngine(ABC):
    """The part of an `Engine` that does not depend on the model."""

    voice: str
    how_to_install: ClassVar[Message] = how_to_install()

    @abstractmethod
    def is_installed(self) -> bool: ...

    @abstractmethod
    def files(self) -> Sequence[ModelFile]:
        """Return the files that the voice needs."""

    @abstractmethod
    def speak(self, files: Sequence[StoredFile], text: str) -> Samples:
        """Make one clip. This runs in the worker, and `files` are in the order of `files()`."""

    def check(self) -> None:
        """Raise EngineError if the engine cannot work whatever is downloaded."""
        if not self.is_installed():
            raise EngineError(Message("voice.natural", how=self.how_to_install))

    def download_size(self) -> int:
        return sum(file.size for file in model_files.missing(self.files()))

    def download(self, progress: Progress) -> None:
        from narrator.speech.engines import downloads
        from narrator.speech.engines.worker import Worker

        self.check()
        if files := model_files.missing(self.files()):
            with Worker() as worker:
                worker.call(load_libraries)  # first, so that nothing is downloaded in vain
                downloads.download(worker, files, progress)

    def synthesise(self, texts: Sequence[str]) -> Iterator[Samples]:
        from narrator.speech.engines.worker import call_shared

        self.check()
        found = [file.find() for file in self.files()]
        if not all(found):
            raise NotDownloadedError(Message("voice.not-downloaded", name=self.voice))
        for text in texts:
            yield call_shared(partial(self.speak, list(filter(None, found)), text))
