"""Clips that need no synthesis: the recorded voice, the user's cache, and a person's own recordings."""

import hashlib
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import soundfile

from narrator.errors import NarratorError
from narrator.resources import bundled
from narrator.sound.decode import opened
from narrator.sound.export.encoders import encode
from narrator.sound.export.formats import FORMATS
from narrator.sound.samples import RATE, Samples
from narrator.system.atomic import replacing
from narrator.system.paths import cache_folder
from narrator.text import slug
from narrator.wording import built_in

_REVISION = 1  # raise this when phonemes, trimming or levelling change, so that no older clip is used


def clip_name(identity: str, text: str) -> str:
    """The file name, less its ending, of a clip among the recordings or in the cache."""
    digest = hashlib.sha256(f"{_REVISION}\n{identity}\n{text}".encode()).hexdigest()
    return f"{slug(text, 32)}-{digest[:12]}"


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
