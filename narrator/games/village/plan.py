"""The night's plan when it is called aloud. It follows from the deck alone."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from narrator.engine.roles import built_in
from narrator.games.village.definitions import Role, Roles

ORDINALS = ("first", "second", "third", "fourth")  # holders of the same card are called apart, by number


class Call(NamedTuple):
    role: Role
    number: int = 0  # from 1, where several hold this card

    @property
    def name(self) -> str:
        return f"{ORDINALS[self.number - 1]}-{self.role.id}" if self.number > 1 else self.role.id


def face(roles: Roles, role: str) -> Role:
    """The card that a player is shown, and believes."""
    return built_in(roles, roles[role].shown_as) if roles[role].shown_as else roles[role]


def caller(roles: Roles, role: str) -> Role:
    """The role at whose name this one's holder wakes."""
    shown = face(roles, role)
    return built_in(roles, shown.team.plain) if shown.creature else shown


def every_call(roles: Roles) -> list[Call]:
    called = [role for role in roles.values() if role.wakes]
    return [Call(role, number) for role in called for number in range(1 if role.creature else len(ORDINALS) + 1)]


def calls_for(roles: Roles, cards: Iterable[str]) -> list[Call]:
    """The calls of an ordinary night. Dead or alive, every role in the deck has one."""
    holders = Counter(caller(roles, card).id for card in cards)
    calls = []
    for role in (role for role in roles.values() if role.wakes and role.id in holders):
        if role.creature or holders[role.id] == 1:
            calls.append(Call(role))
        else:
            calls += [Call(role, number) for number in range(1, min(holders[role.id], len(ORDINALS)) + 1)]
    return calls
