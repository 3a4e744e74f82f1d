"""A host's choices for a game, read and checked."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from narrator.engine.cues import Kind, Pacing, Script, Section
from narrator.games.base import Deck, Game
from narrator.reading.people import seat_names
from narrator.wording.language import Language
from narrator.wording.words import Words

SYSTEM_VOICE = "system"
BEDS = ("night", "rain", "fire")
NO_AMBIENCE = "none"

# A voice's first letter is its language, and its second says female or male.
KOKORO_VOICES = {
    "American English": "af_heart af_alloy af_aoede af_bella af_jessica af_kore af_nicole af_nova af_river af_sarah "
    "af_sky am_adam am_echo am_eric am_fenrir am_liam am_michael am_onyx am_puck am_santa",
    "British English": "bf_alice bf_emma bf_isabella bf_lily bm_daniel bm_fable bm_george bm_lewis",
    "Spanish": "ef_dora em_alex em_santa",
    "French": "ff_siwis",
    "Hindi": "hf_alpha hf_beta hm_omega hm_psi",
    "Italian": "if_sara im_nicola",
    "Brazilian Portuguese": "pf_dora pm_alex pm_santa",
}


@dataclass(frozen=True)
class Sound:
    voice: str | Path  # a Kokoro voice, `system`, or a folder of recordings
    speed: float
    ambience: str | Path  # a built-in bed, `none`, or a file
    ambience_volume: float  # 1 is the usual level
    rustles: bool


@dataclass(frozen=True)
class RoleSet:
    title: str
    game: Game[Any]
    deck: Deck
    names: tuple[str, ...]  # empty when the players are only counted
    pacing: Pacing
    language: Language  # with the set's own roles, lines and respellings
    sound: Sound
    warnings: tuple[str, ...]
    source: Mapping[str, object]  # plain data that reads back as this set, from any folder

    @property
    def players(self) -> tuple[str, ...]:
        return self.names or seat_names(self.deck.players)

    @property
    def words(self) -> Words:
        return self.language.words

    def drawn(self, seed: int | None, for_a_file: bool = False) -> "RoleSet":
        """For one game, with any instructions that are drawn for it. With no seed they differ each time."""
        seed = random.SystemRandom().getrandbits(32) if seed is None else seed
        return replace(self, deck=self.deck.drawing(seed, for_a_file))

    def scripts(self) -> dict[str, Script]:
        return self.deck.scripts(self.pacing)

    def calls(self) -> list[Section]:
        """The role calls of an ordinary night."""
        return [section for section in self.deck.night(self.pacing) if section.kind is Kind.CALL]
