"""A game's first state: who holds what, and what each is told."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.engine.roles import Rules
from narrator.games.village.engine import night
from narrator.games.village.model import private_events
from narrator.games.village.model.basic_types import SPARES
from narrator.games.village.model.role import Roles, face
from narrator.games.village.model.state import Village

if TYPE_CHECKING:
    from narrator.games.village.deck.deck import VillageDeck


def begun(roles: Roles, rules: Rules, dealt: Mapping[str, str], spare: Sequence[str], seed: int | None) -> Village:
    """As the first night begins."""
    village = Village(roles, rules, dealt, tuple(spare), seed)
    return night.begun(
        village.after([event for player in dealt for event in private_events.of_the_deal(village, player)])
    )


def fits(deck: "VillageDeck", held: Sequence[str]) -> bool:
    """Whether the players could hold these real cards."""
    return not Counter(held) - deck.faces


def has_a_creature(deck: "VillageDeck", held: Sequence[str]) -> bool:
    return any(deck.roles[card].creature for card in held)


def deal(
    deck: "VillageDeck", players: Sequence[str], chance: random.Random, held: Mapping[str, str] | None = None
) -> Village:
    """Deal at random, or take the real cards that the players hold. A first night with no choice in it is passed."""
    row = [held[player] for player in players] if held else []
    while not has_a_creature(deck, row[: len(players)]):
        row = chance.sample(list(deck.faces.elements()), len(deck.cards))
    row += (deck.faces - Counter(row)).elements()
    village = _laid_out(deck, players, row, chance, chance.getrandbits(32))
    return village if deck.rounds(0) else village.closed()


def as_far_as_known(
    deck: "VillageDeck", players: Sequence[str], held: Mapping[str, str], spare: Sequence[str], seed: int
) -> Village:
    """While a moderator is finding out who holds what. The cards that are not placed yet stand anywhere."""
    rest = (deck.faces - Counter([*held.values(), *spare])).elements()
    row = [held.get(player) or next(rest) for player in players]
    return _laid_out(deck, players, [*row, *spare, *rest], random.Random(seed), seed)


def _laid_out(
    deck: "VillageDeck", players: Sequence[str], faces: Sequence[str], chance: random.Random, seed: int
) -> Village:
    """Real cards show only their faces, so it is drawn which of them is a hidden role, and which has which number."""
    places, cards = (*players, *SPARES), list(faces)
    holders = {role: [place for place, card in zip(places, faces, strict=False) if card == role] for role in deck.faces}
    for role in deck.faces:
        hidden = [card for card in deck.cards if deck.roles[card].shown_as and face(deck.roles, card).id == role]
        for place, card in zip(chance.sample(holders[role], len(hidden)), hidden, strict=True):
            cards[places.index(place)] = card
    numbers: dict[str, int] = {}
    for role in dict.fromkeys(call.role.id for call in deck.calls if call.number):
        numbers |= {place: n for n, place in enumerate(chance.sample(holders[role], len(holders[role])), 1)}
    village = begun(deck.roles, deck.rules, dict(zip(players, cards, strict=False)), cards[len(players) :], seed)
    return replace(village, numbers=numbers)
