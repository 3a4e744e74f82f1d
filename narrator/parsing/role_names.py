"""Reading a role's name in a role set or a record. A name is accepted only if it can mean just one role."""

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
    """An index of every way to write the names of some roles.

    The standard names are the ids, the nicknames, the house roles' titles and the names in the given language. Other
    languages and misspellings are tried only for a name that is not standard.
    """

    def __init__(self, roles: Mapping[str, BaseRole], language: Language | None = None) -> None:
        self._roles, self._language = roles, language
        self._found: dict[str, str | None] = {}
        self._house = {form: role.id for role in roles.values() if role.title for form in _forms(role.id, role.title)}
        self._house |= {
            spelling(name): role.id for role in roles.values() if role.title for name in (role.id, role.title)
        }
        others = [role for role in roles.values() if not role.title]
        self._standard = {form: role.id for role in others for form in _forms(*role.nicknames)}
        self._standard |= self._names_in(language) if language else {}
        self._standard |= {form: role.id for role in others for form in _forms(role.id)} | self._house

    def _names_in(self, language: Language) -> dict[str, str]:
        """Map the spelling of each role's names in a language to the role's id."""
        nouns = ((role, noun) for role, noun in language.roles.items() if role in self._roles)
        return {spelling(name): role for role, noun in nouns for name in (*noun.bare, *noun.definite, *noun.also)}

    @cached_property
    def _translated(self) -> dict[str, str]:
        return {
            name: role for code in built_in.codes() for name, role in self._names_in(built_in.language(code)).items()
        }

    def with_commas(self, line: str) -> str:
        """Replace the language's word for "and" with a comma."""
        return self._language.words.with_commas(line) if self._language else line

    def is_house_role(self, text: str) -> bool:
        """Check whether the text names a house role. Such a name may contain a number, a comma or a slash."""
        return spelling(text) in self._house

    def is_standard(self, text: str) -> bool:
        return spelling(text) in self._standard

    def is_plural(self, text: str) -> bool:
        """Check whether the text is a built-in role's name in the plural."""
        typed = spelling(text)
        is_the_id = typed == spelling(self._standard.get(typed, ""))  # an id can end in s without being plural
        noun = self._language.roles.get(self._standard.get(typed, "")) if self._language else None
        one, many = map(spelling, noun.bare) if noun else ("", "")
        looks_plural = typed != one and (typed == many or typed.endswith("s"))
        return self.is_standard(text) and not self.is_house_role(text) and not is_the_id and looks_plural

    def is_start_of_name(self, text: str) -> bool:
        return any(name.startswith(spelling(text)) for name in self._standard)

    def exactly(self, text: str) -> str | None:
        """Return the role with this name in any built-in language, or None. Misspellings are not tried."""
        typed = spelling(text)
        return self._standard.get(typed) or self._translated.get(typed)

    def find(self, text: str) -> str | None:
        """Return the role with this name, allowing a misspelling, or None."""
        if text not in self._found:
            self._found[text] = self.exactly(text) or self._misspelled(text)
        return self._found[text]

    def _misspelled(self, text: str) -> str | None:
        typed = spelling(text.lower().removeprefix("the "))
        if typed in _LOOKALIKES or not typed.isalpha() or typed in _all_role_spellings():
            return None
        alike = {role for name, role in self._standard.items() if resembles(typed, name)}
        return alike.pop() if len(alike) == 1 else None

    def title(self, role: str) -> Value:
        """Return the name by which a warning refers to a role."""
        is_translated = self._language and self._language.code != ENGLISH
        return self._roles[role].title or (RoleName(role) if is_translated else role)


def _forms(*names: str) -> list[str]:
    """Return the names' spellings in the singular and plural, with and without "the"."""
    bare = [spelling(name) for name in names]
    plurals = (plural for name in bare for plural in (f"{name}s", f"{name}es", re.sub("f$", "ves", name)))
    return [f"{the}{form}" for form in (*plurals, *bare) for the in ("the", "")]


@cache
def _all_role_spellings() -> set[str]:
    """Return the spellings of the built-in roles' ids, from all the games."""
    return set(_forms(*built_in.english().roles))


def read_role(reader: FieldReader, node: Node | None, names: RoleNames) -> str | None:
    """Return the id of the role that a node names, with a warning if it was misspelled.

    An unknown name gets no "did you mean", because the nearest spelling is often a different role.
    """
    if node is None or (text := reader.text(node, the("role"))) is None:
        return None
    if role := names.exactly(text):
        return role
    if role := names.find(text):
        reader.warn(node, Message("read.role.taken-for", typed=quoted(text), role=names.title(role)))
    elif spelling(text) in _all_role_spellings():
        reader.fault(node, Message("read.role.other-game", typed=quoted(text)))
    else:
        advice = Message("read.role.commas") if text.count(" ") > 3 else Message("read.role.listed")
        reader.fault(node, unknown("role", text, advice))
    return role
