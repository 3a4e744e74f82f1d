"""The terminal's picker: how long it takes to open, and its slowest key on each page."""

import time
from collections.abc import Sequence
from functools import partial

from benchmarks import machine
from benchmarks.inputs import decks
from benchmarks.inputs.files import written
from benchmarks.keyboard import Keyboard
from benchmarks.rows import Case, Figure, Row, Trial, Unit
from benchmarks.timing import RESPONSIVE, Run, slowest_of, timed

_UP, _DOWN, _RIGHT, _LEFT, _ENTER, _ESCAPE, _TAB = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b", "\t"
_DRAWN = "──"
_FIRST_LOOK = 1.5  # seconds before the first key
_GAP = 0.04  # the most seconds between two keys
_LINGER = [_DOWN, _UP] * 14  # long enough for the work that follows a change to begin
_TOURS: dict[str, Sequence[str]] = {
    "cards": ["c", _DOWN, _RIGHT, "+", _DOWN, " ", *"we", "+", "-", *"vil", _ENTER, _TAB, _DOWN, _ESCAPE, _ESCAPE, "u"],
    "players": ["p", "-", *"Zoe", _ENTER, " ", _UP, _UP, " ", _RIGHT, "y", _ENTER, _ENTER, *_LINGER],
    "settings": ["t", _RIGHT, *[_DOWN, _RIGHT, _LEFT] * 3, *[_DOWN] * 25, _RIGHT, _RIGHT, _ENTER, _DOWN],
    "the other pages": [
        *("w", _DOWN, _RIGHT, _ESCAPE, "o", " ", _DOWN, _ESCAPE, _ESCAPE, "h", _ESCAPE, "s", _ESCAPE),
        *("m", _DOWN, _DOWN, _ENTER, "g", "g", "l", "u"),
    ],
    "during a suggestion": ["*", *_LINGER, "u", "*", *_LINGER],
    "during the odds": ["?", *_LINGER, *_LINGER, "?"],
}


def _keys(keys: Sequence[str], draw: decks.Draw, players: int, trial: Trial) -> Figure:
    role_set, language = written(decks.seated(trial.chance, draw, players)), trial.chance.choice(decks.LANGUAGES)
    with machine.unrecorded_speaker(), Keyboard("play", role_set, "--language", language, times_keys=True) as keyboard:
        keyboard.wait_for(_DRAWN)
        keyboard.idle(_FIRST_LOOK)
        delays = []
        for key in keys:
            keyboard.idle(trial.chance.uniform(0, _GAP))
            delays.append(keyboard.press(key))
        return slowest_of(delays) | {Unit.MEGABYTES: keyboard.peak_megabytes()}


def _opening(trial: Trial, *arguments: str) -> Run:
    def run() -> Figure:
        started = time.perf_counter()
        with Keyboard(*arguments) as keyboard:
            keyboard.wait_for(_DRAWN if "play" in arguments else "?")
            return {Unit.SECONDS: time.perf_counter() - started, Unit.MEGABYTES: keyboard.peak_megabytes()}

    return run


ROWS = [
    Row("`new`, to its first question", "command line", [timed("any", _opening, "new"), None, None]),
    Row("Opening", "picker", [timed("a bare `play`", _opening, "play", "--silent"), None, None]),
    *(
        Row(
            f"The slowest key, {page}",
            "picker",
            [Case(label, partial(_keys, keys, draw, players)) for label, draw, players in decks.TABLES],
            RESPONSIVE,
        )
        for page, keys in _TOURS.items()
    ),
]
