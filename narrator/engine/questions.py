"""A question is a decision of the rules, with the prompt and the labels that a person needs to answer it."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from narrator.engine.messages import Message, Value

READY = "ready"  # the kind, name and only answer of a question that just waits until a player is ready
NUMBER = "number"  # the kind of a question whose choices are counts


class Choice(NamedTuple):
    value: str
    label: Value
    key: str = ""  # a short way to choose it, such as a seat number
    aliases: tuple[str, ...] = ()


class Question(NamedTuple):
    player: str
    name: str
    kind: str
    prompt: Message
    choices: tuple[Choice, ...]
    default: str | None = None  # the answer that stands if none is given in time
    final: bool = False  # answering reveals a secret at once, so the answer cannot be taken back
    futile: tuple[str, ...] = ()  # answers that are accepted but do nothing, since a refusal would reveal a secret
    shown: tuple[Choice, ...] = ()  # the list on the screen, if it is longer than `choices`


class Reply(NamedTuple):
    """A question that has been answered."""

    scene: str
    question: Question
    choice: Choice


def seats(players: Sequence[str], among: Container[str]) -> tuple[Choice, ...]:
    """Make a choice of each player in `among`, with their seat number as its key."""
    return tuple(choice for choice in _every_seat(tuple(players)) if choice.value in among)


@lru_cache(maxsize=256)  # every phone of a room is offered the same seats
def _every_seat(players: tuple[str, ...]) -> tuple[Choice, ...]:
    return numbered((name, name) for name in players)


def numbered(labels: Iterable[tuple[str, Value]]) -> tuple[Choice, ...]:
    return tuple(Choice(value, label, str(number)) for number, (value, label) in enumerate(labels, 1))


def ready(player: str) -> Question:
    return Question(player, READY, READY, Message("ask.ready"), (Choice(READY, Message("ask.ready")),), READY)
