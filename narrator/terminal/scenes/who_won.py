"""The "Who won?" screen, after a vote with no referee. The host types the winners, calls the referee, or skips."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from narrator.engine.messages import Message, Value
from narrator.terminal.device import screen
from narrator.terminal.device.keyboard import BACKSPACES, ENTER
from narrator.terminal.device.screen import ALERT, BLANK, BOLD, DIM, ENTER_KEY, MARKED, Screen, key
from narrator.terminal.stage import narration
from narrator.terminal.stage.presenter import Presenter
from narrator.text import fold
from narrator.wording.words import Words

_NOBODY, _LONGEST_LINE = ("0", "nobody", "none"), 200


class NextStep(Enum):
    """What the host wants to do after a round."""

    LOBBY = auto()
    AGAIN = auto()  # play the same set again, without the lobby
    REFEREE = auto()
    QUIT = auto()


_COMMANDS = {
    "f": (NextStep.REFEREE, "full-referee"),
    "a": (NextStep.AGAIN, "another-round"),
    "q": (NextStep.QUIT, "quit"),
}


class Answer(NamedTuple):
    winners: Sequence[str] | None  # None if the host did not say
    next_step: NextStep


def winners_in(line: str, players: Sequence[str], words: Words) -> list[str] | None:
    """Return the winners that a line names, or None if it cannot be read.

    The line may hold seats (`1 3 4` or `134`), names or their first letters, or `0` for nobody.
    """
    typed = re.findall(r"[^\s,]+", line)
    joints = {place for place in range(1, len(typed) - 1) if typed[place] in words.and_words}  # a final "y" may be Yago
    found = [_players_meant(word, players) for place, word in enumerate(typed) if word != "and" and place not in joints]
    if found and all(found):
        return [player for player in players if any(player in each for each in found)]
    return [] if line.strip() in (*_NOBODY, words.text("list.nobody")) else None


def _players_meant(word: str, players: Sequence[str]) -> list[str]:
    """Return the players that one word names, or an empty list if it names nobody or is ambiguous."""
    seats = {str(seat): player for seat, player in enumerate(players, 1)}
    if word.isdecimal():
        numbers = re.findall("|".join((*reversed(seats), ".")), word)
        return [seats[number] for number in numbers] if set(numbers) <= set(seats) else []
    whole = [player for player in players if fold(word) == fold(player)]
    named = whole or [player for player in players if any(fold(part).startswith(fold(word)) for part in player.split())]
    return named if len(named) == 1 else []


def _begins_a_name(letter: str, players: Sequence[str]) -> bool:
    return any(fold(part).startswith(letter) for player in players for part in player.split())


def _label(letter: str, players: Sequence[str]) -> Value:
    return Message("keyname.then-enter", key=letter) if _begins_a_name(letter, players) else letter


def ask(presenter: Presenter, players: Sequence[str]) -> Answer:
    """Ask who won, while the narration goes on. A command's letter needs Enter if a name also begins with it."""
    line = ""
    keys = presenter.keys(lambda: _draw(presenter, players, line), typing=True)
    while True:
        pressed, winners = next(keys), winners_in(line, players, presenter.words)
        is_settled = winners is not None or not line.strip()
        if pressed == ENTER and line.strip() in _COMMANDS:
            return Answer(None, _COMMANDS[line.strip()][0])
        if pressed == ENTER and is_settled:
            return Answer(winners, NextStep.LOBBY)
        is_spelling = any(map(str.isalpha, line)) or _begins_a_name(pressed, players)
        if pressed in _COMMANDS and is_settled and not is_spelling:
            return Answer(winners, _COMMANDS[pressed][0])
        if pressed in BACKSPACES:
            line = line[:-1]
        elif pressed.isprintable() and len(line) < _LONGEST_LINE:
            line += pressed


def _draw(presenter: Presenter, players: Sequence[str], line: str) -> Screen:
    words, command = presenter.words, _COMMANDS.get(line.strip())
    winners = None if command else winners_in(line, players, words)
    if command:
        reading = screen.text(words.text("screen.enter-for", meaning=Message(f"key.{command[1]}")))
    elif winners is not None:
        reading = screen.text(words.text("verdict.the-winners", players=winners))
    elif line.strip():
        reading = screen.text(words.text("screen.not-a-seat", count=len(players)), ALERT)
    else:
        reading = screen.text(words.text("screen.who-won-how"), DIM)
    rows = (
        screen.text(f"{words.text('screen.who-won')} {line}_", BOLD),
        reading,
        BLANK,
        *screen.flowed(
            [(f"{seat} {words(name)}", MARKED * (name in (winners or ()))) for seat, name in enumerate(players, 1)]
        ),
        BLANK,
        screen.text(words.text("screen.another-round", key=_label("a", players)), DIM),
        BLANK,
        *([] if presenter.player.finished else [narration.spoken(presenter)]),
    )
    commands = (key(_label(letter, players), meaning) for letter, (_, meaning) in _COMMANDS.items())
    enter = key(ENTER_KEY, "confirm") if line.strip() else key(ENTER_KEY, "skip")
    return Screen(narration.title(presenter, words.text("screen.after-the-vote")), rows, (enter, *commands))
