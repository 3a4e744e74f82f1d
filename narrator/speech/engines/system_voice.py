"""The operating system's voice, through pyttsx3.

pyttsx3 can hang, prints to standard output, and writes only the last of several queued files. So it runs in a child
process with a time limit, and only ever writes files. Their format is detected from their content.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.sound.decode import decode
from narrator.sound.samples import Samples
from narrator.speech.engines.base import Progress
from narrator.speech.errors import EngineError

ADVICE = Message("voice.install-espeak") if sys.platform == "linux" else Message("voice.add-to-system")
_CHILD = Path(__file__).with_name("system_voice_child.py")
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
        job = {"language": self.language, "rate": round(_WORDS_A_MINUTE * self.speed), "files": files}
        try:
            done = subprocess.run(
                [sys.executable, "-P", _CHILD],
                input=json.dumps(job).encode(),
                stdout=subprocess.DEVNULL,  # a pipe would be held open by any service that the voice starts
                stderr=subprocess.DEVNULL,
                timeout=self.time_limit,
            )
        except subprocess.TimeoutExpired as error:
            raise EngineError(Message("voice.system-hung", seconds=f"{self.time_limit:g}")) from error
        if done.returncode == 3:
            raise EngineError(Message("voice.system-lacks", language=self.language, advice=ADVICE))
        if done.returncode:
            raise EngineError(Message("voice.system-broken", advice=ADVICE))
