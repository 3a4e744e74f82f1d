"""Suggesting a deck. Random decks are tried until one has no flaw; if none does, the least flawed one is taken."""

import random
from collections import Counter
from collections.abc import Sequence

from narrator.engine.messages import Message, RuleError
from narrator.engine.odds import Suggestion, Wish, Work, part, percent
from narrator.engine.roles import Rules
from narrator.games.one_night.advice import odds
from narrator.games.one_night.boxes.teams import ANY_DECK, TEAMS
from narrator.games.one_night.deck import deck_checks
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.model.role import HABITS, Aim, Role, Roles, Team
from narrator.games.one_night.model.steps import CENTER_CARDS, Target

_TRIES, _NIGHTS = 600, 200
_MOST_CALLS = 9  # the most calls in a good night, or one for each player if that is more


def _is_idle(role: Role, deck: DeckData) -> bool:
    """Return whether the deck lacks something that this role looks for, serves or depends on."""
    others = [other for other in deck.in_play if other.id != role.id]
    teams = {other.team.id for other in others if other.creature}
    partners = [kind for kind in (role.follows, role.rival, role.greets) if kind]
    watched = [kind for kind in role.watches if kind not in HABITS]
    sides = [team.id for team in (role.senses, role.hostage_of, role.needs, role.runs_with) if team]
    sides += [role.team.id] * (role.team.aim is Aim.SURVIVE and not role.creature)
    return (
        not all(any(other.kind == kind for other in others) for kind in partners)
        or bool(watched and not any(other.answers_to(kind) for other in others for kind in watched))
        or not teams >= set(sides)
        or bool(role.turns_for and not teams & set(role.turns_for))
    )


def _creatures_for(players: int) -> int:
    return 2 if players < 7 else 3 if players < 11 else 4


def _random_cards(
    box: Sequence[Role], kept: Sequence[Role], team: Team, players: int, chance: random.Random
) -> list[Role]:
    """Draw a random deck. It is short if the boxes run out of cards."""
    rest = chance.sample(box, len(box))
    cards, wanted = list(kept), players + CENTER_CARDS
    creatures = [role for role in rest if role.creature and role.team.id == team.id]
    lacking = max(0, _creatures_for(players) - sum(role.creature for role in kept))
    strangers = [role for role in rest if role.team.aim is Aim.SURVIVE and role.team.id != team.id]
    friends = [role for role in rest if not role.creature and role not in strangers]
    partners = [role for role in rest if role.meets and cards.count(role) % 2]
    for role in (*partners[:1], *creatures[:lacking], *friends, *creatures[lacking:], *strangers):
        copies = [role] * (2 if role.meets and role not in cards else 1)
        if len(cards) + len(copies) <= wanted and not (role.meets and role in cards and cards.count(role) % 2 == 0):
            cards += copies
    return cards


def _spies(role: Role) -> bool:
    """Return whether this is a village role that may look at another player's card without moving it."""
    looks = any(
        step.effect.looks and step.targets - {Target.SELF, Target.CENTER} for step in (*role.steps, *role.drawn_steps)
    )
    return looks and role.team.aim is Aim.HUNT and not role.moves


def _flaws(deck: DeckData) -> float:
    """Score how far a deck is from a good one. Zero is best."""
    players, roles = deck.players, [deck.roles[card] for card in deck.cards]
    movers = sum(role.moves_others for role in roles)
    seers = sum(bool(role.watches or role.meets) or any(step.effect.looks for step in role.steps) for role in roles)
    has_a_spy = any(map(_spies, roles))
    loners = sum(role.team.aim not in (Aim.HUNT, Aim.SURVIVE) for role in roles)
    enemies = sum(role.team.aim is Aim.SURVIVE for role in roles)
    return (
        4 * (len(deck_checks.warnings(deck)) + sum(_is_idle(role, deck) for role in deck.present))
        + 4 * (odds.imbalance(deck) is not None)
        + 4 * (movers == 0)
        + max(0, min(2, players // 2) - movers, movers - 1 - players // 3)
        + max(0, 2 - seers, not has_a_spy)
        + max(0, loners - 1 - players // 8)
        + max(0, enemies - max(2, (len(roles) + 1) // 3))
        + max(0, len(deck.calls) - max(_MOST_CALLS, players)) / 2
    )


def suggest(roles: Roles, rules: Rules, wish: Wish, chance: random.Random) -> Work[Suggestion]:
    rules, kept = {**rules, ANY_DECK: False}, [roles[card] for card in wish.kept]
    owned = Counter({role.id: role.in_box for role in roles.values() if role.box in wish.boxes})
    box = [roles[card] for card in (owned - Counter(wish.kept)).elements()]
    own_teams = [role.team for role in kept if role.team.aim is Aim.SURVIVE]
    teams = own_teams[:1] or [team for team in TEAMS if sum(r.creature and r.team is team for r in box) > 1]
    if len(kept) > (wanted := wish.players + CENTER_CARDS):
        raise RuleError(Message("suggest.too-many-kept", count=len(kept), players=wish.players, cards=wanted))
    if len(kept) + len(box) < wanted or not teams:
        key = "suggest.too-few-cards" if teams else "suggest.no-creature"
        raise RuleError(Message(key, count=len(kept) + len(box), players=wish.players, cards=wanted))
    if wish.players > (most := max(role.seats for role in (*kept, *box))):
        bigger = dict.fromkeys(role.box for role in roles.values() if role.seats >= wish.players and not role.title)
        raise RuleError(Message("suggest.too-many-players", most=most, players=wish.players, boxes=list(bigger)))
    found: list[tuple[float, DeckData]] = []
    faults: list[Message] = []
    for number in range(_TRIES):
        yield number / _TRIES / 2
        drawn = _random_cards(box, kept, chance.choice(teams), wish.players, chance)
        deck = DeckData(tuple(role.id for role in drawn), rules, roles)
        if deck.players != wish.players:
            continue
        if not (faults := [fault.message for fault in deck_checks.faults(deck)]):
            found.append((_flaws(deck), deck))
            if not found[-1][0]:
                break
    if not found:
        raise RuleError(Message("suggest.none", why=faults[:1] or [Message("suggest.no-fit")]))
    deck = min(found, key=lambda each: each[0])[1]
    changed, _, _ = yield from part(odds.nights(deck, chance, _NIGHTS, _NIGHTS), 0.5, 1)
    kinds = [team.creatures() for team in deck.enemy_teams]
    merits = [Message("suggest.creature", creatures=kinds, percent=percent(1 - odds.creatures_dealt(deck, 0)))]
    merits += [Message("suggest.changed", percent=percent(round(changed.value * 20) / 20))] * (changed.value > 0.025)
    is_busy = not deck_checks.warnings(deck) and not any(_is_idle(role, deck) for role in deck.present)
    return Suggestion(deck.cards, [*merits, *[Message("suggest.busy")] * is_busy], odds.imbalance(deck))
