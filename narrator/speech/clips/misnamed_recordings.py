"""Files among a person's recordings that no line is named after, and what they were meant to be called."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from narrator.engine.messages import Message, Value
from narrator.speech.all_lines import every_say
from narrator.speech.clips.own_recordings import OwnRecordings
from narrator.text import fold, inert, quoted, slug
from narrator.wording.language import Language, Phrase

_MOST_SHOWN = 8
_ENDINGS = re.compile(r"(\.(wav|flac|ogg|opus|mp3|aiff?|m4a))+$|\.\w+$", re.IGNORECASE)
_ADDED = re.compile(r"^\d+-|(-copy|-final|-take|-\d+)+$")  # a track number, or the mark of a second take


def warnings(own: OwnRecordings, language: Language, wanted: Collection[Phrase]) -> Iterator[Message]:
    """A recording for another role set, or of an absent player's name, is in its place."""
    known = {phrase for say in every_say(language) for phrase in language.line(say).phrases} | set(wanted)
    strays = own.besides(name for phrase in known for name in (phrase.name, phrase.general) if name)
    names = {path: _meant(path, known) for path in strays if not path.name.lower().startswith("name-")}
    renames = [
        Message("voice.rename", old=quoted(path.name), new=quoted(name + path.suffix))
        for path, name in names.items()
        if name and name not in own
    ]
    unclear = [quoted(path.name) for path, name in names.items() if not name]
    if renames:
        yield Message("voice.misnamed", folder=inert(own.folder), count=len(renames), renames=_some(renames))
    if unclear:
        yield Message("voice.strays", folder=inert(own.folder), names=_some(unclear))


def _some(items: Sequence[Value]) -> Sequence[Value]:
    return (
        items
        if len(items) <= _MOST_SHOWN
        else [*items[:_MOST_SHOWN], Message("voice.more", count=len(items) - _MOST_SHOWN)]
    )


def _meant(path: Path, known: Collection[Phrase]) -> str | None:
    """None unless only one line can be meant: a wrong hint would have one role woken in another's place."""
    typed = slug(_ENDINGS.sub("", path.name), 255)
    for stem in (typed, _ADDED.sub("", typed)):
        for fits in (_has_its_words, _is_one_slip_away):
            if names := {phrase.name for phrase in known if fits(stem, phrase)}:
                return names.pop() if len(names) == 1 else None
    return None


def _has_its_words(stem: str, phrase: Phrase) -> bool:
    """Those of its name in any order, or those that are spoken."""
    return sorted(stem.split("-")) == sorted(phrase.name.split("-")) or fold(stem) == fold(phrase.text)


def _is_one_slip_away(stem: str, phrase: Phrase) -> bool:
    typed, right = Counter(stem.split("-")), Counter(phrase.name.split("-"))
    match list((typed - right).elements()), list((right - typed).elements()):
        case [slip], [word] if word.isalpha():
            return SequenceMatcher(None, slip, word).ratio() >= 0.75
    return False
