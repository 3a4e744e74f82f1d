"""Reading the name of a role, for role sets and records alike. A name is read only if one role alone can be meant."""

import re
from collections.abc import Mapping
from functools import cache, cached_property

from narrator.engine.messages import Message, RoleName, Value
from narrator.engine.roles import BaseRole
from narrator.parsing.fields import FieldReader, spelling, the, unknown
from narrator.parsing.misspellings import resembles
from narrator.parsing.yaml_tree import Node
from narrator.text import quoted
from narrator.wording import built_in
from narrator.wording.grammar import ENGLISH
from narrator.wording.language import Language

# Roles of other games, and other words, that look like misspellings of ours.
_LOOKALIKES = frozenset((
    "curate", "curser", "curse", "haunter", "hunted", "madam", "mediator", "pillager", "princess", "sheer",
    "sire", "squirrel", "steer", "tanker", "village", "villages", "watch", "wretch",
))  # fmt: skip


class RoleNames:
    """Every way to write some roles. Other languages, and misspellings, are tried only for a name that is not usual."""

    def __init__(self, roles: Mapping[str, BaseRole], language: Language | None = None) -> None:
        self._roles, self._language = roles, language
        self._found: dict[str, str | None] = {}
        self._own = {form: role.id for role in roles.values() if role.title for form in _forms(role.id, role.title)}
        self._own |= {
            spelling(name): role.id for role in roles.values() if role.title for name in (role.id, role.title)
        }
        others = [role for role in roles.values() if not role.title]
        self._usual = {form: role.id for role in others for form in _forms(*role.nicknames)}
        self._usual |= self._in(language) if language else {}
        self._usual |= {form: role.id for role in others for form in _forms(role.id)} | self._own

    def _in(self, language: Language) -> dict[str, str]:
        nouns = ((role, noun) for role, noun in language.roles.items() if role in self._roles)
        return {spelling(name): role for role, noun in nouns for name in (*noun.bare, *noun.definite, *noun.also)}

    @cached_property
    def _translated(self) -> dict[str, str]:
        return {name: role for code in built_in.codes() for name, role in self._in(built_in.language(code)).items()}

    def with_commas(self, line: str) -> str:
        return self._language.words.with_commas(line) if self._language else line

    def is_house_role(self, text: str) -> bool:
        """Whether it names a house role, whose name may hold anything: a number, a comma, a slash."""
        return spelling(text) in self._own

    def is_standard(self, text: str) -> bool:
        return spelling(text) in self._usual

    def is_plural(self, text: str) -> bool:
        typed = spelling(text)
        is_the_id = typed == spelling(self._usual.get(typed, ""))  # which can end in s too
        noun = self._language.roles.get(self._usual.get(typed, "")) if self._language else None
        one, many = map(spelling, noun.bare) if noun else ("", "")
        looks_plural = typed != one and (typed == many or typed.endswith("s"))
        return self.is_standard(text) and not self.is_house_role(text) and not is_the_id and looks_plural

    def is_start_of_name(self, text: str) -> bool:
        return any(name.startswith(spelling(text)) for name in self._usual)

    def exactly(self, text: str) -> str | None:
        typed = spelling(text)
        return self._usual.get(typed) or self._translated.get(typed)

    def find(self, text: str) -> str | None:
        if text not in self._found:
            self._found[text] = self.exactly(text) or self._misspelled(text)
        return self._found[text]

    def _misspelled(self, text: str) -> str | None:
        typed = spelling(text.lower().removeprefix("the "))
        if typed in _LOOKALIKES or not typed.isalpha() or typed in _of_every_game():
            return None
        alike = {role for name, role in self._usual.items() if resembles(typed, name)}
        return alike.pop() if len(alike) == 1 else None

    def title(self, role: str) -> Value:
        is_translated = self._language and self._language.code != ENGLISH
        return self._roles[role].title or (RoleName(role) if is_translated else role)


def _forms(*names: str) -> list[str]:
    bare = [spelling(name) for name in names]
    plurals = (plural for name in bare for plural in (f"{name}s", f"{name}es", re.sub("f$", "ves", name)))
    return [f"{the}{form}" for form in (*plurals, *bare) for the in ("the", "")]


@cache
def _of_every_game() -> set[str]:
    return set(_forms(*built_in.english().roles))


def read_role(reader: FieldReader, node: Node | None, names: RoleNames) -> str | None:
    """A name that cannot be read gets no "did you mean": the nearest spelling is as likely as not another role."""
    if node is None or (text := reader.text(node, the("role"))) is None:
        return None
    if role := names.exactly(text):
        return role
    if role := names.find(text):
        reader.warn(node, Message("read.role.taken-for", typed=quoted(text), role=names.title(role)))
    elif spelling(text) in _of_every_game():
        reader.fault(node, Message("read.role.other-game", typed=quoted(text)))
    else:
        advice = Message("read.role.commas") if text.count(" ") > 3 else Message("read.role.listed")
        reader.fault(node, unknown("role", text, advice))
    return role
