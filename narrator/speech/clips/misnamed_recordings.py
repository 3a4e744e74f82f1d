"""Finding the user's recordings whose names match no line, and suggesting the right names."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from narrator.engine.messages import Message, Value
from narrator.speech.all_lines import every_say
from narrator.speech.clips.own_recordings import OwnRecordings
from narrator.text import fold, inert, quoted, slug
from narrator.wording.language import AS, Language, Phrase

_MOST_SHOWN = 8
_ENDINGS = re.compile(r"(\.(wav|flac|ogg|opus|mp3|aiff?|m4a))+$|\.\w+$", re.IGNORECASE)
_ADDED = re.compile(r"^\d+-|(-copy|-final|-take|-\d+)+$")  # a track number, or the mark of a second take


def warnings(own: OwnRecordings, language: Language, wanted: Collection[Phrase]) -> Iterator[Message]:
    """Yield warnings about misnamed files. A recording for another role set or an absent player is not one."""
    if not _named_for_none(own, wanted):  # which saves listing every line of the language
        return
    known = {phrase for say in every_say(language) for phrase in language.line(say).phrases} | set(wanted)
    usual = {phrase.name.partition(AS)[0] for phrase in known}  # a folder may have a line under several aliases
    strays = _named_for_none(own, known)
    strays = [path for path in strays if slug(path.name.partition(".")[0], 255).partition(AS)[0] not in usual]
    names = {path: _intended_name(path, known) for path in strays if not path.name.lower().startswith("name-")}
    renames = [
        Message("voice.rename", old=quoted(path.name), new=quoted(name + path.suffix))
        for path, name in names.items()
        if name and name not in own
    ]
    unclear = [quoted(path.name) for path, name in names.items() if not name]
    if renames:
        yield Message("voice.misnamed", folder=inert(own.folder), count=len(renames), renames=_abbreviated(renames))
    if unclear:
        yield Message("voice.strays", folder=inert(own.folder), names=_abbreviated(unclear))


def _named_for_none(own: OwnRecordings, phrases: Collection[Phrase]) -> list[Path]:
    return own.files_not_named(name for phrase in phrases for name in (phrase.name, phrase.general) if name)


def _abbreviated(items: Sequence[Value]) -> Sequence[Value]:
    """Shorten a long list to its first items and a count of the rest."""
    return (
        items
        if len(items) <= _MOST_SHOWN
        else [*items[:_MOST_SHOWN], Message("voice.more", count=len(items) - _MOST_SHOWN)]
    )


def _intended_name(path: Path, known: Collection[Phrase]) -> str | None:
    """Guess the name that a file should have, or return None unless exactly one line fits.

    A wrong guess would make the narrator wake one role in place of another.
    """
    typed = slug(_ENDINGS.sub("", path.name), 255)
    for stem in (typed, _ADDED.sub("", typed)):
        for fits in (_has_same_words, _has_one_typo):
            if names := {phrase.name for phrase in known if fits(stem, phrase)}:
                return names.pop() if len(names) == 1 else None
    return None


def _has_same_words(stem: str, phrase: Phrase) -> bool:
    """Check whether `stem` has the words of the phrase's name in any order, or is the phrase's spoken text."""
    return sorted(stem.split("-")) == sorted(phrase.name.split("-")) or fold(stem) == fold(phrase.text)


def _has_one_typo(stem: str, phrase: Phrase) -> bool:
    if stem.count("-") != phrase.name.count("-"):  # rules out most of the thousands of phrases quickly
        return False
    typed, right = Counter(stem.split("-")), Counter(phrase.name.split("-"))
    match list((typed - right).elements()), list((right - typed).elements()):
        case [typo], [word] if word.isalpha():
            return SequenceMatcher(None, typo, word).ratio() >= 0.75
    return False
