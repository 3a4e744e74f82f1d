"""Calling a role by an alias, which is another name that tables know it by, such as Seer for the Fortune Teller."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from narrator.wording.grammar import Noun, any_of, capital
from narrator.wording.language import Language
from narrator.wording.words import IN_FORM

Called = Mapping[str, str]  # the id of an alias, by the id of the role that is called so

_ABOUT_OTHER_SETS = "preset."  # these texts describe the ready-made sets, which have names of their own


def alias_key(role: str, alias: str) -> str:
    """Return the key of a role's alias under `aliases` in a language file."""
    return f"{role}.{alias}"


def with_aliases(language: Language, called: Called) -> Language:
    """Return the language with these roles renamed, also in the lines and texts that mention them in passing.

    A role keeps its usual name if the language has no word for its alias.
    """
    return language.variant(tuple(called.items()), lambda: _renamed(language, dict(called))) if called else language


def _renamed(language: Language, called: Called) -> Language:
    if not (nouns := _nouns(language, called)):
        return replace(language, called=called)
    renamed = _Renamer(language, nouns)
    texts = renamed.throughout(language.texts, but=_ABOUT_OTHER_SETS)
    # `KEY/sister` is for a text in which other words agree with the name.
    for key in _containing(IN_FORM, tuple(language.texts)):
        usual, _, form = key.partition(IN_FORM)
        if form in (called[role] for role in nouns):
            texts[usual] = language.texts[key]
    shown = {role: noun for role, noun in nouns.items() if language.shown_roles[role] == language.roles[role]}
    return replace(
        language,
        called=called,
        roles={**language.roles, **nouns},
        shown_roles={**language.shown_roles, **shown},
        lines=renamed.throughout(language.lines),
        styles={style: renamed.throughout(lines) for style, lines in language.styles.items()},
        wordings={
            theme: {key: list(map(renamed, lines)) for key, lines in keys.items()}
            for theme, keys in language.wordings.items()
        },
        texts=texts,
    )


def as_written(called: Called, language: Language, lines: Collection[str]) -> Called:
    """Leave out each alias whose role has its usual name in the user's own lines, since those are never changed."""
    nouns = _nouns(language, called) if lines else {}
    renamers = ((called[role], _Renamer(language, {role: noun})) for role, noun in nouns.items())
    unsaid = {alias for alias, renamed in renamers if any(renamed(line) != line for line in lines)}
    return {role: alias for role, alias in called.items() if alias not in unsaid}


def _nouns(language: Language, called: Called) -> dict[str, Noun]:
    keys = {role: alias_key(role, alias) for role, alias in called.items()}
    return {role: language.aliases[key] for role, key in keys.items() if key in language.aliases}


@lru_cache(maxsize=128)
def _containing(part: str, texts: tuple[str, ...]) -> Sequence[str]:
    """Return the texts that have this lower-case part. Many role sets look through the same thousands of texts."""
    return [text for text in texts if part in text.lower()]


class _Renamer:
    """Replaces each form of some roles' usual names with the same form of their new names."""

    def __init__(self, language: Language, nouns: Mapping[str, Noun]) -> None:
        self._new: dict[str, str] = {}
        for role, noun in nouns.items():
            forms = (language.grammar.every_form(each) for each in (language.roles[role], noun))
            for old, new in zip(*forms, strict=True):
                self._new.setdefault(old.lower(), new)
        self._clues = {name.split()[-1].lower() for role in nouns for name in language.roles[role].bare}
        # A longer name that has one of these in it, such as a house role's, stays as it is.
        others = (name for role, noun in language.roles.items() if role not in nouns for name in noun.bare)
        kept = (name.lower() for name in others if self._may_mention(name))
        self._pattern = any_of((*self._new, *kept))

    def __call__(self, text: str) -> str:
        return self._pattern.sub(self._replacement, text) if self._may_mention(text) else text

    def throughout(self, lines: Mapping[str, str], but: str | tuple[()] = ()) -> dict[str, str]:
        """Rename the roles in all these lines, except in those whose keys start with `but`."""
        every = tuple(lines.values())
        found = {line for clue in self._clues for line in _containing(clue, every)}
        return {
            **lines,
            **{key: self(line) for key, line in lines.items() if line in found and not key.startswith(but)},
        }

    def _may_mention(self, text: str) -> bool:
        return any(map(text.lower().__contains__, self._clues))

    def _replacement(self, found: re.Match[str]) -> str:
        old = found[0]
        new = self._new.get(old.lower(), old)
        return new.lower() if old.islower() else capital(new) if old[0].isupper() else new
