"""Reading players' names, for role sets and records alike."""

import re

from narrator.reading import bullets
from narrator.reading.document import Node
from narrator.reading.reader import LONGEST_LINE, Reader, spelling
from narrator.text import plain, quoted

MOST_PLAYERS, LONGEST_NAME = 30, 40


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


def _names(reader: Reader, node: Node) -> list[Node]:
    """A name may hold a slash or begin with a dash, so those divide a line only if no comma does."""
    items = reader.items(node, "players")
    if not isinstance(node.value, str) or len(items) != 1:
        return items
    parts = re.split(r"[\n\t/|+•·]| [-–—*] | (?=\d{1,2}[.)] )", node.exact or node.value)
    return [Node(plain(part), node.where) for part in bullets.stripped(parts) if part] if len(parts) > 1 else items


def read_players(reader: Reader, node: Node | None) -> int | tuple[str, ...] | None:
    """Names, or a count of unnamed players."""
    if node is None:
        return None
    too_many = f"more than {MOST_PLAYERS} players: split the table"
    count = re.fullmatch(r"([-+]?)0*(\d+?)(?:\.0)?(?: players| people)?", str(node.value)[:LONGEST_LINE])
    if isinstance(node.value, str) and count:
        if (number := int(count[1] + count[2])) > MOST_PLAYERS:
            reader.fault(node, f"{quoted(node.value)} is {too_many}")
            return None
        return number
    items = _names(reader, node)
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
