"""Each side's share of simulated games, and the change that would even a deck out."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import inf, sqrt

from narrator.engine.messages import Message, RoleName
from narrator.engine.odds import Chart, Odds, Share, Work, part, percent
from narrator.engine.roles import built_in
from narrator.games.village.advice.simulator import Simulator
from narrator.games.village.advice.strategies import ByLot, Informed
from narrator.games.village.deck import deck_checks
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.model.roles import ENDINGS, HELP_THE_PACK, HELP_THE_VILLAGE, NO_TEAM, PLAIN, TEAMS
from narrator.games.village.model.traits import Team

GAMES, _FEWEST_GAMES = 2500, 1000  # with these, no share's standard error is over 0.01, or over 0.016
_SEATS = 20_000  # between those limits: the games multiplied by the players, since a larger table's games are longer
STRATEGIES = {"random": ByLot, "informed": Informed}
_ROUGH_GAMES, _GAMES_TO_QUOTE = 300, 100  # the most for a deck in `imbalance`, and the fewest if its shares are shown
_BATCH, _FEWEST_TO_TELL = 10, 20
_SURE = 2.5  # standard errors
_LOPSIDED, _FAIR = 0.5, 0.4  # values of `lead`
_NOISE = 0.1  # a swap that seems to add no more than this to the `lead` may really lessen it
_TRIES, _MOST_SWAPS = 4, 3
_SIDES = tuple(team for team in TEAMS if not team.solo)


def wins(
    deck: VillageDeck,
    strategy: type[ByLot],
    games: int,
    chance: random.Random,
    is_enough: Callable[[Counter[str]], bool] = lambda won: False,
) -> Work[Counter[str]]:
    """Simulate games, and count the wins of each team by its id. Stop early if the count so far `is_enough`."""
    won, simulator = Counter[str](), Simulator(deck, strategy, chance)
    for number in range(games):
        won[simulator.play(simulator.deal()).id] += 1
        yield number / games
        if (number + 1) % _BATCH == 0 and is_enough(won):
            break
    return won


def lead(won: Counter[str]) -> float:
    """Return the village's lead over the pack, from -1 to 1, counting only the games that one of them won."""
    ours, theirs = (won[team.id] for team in _SIDES)
    return (ours - theirs) / max(1, ours + theirs)


def is_beyond(won: Counter[str], limit: float, errors: float = _SURE) -> bool:
    """Check whether one side's `lead` is larger than a limit, by at least this many standard errors."""
    return abs(lead(won)) > limit + errors * _error(won, limit)


def _is_within(won: Counter[str], limit: float) -> bool:
    return abs(lead(won)) < limit - _SURE * _error(won, limit)


def _error(won: Counter[str], true_lead: float) -> float:
    """Return the standard error of the `lead` of these games. It is infinite if they are too few to go by."""
    games = sum(won[team.id] for team in _SIDES)
    return sqrt((1 - true_lead**2) / games) if games >= _FEWEST_TO_TELL else inf


def _teams(deck: VillageDeck, won: Counter[str]) -> list[Team]:
    """Return the teams to report on: the two sides, the endings that the cards allow, and any other that occurred."""
    return list(dict.fromkeys((*_SIDES, *deck.endings, *(team for team in ENDINGS if won[team.id]))))


def odds(deck: VillageDeck, chance: random.Random) -> Work[Odds]:
    charts, shares, errors = [], {}, {}
    games = min(GAMES, max(_FEWEST_GAMES, round(_SEATS // deck.players, -2)))
    for (name, strategy), progress in zip(STRATEGIES.items(), ((0, 0.3), (0.3, 1)), strict=True):
        won = yield from part(wins(deck, strategy, games, chance), *progress)
        teams = _teams(deck, won)
        found = {team.id: Share.of(team.name, won[team.id], games) for team in teams}
        shown = [share for team, share in zip(teams, found.values(), strict=True) if share.value or team in _SIDES]
        charts.append(Chart(Message(f"odds.{name}"), [s._replace(error=s.error or 1 / games) for s in shown]))
        shares[name] = {team: share.value for team, share in found.items()}
        errors[name] = {team: share.error for team, share in found.items()}
    data = {"wins": shares, "games": games, "standard_error": errors}
    notes = [Message("odds.a-model", games=games)]
    if unknown := [role.name for role in deck.present if role.by_hand or not role.kind]:
        notes.append(Message("odds.house-powers", roles=unknown))
    return Odds(charts, notes, data)


def changes(deck: VillageDeck, village_leads: bool, kept: Sequence[str] = ()) -> Iterator[VillageDeck]:
    """Yield the playable decks that differ by one card in a way that should help the side that is behind."""
    plain, free = built_in(deck.roles, PLAIN).id, Counter(deck.cards) - Counter(kept)
    wanted = [built_in(deck.roles, kind) for kind in (HELP_THE_PACK if village_leads else HELP_THE_VILLAGE)]
    strong = [
        role.id for role in deck.present if bool(role.pack or role.team.plain) != village_leads and role.id != plain
    ]
    swaps = [(plain, role.id) for role in wanted if role.pack or role.id not in deck.cards]
    swaps = (
        [*swaps, *((card, plain) for card in strong)]
        if village_leads
        else [*((card, plain) for card in strong), *swaps]
    )
    swaps += [(card, wanted[0].id) for card in strong if plain not in free]
    for out, new in (swap for swap in swaps if swap[0] in free):
        cards = list(deck.cards)
        cards[cards.index(out)] = new
        if (changed := deck.with_cards(cards)).players == deck.players and not deck_checks.faults(changed):
            yield changed


def _rough(deck: VillageDeck, is_enough: Callable[[Counter[str]], bool]) -> Work[Counter[str]]:
    """Simulate a few games. The seed is fixed, so that a deck always gets the same warning."""
    return wins(deck, Informed, _ROUGH_GAMES, random.Random(0), is_enough)


def _settles_the_warning(won: Counter[str]) -> bool:
    return _is_within(won, _LOPSIDED) or (won.total() >= _GAMES_TO_QUOTE and is_beyond(won, _LOPSIDED))


def _settles_a_swap(won: Counter[str]) -> bool:
    return won.total() >= _GAMES_TO_QUOTE or _is_within(won, _LOPSIDED) or is_beyond(won, _LOPSIDED)


def _best_swap(deck: VillageDeck, now: float) -> Work[tuple[float, VillageDeck] | None]:
    """Return the first swap that makes the deck fair, or else the best, with its lead. Prefer earlier swaps."""
    tried = []
    for number, changed in enumerate(islice(changes(deck, now > 0), _TRIES)):
        then = lead((yield from part(_rough(changed, _settles_a_swap), number / _TRIES, (number + 1) / _TRIES)))
        tried.append((abs(then) + 0.03 * number, then, changed))
        if abs(then) <= _FAIR:
            break
    helpful = [each for each in tried if abs(each[1]) <= abs(now) + _NOISE]
    return min(helpful, key=lambda each: each[0])[1:] if helpful else None


def _extra_cards(deck: VillageDeck, other: VillageDeck) -> list[Message]:
    """Name the cards that one deck has and the other lacks."""
    more = (Counter(deck.cards) - Counter(other.cards)).items()
    return [Message("odds.cards" if n > 1 else "odds.one-card", role=RoleName(card), count=n) for card, n in more]


def imbalance(deck: VillageDeck) -> Work[Message | None]:
    """Return a warning with advice if one side wins far more often than the other, and otherwise None."""
    won = yield from part(_rough(deck, _settles_the_warning), 0, 0.1)
    if abs(now := lead(won)) <= _LOPSIDED:
        return None
    better = deck
    for step in range(_MOST_SWAPS):
        best = yield from part(_best_swap(better, now), 0.1 + 0.3 * step, 0.4 + 0.3 * step)
        now, better = best or (now, better)
        if best is None or abs(now) <= _LOPSIDED:
            break
    out = _extra_cards(deck, better)
    advice = Message("odds.swaps", out=out, new=_extra_cards(better, deck)) if out else Message("odds.no-swap")
    return Message("odds.lopsided", shares=roughly(deck, won), advice=advice)


def roughly(deck: VillageDeck, won: Counter[str]) -> list[Message]:
    """Describe the shares to the nearest 5%, but never as 0% or 100%. Leave out a minor team that rounds to 0."""
    twentieths = {team: round(20 * won[team.id] / won.total()) for team in _teams(deck, won)}
    shown = ((team, min(19, max(1, n))) for team, n in twentieths.items() if n or team in _SIDES)
    keys = {NO_TEAM: "suggest.wins-nobody"}
    return [Message(keys.get(team, "suggest.wins"), team=team.name, percent=percent(n / 20)) for team, n in shown]
