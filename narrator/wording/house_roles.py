"""Giving a game's house roles their names and lines."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.engine.roles import BaseRole
from narrator.wording.grammar import Noun
from narrator.wording.language import Language, verbatim

_NAMING = ("wake", "sleep", "thumb", "join")  # the topics for which a general line serves any role


def with_house_roles(language: Language, roles: Mapping[str, BaseRole], says: Mapping[str, str]) -> Language:
    """`says` has the wake lines that a role set gives, by key."""
    own = [role for role in roles.values() if role.title or role.like]
    if not own:
        return language
    taken = {role.id for role in own}
    lines = {key: line for key, line in language.lines.items() if not _names_one_of(key, taken)}
    for role in own:
        lines |= _borrowed(language, role)
    return replace(
        language,
        roles={**language.roles, **{role.id: _noun(language.roles, role) for role in own}},
        shown_roles={**language.shown_roles, **{role.id: _noun(language.shown_roles, role) for role in own}},
        lines=lines | {key: verbatim(text) for key, text in says.items()},
    )


def _names_one_of(key: str, roles: set[str]) -> bool:
    *owners, topic = key.split(".")
    return topic in _NAMING and bool(owners) and owners[-1] in roles


def _noun(nouns: Mapping[str, Noun], role: BaseRole) -> Noun:
    if not role.title:  # a built-in role that a house role has displaced
        return nouns[role.like]
    title = role.title
    if not role.like:
        return Noun((title, title), (title, title))
    model = nouns[role.like]
    takes_an_s = model.bare[1] == f"{model.bare[0]}s" and not title.endswith(("s", "x", "y", "h", "f"))
    plural, number = (f"{title}s", 1) if takes_an_s else (title, 0)  # any other plural would be a guess
    return Noun((title, plural), (_article(model, 0) + title, _article(model, number) + plural), model.gender)


def _article(noun: Noun, number: int) -> str:
    article, space, _ = noun.definite[number].removesuffix(noun.bare[number]).partition(" ")
    return article + space


def _borrowed(language: Language, role: BaseRole) -> dict[str, str]:
    """The lines of the role that it is like, under its own id and with its own name in them."""
    if not role.like:
        return {}
    name = language.roles[role.like].bare[0]
    lines = {}
    for key, line in language.lines.items():
        parts = key.split(".")
        if role.like in parts:
            own_key = ".".join(role.id if part == role.like else part for part in parts)
            lines[own_key] = line.replace(name, _within_a_line(role.title) or name)
    return lines


def _within_a_line(title: str) -> str:
    return title.translate(str.maketrans("", "", "{|}"))
