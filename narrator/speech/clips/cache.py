"""Clips that need no synthesis: the recorded voice, the user's cache, and a person's own recordings."""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import soundfile

from narrator.engine.messages import Message
from narrator.errors import InputError, NarratorError
from narrator.resources import bundled
from narrator.sound.decode import decode, opened
from narrator.sound.export.encoders import FORMATS, encode
from narrator.sound.samples import RATE, Samples, polish
from narrator.speech.engines.base import clip_name
from narrator.system.atomic import replacing
from narrator.system.causes import cause
from narrator.system.paths import cache_folder
from narrator.text import fold, inert
from narrator.wording import built_in

_NOT_AUDIO = (".txt", ".csv", ".tsv", ".md", ".yaml", ".ini", ".db", ".aup3", ".asd", ".pkf", ".reapeaks")


def recorded_voice() -> str:
    return built_in.english().voice


def recorded_folder() -> Path:
    return bundled("audio", recorded_voice())


def cached_folder() -> Path:
    return cache_folder() / "clips"


def _whole(path: Path) -> Samples | None:
    """None for a file that is missing or damaged: the clip is then made again."""
    try:
        with opened(path) as file:
            samples: Samples = file.read(min(file.frames, 120 * RATE), "float32")
            return samples if file.samplerate == RATE and samples.shape == (file.frames,) and len(samples) else None
    except (soundfile.SoundFileError, OSError):
        return None


def stored(identity: str, texts: Sequence[str]) -> dict[str, Samples]:
    """Those that are recorded or cached. Decoding is most of the wait for the first word, so threads share it."""

    def one(text: str) -> Samples | None:
        name = clip_name(identity, text)
        clip = _whole(recorded / f"{name}.ogg")
        return _whole(cached_folder() / f"{name}.flac") if clip is None else clip

    recorded = recorded_folder()
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as threads:
        return {text: clip for text, clip in zip(texts, threads.map(one, texts), strict=True) if clip is not None}


def store(identity: str, text: str, clip: Samples) -> None:
    """Two processes may store one clip at once: each has its own draft. A full or locked cache is skipped."""
    with suppress(NarratorError, OSError):
        cached_folder().mkdir(parents=True, exist_ok=True)
        with replacing(cached_folder() / f"{clip_name(identity, text)}.flac") as draft:
            encode(draft, FORMATS[".flac"], [clip])


def _may_be_audio(path: Path) -> bool:
    return not path.name.startswith(".") and path.suffix.lower() not in _NOT_AUDIO


def _key(path: Path) -> str:
    """Windows hides endings, so people come to give a file two."""
    return fold(path.name.partition(".")[0])


class Recordings:
    """A folder of a person's recordings, each named after its phrase."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            files = [p for p in sorted(folder.iterdir()) if p.is_file() and _may_be_audio(p)]
        except OSError as error:
            raise InputError(Message("voice.unreadable-folder", folder=inert(folder), why=cause(error))) from error
        self._files = {_key(path): path for path in files}
        self._paths = files

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._files

    def besides(self, names: Iterable[str]) -> list[Path]:
        """The files that have none of these names."""
        keys = set(map(fold, names))
        return [path for path in self._paths if _key(path) not in keys]

    def clip(self, name: str) -> Samples:
        path = self._files[fold(name)]
        if not len(clip := polish(decode(path, 120))):
            raise InputError(Message("voice.silent-file", path=inert(path)))
        return clip
