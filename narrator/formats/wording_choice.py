"""Choosing which of a line's wordings is said, from the public seed and from what the user has written or recorded."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from narrator.engine.cues import Say, Script, Section, with_each_say
from narrator.formats.recording_names import RecordedLines
from narrator.wording.language import Language


def _offset(say: Say) -> int:
    """Return how far a line is ahead in its wordings. Without a turn, its role decides, so that calls still differ."""
    return zlib.crc32((say.otherwise or say.key).encode()) + (say.turn or zlib.crc32(say.role.encode()))


@dataclass(frozen=True)
class WordingChoice:
    language: Language
    recorded: RecordedLines
    themes: Sequence[str]  # the deck's, the most fitting first
    varies: bool  # false if every line keeps its first wording

    def has(self, say: Say) -> bool:
        """Check whether a line can be said without breaking into the user's own voice or language."""
        return say in self.recorded if self.recorded else self.language.key_of(say) not in self.language.borrowed

    def options(self, say: Say) -> list[Say]:
        """Return the ways in which a line may be said. One that the user has recorded keeps its plain words."""
        if say in self.recorded:
            return [say]
        wordings = self.language.wordings_of(say, (say.theme, *self.themes))
        return wordings if say.varies and self.varies else wordings[:1]

    def drawn(self, sections: Iterable[Section], seed: int | None) -> Script:
        """Give each line the wording that a seed draws for it. The next seed draws the next wording of every line."""

        def one(say: Say) -> list[Say]:
            options = self.options(say)
            return [options[0 if seed is None else (seed + _offset(say)) % len(options)]]

        return with_each_say(sections, one)

    def possible(self, sections: Iterable[Section], seed: int | None) -> Script:
        """Give each line every wording that it can have in a game with this seed, or with none, in any game."""
        if seed is None:
            return with_each_say(sections, self.options)
        # A line that moves on from turn to turn can come to any of its wordings.
        drawn = self.drawn(sections, seed)
        return with_each_say(drawn, lambda say: self.options(replace(say, wording=None)) if say.turn else [say])
