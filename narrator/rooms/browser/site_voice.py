"""The voice on a phone alone. It has no engine, only the recordings that the site was built with.

All that a large game could say would not fit a phone's memory. But a timeline needs only its clips' lengths, which the
site lists. So a clip is decoded only when a track that has it is mixed.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, cast

import numpy as np

from narrator.sound.samples import Samples
from narrator.sound.timing import Clip, frames
from narrator.speech import paced_clips
from narrator.speech.loaded_voice import LoadedVoice
from narrator.speech.sentences import sentences
from narrator.wording.language import Language, Phrase

_AT_ONCE = 8  # clips that are decoded together
_KEPT = frames(150)  # of decoded speech, for a track that is mixed again after a pause or a skip
_MP3_DELAY = 1105  # samples that a decoder puts before the sound, unless it reads the file's info frame


class Place(NamedTuple):
    """Where a sentence's MP3 is."""

    file: str
    start: int  # its first byte
    size: int
    length: int  # of its sound, in samples


class Packs(Protocol):
    """The site's files of recordings. Each method raises OSError if a file cannot be had."""

    async def fetch(self, files: Sequence[str]) -> None: ...

    async def decode(self, places: Sequence[Place]) -> Sequence[Samples]: ...


def _fitted(clip: Samples, length: int) -> Samples:
    return clip[:length] if len(clip) >= length else np.pad(clip, (0, length - len(clip)))


class SiteClip:
    """Stands in for a phrase's samples, which can be sliced only once they are `decoded`."""

    def __init__(self, places: Sequence[Place], speed: float) -> None:
        self.places, self._speed = places, speed
        self._length = paced_clips.joined_length([self._stretched_length(place) for place in places], speed)
        self.decoded: Samples | None = None

    def _stretched_length(self, place: Place) -> int:
        return paced_clips.length_at_speed(place.length, self._speed)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, part: slice) -> Samples:
        assert self.decoded is not None
        return self.decoded[part]

    def fill(self, sounds: Mapping[Place, Samples]) -> None:
        def sentence(place: Place) -> Samples:
            sound = sounds[place][_MP3_DELAY if len(sounds[place]) >= place.length + _MP3_DELAY else 0 :]
            return _fitted(paced_clips.at_speed(sound[: place.length], self._speed), self._stretched_length(place))

        self.decoded = paced_clips.joined(list(map(sentence, self.places)), self._speed)


class Decoder:
    """Decodes clips for mixing, and frees those that have been used least lately."""

    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self._decoded: dict[SiteClip, None] = {}  # in the order of their last use

    async def decoding(self, sounds: Sequence[Clip]) -> AsyncIterator[int]:
        """Decode these sounds in their order, and yield how many are done. Earlier ones may be freed at each step.

        The browser works on the next few while the caller uses the last.
        """
        clips = cast(Sequence[SiteClip], sounds)
        batches = [clips[at : at + _AT_ONCE] for at in range(0, len(clips), _AT_ONCE)]
        ahead = [asyncio.ensure_future(self._sounds_for(batch)) for batch in batches[:2]]
        try:
            for number, batch in enumerate(batches):
                ahead += [asyncio.ensure_future(self._sounds_for(later)) for later in batches[number + 2 : number + 3]]
                decoded, kept = await ahead.pop(0)
                for clip, samples in zip(batch, kept, strict=True):
                    if samples is None:
                        clip.fill(decoded)
                    else:
                        clip.decoded = samples
                    self._note_use(clip)
                yield number * _AT_ONCE + len(batch)
        finally:
            for task in ahead:
                task.cancel()

    async def _sounds_for(self, clips: Sequence[SiteClip]) -> tuple[dict[Place, Samples], list[Samples | None]]:
        """Return the sentences that these clips lack, and what each has now, which may be freed meanwhile."""
        kept = [clip.decoded for clip in clips]
        places = list(dict.fromkeys(place for clip in clips if clip.decoded is None for place in clip.places))
        return dict(zip(places, await self._packs.decode(places) if places else (), strict=True)), kept

    def _note_use(self, clip: SiteClip) -> None:
        self._decoded.pop(clip, None)
        self._decoded[clip] = None
        while len(self._decoded) > 2 * _AT_ONCE and sum(map(len, self._decoded)) > _KEPT:
            oldest = next(iter(self._decoded))
            oldest.decoded = self._decoded.pop(oldest)


class SiteVoice(LoadedVoice):
    """A phrase is ready once the files of its recordings are on the phone."""

    def __init__(self, places: Mapping[str, Sequence[str | int]], language: Language, speed: float) -> None:
        super().__init__()
        self._places, self._language, self._speed = places, language, speed

    def places(self, phrase: Phrase) -> list[Place] | None:
        """Return where a phrase's sentences are, or None if the site lacks any."""
        texts = sentences(self._language, phrase.text)
        return [Place._make(self._places[text]) for text in texts] if set(texts) <= self._places.keys() else None

    def unrecorded(self, phrases: Iterable[Phrase]) -> str | None:
        return next((phrase.text for phrase in self._missing(phrases) if not self.places(phrase)), None)

    async def fetch(self, phrases: Iterable[Phrase], packs: Packs, fetched: set[str]) -> None:
        """Make these phrases ready. `fetched` has the files that are known to be on the phone."""
        wanted = {phrase: self.places(phrase) or [] for phrase in self._missing(phrases)}
        if files := {place.file for places in wanted.values() for place in places} - fetched:
            await packs.fetch(sorted(files))
            fetched |= files
        for phrase, places in wanted.items():
            self._ready[phrase] = SiteClip(places, self._speed)
