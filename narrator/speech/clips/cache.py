"""Stored clips: the recordings that ship with the program, and the user's cache of synthesised speech."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from narrator.errors import NarratorError
from narrator.resources import bundled
from narrator.sound.export.formats import FORMATS
from narrator.sound.samples import Samples
from narrator.sound.timing import RATE, Clip
from narrator.speech.clips import vorbis_decoder
from narrator.speech.clips.lazy import LazyClip
from narrator.system.atomic import replacing
from narrator.system.paths import cache_folder, is_readable
from narrator.text import slug
from narrator.wording import built_in

_REVISION = 2  # raise this when phonemes, pace or `clarified` change, so that no older clip is used


@lru_cache(maxsize=4096)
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


def _recorded(path: Path) -> Clip | None:
    """Read a recording, which is decoded when it is first used. Return None if the file is missing or damaged."""
    try:
        length = vorbis_decoder.length(data := path.read_bytes())
    except OSError:
        return None
    return LazyClip(length, partial(vorbis_decoder.decode, data)) if length else None


def _cached(path: Path) -> Clip | None:
    """Read a clip. Return None if the file is missing or damaged, so that the clip is made again."""
    import soundfile  # the recorded voice needs neither this nor an encoder

    from narrator.sound.decode import open_sound_file

    try:
        with open_sound_file(path) as file:
            samples: Samples = file.read(min(file.frames, 120 * RATE), "float32")
            return samples if file.samplerate == RATE and samples.shape == (file.frames,) and len(samples) else None
    except (soundfile.SoundFileError, OSError):
        return None


def _recording_path(identity: str, text: str) -> Path:
    return recorded_folder() / f"{clip_name(identity, text)}.ogg"


def _cache_path(identity: str, text: str) -> Path:
    return cached_folder() / f"{clip_name(identity, text)}.flac"


def has(identity: str, text: str) -> bool:
    """Check whether a clip is recorded or cached, without reading it."""
    return is_readable(_recording_path(identity, text)) or is_readable(_cache_path(identity, text))


def stored(identity: str, texts: Sequence[str]) -> dict[str, Clip]:
    """Return the clip of each text that is recorded or cached."""
    found = {text: _recorded(_recording_path(identity, text)) or _cached(_cache_path(identity, text)) for text in texts}
    return {text: clip for text, clip in found.items() if clip is not None}


def store(identity: str, text: str, clip: Samples) -> None:
    """Add a clip to the cache, or do nothing if the cache is full or cannot be written.

    Two processes may store the same clip at once, since each writes its own temporary file.
    """
    from narrator.sound.export.encoders import encode

    with suppress(NarratorError, OSError):
        cached_folder().mkdir(parents=True, exist_ok=True)
        with replacing(_cache_path(identity, text)) as draft:
            encode(draft, FORMATS[".flac"], [clip])
