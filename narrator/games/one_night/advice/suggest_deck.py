"""Suggesting a deck. Many decks are drawn from a theme of one or two boxes, and one of the best is taken."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from narrator.engine.messages import Message, RuleError
from narrator.engine.odds import Suggestion, Wish, Work, part, percent
from narrator.engine.roles import Rules
from narrator.games.one_night.advice import odds
from narrator.games.one_night.advice.company import Company
from narrator.games.one_night.boxes.teams import ANY_DECK, TEAMS
from narrator.games.one_night.deck import deck_checks
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.model.role import Aim, Role, Roles, Team
from narrator.games.one_night.model.steps import CENTER_CARDS, Target

_THEMES, _TRIES, _NIGHTS = 5, 80, 200  # the most themes to try, the most decks for each, and the nights to simulate
_SHORTLIST = 10  # the suggestion is drawn from this many of the best decks, so that it varies
_MOST_CALLS = 9  # the most calls in a good night, or one for each player if that is more


class _Flaws(NamedTuple):
    """How far a deck is from a good one. Zeros are best."""

    serious: int  # what spoils a game, such as an idle role
    slight: float  # what is a matter of taste, such as a long night


_GOOD_ENOUGH = _Flaws(0, 1)


def _creatures_for(players: int) -> int:
    return 2 if players < 7 else 3 if players < 11 else 4


def _teams(box: Sequence[Role], kept: Sequence[Role]) -> list[Team]:
    """Return the teams that could be the village's enemy."""
    own = [role.team for role in kept if role.team.aim is Aim.SURVIVE]
    return own[:1] or [team for team in TEAMS if sum(role.creature and role.team is team for role in box) > 1]


def _why_not(box: Sequence[Role], kept: Sequence[Role], players: int, roles: Roles) -> Message | None:
    """Say why no deck can be made by adding cards from `box` to the kept ones, if that is plain without trying."""
    wanted, count = players + CENTER_CARDS, len(kept) + len(box)
    if len(kept) > wanted:
        return Message("suggest.too-many-kept", count=len(kept), players=players, cards=wanted)
    if not _teams(box, kept):
        return Message("suggest.no-creature", count=count, players=players, cards=wanted)
    if count < wanted:
        return Message("suggest.too-few-cards", count=count, players=players, cards=wanted)
    if players > (most := max(role.seats for role in (*kept, *box))):
        bigger = list(dict.fromkeys(role.box for role in roles.values() if role.seats >= players and not role.title))
        titles = [Message(f"box.{name}") for name in bigger]
        return Message("suggest.too-many-players", most=most, players=players, boxes=bigger, titles=titles)
    return None


def _themes(box: Sequence[Role], kept: Sequence[Role], chance: random.Random) -> list[list[Role]]:
    """Return the cards of each single box and each pair of boxes, in a random order. Kept cards' boxes are in all."""
    boxes = list(dict.fromkeys(role.box for role in box))
    given = {role.box for role in kept}.intersection(boxes)
    others = [name for name in boxes if name not in given]
    themes = [{*given, *more} for count in range(max(2 - len(given), 0) + 1) for more in combinations(others, count)]
    return [[role for role in box if role.box in theme] for theme in chance.sample(themes, len(themes))]


def _random_cards(
    box: Sequence[Role], kept: Sequence[Role], company: Company, players: int, chance: random.Random
) -> tuple[str, ...]:
    """Draw a deck in which each card brings the partners that it needs. It is short if the boxes run out of cards."""
    team, rest = chance.choice(_teams(box, kept)), chance.sample(box, len(box))
    creatures = [role.id for role in rest if role.creature and role.team.id == team.id]
    strangers = [role.id for role in rest if role.team.aim is Aim.SURVIVE and role.team.id != team.id]
    friends = [role.id for role in rest if not role.creature and role.id not in strangers]
    lacking = max(0, _creatures_for(players) - sum(role.creature for role in kept))
    cards, wanted = [role.id for role in kept], players + CENTER_CARDS
    spare = [*creatures[:lacking], *friends, *creatures[lacking:], *strangers]
    cards += (spare.pop(0) for _ in creatures[: min(lacking, wanted - len(cards))])
    drawn: list[str] = []
    while len(cards) < wanted:
        grown = company.completed([*cards, *drawn], spare)
        if len(grown) <= wanted or not drawn:
            for partner in grown[len(cards) + len(drawn) : wanted]:
                spare.remove(partner)
            cards = grown[:wanted]
        if not spare:
            break
        drawn = [spare.pop(0)]
    return tuple(cards)


def _spies(role: Role) -> bool:
    """Return whether this is a village role that may look at another player's card without moving it."""
    looks = any(
        step.effect.looks and step.targets - {Target.SELF, Target.CENTER} for step in (*role.steps, *role.drawn_steps)
    )
    return looks and role.team.aim is Aim.HUNT and not role.moves


def _flaws(deck: DeckData, company: Company) -> _Flaws:
    players, roles = deck.players, [deck.roles[card] for card in deck.cards]
    movers = sum(role.moves_others for role in roles)
    seers = sum(bool(role.watches or role.meets) or any(step.effect.looks for step in role.steps) for role in roles)
    has_a_spy = any(map(_spies, roles))
    loners = sum(role.team.aim not in (Aim.HUNT, Aim.SURVIVE) for role in roles)
    enemies = sum(role.team.aim is Aim.SURVIVE for role in roles)
    parts = [(role.steps, role.power) for role in deck.present if not role.creature and (role.steps or role.power)]
    is_lopsided, enemy_teams = odds.imbalance(deck) is not None, {role.team.id for role in roles if role.creature}
    return _Flaws(
        len(deck_checks.warnings(deck)) + company.idle(deck.cards) + is_lopsided + (not movers) + len(enemy_teams) - 1,
        max(0, min(2, players // 2) - movers, movers - 1 - players // 3)
        + max(0, 2 - seers, 2 * (not has_a_spy))
        + (len(parts) - len(set(parts)))  # roles that do the same under two names
        + (not company.has_a_bond(deck.cards)) / 2
        + max(0, loners - 1 - players // 8)
        + max(0, enemies - max(2, (len(roles) + 1) // 3))
        + max(0, len(deck.calls) - max(_MOST_CALLS, players)) / 2,
    )


def _search(
    box: Sequence[Role], kept: DeckData, company: Company, players: int, chance: random.Random
) -> Work[DeckData]:
    """Try one theme after another until there are enough good decks. Mix all the boxes only if no theme will do."""
    roles, rules, held = kept.roles, kept.rules, [kept.roles[card] for card in kept.cards]
    themes = [theme for theme in _themes(box, held, chance) if not _why_not(theme, held, players, roles)]
    found: dict[DeckData, _Flaws] = {}
    tried: set[tuple[str, ...]] = set()
    faults: list[Message] = []
    for number, theme in enumerate([*themes[:_THEMES], box]):
        if number == len(themes[:_THEMES]) and any(not flaws.serious for flaws in found.values()):
            break
        for attempt in range(_TRIES):
            yield (number + attempt / _TRIES) / (_THEMES + 1)
            cards = tuple(sorted(_random_cards(theme, held, company, players, chance)))
            if cards in tried or (deck := DeckData(cards, rules, roles)).players != players:
                continue
            tried.add(cards)
            if not (faults := [fault.message for fault in deck_checks.faults(deck)]):
                found[deck] = _flaws(deck, company)
        if sum(flaws <= _GOOD_ENOUGH for flaws in found.values()) >= _SHORTLIST:
            break
    if not found:
        raise RuleError(Message("suggest.none", why=faults[:1] or [Message("suggest.no-fit")]))
    best = sorted(found, key=found.__getitem__)[:_SHORTLIST]
    return chance.choice([deck for deck in best if found[deck].serious == found[best[0]].serious])


def suggest(roles: Roles, rules: Rules, wish: Wish, chance: random.Random) -> Work[Suggestion]:
    kept = DeckData(tuple(wish.kept), {**rules, ANY_DECK: False}, roles)
    owned = Counter({role.id: role.in_box for role in roles.values() if role.box in wish.boxes})
    box, held = [roles[card] for card in (owned - Counter(wish.kept)).elements()], [roles[card] for card in wish.kept]
    if why := _why_not(box, held, wish.players, roles):
        raise RuleError(why)
    company = Company((*held, *box))
    deck = yield from part(_search(box, kept, company, wish.players, chance), 0, 0.5)
    changed, _, _ = yield from part(odds.nights(deck, chance, _NIGHTS, _NIGHTS), 0.5, 1)
    kinds = [team.creatures() for team in deck.enemy_teams]
    merits = [Message("suggest.creature", creatures=kinds, percent=percent(1 - odds.creatures_dealt(deck, 0)))]
    merits += [Message("suggest.changed", percent=percent(round(changed.value * 20) / 20))] * (changed.value > 0.025)
    is_busy = not deck_checks.warnings(deck) and not company.idle(deck.cards)
    return Suggestion(deck.cards, [*merits, *[Message("suggest.busy")] * is_busy], odds.imbalance(deck))
