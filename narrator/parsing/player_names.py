"""Reading players' names, for role sets and records alike."""

import re
from collections.abc import Sequence

from narrator.engine.messages import UNNAMED, Message
from narrator.parsing.fields import LONGEST_LINE, FieldReader, spelling
from narrator.parsing.yaml_tree import Node
from narrator.text import plain, quoted

MOST_PLAYERS, LONGEST_NAME = 30, 40

_USUAL_SEPARATOR = r"[,;]| and | & |(?<=[^\W\d])\t"
_OTHER_SEPARATOR = r"[\t/|+•·]| [-–—*] | (?=\d{1,2}[.)] |@)"
_BULLETS = (
    re.compile(r"^(?:\[\*\]|[^\w\s]{1,3} |[-*•·]) ?(?=.)"),
    re.compile(r"^(?:\(?\d{1,2}(?:\\?[.):]| -| )|[a-z][.)] ) ?(?=.)"),
    re.compile(r"^@(?=.)"),
)


def seat_names(count: int) -> tuple[str, ...]:
    """Return names for players who are only counted. Records store them, so they are the same in every language."""
    return tuple(f"{UNNAMED}{number}" for number in range(1, count + 1))


def name_fault(name: str) -> Message | None:
    """Return the reason why a player cannot have this name, or None if they can."""
    if len(name) > LONGEST_NAME:
        return Message("read.players.long-name", typed=quoted(name), most=LONGEST_NAME)
    if re.fullmatch(r"skip|center\d+", spelling(name)):
        return Message("read.players.reserved", typed=quoted(name))
    return None


def pasted_names(lines: Sequence[str]) -> list[list[str]]:
    """Return the names on each line of a pasted list.

    A name may contain a slash or begin with a dash, so a prefix counts as a bullet only if every name has it.
    """
    texts = [line for line in lines if line.strip()]
    has_commas = len(texts) > 1 or any(re.search(_USUAL_SEPARATOR, line) for line in texts)
    rows = [re.split(_USUAL_SEPARATOR if has_commas else _OTHER_SEPARATOR, line) for line in lines]
    rows = [[name for name in map(plain, row) if name] for row in rows]
    for bullet in _BULLETS:
        if all(bullet.match(name) for row in rows for name in row):
            rows = [[bullet.sub("", name) for name in row] for row in rows]
    return rows


def separated(reader: FieldReader, node: Node | None, seats: int | None = None) -> Node | None:
    """Replace the language's word for "and" with a comma in a line of names.

    The line is left unchanged, with a warning, if it already has exactly `seats` names, since "Ortega y Gasset" may be
    one player.
    """
    if node is None or not isinstance(node.value, str):
        return node
    apart = Node.of(reader.words.with_commas(node.exact or node.value), node.where)
    count = len(_names(reader, node))
    if len(_names(reader, apart)) == count:
        return node
    if count == seats:
        reader.warn(node, Message("read.players.joined", count=count))
        return node
    return apart


def _names(reader: FieldReader, node: Node) -> list[Node]:
    items = reader.items(node, "players")
    if not isinstance(node.value, str) or (len(items) > 1 and not re.match(r"1[.)] ", node.value)):
        return items
    rows = pasted_names((node.exact or node.value).splitlines())
    return [Node(name, node.where) for row in rows for name in row]


def read_players(reader: FieldReader, node: Node | None) -> int | tuple[str, ...] | None:
    """Return the players' names, or their number if they are only counted. Return None if missing or unreadable."""
    if node is None:
        return None
    too_many = Message("read.players.too-many", most=MOST_PLAYERS)
    count = re.fullmatch(r"([-+]?)0*(\d+?)(?:\.0)?(?: players| people)?", str(node.value)[:LONGEST_LINE])
    if isinstance(node.value, str) and count:
        if (number := int(count[1] + count[2])) > MOST_PLAYERS:
            reader.fault(node, Message("read.players.number", typed=quoted(node.value), why=too_many))
            return None
        return number
    if isinstance(node.value, str) and (number := reader.numbers.get(node.value.lower(), 0)) > 2:  # "An" is a name
        return number
    items = _names(reader, node)
    if len(items) > MOST_PLAYERS:
        reader.fault(node, too_many)
        return None
    names: dict[str, str] = {}
    for item in items:
        if (name := reader.text(item, Message("what.players-name"))) is None:
            continue
        if fault := name_fault(name):
            reader.fault(item, fault)
        elif name.casefold() in names:
            reader.fault(item, Message("read.players.same-name", typed=quoted(name)))
        names[name.casefold()] = name
    return tuple(names.values()) if len(names) == len(items) else None
