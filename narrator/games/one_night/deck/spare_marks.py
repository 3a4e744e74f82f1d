"""The spare marks that a deck needs, and which role uses each.

To give a mark is to exchange it: the old one goes, face down, where the spare one lay. The spares then look the same
whoever has acted, but nobody can tell a used place from a fresh one. So every call that gives a mark has its own.
"""

from collections import Counter

from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.model.role import Role
from narrator.games.one_night.model.steps import Step
from narrator.games.one_night.model.tokens import Token

FIRST = ""  # stands for whichever call is the first to give a mark


def spare_marks(deck: DeckData) -> dict[str, Counter[Token]]:
    """Return the spare marks under `FIRST`, and then those that lie apart for a role that gives the same mark again."""
    center_copiers = sum(deck.roles[card].copies and not deck.roles[card].mimics for card in deck.cards)

    def for_its_players(role: Role, each: Counter[Token]) -> Counter[Token]:
        # One who copies a center card takes the place of its holder, but several can copy the same card.
        players = deck.acting_cards.count(role.id) + max(0, center_copiers - 1)
        return Counter({mark: count * players for mark, count in each.items()})

    spares = {FIRST: Counter[Token]()}
    as_any_role = Counter[Token]()
    for role in deck.present:
        spares[FIRST] |= _given(role.pack_steps)
        as_any_role |= (each := _given(role.steps))
        stands_in = any(step.if_alone for step in role.steps) and not role.title  # it acts only if the other did not
        if each & spares[FIRST] and not stands_in:
            spares[role.id] = for_its_players(role, each)
        else:
            spares[FIRST] |= for_its_players(role, each)
    spares |= {role.id: for_its_players(role, as_any_role) for role in deck.present if role.mimics}
    return {user: marks for user, marks in spares.items() if marks}


def _given(steps: tuple[Step, ...]) -> Counter[Token]:
    """Count the most marks that these steps can give."""
    return Counter(step.effect.mark for step in steps if step.effect.mark for _ in step.forms[0])
