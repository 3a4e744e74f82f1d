"""A decision as a person is asked it."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from narrator.engine.messages import Message, Value

READY = "ready"  # the kind, the name and the only answer of a question that just waits for a player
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
    final: bool = False  # its answer shows a secret at once, and so cannot be taken back
    futile: tuple[str, ...] = ()  # answers that are taken and do nothing, where a refusal would give a secret away
    shown: tuple[Choice, ...] = ()  # what is listed, where that is more than the choices


class Reply(NamedTuple):
    """A question that has been answered."""

    scene: str
    question: Question
    choice: Choice


def seats(players: Sequence[str], among: Container[str]) -> tuple[Choice, ...]:
    """Some of the players, each under their own seat number."""
    return tuple(Choice(name, name, str(seat)) for seat, name in enumerate(players, 1) if name in among)


def numbered(labels: Iterable[tuple[str, Value]]) -> tuple[Choice, ...]:
    return tuple(Choice(value, label, str(number)) for number, (value, label) in enumerate(labels, 1))


def ready(player: str) -> Question:
    return Question(player, READY, READY, Message("ask.ready"), (Choice(READY, Message("ask.ready")),), READY)
