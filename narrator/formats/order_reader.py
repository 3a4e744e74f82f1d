"""Reading `order`, a table's own wake order, in a role set or a record."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from narrator.engine.messages import Message
from narrator.engine.roles import R, anchors_of
from narrator.engine.wake_order import ORDER
from narrator.games.base import Deck, Game
from narrator.parsing.fields import FieldReader, spelling, spellings
from narrator.parsing.role_names import RoleNames, read_role
from narrator.parsing.yaml_tree import Node
from narrator.text import quoted


def read_order(
    reader: FieldReader, node: Node | None, game: Game[R], roles: Mapping[str, R], names: RoleNames
) -> tuple[Mapping[str, R], list[str]]:
    """Return the roles with the ranks that `order` gives them, and the ids of those that it names.

    Whether the rules can play the order depends on the cards, so the deck checks that.
    """
    if not (items := reader.items(node, ORDER)):
        return roles, []
    movable = {spelling(game.call_name(role)): role.id for role in roles.values() if role.wakes}
    every_call = spellings(game.pause_keys(roles))
    order: list[str] = []
    for item in items:
        typed = str(item.value)
        role = movable.get(spelling(typed))
        if not role and spelling(typed) in every_call and not names.exactly(typed):
            reader.fault(item, Message("order.fixed", typed=quoted(typed)))
        elif not (role := role or read_role(reader, item, names)):
            continue
        elif not roles[role].wakes:
            reader.fault(item, Message("order.no-call", typed=quoted(typed)))
        elif role in order:
            reader.fault(item, Message("read.twice", typed=quoted(typed)))
        else:
            order.append(role)
    return _ranked(game, roles, order), order


def _ranked(game: Game[R], roles: Mapping[str, R], order: Sequence[str], idle: Sequence[str] = ()) -> dict[str, R]:
    """Give the roles their ranks in this order, and take those of the `idle` ones away.

    A house role that the order does not name goes along with the role that it is called beside.
    """
    ranks, ranked = {role: rank for rank, role in enumerate(order, 1)}, dict(roles)
    for role in roles:
        chain = (role, *anchors_of(roles, role))
        if any(each in ranks or each in idle for each in chain):
            rank = next(filter(None, map(ranks.get, chain)), 0)
            ranked[role] = game.ranked(replace(roles[role], is_carried=bool(rank) and role not in ranks), rank)
    return ranked


def without_idle_calls(
    reader: FieldReader, node: Node, game: Game[Any], deck: Deck, order: Sequence[str]
) -> tuple[Deck, list[str]]:
    """Return the deck and its order without the calls that it never makes, and warn of those.

    A referee allows for more calls than are heard, such as an extra center card's, and must not give them a place.
    """
    called = [role.id for role in deck.called()]
    if idle := [role for role in order if role not in called]:
        reader.warn(node, Message("order.idle", calls=idle))
        order = [role for role in order if role in called]
        deck = game.deck(deck.cards, deck.rules, _ranked(game, deck.all_roles, order, idle), deck.extras())
    return deck, list(order)
