"""A host's choices for a game, read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from narrator.engine.cues import Kind, Pacing, Script, Section
from narrator.games.one_night import deck as one_night
from narrator.games.one_night.script import script as one_night_script
from narrator.games.village import roles as village
from narrator.games.village.script import for_moderator
from narrator.wording.language import Language

ONE_NIGHT, VILLAGE = "one-night", "village"
GAMES = {ONE_NIGHT: "One Night", VILLAGE: "Village"}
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


def seat_names(count: int) -> tuple[str, ...]:
    return tuple(f"Player {number}" for number in range(1, count + 1))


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
    deck: one_night.OneNightDeck | village.VillageDeck
    names: tuple[str, ...]  # empty when the players are only counted
    pacing: Pacing
    language: Language  # with the set's own roles, lines and respellings
    sound: Sound
    warnings: tuple[str, ...]
    source: Mapping[str, object]  # plain data that reads back as this set, from any folder

    @property
    def game(self) -> str:
        return VILLAGE if isinstance(self.deck, village.VillageDeck) else ONE_NIGHT

    @property
    def players(self) -> tuple[str, ...]:
        return self.names or seat_names(self.deck.players)

    def scripts(self) -> dict[str, Script]:
        """The narration as it is printed or rendered. One Night's is a single part, with no name."""
        if isinstance(self.deck, village.VillageDeck):
            return for_moderator(self.deck, self.pacing)
        return {"": one_night_script(self.deck, self.pacing)}

    def calls(self) -> list[Section]:
        """The role calls of an ordinary night."""
        return [
            section for section in self.scripts()["night" if self.game == VILLAGE else ""] if section.kind is Kind.CALL
        ]

    def heading(self, section: Section) -> str:
        """A section's name as a screen or a chapter list shows it."""
        nouns = self.language.roles
        if section.kind is Kind.CALL:
            first, _, rest = section.name.partition("-")
            if section.name in nouns:
                return nouns[section.name].bare[False]
            if first in nouns:
                return f"{nouns[first].bare[False]}-{nouns[rest].bare[False]}"
            return f"{nouns[rest].bare[False]} {village.ORDINALS.index(first) + 1}"
        return section.name.replace("-", " ").capitalize()
