"""Judging records: a night that was told, one that must be worked out backwards, and a game of Village."""

import time
from collections.abc import Callable
from contextlib import suppress

import narrator
from benchmarks import timing
from benchmarks.features.reading import AT_ONCE
from benchmarks.inputs import decks, played_games
from benchmarks.inputs.files import Data, written
from benchmarks.rows import Row, Target, Trial, Unit
from benchmarks.timing import Run, timed
from tests.oracles.random_games import RandomGame

_SIFTED = 10  # games, of which the hardest is one input. Most take no search at all.


def _game(trial: Trial, players: int) -> RandomGame:
    return RandomGame(trial.chance.getrandbits(32), seats=players)


def _told(trial: Trial, players: int) -> Run:
    return timing.narrator("judge", written(_game(trial, players).full()))


def _told_from_python(trial: Trial, players: int) -> Run:
    return timing.python("import narrator, sys; narrator.judge(sys.argv[1])", written(_game(trial, players).full()))


def _village(trial: Trial, players: int) -> Run:
    return timing.narrator("judge", str(played_games.village(trial.chance, decks.names(trial.chance, players), 0)))


def _half_told(game: RandomGame) -> Data:
    record: Data = game.backwards("deck") | {"aliens": game.night.made_aliens(), "untold": game.players[::2]}
    return record | {"night": {player: game.night.written[player] for player in game.players[1::2]}}


def _effort(record: Data) -> float:
    started = time.process_time()
    with suppress(narrator.InputError):  # a request for more information
        narrator.judge(record)
    return time.process_time() - started


def _backwards(trial: Trial, players: int, tell: Callable[[RandomGame], Data]) -> Run:
    hardest = max((tell(_game(trial, players)) for _ in range(_SIFTED)), key=_effort)
    return timing.narrator("judge", written(hardest), may_refuse=True)


_TELLINGS: dict[str, Callable[[RandomGame], Data]] = {
    "with the deck": lambda game: game.backwards("deck"),
    "with no deck": RandomGame.backwards,
    "half told": _half_told,
}

ROWS = [
    *(
        Row(feature, interface, [timed(f"{players} players", draw, players) for players in (5, 12, most)], AT_ONCE)
        for feature, interface, draw, most in (
            ("`judge` a told night", "command line", _told, 30),
            ("`judge` a told night", "Python API", _told_from_python, 30),
            ("`judge` a game of Village", "command line", _village, 40),
        )
    ),
    *(
        Row(
            f"`judge` backwards, {way}",
            "command line",
            [*(timed(f"{players} players", _backwards, players, tell) for players in (5, 10)), None],
            [Target(Unit.IMPORTS, 12)],
        )
        for way, tell in _TELLINGS.items()
    ),
]
