"""Kokoro-82M through ONNX Runtime: the `neural` extra."""

import json
import os
import platform
import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from narrator.sound.samples import Samples, silence
from narrator.speech.engine import EngineError
from narrator.speech.phonemes import phonemes
from narrator.wording.language import Language

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
_MOST_PHONEMES = 500  # the model takes 510 at a time


def _how_to_install() -> str:
    """The extra leaves ONNX Runtime out where it has no wheel."""
    how = 'install the neural extra: pip install ".[neural]" in the project\'s folder'
    if sys.platform == "darwin" and platform.machine() == "x86_64" and sys.version_info >= (3, 14):
        return f"use Python 3.13 or older, which it needs on an Intel Mac, and {how}"
    return how


INSTALL = _how_to_install()


def installed() -> bool:
    return all(find_spec(name) for name in ("onnxruntime", "phonemizer", "espeakng_loader", "huggingface_hub"))


def _fetch(name: str, advice: str) -> Path:
    """A file of the model, from the hub's cache if it is there. The hub's client shows a download's progress."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(REPOSITORY, name), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(REPOSITORY, name))
    except Exception as error:  # the client raises its own errors, its HTTP library's and the system's
        raise EngineError(f"cannot download {name} of {REPOSITORY} from huggingface.co: {advice}") from error


@cache
def load_model() -> tuple[Any, dict[str, int]]:
    import onnxruntime

    advice = "connect to the internet for the first use"
    letters = json.loads(_fetch("tokenizer.json", advice).read_text("utf-8"))["model"]["vocab"]
    path = _fetch("onnx/model.onnx", advice)
    try:
        return onnxruntime.InferenceSession(str(path), providers=["CPUExecutionProvider"]), letters
    except Exception as error:  # its errors share no base class
        raise EngineError(f"cannot load {path}: delete it, and it will be downloaded again") from error


def _styles(voice: str) -> Samples:
    """One row for each length of input."""
    folder = os.environ.get("NARRATOR_VOICES")
    path = Path(folder or "", f"{voice}.bin")
    if not (folder and path.is_file()):
        advice = f"connect to the internet, or set NARRATOR_VOICES to a folder that holds {voice}.bin"
        path = _fetch(f"voices/{voice}.bin", advice)
    styles = np.fromfile(path, np.float32)
    if len(styles) % 256 or len(styles) < 256 * _MOST_PHONEMES:
        raise EngineError(f"{path} is not a Kokoro voice: delete it and fetch it again")
    return styles.reshape(-1, 256)


@dataclass(frozen=True)
class Kokoro:
    voice: str
    dialect: str
    speed: float

    @classmethod
    def speaking(cls, language: Language, voice: str, speed: float = 1.0) -> "Kokoro":
        british = language.phonemes == "en-us" and voice.startswith("b")
        return cls(voice, "en-gb" if british else language.phonemes, speed)

    @property
    def identity(self) -> str:
        return f"kokoro {self.voice} {self.dialect} {self.speed:g}"

    def synthesise(self, texts: Sequence[str]) -> Iterator[Samples]:
        if not installed():
            raise EngineError(f"for the natural voice, {INSTALL}")
        styles = _styles(self.voice)
        session, letters = load_model()
        for text in texts:
            try:
                sounds = phonemes(text, self.dialect)
            except RuntimeError as error:
                raise EngineError(f"eSpeak cannot read '{self.dialect}': check the language's `phonemes`") from error
            parts = [silence(0)]
            for piece in textwrap.wrap("".join(c for c in sounds if c in letters), _MOST_PHONEMES):
                inputs = {
                    "input_ids": np.array([[0, *(letters[c] for c in piece), 0]], np.int64),
                    "style": styles[len(piece) - 1][None],
                    "speed": np.array([self.speed], np.float32),
                }
                parts.append(session.run(None, inputs)[0].ravel())
            yield np.concatenate(parts)
