"""Dealing the cards, and making a game's first state."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence

from narrator.games.village.deck import night_plan
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.engine import apply, night_phase
from narrator.games.village.model import private_events
from narrator.games.village.model.basic_types import SPARES
from narrator.games.village.model.role import Role
from narrator.games.village.model.roles import TEAMS
from narrator.games.village.model.state import Nightfall, Village
from narrator.games.village.model.table import Table
from narrator.games.village.model.traits import face


def new_table(deck: VillageDeck, players: Sequence[str], cards: Sequence[str]) -> Table[Role]:
    """Return the table at which the players hold the first of these cards, in order. The other cards are spare."""
    dealt, roles = dict(zip(players, cards, strict=False)), deck.roles
    role = {player: roles[card] for player, card in dealt.items()}
    creatures = [player for player in players if role[player].pack]
    return Table(roles, deck.rules, TEAMS[0], dealt, tuple(cards[len(players) :]), role, list(players), creatures)


def begun(table: Table[Role], seed: int | None) -> Village:
    """Return a real game at the start of its first night."""
    events = tuple(event for player in table.dealt for event in private_events.of_the_deal(table, player))
    return apply.start_of_the_night(night_phase.begun(Village(table, Nightfall(table, 0), seed, events=events)))


def fits(deck: VillageDeck, held: Sequence[str]) -> bool:
    """Check whether the deck has all the real cards that the players say they hold."""
    return not Counter(held) - deck.faces


def has_a_creature(deck: VillageDeck, held: Sequence[str]) -> bool:
    """Check whether the players hold a creature. If all the creatures are spare, the cards are dealt again."""
    return any(deck.roles[card].creature for card in held)


def deal(
    deck: VillageDeck, players: Sequence[str], chance: random.Random, held: Mapping[str, str] | None = None
) -> Village:
    """Deal at random, or use the real cards in `held`. If nobody chooses in the first night, start after it."""
    row = [held[player] for player in players] if held else []
    while not has_a_creature(deck, row[: len(players)]):
        row = chance.sample(list(deck.faces.elements()), len(deck.cards))
    row += (deck.faces - Counter(row)).elements()
    village = _laid_out(deck, players, row, chance, chance.getrandbits(32))
    return village if night_plan.rounds(deck, 0) else apply.close(village)


def as_far_as_known(
    deck: VillageDeck, players: Sequence[str], held: Mapping[str, str], spare: Sequence[str], seed: int
) -> Village:
    """Return a provisional game while a moderator learns who holds what. The other cards fill the free seats."""
    rest = (deck.faces - Counter([*held.values(), *spare])).elements()
    row = [held.get(player) or next(rest) for player in players]
    return _laid_out(deck, players, [*row, *spare, *rest], random.Random(seed), seed)


def _laid_out(
    deck: VillageDeck, players: Sequence[str], faces: Sequence[str], chance: random.Random, seed: int
) -> Village:
    """Begin a game with cards that show these faces. Draw which are disguised roles, and the numbers of equal cards."""
    places, cards = (*players, *SPARES), list(faces)
    holders = {role: [place for place, card in zip(places, faces, strict=False) if card == role] for role in deck.faces}
    for role in deck.faces:
        hidden = [card for card in deck.cards if deck.roles[card].shown_as and face(deck.roles, card).id == role]
        for place, card in zip(chance.sample(holders[role], len(hidden)), hidden, strict=True):
            cards[places.index(place)] = card
    numbers: dict[str, int] = {}
    for role in dict.fromkeys(call.role.id for call in night_plan.usual_calls(deck) if call.number):
        numbers |= {place: n for n, place in enumerate(chance.sample(holders[role], len(holders[role])), 1)}
    return begun(new_table(deck, players, cards), seed).but(numbers=numbers)
