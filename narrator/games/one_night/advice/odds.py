"""A deck's odds: exact chances for the deal, and estimates from nights that the engine plays at random."""

import random
from math import comb, sqrt
from statistics import fmean

from narrator.engine.messages import Message
from narrator.engine.odds import Chart, Odds, Share, Work, percent
from narrator.engine.state import Answer
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.engine.roles_at_dawn import RolesAtDawn
from narrator.games.one_night.model.role import Aim, Role, Team

FEWEST_NIGHTS, MOST_NIGHTS = 300, 2500
_SEATS = 15_000  # the most nights multiplied by the players, since a larger table's nights are longer
_BATCH = 50
_TARGET_ERROR = 0.008
_NIGHTS_PER_DRAW = 2  # they share one draw, since drawing is slow. With more, the precision would take more nights
# The events, other than seeing a card, from which a player learns something.
_INFORMATIVE_EVENTS = ("pack", "meet", "thumbs", "signs", "tapped", "gathering", "read")
_MOST_WITHOUT_CREATURE = 0.25  # a deck is lopsided if more than this share of deals give no player a creature


def creatures_dealt(deck: DeckData, count: int) -> float:
    """Return the exact chance that the players are dealt exactly `count` creatures."""
    return _dealt(deck, sum(deck.roles[card].creature for card in deck.cards), count)


def _dealt(deck: DeckData, among: int, count: int) -> float:
    cards = len(deck.cards)
    return comb(among, count) * comb(cards - among, deck.players - count) / comb(cards, deck.players)


def _side(role: Role, team: Team) -> str:
    """Return a key for a player's side. A copier starts on the default team, and each solo role is its own side."""
    return {Aim.OWN: role.id, Aim.NONE: TEAMS[0].id}.get(team.aim, team.id)


def _night(deck: DeckData, players: list[str], chance: random.Random) -> tuple[float, float]:
    """Play one random night. Return the shares of the players who change team and who learn something."""
    game = deck.start(players, chance)
    night = game.night
    while decision := night.decision:
        night, _ = night.apply(Answer(decision.player, decision.name, chance.choice(decision.options)))
    dawn = RolesAtDawn(night.roles, game._replace(night=night).dawn(), {p: p for p in players}).at_dawn
    dealt = {player: night.roles[night.faces[player]] for player in players}
    changed = sum(_side(dawn[p].role, dawn[p].team) != _side(role, role.team) for p, role in dealt.items())
    shown = {player for event in night.events if event.kind in _INFORMATIVE_EVENTS for player in event.audience or ()}
    return changed / len(players), len(shown | set(night.sights)) / len(players)


def nights(deck: DeckData, chance: random.Random, fewest: int, most: int) -> Work[tuple[Share, Share, int]]:
    """Play nights in batches, from `fewest` until both shares are precise enough or `most` have been played."""
    players, drawn = [f"P{seat}" for seat in range(deck.players)], deck
    played: list[tuple[float, float]] = []
    wanted = fewest
    while True:
        while len(played) < wanted:
            drawn = drawn if len(played) % _NIGHTS_PER_DRAW else deck.drawing(chance.getrandbits(32))
            played.append(_night(drawn, players, chance))
            yield len(played) / (wanted + _BATCH)
        changed, learned = (
            Share(Message(key), fmean(shares), _error(shares, _NIGHTS_PER_DRAW if deck.possible_draws else 1))
            for key, shares in zip(("odds.changed", "odds.learned"), zip(*played, strict=True), strict=True)
        )
        if len(played) >= most or max(changed.error, learned.error) <= _TARGET_ERROR:
            return changed, learned, len(played)
        wanted += _BATCH


def _error(shares: tuple[float, ...], alike: int) -> float:
    """Return the standard error of the mean. Nights that share a draw are not independent, so they count as one."""
    runs = [fmean(shares[at : at + alike]) for at in range(0, len(shares), alike)]
    mean = fmean(runs)
    return sqrt(fmean([(run - mean) ** 2 for run in runs]) / len(runs))


def odds(deck: DeckData, chance: random.Random) -> Work[Odds]:
    most = min(MOST_NIGHTS, _SEATS // deck.players // _BATCH * _BATCH)
    changed, learned, games = yield from nights(deck, chance, FEWEST_NIGHTS, most)
    none, lone = creatures_dealt(deck, 0), creatures_dealt(deck, 1)
    kinds = [team.creatures() for team in deck.enemy_teams]
    deal = (
        Share(Message("odds.no-creature", creatures=kinds), none),
        Share(Message("odds.lone", creatures=kinds), lone),
    )
    charts = (Chart(Message("odds.deal"), deal), Chart(Message("odds.nights", games=games), (changed, learned)))
    data = {"no_creature": none, "lone_creature": lone, "changed_team": changed.value, "learned": learned.value}
    errors = {"changed_team": changed.error, "learned": learned.error}
    return Odds(charts, [Message("odds.no-win-rate")], {**data, "games": games, "standard_error": errors})


def imbalance(deck: DeckData) -> Message | None:
    """If the deck is lopsided, say how, and suggest a change of one card. Otherwise return None."""
    roles = [deck.roles[card] for card in deck.cards]
    creatures, others = [role for role in roles if role.creature], [role for role in roles if not role.creature]
    if not creatures:
        return None
    team = max((role.team for role in creatures), key=[role.team for role in roles].count)
    if others and (none := creatures_dealt(deck, 0)) > _MOST_WITHOUT_CREATURE:
        idlest = min(reversed(others), key=lambda role: (role.wakes, bool(role.lessons)))
        return Message("odds.too-few", percent=percent(none), creature=team.creatures(), out=idlest.name)
    theirs = [role for role in roles if role.team is team]
    most = sum(_dealt(deck, len(theirs), count) for count in range(deck.players // 2 + 1, deck.players + 1))
    if most > 0.5:
        return Message("odds.too-many", percent=percent(most), out=theirs[-1].name, team=team.name)
    return None
