"""The speech that is made while a room is in its lobby: each name, to be heard there, and the next game's lines."""

import secrets
from collections import deque
from collections.abc import Iterator, Mapping

from narrator.engine.cues import says
from narrator.formats.role_set import RoleSet
from narrator.rooms.common.game_announcer import alone, repertoire
from narrator.rooms.common.ports import NameSound, NextGame
from narrator.speech import names
from narrator.speech.announcer import Announcer
from narrator.speech.voice import Voice
from narrator.system.reporter import SilentReporter
from narrator.wording.language import Phrase


def _voice(role_set: RoleSet) -> Voice:
    """Return a voice that is dropped after use, so that what it makes stays only in the cache on disk."""
    return Voice(role_set.sound, role_set.language, SilentReporter())


class LobbyVoice:
    """The speech for one plan of a room's next game. One thread may run its steps while another reads it.

    `known` holds the sounds from the last plan, by the text that was read, if that plan had the same voice.
    """

    def __init__(self, game: NextGame, known: Mapping[str, NameSound | None]) -> None:
        self.game, language = game, game.role_set.language
        self._texts = {name: names.spelling(language, name) for name in game.players}
        self.known = {text: known[text] for text in self._texts.values() if text in known}
        new = (name for name, text in self._texts.items() if text not in self.known)
        self._phrases = {name: names.phrases(language, [names.as_spoken(language, name)]) for name in new}
        self.known |= {self._texts[name]: None for name, phrases in self._phrases.items() if not phrases}

    def sounds(self) -> dict[str, NameSound | None]:
        """Return the sound of each name that has been tried, or None for one that the voice cannot say."""
        return {name: self.known[text] for name, text in self._texts.items() if text in self.known}

    def making_names(self) -> Iterator[None]:
        for name, text in self._texts.items():
            if text not in self.known:
                self.known[text] = self._tried(self._phrases[name][0])
                yield

    def _tried(self, phrase: Phrase) -> NameSound | None:
        voice = _voice(self.game.role_set)
        deque(voice.trying([phrase]), 0)
        return NameSound(secrets.token_hex(12), voice.clip(phrase)[:]) if voice.is_ready(phrase) else None

    def making_lines(self, most: int | None = None) -> Iterator[None]:
        """Fill the cache with the game's lines in their order, or with only the first few. Stop if that fails."""
        game = self.game
        script = repertoire(game.role_set, game.arrangement) if game.is_playable else ()
        unloaded = self._announcer()
        for line in map(alone, list(dict.fromkeys(says(script)))[:most]):
            if unloaded.needs_model(line):
                yield from self._announcer().preparing(line)
                if unloaded.needs_model(line):
                    return
            yield

    def _announcer(self) -> Announcer:
        announcer = Announcer(self.game.role_set, _voice(self.game.role_set))
        announcer.expect(self.game.players if all(self.sounds().values()) else ())
        return announcer
