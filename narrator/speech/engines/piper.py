"""The Piper engine: any of Piper's voices that reads eSpeak's phonemes or plain letters, run with ONNX Runtime."""

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from narrator.engine.messages import Message
from narrator.formats.role_set import PIPER, PIPER_FORM, piper_name
from narrator.parsing.fields import unknown
from narrator.sound.resample import resampled
from narrator.sound.samples import Samples, silence
from narrator.sound.timing import frames
from narrator.speech.engines import kokoro, model_files, onnx_runtime
from narrator.speech.engines.base import Progress
from narrator.speech.engines.model_files import ModelFile, StoredFile
from narrator.speech.engines.neural import NeuralEngine
from narrator.speech.errors import AbsentError, EngineError
from narrator.speech.phonemes import piper_phonemes
from narrator.text import quoted

REPOSITORY = "rhasspy/piper-voices"
_USUAL_SIZE, _SIZES = 63_000_000, {"x_low": 28_000_000, "high": 114_000_000}  # of most voices, by their quality
_SENTENCE_GAP = 0.2  # seconds: Piper speaks each sentence separately, with hardly a pause of its own
_START, _GAP, _END = "^", "_", "$"  # the symbols before a sentence, between its sounds, and after it


def downloaded_voices() -> list[str]:
    """List the voices that can speak with no network."""
    voices = sorted(PIPER + name for name in model_files.stems(REPOSITORY, "*/*/*/*/*.onnx"))
    return [voice for voice in voices if piper_name(voice) and not Piper(voice, 1).download_size()]


@dataclass(frozen=True)
class Settings:
    """What a voice's `.onnx.json` file says. The defaults are Piper's."""

    rate: int
    alphabet: str  # `espeak`, `text`, or the name of a phonemiser for one language
    language: str
    ids: Mapping[str, Sequence[int]]
    clusters: Sequence[str]  # runs of vowels that count as one sound
    scales: tuple[float, float, float]  # the noise in the sound, the length of a sound, and the noise in that length
    speaker: int | None  # None if the voice has only one

    @classmethod
    def read(cls, file: StoredFile) -> "Settings":
        try:
            data = json.loads(file.path.read_bytes())
            scales = {"noise_scale": 0.667, "length_scale": 1, "noise_w": 0.8} | data.get("inference", {})
            return cls(
                rate=int(data["audio"]["sample_rate"]),
                alphabet=str(data.get("phoneme_type", "espeak")),
                language=str(data["espeak"]["voice"]),
                ids=dict(data["phoneme_id_map"]),
                clusters=sorted(map("".join, data.get("vowel_clusters") or ()), key=len, reverse=True),
                scales=(float(scales["noise_scale"]), float(scales["length_scale"]), float(scales["noise_w"])),
                speaker=int(data.get("default_speaker_id", 0)) if data["num_speakers"] > 1 else None,
            )
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise file.damaged() from error

    def inputs(self, sentence: str, speed: float) -> dict[str, Any]:
        """Return what the model is given for one sentence's letters. A sound that the voice lacks is left out."""
        sounds = re.findall("|".join([*map(re.escape, self.clusters), "."]), sentence)
        ids = [n for sound in (_START, *sounds) if sound in self.ids for n in (*self.ids[sound], *self.ids[_GAP])]
        ids += self.ids[_END]
        noise, length, length_noise = self.scales
        return {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array([noise, length / speed, length_noise], np.float32),
        } | ({} if self.speaker is None else {"sid": np.array([self.speaker], np.int64)})


@dataclass(frozen=True)
class Piper(NeuralEngine):
    voice: str  # piper:NAME
    speed: float

    title: ClassVar[str] = "Piper"

    @property
    def identity(self) -> str:
        return f"piper {piper_name(self.voice)} {self.speed:g}"

    def is_installed(self) -> bool:
        return kokoro.installed()

    def check(self) -> None:
        if not piper_name(self.voice):  # a voice named in a language file has not been checked yet
            raise EngineError(unknown("voice", self.voice, PIPER_FORM))
        super().check()

    def files(self) -> Sequence[ModelFile]:
        if not (name := piper_name(self.voice)):
            return ()
        model, settings = model_files.in_users_folder(f"{name}.onnx"), model_files.in_users_folder(f"{name}.onnx.json")
        dialect, speaker, quality = name.split("-")
        file = f"{dialect.partition('_')[0]}/{dialect}/{speaker}/{quality}/{name}.onnx"
        advice = Message("voice.connect-or-piper-folder", name=name)
        return (  # the user's files are used only as a pair
            ModelFile(REPOSITORY, f"{file}.json", 5_000, advice, model and settings),
            ModelFile(REPOSITORY, file, _SIZES.get(quality, _USUAL_SIZE), advice, settings and model),
        )

    def download(self, progress: Progress) -> None:
        try:
            super().download(progress)
        except AbsentError as error:
            fault = Message("voice.not-pipers", repository=REPOSITORY, name=str(piper_name(self.voice)))
            raise EngineError(fault) from error

    def speak(self, files: Sequence[StoredFile], text: str) -> Samples:
        settings = Settings.read(files[0])
        if settings.alphabet == "espeak":
            sentences = piper_phonemes(text, settings.language)
        elif settings.alphabet == "text":
            sentences = [unicodedata.normalize("NFD", text)]
        else:
            raise EngineError(Message("voice.other-alphabet", name=self.voice))
        session, parts = onnx_runtime.session(files[1]), [silence(0)]
        try:
            for sentence in sentences:
                sound = session.run(None, settings.inputs(sentence, self.speed))[0].ravel()
                parts += [resampled([sound], settings.rate), silence(frames(_SENTENCE_GAP / self.speed))]
        except Exception as error:  # from ONNX Runtime, or from settings that do not fit the model
            fault = Message("voice.cannot-say", name=self.voice, typed=quoted(text), why=str(error))
            raise EngineError(fault) from error
        return np.concatenate(parts)
