"""How the players' names are spoken, and how a host respells one."""

import re
from collections.abc import Mapping, Sequence

from narrator.engine.cues import Say
from narrator.wording.language import Language, Phrase

_PREFIX = "name-"  # it begins the name of a name's recording, and a key under `pronounce` that respells only a name


def is_a_name(phrase: Phrase) -> bool:
    return phrase.name.startswith(_PREFIX)


def phrases(language: Language, names: Sequence[str]) -> list[Phrase]:
    """Return the phrase for each of these names. A name with no letter or digit has none."""
    lines = (language.line(Say("verdict.winners", seats=(seat,)), names) for seat in range(len(names)))
    return [phrase for line in lines for phrase in line.phrases if is_a_name(phrase)]


def _entry(pronounce: Mapping[str, str], key: str) -> str | None:
    return {word.casefold(): spelling for word, spelling in pronounce.items()}.get(key.casefold())


def as_spoken(language: Language, name: str) -> str:
    """Return the text to put into a spoken line for a name. Ordinary respellings apply to it afterwards."""
    return _entry(language.pronounce, _PREFIX + name) or name


def _key(language: Language, name: str) -> str:
    """Return the key that respells a name, and no word of the script that is written alike, such as Hunter or Will."""
    nouns = (*language.roles.values(), *language.aliases.values())
    roles = (form for noun in nouns for form in (*noun.bare, *noun.definite))
    styled = (line for lines in language.styles.values() for line in lines.values())
    worded = (line for theme in language.wordings.values() for lines in theme.values() for line in lines)
    script = "\n".join((*language.lines.values(), *styled, *worded, *roles))
    is_a_word = re.search(rf"(?<!\w){re.escape(name)}(?!\w)", script, re.IGNORECASE)
    return _PREFIX + name if is_a_word or not phrases(language, [name]) else name


def spelling(language: Language, name: str) -> str:
    """Return a name as the engine is told to say it."""
    return language.respell(as_spoken(language, name))


def respelled(pronounce: Mapping[str, str], language: Language, name: str, typed: str) -> dict[str, str]:
    """Return a role set's own `pronounce` with a name respelled. Typing nothing, or the name, removes that."""
    key = _key(language, name)
    kept = {
        word: s for word, s in pronounce.items() if word.casefold() not in (key.casefold(), (_PREFIX + name).casefold())
    }
    return kept if typed in ("", name) else {**kept, key: typed}
