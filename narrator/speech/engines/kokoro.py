"""The Kokoro-82M engine, run with ONNX Runtime."""

import json
import platform
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from narrator.engine.messages import Message
from narrator.sound.samples import Samples, silence, trim
from narrator.speech.engines import model_files, onnx_runtime
from narrator.speech.engines.model_files import ModelFile, StoredFile
from narrator.speech.engines.neural import NeuralEngine
from narrator.speech.errors import EngineError
from narrator.speech.phonemes import phonemes
from narrator.system.os_errors import cause
from narrator.text import inert, quoted

if TYPE_CHECKING:  # the worker imports this module, and starts sooner without the wording
    from narrator.wording.language import Language

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
FULL, QUANTISED = "onnx/model.onnx", "onnx/model_quantized.onnx"
_SIZES = {FULL: 325_532_232, QUANTISED: 92_361_116}
# At the model's own pace, an echo runs this voice's words together. But when the model itself slows a short text, it
# puts a stray vowel in front. Such a text is stretched instead, by as much as the model really slows a long one.
_HASTY_VOICE, _SLOWER, _STRETCH, _SHORT_TEXT = "af_heart", 0.85, 0.88, 40
_MOST_PHONEMES = 500  # the model takes 510 at a time


def installed() -> bool:
    """Check for the packages that Kokoro needs. Piper needs the same."""
    return all(find_spec(name) for name in ("onnxruntime", "espeakng_loader", "huggingface_hub"))


def usual_model() -> str:
    """Return the file name of a model that is already downloaded, or else of the one that suits this processor.

    The quantised model is as clear, at under a third of the size. But on Arm it is reported to take twice as long.
    """
    downloaded = (file for file in (FULL, QUANTISED) if model_files.cached(REPOSITORY, file))
    return next(downloaded, FULL if platform.machine().lower() in ("arm64", "aarch64") else QUANTISED)


def downloaded_voices() -> list[str]:
    """List the voices that can speak with no network."""
    voices = sorted(model_files.stems(REPOSITORY, "voices/*.bin"))
    return [voice for voice in voices if not Kokoro(voice, "", 1).download_size()]


def _letters(tokenizer: StoredFile) -> dict[str, int]:
    """Load the table from phoneme letters to token ids."""
    try:
        return dict(json.loads(tokenizer.path.read_bytes())["model"]["vocab"])
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise tokenizer.damaged() from error


def _styles(voice: StoredFile) -> Samples:
    """Load a voice's style vectors. There is one row for each length of input."""
    try:
        styles = np.fromfile(voice.path, np.float32)
    except OSError as error:
        raise EngineError(Message("file.unreadable", path=inert(voice.path), why=cause(error))) from error
    if len(styles) % 256 or len(styles) < 256 * _MOST_PHONEMES:
        raise voice.damaged()
    return styles.reshape(-1, 256)


@dataclass(frozen=True)
class Kokoro(NeuralEngine):
    voice: str
    dialect: str
    speed: float
    model: str = ""  # empty for `usual_model()`; not part of the identity, so both models share cached clips

    title: ClassVar[str] = "Kokoro"

    @classmethod
    def speaking(cls, language: "Language", voice: str, speed: float = 1.0) -> "Kokoro":
        british = language.phonemes == "en-us" and voice.startswith("b")
        return cls(voice, "en-gb" if british else language.phonemes, speed)

    @property
    def identity(self) -> str:
        return f"kokoro {self.voice} {self.dialect} {self.speed:g}"

    def is_installed(self) -> bool:
        return installed()

    def files(self) -> Sequence[ModelFile]:
        own, model = model_files.in_users_folder(f"{self.voice}.bin"), self.model or usual_model()
        connect, or_folder = Message("voice.connect"), Message("voice.connect-or-folder", name=self.voice)
        return (
            ModelFile(REPOSITORY, f"voices/{self.voice}.bin", 522_240, or_folder, own),
            ModelFile(REPOSITORY, "tokenizer.json", 3_497, connect),
            ModelFile(REPOSITORY, model, _SIZES.get(model, _SIZES[FULL]), connect),
        )

    def speak(self, files: Sequence[StoredFile], text: str) -> Samples:
        from narrator.sound.time_stretch import stretch  # here, since only the speech process needs it

        voice, tokenizer, model = files
        styles, letters, sounds = _styles(voice), _letters(tokenizer), phonemes(text, self.dialect)
        is_stretched = self.voice == _HASTY_VOICE and len(sounds) < _SHORT_TEXT
        speed = self.speed * (_SLOWER if self.voice == _HASTY_VOICE and not is_stretched else 1)
        session, parts = onnx_runtime.session(model), [silence(0)]
        for piece in textwrap.wrap("".join(c for c in sounds if c in letters), _MOST_PHONEMES):
            inputs = {
                "input_ids": np.array([[0, *(letters[c] for c in piece), 0]], np.int64),
                "style": styles[len(piece) - 1][None],
                "speed": np.array([speed], np.float32),
            }
            try:
                parts.append(session.run(None, inputs)[0].ravel())
            except Exception as error:  # ONNX Runtime's errors share no base class
                fault = Message("voice.cannot-say", name=self.voice, typed=quoted(text), why=str(error))
                raise EngineError(fault) from error
        return stretch(trim(np.concatenate(parts)), _STRETCH) if is_stretched else np.concatenate(parts)
