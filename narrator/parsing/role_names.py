"""Reading a role's name in a role set or a record. A name is accepted only if it can mean just one role."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache

from narrator.engine.messages import Message, RoleName, Value
from narrator.engine.roles import BaseRole
from narrator.parsing.fields import FieldReader, spelling, the, unknown
from narrator.parsing.misspellings import resembles
from narrator.parsing.vocabulary import Vocabulary, words_of
from narrator.parsing.yaml_tree import Node
from narrator.text import quoted
from narrator.wording import built_in
from narrator.wording.aliases import alias_key
from narrator.wording.grammar import ENGLISH, Noun
from narrator.wording.language import Language

# Roles of other games, and other words, that look like misspellings of ours.
_LOOKALIKES = frozenset((
    "curate", "curser", "curse", "haunter", "hunted", "madam", "mediator", "pillager", "princess", "sheer",
    "sire", "squirrel", "steer", "tanker", "village", "villages", "watch", "wretch",
))  # fmt: skip
_FILLERS = ("article", "plain", "card")  # the kinds of word that may stand round a name, as in "the plain Seer card"
_LONGEST_NAME = 4  # in words
_REMEMBERED = 1024  # roles whose spellings are kept, since a lobby reads its set again at every change
_INDEXES = 32  # the whole indexes that are kept, for the same reason

_Named = tuple[tuple[str, tuple[str, ...]], ...]  # roles' ids, each with the ways to write one of its names


class RoleNames:
    """An index of every way to write the names of some roles.

    The standard names are the ids, nicknames and aliases, the house roles' titles and the given language's names. Other
    languages and misspellings are tried only for a name that is not standard. A role that `gives_way` loses any
    name that the language has for an older role.
    """

    def __init__(self, roles: Mapping[str, BaseRole], language: Language | None = None) -> None:
        self._roles, self._language = roles, language
        self.vocabulary = Vocabulary(language.vocabulary if language else {})
        self._found: dict[str, str | None] = {}
        self._house = {form: role.id for role in roles.values() if role.title for form in _forms(role.id, role.title)}
        self._house |= {
            spelling(name): role.id for role in roles.values() if role.title for name in (role.id, role.title)
        }
        others = tuple((role.id, role.nicknames, role.gives_way) for role in roles.values() if not role.title)
        self.has_later_roles = any(gives_way for _, _, gives_way in others)
        aliases = _keyed(self._alias_nouns(language)) if language else ()
        names = _keyed(pair for pair in language.roles.items() if pair[0] in roles) if language else ()
        standard = _standard_names(others, aliases, names)
        self._standard = {**standard, **self._house} if self._house else standard

    @cached_property
    def as_first_released(self) -> "RoleNames":
        """The index without the roles that give way."""
        return RoleNames({key: role for key, role in self._roles.items() if not role.gives_way}, self._language)

    def formerly(self, text: str) -> str | None:
        """Return the older role for which a later role's name was once taken. An id, as we write it, is exempt."""
        is_known = self.vocabulary.has(words_of(text), "slip") and text not in self._roles
        return self.as_first_released.find(text) if is_known else None

    @cached_property
    def _translated(self) -> Mapping[str, str]:
        aliases = _keyed(pair for code in built_in.codes() for pair in self._alias_nouns(built_in.names_only(code)))
        return _built_in_names(frozenset(self._roles), aliases)

    def _alias_nouns(self, language: Language) -> Iterator[tuple[str, Noun]]:
        """Yield each role's id with each of its aliases in a language."""
        aliased = (role for role in self._roles.values() if role.aliases)
        return ((role.id, noun) for role in aliased for noun in _aliases_in(language, role).values())

    def _languages(self) -> Iterator[Language]:
        """Yield the given language, and then the built-in ones. English is first, since it is always loaded."""
        yield from filter(None, (self._language, built_in.english()))
        yield from map(built_in.names_only, built_in.codes())

    def alias(self, role: str, text: str) -> str | None:
        """Return the alias that a name for this role stands for, or None if it stands for the usual name.

        An alias's plural, its abbreviation, a misspelling of it and its name in another language all stand for it.
        """
        own = self._roles[role]
        if not own.aliases:
            return None
        if text in own.aliases:
            return text
        typed = set(self._spellings(text) if self.exactly(text) else self._meant(text))
        for language in self._languages():
            for alias, noun in _aliases_in(language, own).items():
                if not typed.isdisjoint(_forms(*_spellings_of(noun))):
                    return alias
            if not typed.isdisjoint(_forms(role, *map(spelling, language.roles[role].bare))):
                break
        return None

    def is_taken(self, role: str, alias: str) -> bool:
        """Check whether a house role has the name that this alias would give a role."""
        noun = (self._language or built_in.english()).aliases.get(alias_key(role, alias))
        return bool(noun and self.is_house_role(noun.bare[0]))

    def with_commas(self, line: str) -> str:
        """Replace the word for "and", in the given language and in each built-in one, with a comma."""
        for language in filter(None, (self._language, *map(built_in.names_only, built_in.codes()))):
            line = language.words.with_commas(line)
        return line

    def is_house_role(self, text: str) -> bool:
        """Check whether the text names a house role. Such a name may contain a number, a comma or a slash."""
        role = self._house.get(spelling(text)) if self._house else None
        return bool(role) and _signs(text) <= _signs(self._roles[str(role)].title) | set("-_")

    def is_plural(self, text: str) -> bool:
        """Check whether the text is a built-in role's name in the plural."""
        role = self.find(text)
        if role is None or self._roles[role].title or spelling(text) == spelling(role):
            return False
        for typed in self._spellings(text):
            singulars = {typed.removesuffix("s"), typed.removesuffix("es"), re.sub("ves$", "f", typed)} - {typed}
            if any(self._standard.get(singular) == role for singular in singulars):
                return True
            if self._standard.get(typed) == role and (self._language is None or self._language.code == ENGLISH):
                return typed == spelling(built_in.english().roles[self._roles[role].kind].bare[1]) != spelling(role)
            for language in filter(None, (self._language, *map(built_in.names_only, built_in.codes()))):
                one, many = map(spelling, language.roles[self._roles[role].kind].bare)
                if typed in (one, many):
                    return typed != one
        return False

    def _spellings(self, text: str) -> Iterator[str]:
        """Yield the spelling of a text, and then its spellings with more and more filler words taken off."""
        yield spelling(text)
        if re.fullmatch(r"[^\W\d_]+(?:[ '’-]+[^\W\d_]+){1,8}", text.strip()):
            yield from (spelling("".join(words)) for words in self.vocabulary.trimmed(words_of(text), *_FILLERS))

    def standard(self, text: str) -> str | None:
        """Return the role with just this standard name, or None."""
        return self._standard.get(spelling(text))

    def exactly(self, text: str, fillers: bool = True) -> str | None:
        """Return the role with this name in any built-in language, or None. Misspellings are not tried."""
        for typed in self._spellings(text) if fillers else [spelling(text)]:
            if role := self._standard.get(typed) or self._translated.get(typed):
                return role
        return None

    def find(self, text: str) -> str | None:
        """Return the role with this name, allowing a misspelling, or None."""
        if text not in self._found:
            self._found[text] = self.exactly(text) or self._misspelled(text)
        return self._found[text]

    def _misspelled(self, text: str) -> str | None:
        return next((self._standard[name] for name in self._meant(text)), None)

    def _meant(self, text: str) -> list[str]:
        """Return the standard names that a text is a misspelling of, provided that they are all of one role."""
        words: Sequence[str] = words_of(text)
        if not words or not spelling(text).isalpha() or re.search(r"[:,(/]| [-–—]", text):
            return []
        if not self.vocabulary.without(words, "cards", "players", "title", "heading", "out", "change", "talk"):
            return []  # an ordinary word of a list is no misspelling
        *_, words = self.vocabulary.trimmed(words, *_FILLERS)
        for typed in dict.fromkeys((spelling(text.lower().removeprefix("the ")), spelling("".join(words)))):
            is_a_role = typed in _all_role_spellings() and not self.vocabulary.has(words, "slip")
            if typed in _LOOKALIKES or is_a_role or min(map(len, words)) < 3:
                return []
            shorter = ("".join(words[:-1]), "".join(words[1:]))  # a name with one more word is no misspelling of it
            names = [name for name in self._standard if name not in shorter and resembles(typed, name, words[-1])]
            names = [name for name in names if not self.gives_way(self._standard[name])] or names
            if len({self._standard[name] for name in names}) == 1:
                return names
        return []

    def mentions(self, words: Sequence[str]) -> list[tuple[str, range]]:
        """Return each role that some words name, with its positions. Everyday words such as "thing" do not count."""
        found, start = [], 0
        while start < len(words):
            for end in range(min(len(words), start + _LONGEST_NAME), start, -1):
                role = self.exactly("".join(words[start:end]), fillers=False)
                if role and self.vocabulary.without(words[start:end], "everyday", "article"):
                    found.append((role, range(start, end)))
                    start = end - 1
                    break
            start += 1
        return found

    def gives_way(self, role: str) -> bool:
        return self._roles[role].gives_way

    def is_of_another_game(self, text: str) -> bool:
        """Check whether the text is the given language's name for a role that is not in this index."""
        named = _names_in(self._language) if self._language else ()
        return any(name == spelling(text) and role not in self._roles for name, role in named)

    def team(self, role: str) -> tuple[str, ...]:
        return self._roles[role].team_names

    def is_team_of(self, name: str, role: str) -> bool:
        """Check whether one role's name is also the name of another's team, as "werewolves" is of the Minion's."""
        return any(self.standard(each) == name for each in self.team(role))

    def names_a_team(self, role: str) -> bool:
        return self.is_team_of(role, role)

    def summary(self, role: str) -> str:
        """Return what a role does, in English."""
        return built_in.english().words(self._roles[role].summary)

    def name(self, role: str) -> Value:
        """Return the name by which a question refers to a role."""
        return self._roles[role].title or RoleName(role)

    def title(self, role: str) -> Value:
        """Return the name by which a warning refers to a role."""
        is_translated = self._language and self._language.code != ENGLISH
        return self._roles[role].title or (RoleName(role) if is_translated else role)

    def unknown(self, text: str) -> Message:
        """Return the refusal of a name. It has no "did you mean", as the nearest spelling is often a different role."""
        if any(typed in _all_role_spellings() for typed in self._spellings(text)):
            return Message("read.role.other-game", typed=quoted(text))
        words = words_of(text)
        if self.vocabulary.has(words, "office") and not self.vocabulary.without(words, "office", *_FILLERS):
            return Message("read.role.office", typed=quoted(text))
        if self.mentions(words) and self.vocabulary.has(words, "out", "change", "or"):
            return Message("read.doubt.cards", typed=quoted(text))
        is_list = len(self.mentions(words)) > 2
        return unknown("role", text, Message("read.role.commas" if is_list else "read.role.listed"))


def _names_in(language: Language) -> Iterator[tuple[str, str]]:
    """Yield the spelling of each of a role's names in a language, with the role's id."""
    for role, noun in language.roles.items():
        yield from ((name, role) for name in _spellings_of(noun))


def _spellings_of(noun: Noun) -> tuple[str, ...]:
    return _spelled(*_written(noun))


def _written(noun: Noun) -> tuple[str, ...]:
    return *noun.bare, *noun.definite, *noun.also


@lru_cache(maxsize=_REMEMBERED)
def _spelled(*names: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(spelling, names)))


def _aliases_in(language: Language, role: BaseRole) -> dict[str, Noun]:
    """Return the nouns that a language has for a role's aliases, by the aliases' ids."""
    return {alias: noun for alias in role.aliases if (noun := language.aliases.get(alias_key(role.id, alias)))}


def _keyed(nouns: Iterable[tuple[str, Noun]]) -> _Named:
    """Put roles' nouns into a form that can be the key of a cache."""
    return tuple((role, _written(noun)) for role, noun in nouns)


def _by_spelling(named: _Named) -> dict[str, str]:
    return {name: role for role, names in named for name in _spelled(*names)}


@lru_cache(maxsize=_INDEXES)
def _standard_names(
    roles: tuple[tuple[str, tuple[str, ...], bool], ...], aliases: _Named, names: _Named
) -> Mapping[str, str]:
    """Return the built-in roles' ids by their standard names. Each role comes as its id, nicknames and `gives_way`."""
    standard = _by_spelling(aliases)
    standard |= {form: role for role, nicknames, _ in roles for form in _forms(*nicknames)}
    standard |= _by_spelling(names)
    standard |= {form: role for role, _, _ in roles for form in _forms(role)}
    first = {role for role, _, gives_way in roles if not gives_way}
    if len(first) < len(roles):
        older = _by_spelling(tuple(pair for pair in (*aliases, *names) if pair[0] in first))
        standard |= {name: role for name, role in older.items() if standard[name] not in first}
    return standard


@lru_cache(maxsize=_INDEXES)
def _built_in_names(roles: frozenset[str], aliases: _Named) -> Mapping[str, str]:
    """Return the id of each of these roles, by the spellings of its aliases and of its names in every language."""
    pairs = (pair for code in built_in.codes() for pair in _names_in(built_in.names_only(code)))
    return _by_spelling(aliases) | {name: role for name, role in pairs if role in roles}


def _signs(text: str) -> set[str]:
    return set(re.findall(r"[^\w\s]", text))


@lru_cache(maxsize=_REMEMBERED)
def _forms(*names: str) -> tuple[str, ...]:
    """Return the names' spellings in the singular and plural, with and without "the"."""
    bare = [spelling(name) for name in names]
    plurals = (plural for name in bare for plural in (f"{name}s", f"{name}es", re.sub("f$", "ves", name)))
    return tuple(f"{the}{form}" for form in (*plurals, *bare) for the in ("the", ""))


@cache
def _all_role_spellings() -> set[str]:
    """Return the spellings of the built-in roles' ids, from all the games."""
    return set(_forms(*built_in.english().roles))


def read_role(reader: FieldReader, node: Node | None, names: RoleNames) -> str | None:
    """Return the id of the role that a node names, with a warning if it was misspelled."""
    if node is None or (text := reader.text(node, the("role"))) is None:
        return None
    if role := names.exactly(text):
        return role
    if role := names.find(text):
        key = "read.role.taken-for-in-this-game" if names.is_of_another_game(text) else "read.role.taken-for"
        reader.warn(node, Message(key, typed=quoted(text), role=names.title(role)))
    else:
        reader.fault(node, names.unknown(text))
    return role
