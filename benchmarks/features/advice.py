"""The odds of a deck, and a suggested one."""

from benchmarks import timing
from benchmarks.inputs import decks
from benchmarks.inputs.files import written
from benchmarks.rows import Row, Target, Trial, Unit
from benchmarks.timing import Run, timed
from tests.oracles.plain_roles import BOXES

_TARGETS = [Target(Unit.IMPORTS, 20, 8)]
_MOST_PLAYERS = 20  # within the target


def _seed(trial: Trial) -> str:
    return f"--seed={trial.chance.randrange(10**6)}"


def _odds(trial: Trial, players: int, draw: decks.Draw) -> Run:
    return timing.narrator("odds", written(draw(trial.chance, players)), _seed(trial))


def _suggest(trial: Trial, players: int, *options: str) -> Run:
    return timing.narrator("suggest", f"--players={players}", _seed(trial), *options)


def _suggest_in_vain(trial: Trial, players: int) -> Run:
    """Keep so many werewolves that no deck is even, and the search runs to its end."""
    return _suggest(trial, players, "--game=village", f"--keep={(players - 1) // 2} werewolves")


ROWS = [
    Row(
        feature,
        "command line",
        [timed(f"{n} players", draw, n, *more, has_target=n <= _MOST_PLAYERS) if n else None for n in sizes],
        _TARGETS,
    )
    for feature, sizes, draw, *more in (
        ("`odds`, One Night", (5, 20, 30), _odds, decks.one_night),
        ("`odds`, Village", (7, 20, 40), _odds, decks.village),
        ("`suggest`, One Night", (5, 12, None), _suggest, f"--boxes={','.join(BOXES)}"),  # the boxes seat 12
        ("`suggest`, Village", (7, 20, 40), _suggest, "--game=village"),
        ("`suggest`, Village with no even deck", (7, 20, 40), _suggest_in_vain),
    )
]
