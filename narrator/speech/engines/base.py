"""What the speech engines have in common."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Protocol

from narrator.sound.samples import Samples
from narrator.text import slug

_REVISION = 1  # raise it when phonemes, trimming or levelling change, so that no older clip is used


class Engine(Protocol):
    @property
    def identity(self) -> str:
        """The engine, voice, language and speed: all that shapes a clip besides its text."""

    def synthesise(self, texts: Sequence[str]) -> Iterator[Samples]:
        """One raw clip for each text, in order."""


def clip_name(identity: str, text: str) -> str:
    """The file name, less its ending, of a clip among the recordings or in the cache."""
    digest = hashlib.sha256(f"{_REVISION}\n{identity}\n{text}".encode()).hexdigest()
    return f"{slug(text, 32)}-{digest[:12]}"
