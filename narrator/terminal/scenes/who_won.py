"""The "Who won?" screen, after a vote with no referee. The host types the winners, calls the referee, or skips."""

import re
from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from narrator.engine.messages import Message, Value
from narrator.formats.role_set import RoleSet
from narrator.parsing.role_names import RoleNames
from narrator.terminal.device import screen
from narrator.terminal.device.keyboard import BACKSPACES, ENTER
from narrator.terminal.device.screen import ALERT, BLANK, BOLD, DIM, ENTER_KEY, MARKED, Screen, key
from narrator.terminal.stage import narration
from narrator.terminal.stage.presenter import Presenter
from narrator.text import fold
from narrator.wording import built_in
from narrator.wording.words import Words

_NOBODY, _LONGEST_LINE = ("0", "nobody", "none"), 200
_SHORTEST_SIDE = 3  # letters; a shorter word may be an article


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


class _Sides:
    """The ways to name a side, such as "the village" or "wolves", in the table's language or in English."""

    def __init__(self, role_set: RoleSet) -> None:
        self._roles = RoleNames(role_set.deck.all_roles, role_set.language)
        sides, english = role_set.deck.sides(), built_in.english().words
        self.names = {role_set.words(side, form) for side in sides for form in ("", ".plural")}
        self.names |= {english(side) for side in sides if isinstance(side, Message)}

    def are_named_in(self, line: str) -> bool:
        """Check whether any word of a line is a role's name, or the start of a side's."""
        typed = [word for word in re.findall(r"\w+", line) if len(word) >= _SHORTEST_SIDE]
        return any(_begins_a_name(fold(word), self.names) or self._roles.exactly(word) for word in typed)


def _begins_a_name(start: str, names: Iterable[str]) -> bool:
    return any(fold(part).startswith(start) for name in names for part in name.split())


def _label(letter: str, names: Iterable[str]) -> Value:
    return Message("keyname.then-enter", key=letter) if _begins_a_name(letter, names) else letter


def ask(presenter: Presenter, players: Sequence[str], earlier: Collection[str] | None = None) -> Answer:
    """Ask who won, while the narration goes on. A command's letter needs Enter if a name also begins with it.

    The program does not know who was on which side. If the host names a side, it asks for that side's players.
    `earlier` are the winners that stand if the host names none.
    """
    sides, line, has_named_a_side = _Sides(presenter.role_set), "", False
    keys = presenter.keys(lambda: _draw(presenter, players, sides, line, has_named_a_side, earlier), typing=True)
    while True:
        pressed, winners = next(keys), winners_in(line, players, presenter.words)
        is_settled = winners is not None or not line.strip()
        if pressed == ENTER and line.strip() in _COMMANDS:
            return Answer(None, _COMMANDS[line.strip()][0])
        if pressed == ENTER and is_settled:
            return Answer(winners, NextStep.LOBBY)
        names = players if line else (*players, *sides.names)
        is_spelling = any(map(str.isalpha, line)) or _begins_a_name(pressed, names)
        if pressed in _COMMANDS and is_settled and not is_spelling:
            return Answer(winners, _COMMANDS[pressed][0])
        if pressed == ENTER and sides.are_named_in(line):
            line, has_named_a_side = "", True
        elif pressed in BACKSPACES:
            line = line[:-1]
        elif pressed.isprintable() and len(line) < _LONGEST_LINE:
            line += pressed


def _draw(
    presenter: Presenter,
    players: Sequence[str],
    sides: _Sides,
    line: str,
    has_named_a_side: bool,
    earlier: Collection[str] | None,
) -> Screen:
    words, command, names = presenter.words, _COMMANDS.get(line.strip()), (*players, *sides.names)
    winners = None if command else winners_in(line, players, words)
    if command:
        reading = screen.text(words.text("screen.enter-for", meaning=Message(f"key.{command[1]}")))
    elif winners is not None:
        reading = screen.text(words.text("verdict.the-winners", players=winners))
    elif sides.are_named_in(line):
        reading = screen.text(words.text("screen.a-side"))
    elif line.strip():
        reading = screen.text(words.text("screen.not-a-seat", count=len(players)), ALERT)
    elif has_named_a_side:
        reading = screen.text(words.text("screen.that-side-how", key=_label("f", names)))
    elif earlier is not None:
        reading = screen.text(words.text("verdict.the-winners", players=[name for name in players if name in earlier]))
    else:
        reading = screen.text(words.text("screen.who-won-how"), DIM)
    rows = (
        screen.text(f"{words.text('screen.that-side' if has_named_a_side else 'screen.who-won')} {line}_", BOLD),
        reading,
        BLANK,
        *screen.flowed(
            [(f"{seat} {words(name)}", MARKED * (name in (winners or ()))) for seat, name in enumerate(players, 1)]
        ),
        BLANK,
        screen.text(words.text("screen.another-round", key=_label("a", names)), DIM),
        BLANK,
        *([] if presenter.player.finished else [narration.spoken(presenter)]),
    )
    commands = (key(_label(letter, names), meaning) for letter, (_, meaning) in _COMMANDS.items())
    enter = key(ENTER_KEY, "confirm") if line.strip() else key(ENTER_KEY, "skip" if earlier is None else "keep")
    return Screen(narration.title(presenter, words.text("screen.after-the-vote")), rows, (enter, *commands))
