"""The Piper engine, run with piper-tts. It needs the `neural` extra."""

import json
import logging
import platform
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, ClassVar

import numpy as np

from narrator.engine.messages import Message
from narrator.formats.role_set import PIPER_FORM, piper_name
from narrator.parsing.fields import unknown
from narrator.sound.resample import resampled
from narrator.sound.samples import Samples, frames, silence
from narrator.speech.engines import kokoro, model_files, onnx_runtime
from narrator.speech.engines.base import Progress
from narrator.speech.engines.model_files import ModelFile
from narrator.speech.errors import EngineError, loading
from narrator.speech.phonemes import usable_espeak_data
from narrator.system.paths import cache_folder
from narrator.text import quoted

REPOSITORY = "rhasspy/piper-voices"
_SIZES = {"x_low": 28_000_000, "low": 63_000_000, "medium": 63_000_000, "high": 114_000_000}  # of most voices
_SENTENCE_GAP = 0.2  # seconds: Piper speaks each sentence separately, with hardly a pause of its own


def _how_to_install() -> Message:
    """Return installation advice. The extra leaves out Piper on platforms where it has no wheel."""
    if sys.platform == "win32" and platform.machine() == "ARM64":
        return Message("voice.no-piper-on-arm")
    return kokoro.INSTALL


INSTALL = _how_to_install()


def installed() -> bool:
    return kokoro.installed() and find_spec("piper") is not None


def _files(name: str) -> tuple[ModelFile, ModelFile]:
    """Return a voice's settings and its model."""
    model, settings = model_files.in_users_folder(f"{name}.onnx"), model_files.in_users_folder(f"{name}.onnx.json")
    dialect, speaker, quality = name.split("-")
    file = f"{dialect.partition('_')[0]}/{dialect}/{speaker}/{quality}/{name}.onnx"
    advice = Message("voice.connect-or-piper-folder", name=name)
    return (  # the user's files are used only as a pair
        ModelFile(REPOSITORY, f"{file}.json", 5_000, advice, model and settings),
        ModelFile(REPOSITORY, file, _SIZES[quality], advice, settings and model),
    )


def load_libraries() -> None:
    """Load the compiled libraries, or raise EngineError if one is broken."""
    onnx_runtime.load()
    with loading("Piper"):
        import_module("piper.espeakbridge")  # other packages are called piper too, and they lack this


@cache
def load_voice(name: str) -> Any:
    load_libraries()
    from piper import PiperConfig, PiperVoice
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    logging.getLogger("piper").setLevel(logging.ERROR)  # its warnings of missing sounds would spoil the screen
    data = usable_espeak_data(ESPEAK_DATA_DIR.resolve())  # Piper has its own eSpeak, separate from Kokoro's
    settings, model = (file.path() for file in _files(name))
    try:
        PiperConfig.from_dict(json.loads(settings.read_bytes()))
    except Exception as error:  # Piper validates nothing, so it can raise any error
        raise model_files.damaged(settings) from error
    try:
        return PiperVoice.load(model, settings, espeak_data_dir=data, download_dir=cache_folder())
    except Exception as error:  # ONNX Runtime's errors share no base class
        raise model_files.damaged(model) from error


@dataclass(frozen=True)
class Piper:
    voice: str  # piper:NAME
    speed: float

    title: ClassVar[str] = "Piper"
    how_to_install: ClassVar[Message] = INSTALL

    @property
    def identity(self) -> str:
        return f"piper {piper_name(self.voice)} {self.speed:g}"

    def is_installed(self) -> bool:
        return installed()

    def _checked_name(self) -> str:
        """Return the voice's name, or raise EngineError if the name is malformed or the engine is missing."""
        if not (name := piper_name(self.voice)):  # a voice named in a language file has not been checked yet
            raise EngineError(unknown("voice", self.voice, PIPER_FORM))
        if not installed():
            raise EngineError(Message("voice.natural", how=INSTALL))
        return name

    def download_size(self) -> int:
        return model_files.download_size(_files(name)) if (name := piper_name(self.voice)) else 0

    def download(self, progress: Progress) -> None:
        name = self._checked_name()
        load_libraries()  # first, so that nothing is downloaded in vain
        try:
            model_files.download(_files(name), progress)
        except model_files.AbsentError as error:
            raise EngineError(Message("voice.not-pipers", repository=REPOSITORY, name=name)) from error

    def synthesise(self, texts: Sequence[str]) -> Iterator[Samples]:
        """Yield a clip for each text. Piper reads [[this]] as phonemes, but `Language.respell` removes brackets."""
        name = self._checked_name()
        voice = load_voice(name)
        from piper import SynthesisConfig

        gap = silence(frames(_SENTENCE_GAP / self.speed))
        for text in texts:
            parts = [silence(0)]
            try:
                manner = SynthesisConfig(length_scale=voice.config.length_scale / self.speed, normalize_audio=False)
                for sentence in voice.synthesize(text, manner):
                    parts += [resampled([sentence.audio_float_array], sentence.sample_rate), gap]
            except Exception as error:  # from eSpeak, ONNX Runtime, or a package that one language needs
                raise EngineError(Message("voice.cannot-say", name=name, typed=quoted(text), why=str(error))) from error
            yield np.concatenate(parts)
