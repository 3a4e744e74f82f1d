"""Suggesting a deck: one is drawn by lot, and then cards are swapped until its simulated games are even."""

import random
from collections import Counter
from functools import partial

from narrator.engine.messages import Message, RuleError
from narrator.engine.odds import Suggestion, Wish, Work, part
from narrator.engine.roles import built_in
from narrator.games.village.advice import odds
from narrator.games.village.advice.strategies import Informed
from narrator.games.village.deck import deck_checks
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.model import house_rules
from narrator.games.village.model.basic_types import SPARES
from narrator.games.village.model.powers.readings import Divine, HearTheExecuted
from narrator.games.village.model.roles import HELP_THE_PACK, HELP_THE_VILLAGE, OPTIONAL_ROLES, PLAIN, TEAMS

_GLANCE, _LOOK = 100, 600  # the most games to play with any deck, and the most further games with one that seems even
_TO_QUOTE = 200  # the fewest games behind the shares that are shown
_BUDGET = 40_000  # the most games to simulate, multiplied by the number of players
_SEEMS_EVEN, _EVEN = 0.2, 0.08  # values of `odds.lead`
_MOST_FOR_OTHERS = 0.15  # the share of the wins that may go to other teams than the two sides
_FULL_TABLE = 20  # further players count for less, since the village has no more helpers to add for them
_SWAPS = 3  # after this many swaps, a new deck is drawn


def _drawn(kept: VillageDeck, players: int, chance: random.Random) -> VillageDeck:
    """Draw a deck that has the kept cards, some creatures, some special roles, and plain cards for the rest."""

    def card(kind: str) -> str:
        return built_in(kept.roles, kind).id

    cards, wanted = list(kept.cards), players + len(SPARES) * kept.has_spares
    counted = min(players, _FULL_TABLE) + max(0, players - _FULL_TABLE) / 3
    pack = max(1, round(counted / chance.uniform(3.6, 6))) - sum(kept.roles[each].creature for each in cards)
    reader, *helpers = HELP_THE_VILLAGE
    extras = [reader, *chance.sample(helpers, chance.randint(min(players // 8, len(helpers)), len(helpers)))]
    extras = [*extras[: max(1, players // 3)], *chance.sample(OPTIONAL_ROLES, chance.randint(0, 1 + players // 7))]
    if not house_rules.after_a_tie(kept.rules):
        extras = [kind for kind in extras if not built_in(kept.roles, kind).takes_the_blame]
    needed = [card(role.shown_as or role.kind) for role in kept.present if role.shown_as or role.meets]
    cards += [each for each in needed if cards.count(each) < 1 + kept.roles[each].meets]
    cards += [card(HELP_THE_PACK[0])] * min(pack, wanted - len(cards))
    for each in map(card, extras):
        copies = [each] * (kept.roles[each].copies or (1,))[0]
        cards += copies if each not in cards and len(cards) + len(copies) <= wanted else []
    return kept.with_cards(cards + [card(PLAIN)] * (wanted - len(cards)))


def _is_dull(deck: VillageDeck) -> bool:
    """Check whether a deck has no reader, too few special roles, or a Medium who could learn nothing useful."""
    roles = [deck.roles[card] for card in deck.cards]
    parts = sum(role.kind != PLAIN and not role.creature for role in roles)
    could_seem_one = sum(
        bool(role.creature or (role.turns and not role.is_understudy) or role.reads_as) for role in roles
    )
    hears_in_vain = deck.holding[HearTheExecuted.task] and could_seem_one < 2
    readers = deck.holding[Divine.task] - sum(role.is_understudy for role in roles)
    return not readers or parts < deck.players // 4 or bool(hears_in_vain)


def _flaw(won: Counter[str], allowance: float) -> float:
    """Measure how uneven the wins are, adding any share beyond `allowance` that went to other teams."""
    others = 1 - sum(won[team.id] for team in TEAMS if not team.solo) / won.total()
    return abs(odds.lead(won)) + max(0, others - allowance)


def _is_hopeless(earlier: Counter[str], won: Counter[str]) -> bool:
    """Check whether a deck is probably uneven. There is no need to be sure, since another can be drawn."""
    return odds.is_beyond(earlier + won, _EVEN, errors=1.25)


def suggest(kept: VillageDeck, wish: Wish, chance: random.Random) -> Work[Suggestion]:
    """Return the most even deck that is found. `kept` has the house rules, and the cards that the host insists on."""
    if kept.players > wish.players:
        wanted = len(kept.cards) - kept.players + wish.players
        raise RuleError(Message("suggest.too-many-kept", count=len(kept.cards), players=wish.players, cards=wanted))
    allowance = 1 if any(role.team.solo for role in kept.present) or kept.has_lovers else _MOST_FOR_OTHERS
    budget, spent, swaps = min(_BUDGET // min(wish.players, _FULL_TABLE), 8000), 0, 0
    tried: dict[tuple[str, ...], Counter[str]] = {}
    deck = _drawn(kept, wish.players, chance)
    while spent < budget:
        if (
            deck.players != wish.players
            or deck_checks.faults(deck)
            or (_is_dull(deck) and (tried or spent < budget / 2))
        ):
            refused, deck, spent = deck, _drawn(kept, wish.players, chance), spent + _GLANCE // 5
            yield spent / budget
            continue
        won = tried.setdefault(tuple(sorted(deck.cards)), Counter())
        for games in (_GLANCE, _LOOK):
            if games == _GLANCE or _flaw(won, allowance) < _SEEMS_EVEN:
                playing = odds.wins(deck, Informed, games, chance, partial(_is_hopeless, won))
                more = yield from part(playing, spent / budget, (spent + games) / budget)
                won += more
                spent += more.total()
        if won.total() > _LOOK and _flaw(won, allowance) <= _EVEN:
            break
        swaps, nearby = swaps + 1, list(odds.changes(deck, odds.lead(won) > 0, kept.cards))
        deck = chance.choice(nearby) if nearby and swaps % _SWAPS else _drawn(kept, wish.players, chance)
    if not tried:
        why = [fault.message for fault in deck_checks.faults(refused)[:1]] or [Message("suggest.no-fit")]
        raise RuleError(Message("suggest.none", why=why))
    cards = min(tried, key=lambda cards: _flaw(tried[cards], allowance) + 1 / tried[cards].total() ** 0.5)
    won = tried[cards]
    won += yield from part(odds.wins(kept.with_cards(cards), Informed, _TO_QUOTE - won.total(), chance), 1, 1)
    key = "suggest.even" if abs(odds.lead(won)) < _SEEMS_EVEN else "suggest.uneven"
    return Suggestion(cards, [Message(key, shares=odds.roughly(kept.with_cards(cards), won))])
