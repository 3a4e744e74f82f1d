"""Reading a list of cards, as it is typed or pasted."""

import re
from collections.abc import Iterator, Sequence

from narrator.engine.messages import Message
from narrator.parsing import list_markers
from narrator.parsing.card_lines import CardLineParser, parts
from narrator.parsing.fields import FieldReader, the
from narrator.parsing.player_names import MOST_PLAYERS
from narrator.parsing.role_names import RoleNames, read_role
from narrator.parsing.yaml_tree import Node
from narrator.text import plain, quoted

MOST_CARDS = MOST_PLAYERS + 3
_MOST_ENTRIES, _LONGEST_LIST = 400, 20_000  # enough to list every role, even those with a count of 0


def read_cards(reader: FieldReader, node: Node, names: RoleNames, spare: int = 0) -> tuple[str, ...]:
    """Read a list of roles with optional counts, or a mapping from role to count, and return one id per card.

    `spare` is the number of cards that are allowed beyond MOST_CARDS.
    """
    too_many = Message("read.cards.too-many", cards=MOST_CARDS, players=MOST_PLAYERS)
    text = ",".join(_texts(node))
    if len(text) > _LONGEST_LIST or len(parts(text)) > _MOST_ENTRIES:
        reader.fault(node, too_many)
        return ()
    items, cards = _items(node, names), []
    parser = CardLineParser(names, reader.numbers, alone=len(items) == 1 and bool(items[0].exact))
    for role, count in _counts(reader, items, parser):
        cards += [role] * count
        if len(cards) > MOST_CARDS + spare:
            reader.fault(node, too_many)
            break
    return tuple(cards)


def _texts(node: Node) -> Iterator[str]:
    """Yield each line of text in a node. For a mapping, only the keys are read."""
    if isinstance(node.value, str):
        yield from (node.exact or node.value).splitlines()
    elif node.value:
        for inner in node.value:
            yield from _texts(inner if isinstance(inner, Node) else inner[0])


def _items(node: Node, names: RoleNames) -> list[Node]:
    """Return a list's items, with multi-line text split into one node per line. Tabs are kept as separators."""
    items = []
    for item in node.value if isinstance(node.value, list) else [node]:
        if isinstance(item.value, str):
            lines = ["\t".join(map(plain, line.split("\t"))) for line in _texts(item) if line.strip()]
            items += [Node(line, item.where, item.exact) for line in _unwrapped(lines, names)]
        elif item.value is not None:
            items.append(item)
    return items


def _unwrapped(lines: Sequence[str], names: RoleNames) -> list[str]:
    """Rejoin a comma-separated line that was wrapped in the middle of a role's name."""
    joined: list[str] = []
    for line in lines:
        _, comma, last = joined[-1].rpartition(",") if joined else ("", "", "")
        if comma and last.strip() and names.is_standard(last + line.partition(",")[0]):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _counts(reader: FieldReader, items: Sequence[Node], lines: CardLineParser) -> Iterator[tuple[str, int]]:
    """Yield each role in the items, with its count."""
    texts, first = lines.stripped([item.value if isinstance(item.value, str) else "" for item in items]), True
    for item, text in zip(items, texts, strict=True):
        if isinstance(item.value, tuple):
            yield from _counts_in_mapping(reader, item.value, lines.names)
        elif isinstance(item.value, list):
            reader.text(item, the("role"))
        for entry in lines.entries(text, first):
            first = False
            if role := read_role(reader, Node(entry.role, item.where), lines.names):
                if not entry.copies and lines.names.is_plural(entry.role):
                    reader.warn(item, Message("read.cards.one", typed=quoted(entry.role)))
                yield role, _count(reader, Node(entry.copies or "1", item.where))


def _counts_in_mapping(
    reader: FieldReader, pairs: Sequence[tuple[Node, Node]], names: RoleNames
) -> Iterator[tuple[str, int]]:
    """Yield each role in a mapping from role to count, with its count."""
    seen = set()
    for key, value in pairs:
        if value.value is None:
            yield from _counts(reader, _items(key, names), CardLineParser(names, reader.numbers))
            continue
        text = (
            key.value
            if not isinstance(key.value, str) or names.is_house_role(key.value)
            else list_markers.bare(key.value)
        )
        role, count = read_role(reader, Node(text or key.value, key.where), names), _count(reader, value)
        if role in seen:
            reader.fault(key, Message("read.cards.twice", typed=quoted(str(key.value))))
        elif role:
            seen.add(role)
            yield role, count


def _count(reader: FieldReader, node: Node) -> int:
    text = (reader.text(node, the("count")) or "0").lower()
    if (number := reader.numbers.get(text)) is not None:
        return number
    if (digits := re.fullmatch(r"[x×]? ?0*(\d{1,2})(?:\.0| ?[x×])?", text)) and int(digits[1]) <= MOST_CARDS:
        return int(digits[1])
    reader.fault(node, Message("read.cards.count", typed=quoted(text), most=MOST_CARDS))
    return 0
