"""Working out what a role set or a record calls its roles, from the names of its cards and from its `called` key."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.engine.roles import BaseRole
from narrator.parsing.fields import FieldReader, the
from narrator.parsing.role_names import RoleNames, read_role
from narrator.parsing.yaml_tree import Node
from narrator.text import quoted

CALLED = "called"


class TypedName(NamedTuple):
    """The words by which a list names one of its roles."""

    role: str
    text: str
    node: Node


def typed_names(dealt: Node | None, names: RoleNames) -> list[TypedName]:
    """Return the names of the cards under a record's `dealt`. Its faults are left to the game's own reader."""
    cards = (card for _, card in dealt.value) if dealt and isinstance(dealt.value, tuple) else ()
    texts = ((card.value, card) for card in cards if isinstance(card.value, str))
    return [TypedName(role, text, card) for text, card in texts if (role := names.find(text))]


def read_aliases(
    reader: FieldReader, node: Node | None, cards: Iterable[TypedName], roles: Mapping[str, BaseRole], names: RoleNames
) -> dict[str, str]:
    """Return the alias of each role that has one. An alias among the cards comes before the `called` key, `node`."""
    called: dict[str, str] = {}
    for alias in (*_from_key(reader, node, roles, names), *_from_cards(reader, cards, names)):
        # Roles that share an alias go together, so that a card never gives away that its Seer is the incompetent one.
        called |= {each.id: alias for each in roles.values() if alias in each.aliases}
    return {role: alias for role, alias in called.items() if not names.is_taken(role, alias)}


def _from_key(reader: FieldReader, node: Node | None, roles: Mapping[str, BaseRole], names: RoleNames) -> Iterable[str]:
    for key, value in reader.pairs(node, CALLED):
        role, text = read_role(reader, key, names), reader.text(value, the("role"))
        if role is None or text is None:
            continue
        if alias := names.alias(role, text):
            yield alias
        elif names.find(text) != role:
            choices = list(roles[role].aliases)
            why = "read.alias.unknown" if choices else "read.alias.none"
            reader.fault(value, Message(why, role=names.title(role), typed=quoted(text), choices=choices))


def _from_cards(reader: FieldReader, cards: Iterable[TypedName], names: RoleNames) -> list[str]:
    """Return the cards' aliases, the last one first. A role's first name counts, and another gets a warning."""
    first: dict[str, tuple[str, str | None]] = {}
    for role, text, node in cards:
        alias = names.alias(role, text)
        earlier, chosen = first.setdefault(role, (text, alias))
        if alias != chosen:
            reader.warn(node, Message("read.alias.two", first=quoted(earlier), second=quoted(text)))
    return [alias for _, alias in reversed(first.values()) if alias]
