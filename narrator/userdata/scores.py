"""Counts of wins by player, role and team, over a list of finished games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from narrator.parsing.player_names import MOST_PLAYERS, seat_names
from narrator.system.reporter import Reporter
from narrator.text import fold
from narrator.userdata import history
from narrator.userdata.history import Summary

_TONIGHT = timedelta(hours=12)  # a span and not a date, because an evening may run past midnight
_UNNAMED = frozenset(seat_names(MOST_PLAYERS))


class Score(NamedTuple):
    name: str
    wins: int
    games: int


def is_tonight(game: Summary) -> bool:
    try:
        return abs(datetime.now() - datetime.fromisoformat(game.played).replace(tzinfo=None)) <= _TONIGHT
    except ValueError:
        return False


def tonight() -> list[Summary]:
    """Return tonight's games, oldest first, without reading any file that was saved earlier."""
    recent = history.newest_first(Reporter(), since=(datetime.now() - _TONIGHT).timestamp())
    return [game for game in recent if is_tonight(game)][::-1]


def _ranked(results: Iterable[tuple[str, bool]]) -> list[Score]:
    """Total the results, sorted by most wins and then fewest games. Names ignore case, and keep their last spelling."""
    wins, games, spelled = Counter[str](), Counter[str](), dict[str, str]()
    for name, won in results:
        spelled[key := name.casefold()] = name
        games[key] += 1
        wins[key] += won
    order = sorted(games, key=lambda key: (-wins[key], games[key], fold(key), key))
    return [Score(spelled[key], wins[key], games[key]) for key in order]


def by_player(games: Sequence[Summary], with_seats: bool = False) -> list[Score]:
    """Rank the players. Unnamed seats count only `with_seats`, since Player 3 is someone else on another evening."""
    finished = ((game.players, game.winners) for game in games if game.winners is not None)
    results = ((player, player in winners) for players, winners in finished for player in players)
    return _ranked(result for result in results if with_seats or result[0] not in _UNNAMED)


def by_role(games: Sequence[Summary]) -> list[Score]:
    """Rank the roles. A game counts once for each player who ended it in that role."""
    return _ranked((role, player in (game.winners or ())) for game in games for player, role, _ in game.parts)


def by_team(games: Sequence[Summary]) -> list[Score]:
    """Rank the teams. A game counts once for each team that had a player, and as a win if any of them won."""

    def results(game: Summary) -> Iterable[tuple[str, bool]]:
        won = {team for player, _, team in game.parts if player in (game.winners or ())}
        return ((team, team in won) for team in {team for _, _, team in game.parts})

    return _ranked(result for game in games for result in results(game))
