"""Commands that print something at once, and the functions that read a role set."""

from collections.abc import Callable

from benchmarks import timing
from benchmarks.inputs import decks
from benchmarks.inputs.files import written
from benchmarks.rows import Row, Target, Trial, Unit
from benchmarks.timing import Run, timed

AT_ONCE = [Target(Unit.IMPORTS, 2, 1.5)]

_LOAD = "import narrator, sys; role_set = narrator.load_role_set(sys.argv[1])"
_WAYS: list[tuple[str, str, Callable[[str, str], Run], str]] = [
    ("`check`", "command line", timing.narrator, "check"),
    ("`script`", "command line", timing.narrator, "script"),
    ("`load_role_set`", "Python API", timing.python, _LOAD),
    ("`get_script`", "Python API", timing.python, f"{_LOAD}; narrator.get_script(role_set)"),
]
# `narrator check`, ended once it has printed its answer. For Village it then goes on to simulate games.
_UNTIL_THE_ANSWER = """
import click, os
from narrator.cli import main
click.echo = lambda *given, err=False, echo=click.echo: (echo(*given, err=err), err or os._exit(0))
main()
"""


def _listing(_: Trial, *arguments: str) -> Run:
    return timing.narrator(*arguments)


def _of_a_set(trial: Trial, way: int, draw: decks.Draw, players: int) -> Run:
    *_, start, first = _WAYS[way]
    return start(first, written(decks.seated(trial.chance, draw, players)))


def _answer_of_check(trial: Trial, players: int) -> Run:
    return timing.python(_UNTIL_THE_ANSWER, "check", written(decks.seated(trial.chance, decks.village, players)))


ROWS = [
    *(
        Row(
            f"`{command}`",
            "command line",
            [timed("English", _listing, command), timed("French", _listing, command, "--language", "fr"), None],
        )
        for command in ("roles", "presets")
    ),
    Row("`--help`", "command line", [timed("all", _listing, "--help"), timed("`play`", _listing, "play", "-h"), None]),
    Row(
        "`check`, Village, to its answer",
        "command line",
        [timed(f"{players} players", _answer_of_check, players) for players in (5, 12, 40)],
        AT_ONCE,
    ),
    *(
        Row(
            f"{feature}, {game}",
            interface,
            [timed(f"{players} players", _of_a_set, way, draw, players) for players in (5, 12, most)],
            AT_ONCE,
        )
        for way, (feature, interface, _, _) in enumerate(_WAYS)
        for game, (draw, most) in decks.GAMES.items()
    ),
]
