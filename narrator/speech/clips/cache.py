"""Stored clips: the recordings that ship with the program, and the user's cache of synthesised speech."""

import hashlib
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import soundfile

from narrator.errors import NarratorError
from narrator.resources import bundled
from narrator.sound.decode import open_sound_file
from narrator.sound.export.encoders import encode
from narrator.sound.export.formats import FORMATS
from narrator.sound.samples import RATE, Samples
from narrator.speech.clips.vorbis_decoder import decode_vorbis
from narrator.system.atomic import replacing
from narrator.system.paths import cache_folder, is_readable
from narrator.text import slug
from narrator.wording import built_in

_LONGEST = 120 * RATE  # a file that claims more is damaged
_REVISION = 2  # raise this when phonemes, pace or `clarified` change, so that no older clip is used


def clip_name(identity: str, text: str) -> str:
    """Return a clip's file name without its ending. `identity` is that of the engine which speaks it."""
    digest = hashlib.sha256(f"{_REVISION}\n{identity}\n{text}".encode()).hexdigest()
    return f"{slug(text, 32)}-{digest[:12]}"


def recorded_voice() -> str:
    return built_in.english().voice


def recorded_folder() -> Path:
    return bundled("audio", recorded_voice())


def cached_folder() -> Path:
    return cache_folder() / "clips"


def _read_clip(path: Path) -> Samples | None:
    """Read a clip. Return None if the file is missing or damaged, so that the clip is made again."""
    try:
        if path.suffix == ".ogg":
            return decode_vorbis(path.read_bytes(), _LONGEST)
        with open_sound_file(path) as file:
            samples: Samples = file.read(min(file.frames, _LONGEST), "float32")
            return samples if file.samplerate == RATE and samples.shape == (file.frames,) and len(samples) else None
    except (soundfile.SoundFileError, OSError):
        return None


def _paths(identity: str, text: str) -> tuple[Path, Path]:
    """Return where a clip would be among the recordings, and in the cache."""
    name = clip_name(identity, text)
    return recorded_folder() / f"{name}.ogg", cached_folder() / f"{name}.flac"


def has(identity: str, text: str) -> bool:
    """Check whether a clip is recorded or cached, without reading it."""
    return any(map(is_readable, _paths(identity, text)))


def stored(identity: str, texts: Sequence[str]) -> dict[str, Samples]:
    """Return the clip of each text that is recorded or cached.

    The files are decoded in threads, because decoding is most of the wait for the first word.
    """

    def find(text: str) -> Samples | None:
        return next((clip for clip in map(_read_clip, _paths(identity, text)) if clip is not None), None)

    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as threads:
        return {text: clip for text, clip in zip(texts, threads.map(find, texts), strict=True) if clip is not None}


def store(identity: str, text: str, clip: Samples) -> None:
    """Add a clip to the cache, or do nothing if the cache is full or cannot be written.

    Two processes may store the same clip at once, since each writes its own temporary file.
    """
    with suppress(NarratorError, OSError):
        cached_folder().mkdir(parents=True, exist_ok=True)
        with replacing(cached_folder() / f"{clip_name(identity, text)}.flac") as draft:
            encode(draft, FORMATS[".flac"], [clip])
