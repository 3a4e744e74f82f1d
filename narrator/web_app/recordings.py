"""A site's speech: every sentence that it may need, as MP3, in packs that a phone fetches in the order of need.

Every iPhone decodes MP3, whereas only the latest decode Ogg.
"""

import tempfile
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from itertools import product
from pathlib import Path
from typing import NamedTuple, cast

from narrator import games
from narrator.engine.cues import Say, Style, says
from narrator.engine.messages import Message, Value
from narrator.formats import languages, presets
from narrator.formats.role_set import NO_AMBIENCE, RoleSet, Sound
from narrator.rooms.common import game_announcer
from narrator.rooms.common.languages import speaking
from narrator.rooms.common.refusals import RefusedError
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.lobby.settings import Settings, has_own_lines
from narrator.rooms.match.match import GOING_ROUND, MODERATED, ON_PHONES
from narrator.session.experience import Experience
from narrator.sound.export.encoders import encode
from narrator.sound.export.formats import FORMATS
from narrator.speech.all_lines import in_every_wording
from narrator.speech.download_policy import download_for
from narrator.speech.engines.base import Progress
from narrator.speech.record import repertoire
from narrator.speech.sentences import sentences
from narrator.speech.voice import Voice
from narrator.system.cores import usable_cores
from narrator.system.reporter import Reporter
from narrator.wording.language import Language, Phrase

_PACK_BYTES = 400_000
_BATCH = 100  # sentences that are in memory at a time


class Recording(NamedTuple):
    mp3: bytes
    length: int  # in samples


Pack = dict[str, Recording]  # by the sentence


class _Batches(Reporter):
    """Holds back what a voice reports of each batch, so that all the lines that fell back make one warning."""

    def __init__(self, reporter: Reporter) -> None:
        self._reporter, self._fell_back = reporter, list[Message]()

    def progress(self, label: Value) -> AbstractContextManager[Progress]:  # type: ignore[override]
        return self._reporter.progress(label)

    def notice(self, message: Value) -> None:
        if isinstance(message, Message) and isinstance(message.values.get("lines"), Message):
            self._fell_back.append(message)
        else:
            self._reporter.notice(message)

    def sum_up(self) -> None:
        for first in self._fell_back[:1]:
            counted = [cast(Message, each.values["lines"]) for each in self._fell_back]
            count = sum(cast(int, lines.values["count"]) for lines in counted)
            lines = Message(counted[0].key, **counted[0].values | {"count": count})
            self._reporter.notice(Message(first.key, **first.values | {"lines": lines}))


def _spoken(language: Language, lines: Iterable[Say]) -> Iterator[str]:
    phrases = (phrase for say in in_every_wording(language, lines) for phrase in language.line(say).phrases)
    return (text for phrase in dict.fromkeys(phrases) for text in sentences(language, phrase.text))


def _lines_of_a_game(role_set: RoleSet) -> list[Say]:
    """Return all that a game with these cards could say on a phone alone."""
    ways = (ON_PHONES,) if role_set.game.is_refereed else (GOING_ROUND, MODERATED)
    arrangements = (Experience().arranging(role_set, way) for way in ways)
    return [say for each in arrangements for say in says(game_announcer.repertoire(role_set, each))]


def _everything_in(language: Language) -> Iterator[str]:
    return (text for phrase in repertoire(language) for text in sentences(language, phrase))


def _own_sentences(settings: Settings) -> Iterator[str]:
    """Yield what a set with its own lines could say, in any style and with other numbers of its house roles."""
    role_set = settings.draft_set
    house = role_set.deck.all_roles.keys() - role_set.game.roles.keys()
    decks = [settings, *(settings.counted(role, more) for role, more in product(sorted(house), (-1, 1, 2)))]
    own_lines = languages.role_lines({role_set.game.id: role_set.deck.all_roles})
    for deck, style in product(decks, Style):
        try:
            styled = deck.changed({"style": style.value}).role_set()
        except RefusedError:  # those cards make no game
            continue
        yield from _spoken(styled.language, [*_lines_of_a_game(styled), *own_lines])
    yield from _everything_in(role_set.language)


def _sentences(name: str, catalogue: Catalogue) -> list[str]:
    """Return every sentence that a site needs in a language, with those of the likeliest first games first."""
    language, texts = speaking(name), list[str]()
    usual = [starter for game in games.every() if (starter := presets.starter(game, None))]
    for title, role_set in catalogue.own.items():
        settings = Settings.of(title, role_set, None, is_own=True)
        if settings.language == name:
            texts += _spoken(settings.draft_set.language, _lines_of_a_game(settings.role_set()))
            texts += _own_sentences(settings) if has_own_lines(role_set) or role_set.source.get("pronounce") else ()
    for ready_made in filter(None, map(catalogue.get, (*usual, *presets.largest_of_each_series()))):
        texts += _spoken(language, _lines_of_a_game(ready_made))
    return list(dict.fromkeys((*texts, *_everything_in(language))))


def _recorded(name: str, texts: Sequence[str], reporter: Reporter) -> Iterator[Recording]:
    language = speaking(name)
    batches = _Batches(reporter)
    voice = Voice(Sound(language.voice, 1, NO_AMBIENCE, 1, False), language, batches, is_split=True)
    phrases = [Phrase("", text) for text in texts]
    download_for(voice, phrases, reporter, ask_again=True)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(usable_cores()) as threads:

        def as_mp3(number: int, phrase: Phrase) -> Recording:
            encode(path := Path(folder, f"{number}.mp3"), FORMATS[".mp3"], [voice.clip(phrase)[:]])
            return Recording(path.read_bytes(), len(voice.clip(phrase)))

        for batch in (phrases[at : at + _BATCH] for at in range(0, len(phrases), _BATCH)):
            voice.keep_only(())
            deque(voice.preparing(batch), 0)
            yield from threads.map(as_mp3, range(_BATCH), batch)
    batches.sum_up()


def packs(name: str, catalogue: Catalogue, reporter: Reporter) -> Iterator[Pack]:
    """Yield a language's recordings. Those that are not bundled or cached are synthesised, which can take an hour."""
    texts, pack = _sentences(name, catalogue), Pack()
    label = Message("progress.recordings", language=speaking(name).name)
    for recording, text in zip(reporter.track(_recorded(name, texts, reporter), len(texts), label), texts, strict=True):
        pack[text] = recording
        if sum(len(each.mp3) for each in pack.values()) >= _PACK_BYTES:
            yield pack
            pack = Pack()
    if pack:
        yield pack
