"""The role set: a host's choice of cards, players, pacing, language and sound, after it has been checked."""

import random
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from narrator.engine.cues import Kind, Pacing, Say, Script, Section, in_theme, says
from narrator.engine.lessons import INTRODUCTION
from narrator.engine.messages import Message
from narrator.engine.roles import anchors_of
from narrator.engine.scenes import Arrangement
from narrator.formats.recording_names import RecordedLines
from narrator.formats.wording_choice import WordingChoice
from narrator.games.base import Deck, Game
from narrator.parsing.player_names import seat_names
from narrator.wording.aliases import with_aliases
from narrator.wording.house_roles import with_house_roles
from narrator.wording.language import Language
from narrator.wording.words import Words

SYSTEM_VOICE = "system"
BEDS = ("night", "rain", "fire")
NO_AMBIENCE = "none"

# In a voice's name, the first letter is its language and the second is f for female or m for male.
KOKORO_VOICES = {
    "en-us": "af_heart af_alloy af_aoede af_bella af_jessica af_kore af_nicole af_nova af_river af_sarah "
    "af_sky am_adam am_echo am_eric am_fenrir am_liam am_michael am_onyx am_puck am_santa",
    "en-gb": "bf_alice bf_emma bf_isabella bf_lily bm_daniel bm_fable bm_george bm_lewis",
    "es": "ef_dora em_alex em_santa",
    "fr": "ff_siwis",
    "hi": "hf_alpha hf_beta hm_omega hm_psi",
    "it": "if_sara im_nicola",
    "pt-br": "pf_dora pm_alex pm_santa",
}

PIPER = "piper:"
PIPER_FORM = Message("set.piper-form")
# The Piper voices that are listed and offered by shell completion. Users can name any other Piper voice too.
PIPER_VOICES = {
    "en-us": "piper:en_US-ljspeech-medium piper:en_US-john-medium",
    "en-gb": "piper:en_GB-cori-high",
    "de": "piper:de_DE-thorsten-medium",
}


def is_piper(voice: str) -> bool:
    return voice.lower().startswith(PIPER)


def piper_name(voice: str) -> str | None:
    """Return the NAME in `piper:NAME`, or None if it is not shaped like the name of a Piper voice.

    The name becomes part of a path, so the check is strict.
    """
    form = rf"(?i){PIPER} *([a-z]{{2,3}})_([a-z]{{2}})-(\w{{1,50}})-(x_low|low|medium|high)"
    found = re.fullmatch(form, voice)
    return f"{found[1].lower()}_{found[2].upper()}-{found[3]}-{found[4].lower()}" if found else None


def next_seed(last: int | None = None) -> int:
    """Return a game's public seed: one more than that of the table's last game, so that the two sound different."""
    return random.SystemRandom().getrandbits(32) if last is None else last + 1


@dataclass(frozen=True)
class Sound:
    voice: str | Path  # a Kokoro voice, `piper:NAME`, `system`, or a folder of recordings
    speed: float
    ambience: str | Path  # one of the built-in background sounds in BEDS, `none`, or a file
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
    plain_language: Language  # the same language without those additions
    sound: Sound
    warnings: tuple[str, ...]
    source: Mapping[str, object]  # plain data that loads as this set again, from any working folder
    ignored: tuple[str, ...] = ()  # the titles, headings, remarks and crossed-out items that the reader set aside
    seed: int | None = None  # the public seed that `drawn` was given

    @property
    def players(self) -> tuple[str, ...]:
        return self.names or seat_names(self.deck.players)

    @property
    def words(self) -> Words:
        return self.language.words

    def translated(self, other: Language) -> Language:
        """Return another language with this set's house roles and replaced lines, for players who read along."""
        if other.source not in self._translations:
            self._translations[other.source] = self._fitted(other).with_lines(self._own_lines)
        return self._translations[other.source]

    def _fitted(self, language: Language) -> Language:
        language = with_house_roles(language.in_style(self.pacing.style), self.deck.all_roles)
        return with_aliases(language, self.language.called)

    @cached_property
    def _own_lines(self) -> dict[str, str]:
        usual = self._fitted(self.plain_language).lines
        return {key: line for key, line in self.language.lines.items() if line != usual.get(key)}

    @cached_property
    def _translations(self) -> dict[str, Language]:
        return {self.language.source: self.language}

    def drawn(self, seed: int | None, for_a_file: bool = False) -> "RoleSet":
        """Return the set for one game, with its random instructions and its wordings drawn.

        With no seed the instructions differ each time, and every line has its first wording.
        """
        return replace(
            self, deck=self._spoken_deck.drawing(next_seed() if seed is None else seed, for_a_file), seed=seed
        )

    @cached_property
    def _wordings(self) -> WordingChoice:
        return WordingChoice(self.language, RecordedLines(self.sound.voice), self.deck.themes, not self.pacing.quick)

    @cached_property
    def _spoken_deck(self) -> Deck:
        """The deck, without the drawn instructions that the user's recordings or language file lack."""
        return self.deck.spoken_by(lambda key: any(self._wordings.has(Say(key, many=many)) for many in (False, True)))

    def teaches_unasked(self, topics: Collection[str]) -> bool:
        """Return False if every call is in the user's own voice or language, and this lesson would be in another.

        A folder of recordings must have the whole lesson. For a language file, its introduction is enough.
        """
        needed = says(self.deck.lesson(topics)) if self._wordings.recorded else [INTRODUCTION]
        return all(map(self._wordings.has, needed)) or not self._has_every_call

    @cached_property
    def _has_every_call(self) -> bool:
        return all(self._wordings.has(next(says([call]))) for call in self.drawn(0).calls())

    def worded(self, sections: Iterable[Section], seed: int | None) -> Script:
        """Give each line the wording that a seed draws for it."""
        return self._wordings.drawn(sections, seed)

    def repertoire(self, arrangement: Arrangement) -> Script:
        """Return everything that the game with the arrangement's seed could say, or with none, that any game could."""
        deck = self._spoken_deck if (seed := arrangement.seed) is None else self.drawn(seed).deck
        return self._wordings.possible(in_theme(deck.repertoire(self.pacing, arrangement), arrangement.theme), seed)

    def scripts(self) -> dict[str, Script]:
        return {part: self.worded(script, self.seed) for part, script in self.deck.scripts(self.pacing).items()}

    def moved_calls(self) -> list[str]:
        """Return an `order` that gives these cards their order.

        It names the roles that are out of their place, and the house roles that would otherwise go along with them.
        """
        called = [role.id for role in self.deck.called()]
        moved = {role for role, usual in zip(called, self.deck.called(as_usual=True), strict=True) if role != usual.id}
        return [role for role in called if moved.intersection((role, *anchors_of(self.deck.all_roles, role)))]

    def calls(self) -> list[Section]:
        """Return the role calls of an ordinary night."""
        night = self.worded(self.deck.night(self.pacing), self.seed)
        return [section for section in night if section.kind is Kind.CALL]
