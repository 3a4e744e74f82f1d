"""Reading players' names, and the names of roles, for role sets and records alike."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from narrator.engine.roles import BaseRole
from narrator.reading.document import Node
from narrator.reading.reader import Reader, spelling
from narrator.text import quoted
from narrator.wording import built_in
from narrator.wording.language import Language

MOST_PLAYERS, LONGEST_NAME = 30, 40
_MOST_CARDS = MOST_PLAYERS + 3

_COUNT_WORDS = {
    **{word: n for n, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine"), 1)},
    **dict.fromkeys(("a", "an", "true", "yes"), 1),
    **dict.fromkeys(("no", "false", "none"), 0),
}
_COUNT_FIRST = re.compile(
    rf"(?P<count>\d+|(?:{'|'.join(_COUNT_WORDS)})(?= ))(?: ?[x×*](?= )|[×*])? ?(?P<role>\D.*)", re.I
)
_COUNT_LAST = re.compile(r"(?P<role>.*?[^\d\s(:=*×-])(?: ?\(? ?[x×*] ?| ?[(:=] ?| )(?P<count>\d+)x?\)?", re.I)


class RoleNames(Mapping[str, str]):
    """Every way to spell some roles, in any built-in language. Those are read only if a name is not a usual one."""

    def __init__(self, roles: Mapping[str, BaseRole], language: Language | None = None) -> None:
        self._roles = roles
        self.usual = self._in(language) if language else {}
        self.usual |= self._spellings([role for role in roles.values() if not role.title])
        self.usual |= self._spellings([role for role in roles.values() if role.title])  # a house role's name wins

    @staticmethod
    def _spellings(roles: Sequence[BaseRole]) -> dict[str, str]:
        names: dict[str, str] = {}
        for role in roles:
            for name in (f"{role.id}s", f"{role.id}es", f"the {role.id}", *role.nicknames):
                names.setdefault(spelling(name), role.id)
            names |= {spelling(name): role.id for name in (role.id, role.title) if name}
        return names

    def _in(self, language: Language) -> dict[str, str]:
        nouns = ((role, noun) for role, noun in language.roles.items() if role in self._roles)
        return {spelling(name): role for role, noun in nouns for name in (*noun.bare, *noun.definite)}

    @cached_property
    def _all(self) -> dict[str, str]:
        translated = (self._in(built_in.language(code)) for code in built_in.codes())
        return {name: role for names in translated for name, role in names.items()} | self.usual

    def __getitem__(self, name: str) -> str:
        return self.usual[name] if name in self.usual else self._all[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)


def read_role(reader: Reader, node: Node | None, names: RoleNames) -> str | None:
    run_together = node is not None and str(node.value).count(" ") > 3
    advice = "put a comma between roles, or a dash before each" if run_together else "`narrator roles` lists them"
    return reader.lookup(node, "role", names, advice)


def read_cards(reader: Reader, node: Node, names: RoleNames, spare: int = 0) -> tuple[str, ...]:
    """A list of roles, some with counts, or a mapping from role to count."""
    cards: list[str] = []
    for item in [node] if isinstance(node.value, tuple) else reader.items(node, "roles"):
        seen = set()
        for role_node, count_node in _entries(reader, item, names):
            role, count = read_role(reader, role_node, names), _count(reader, count_node)
            if role in seen:
                reader.fault(
                    role_node, f"{quoted(str(role_node.value))} is given twice: keep one, with the whole count"
                )
            elif role:
                seen.add(role)
                cards += [role] * count
        if len(cards) > _MOST_CARDS + spare:
            reader.fault(node, f"more than {_MOST_CARDS} cards: the most is {MOST_PLAYERS} players, so take some out")
            break
    return tuple(cards)


def _entries(reader: Reader, item: Node, names: RoleNames) -> Iterator[tuple[Node, Node | None]]:
    if isinstance(item.value, tuple):
        for role, count in item.value:
            yield from _entries(reader, role, names) if count.value is None else [(role, count)]
    elif isinstance(item.value, str):
        for part in [item] if spelling(item.value) in names.usual else reader.items(item, "roles"):
            text = str(part.value).removesuffix(".")
            counted = len(text) < 200 and (_COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text))
            if counted and spelling(text) not in names.usual:
                yield Node(counted["role"], item.where), Node(counted["count"], item.where)
            else:
                yield Node(text, item.where), None
    elif item.value is not None:
        yield item, None


def _count(reader: Reader, node: Node | None) -> int:
    if node is None:
        return 1
    text = (reader.text(node, "the count") or "0").lower()
    if text in _COUNT_WORDS:
        return _COUNT_WORDS[text]
    if (digits := re.fullmatch(r"x? ?(\d{1,4})(?:\.0|x)?", text)) and int(digits[1]) <= _MOST_CARDS:
        return int(digits[1])
    reader.fault(node, f"the count is {quoted(text)}: give a whole number from 0 to {_MOST_CARDS}")
    return 0


def seat_names(count: int) -> tuple[str, ...]:
    """For players who are only counted. These are names, and stand in records, so they are the same in any language."""
    return tuple(f"Player {number}" for number in range(1, count + 1))


def name_fault(name: str) -> str | None:
    """Why a player cannot have this name."""
    if len(name) > LONGEST_NAME:
        return f"the name {quoted(name)} is too long: keep it to {LONGEST_NAME} characters"
    if re.fullmatch(r"skip|center\d+", spelling(name)):
        return f"{quoted(name)} means something else in a record: choose another name"
    return None


def read_players(reader: Reader, node: Node | None) -> int | tuple[str, ...] | None:
    """Names, or a count of unnamed players."""
    if node is None:
        return None
    too_many = f"more than {MOST_PLAYERS} players: split the table"
    if isinstance(node.value, str) and (count := re.fullmatch(r"([-+]?\d+)(?:\.0)?(?: players| people)?", node.value)):
        if int(count[1][:9]) > MOST_PLAYERS:
            reader.fault(node, f"{quoted(node.value)} is {too_many}")
            return None
        return int(count[1][:9])
    items = reader.items(node, "players")
    if len(items) > MOST_PLAYERS:
        reader.fault(node, too_many)
        return None
    names: dict[str, str] = {}
    for item in items:
        if (name := reader.text(item, "a player's name")) is None:
            continue
        if fault := name_fault(name):
            reader.fault(item, fault)
        elif name.casefold() in names:
            reader.fault(item, f"two players are called {quoted(name)}: add an initial to one")
        names[name.casefold()] = name
    return tuple(names.values()) if len(names) == len(items) else None
