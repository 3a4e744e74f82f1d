"""The operating system's voice, through pyttsx3.

pyttsx3 can hang, prints to standard output, and writes only the last of several queued files. So it runs in a
worker with a time limit, and only ever writes files. Their format is detected from their content.
"""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar

from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.sound.decode import decode
from narrator.sound.samples import Samples
from narrator.speech.engines.base import Progress
from narrator.speech.errors import EngineError

ADVICE = Message("voice.install-espeak") if sys.platform == "linux" else Message("voice.add-to-system")
_WORDS_A_MINUTE = 160
_BATCH = 25


@dataclass(frozen=True)
class SystemVoice:
    language: str
    speed: float = 1.0
    time_limit: float = 60.0  # seconds for each batch of texts

    title: ClassVar[str] = "pyttsx3"
    how_to_install: ClassVar[Message] = ADVICE

    @property
    def identity(self) -> str:
        return f"system {sys.platform} {self.language} {self.speed:g}"

    def is_installed(self) -> bool:
        return True  # pyttsx3 is a required dependency

    def download_size(self) -> int:
        return 0

    def download(self, progress: Progress) -> None:
        """Do nothing, since the system's voices come with the system."""

    def synthesise(self, texts: Sequence[str]) -> Iterator[Samples]:
        for start in range(0, len(texts), _BATCH):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                files = {str(Path(folder, f"{n}.wav")): text for n, text in enumerate(texts[start : start + _BATCH])}
                self._write(files)
                try:
                    clips = [decode(Path(file)) for file in files]
                except InputError as error:
                    raise EngineError(Message("voice.system-silent", advice=ADVICE)) from error
            yield from clips

    def _write(self, files: dict[str, str]) -> None:
        from narrator.speech.engines.system_voice_child import write_files
        from narrator.speech.engines.worker import CrashedError, HungError, Worker

        job = partial(write_files, self.language.lower(), round(_WORDS_A_MINUTE * self.speed), files)
        try:
            with Worker() as worker:
                is_spoken = worker.call(job, self.time_limit)
        except HungError as error:
            raise EngineError(Message("voice.system-hung", seconds=f"{self.time_limit:g}")) from error
        except CrashedError as error:
            raise EngineError(Message("voice.system-broken", advice=ADVICE)) from error
        if not is_spoken:
            raise EngineError(Message("voice.system-lacks", language=self.language, advice=ADVICE))
