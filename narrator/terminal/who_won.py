"""After a vote that nobody is refereeing: the table says who won, or asks for the referee, or goes on."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from narrator.terminal import narration, screen
from narrator.terminal.keyboard import ENTER
from narrator.terminal.screen import ALERT, BLANK, BOLD, DIM, ENTER_KEY, MARKED, Screen, key
from narrator.terminal.stage import Stage

_REFEREE, _AGAIN, _NOBODY = "f", "a", "0"


class Then(Enum):
    LOBBY = auto()
    AGAIN = auto()  # the same set, at once
    REFEREE = auto()


class Word(NamedTuple):
    winners: Sequence[str] | None  # None if the table did not say
    then: Then


def winners_in(line: str, players: Sequence[str]) -> list[str] | None:
    """`1 3 4`, or `134` where no seat has that number; `0` for nobody. None if it is not that."""
    seats = {str(seat): player for seat, player in enumerate(players, 1)}
    if (words := line.replace(",", " ").split()) == [_NOBODY]:
        return []
    longest_first = "|".join(sorted(seats, key=len, reverse=True))
    named = [seat for word in words for seat in re.findall(rf"{longest_first}|.", word)]
    return [seats[seat] for seat in seats if seat in named] if named and set(named) <= set(seats) else None


def ask(stage: Stage, players: Sequence[str]) -> Word:
    """Whatever is being said goes on meanwhile."""
    line = ""
    keys = stage.keys(lambda: _draw(stage, players, line), pausable=False)
    while True:
        pressed, winners = next(keys), winners_in(line, players)
        if pressed == _REFEREE:
            return Word(None, Then.REFEREE)
        if pressed in (ENTER, _AGAIN) and (winners is not None or not line.strip()):
            return Word(winners, Then.LOBBY if pressed == ENTER else Then.AGAIN)
        if pressed in ("\x7f", "\b"):
            line = line[:-1]
        elif re.fullmatch("[0-9, ]", pressed) and len(line) < 60:
            line += pressed


def _draw(stage: Stage, players: Sequence[str], line: str) -> Screen:
    words, winners = stage.words, winners_in(line, players)
    seats = [(f" {seat} {player} ", MARKED * (player in (winners or ()))) for seat, player in enumerate(players, 1)]
    if winners is not None:
        reading = screen.text(words.text("verdict.the-winners", players=winners))
    elif line.strip():
        reading = screen.text(words.text("screen.not-a-seat", count=len(players)), ALERT)
    else:
        reading = screen.text(words.text("screen.who-won-how"), DIM)
    rows = (
        screen.text("", height=3) if stage.player.finished else narration.spoken(stage),
        BLANK,
        *screen.columns(seats, max(5, (len(seats) + 2) // 3)),
        BLANK,
        screen.text(f"{words.text('screen.who-won')} {line}_", BOLD),
        reading,
        BLANK,
        screen.text(words.text("screen.another-round", key=_AGAIN), DIM),
    )
    enter = key(ENTER_KEY, "confirm") if line.strip() else key(ENTER_KEY, "skip")
    keys = enter, key(_REFEREE, "full-referee"), key(_AGAIN, "another-round")
    return Screen(narration.title(stage, words.text("screen.who-won")), rows, keys)
