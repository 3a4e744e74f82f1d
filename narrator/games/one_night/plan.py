"""The night's plan: which calls are made, and in what order. It follows from the deck alone."""

from collections.abc import Collection
from typing import NamedTuple

from narrator.games.one_night.definitions import Copied, Role, Roles


class Call(NamedTuple):
    """One turn of the night: a role's own, or that of a mimic who copied it."""

    role: Role
    mimic: Role | None = None

    @property
    def name(self) -> str:
        return f"{self.mimic.id}-{self.role.id}" if self.mimic else self.role.id

    @property
    def woken(self) -> Role:
        """The card whose holder is told to wake."""
        return self.mimic or self.role


def wake_order(roles: Roles) -> list[Call]:
    """Every call that these roles could need."""
    mimics = [role for role in roles.values() if role.mimics]
    calls = []
    for role in roles.values():
        if role.wakes:
            calls.append(Call(role))
        if role.mimics:
            calls += [Call(other, role) for other in roles.values() if other.copied is Copied.NEXT]
        if role.copied is Copied.OWN_CALL:
            calls += [Call(role, mimic) for mimic in mimics]
    return calls


def calls_for(roles: Roles, cards: Collection[str]) -> list[Call]:
    """The calls of a night with these cards, dealt or not."""
    packs = {roles[card].team.id for card in cards if roles[card].creature}

    def is_made(call: Call) -> bool:
        if call.mimic:
            return call.mimic.id in cards and call.role.id in cards
        return call.role.id in cards or (call.role.leads and call.role.team.id in packs)

    return [call for call in wake_order(roles) if is_made(call)]
