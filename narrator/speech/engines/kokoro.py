"""The Kokoro-82M engine, run with ONNX Runtime. It needs the `neural` extra."""

import json
import platform
import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from typing import Any, ClassVar

import numpy as np

from narrator.engine.messages import Message
from narrator.sound.samples import Samples, silence
from narrator.speech.engines import model_files
from narrator.speech.errors import EngineError
from narrator.speech.phonemes import phonemes
from narrator.text import inert
from narrator.wording.language import Language

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
FULL, QUANTISED = "onnx/model.onnx", "onnx/model_quantized.onnx"
_MOST_PHONEMES = 500  # the model takes 510 at a time


def _how_to_install() -> Message:
    """Return installation advice. The extra leaves out ONNX Runtime on platforms where it has no wheel."""
    how = Message("voice.install")
    if sys.platform == "darwin" and platform.machine() == "x86_64" and sys.version_info >= (3, 14):
        return Message("voice.install-on-intel", how=how)
    return how


INSTALL = _how_to_install()


def installed() -> bool:
    return all(find_spec(name) for name in ("onnxruntime", "phonemizer", "espeakng_loader", "huggingface_hub"))


def usual_model() -> str:
    """Return the full model's file name if it is already downloaded, and otherwise the quantised model's.

    The quantised model is as clear, at under a third of the size.
    """
    return FULL if model_files.cached(REPOSITORY, FULL) else QUANTISED


@cache
def load_model(file: str = "") -> tuple[Any, dict[str, int]]:
    """Return the ONNX session and the table from phoneme letters to token ids, downloading them if needed."""
    import onnxruntime

    advice = Message("voice.connect")
    letters = json.loads(model_files.fetch(REPOSITORY, "tokenizer.json", advice).read_text("utf-8"))["model"]["vocab"]
    path = model_files.fetch(REPOSITORY, file or usual_model(), advice)
    try:
        return onnxruntime.InferenceSession(str(path), providers=["CPUExecutionProvider"]), letters
    except Exception as error:  # its errors share no base class
        raise model_files.damaged(path) from error


def _styles(voice: str) -> Samples:
    """Load a voice's style vectors. There is one row for each length of input."""
    advice = Message("voice.connect-or-folder", name=voice)
    path = model_files.in_users_folder(f"{voice}.bin") or model_files.fetch(REPOSITORY, f"voices/{voice}.bin", advice)
    styles = np.fromfile(path, np.float32)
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

    def synthesise(self, texts: Sequence[str]) -> Iterator[Samples]:
        if not installed():
            raise EngineError(Message("voice.natural", how=INSTALL))
        styles = _styles(self.voice)
        session, letters = load_model(self.model)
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
                parts.append(session.run(None, inputs)[0].ravel())
            yield np.concatenate(parts)
