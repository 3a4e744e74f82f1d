"""The Kokoro-82M engine, run with ONNX Runtime. It needs the `neural` extra."""

import json
import platform
import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from narrator.engine.messages import Message
from narrator.sound.samples import Samples, silence
from narrator.speech.engines import model_files, onnx_runtime
from narrator.speech.engines.base import Progress
from narrator.speech.engines.model_files import ModelFile
from narrator.speech.errors import EngineError
from narrator.speech.phonemes import load_espeak, phonemes
from narrator.system.os_errors import cause
from narrator.text import inert, quoted
from narrator.wording.language import Language

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
FULL, QUANTISED = "onnx/model.onnx", "onnx/model_quantized.onnx"
_SIZES = {FULL: 325_532_232, QUANTISED: 92_361_116}
_MOST_PHONEMES = 500  # the model takes 510 at a time
_MACHINES = {"linux": ("x86_64", "aarch64"), "darwin": ("x86_64", "arm64"), "win32": ("AMD64", "ARM64")}


def _how_to_install() -> Message:
    """Return installation advice. The extra is empty on platforms for which ONNX Runtime has no wheel."""
    how = Message("voice.install")
    if platform.machine() not in _MACHINES.get(sys.platform, ()) or sys.maxsize < 2**32:
        return Message("voice.no-build")
    if sys.platform == "darwin" and platform.machine() == "x86_64" and sys.version_info >= (3, 14):
        return Message("voice.install-on-intel", how=how)
    if sys.version_info >= (3, 15):
        return Message("voice.install-on-older", how=how)
    return how


INSTALL = _how_to_install()


def installed() -> bool:
    return all(find_spec(name) for name in ("onnxruntime", "phonemizer", "espeakng_loader", "huggingface_hub"))


def _check_installed() -> None:
    if not installed():
        raise EngineError(Message("voice.natural", how=INSTALL))


def load_libraries() -> None:
    """Load the compiled libraries, or raise EngineError if one is broken."""
    onnx_runtime.load()
    load_espeak()


def usual_model() -> str:
    """Return the file name of a model that is already downloaded, or else of the one that suits this processor.

    The quantised model is as clear, at under a third of the size. But on Arm it is reported to take twice as long.
    """
    downloaded = (file for file in (FULL, QUANTISED) if model_files.cached(REPOSITORY, file))
    return next(downloaded, FULL if platform.machine().lower() in ("arm64", "aarch64") else QUANTISED)


@cache
def load_model(tokenizer: Path, path: Path) -> tuple[Any, dict[str, int]]:
    """Return the ONNX session and the table from phoneme letters to token ids."""
    runtime = onnx_runtime.load()
    try:
        letters = json.loads(tokenizer.read_bytes())["model"]["vocab"]
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise model_files.damaged(tokenizer) from error
    try:
        return runtime.InferenceSession(str(path), providers=["CPUExecutionProvider"]), letters
    except Exception as error:  # its errors share no base class
        raise model_files.damaged(path) from error


def _styles(path: Path) -> Samples:
    """Load a voice's style vectors. There is one row for each length of input."""
    try:
        styles = np.fromfile(path, np.float32)
    except OSError as error:
        raise EngineError(Message("file.unreadable", path=inert(path), why=cause(error))) from error
    if len(styles) % 256 or len(styles) < 256 * _MOST_PHONEMES:
        raise EngineError(Message("voice.not-kokoros", path=inert(path.resolve())))
    return styles.reshape(-1, 256)


@dataclass(frozen=True)
class Kokoro:
    voice: str
    dialect: str
    speed: float
    model: str = ""  # empty for `usual_model()`; not part of the identity, so both models share cached clips

    title: ClassVar[str] = "Kokoro"
    how_to_install: ClassVar[Message] = INSTALL

    @classmethod
    def speaking(cls, language: Language, voice: str, speed: float = 1.0) -> "Kokoro":
        british = language.phonemes == "en-us" and voice.startswith("b")
        return cls(voice, "en-gb" if british else language.phonemes, speed)

    @property
    def identity(self) -> str:
        return f"kokoro {self.voice} {self.dialect} {self.speed:g}"

    def is_installed(self) -> bool:
        return installed()

    def _files(self) -> tuple[ModelFile, ModelFile, ModelFile]:
        """Return the voice, the tokenizer and the model. The model is last, so that it is never fetched in vain."""
        own, model = model_files.in_users_folder(f"{self.voice}.bin"), self.model or usual_model()
        connect, or_folder = Message("voice.connect"), Message("voice.connect-or-folder", name=self.voice)
        return (
            ModelFile(REPOSITORY, f"voices/{self.voice}.bin", 522_240, or_folder, own),
            ModelFile(REPOSITORY, "tokenizer.json", 3_497, connect),
            ModelFile(REPOSITORY, model, _SIZES.get(model, _SIZES[FULL]), connect),
        )

    def download_size(self) -> int:
        return model_files.download_size(self._files())

    def download(self, progress: Progress) -> None:
        _check_installed()
        load_libraries()  # first, so that nothing is downloaded in vain
        model_files.download(self._files(), progress)

    def synthesise(self, texts: Sequence[str]) -> Iterator[Samples]:
        _check_installed()
        load_libraries()
        voice, tokenizer, model = (file.path() for file in self._files())
        styles = _styles(voice)
        session, letters = load_model(tokenizer, model)
        for text in texts:
            try:
                sounds = phonemes(text, self.dialect)
            except RuntimeError as error:
                raise EngineError(Message("voice.no-phonemes", dialect=self.dialect)) from error
            parts = [silence(0)]
            for piece in textwrap.wrap("".join(c for c in sounds if c in letters), _MOST_PHONEMES):
                inputs = {
                    "input_ids": np.array([[0, *(letters[c] for c in piece), 0]], np.int64),
                    "style": styles[len(piece) - 1][None],
                    "speed": np.array([self.speed], np.float32),
                }
                try:
                    parts.append(session.run(None, inputs)[0].ravel())
                except Exception as error:  # ONNX Runtime's errors share no base class
                    fault = Message("voice.cannot-say", name=self.voice, typed=quoted(text), why=str(error))
                    raise EngineError(fault) from error
            yield np.concatenate(parts)
