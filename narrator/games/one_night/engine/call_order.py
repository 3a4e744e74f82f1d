"""Which calls a night has, and their order. This depends only on the deck and the draws."""

from collections.abc import Collection
from typing import NamedTuple

from narrator.engine.wake_order import in_own_order
from narrator.games.one_night.boxes import GATHERINGS
from narrator.games.one_night.engine.draws import Drawn, with_instructions
from narrator.games.one_night.model.role import Copied, Gathering, Role, Roles


class Call(NamedTuple):
    """One turn of the night: for a role, for a mimic who copied that role, or for a gathering."""

    role: Role
    mimic: Role | None = None
    gathering: Gathering | None = None

    @property
    def name(self) -> str:
        return f"{self.mimic.id}-{self.role.id}" if self.mimic else self.role.call or self.role.id

    @property
    def woken(self) -> Role:
        """The role whose holder is told to wake."""
        return self.mimic or self.role

    @property
    def wakes_everyone(self) -> bool:
        return self.gathering is not None and self.gathering.charm is None and self.role.draw is None

    def is_for(self, role: Role) -> bool:
        """Return whether this call wakes the players who act as the given role."""
        if self.role.leads:
            return role.is_with(self.role.team)
        return role.id == self.role.id or bool(self.role.rival and role.kind in (self.role.kind, self.role.rival))


class Turn(NamedTuple):
    """A call, and the mimic's calls that go with it when a table's own order moves it."""

    calls: list[Call]

    @property
    def rank(self) -> int:
        return 0 if self.calls[0].mimic else self.calls[0].role.rank

    @property
    def is_carried(self) -> bool:
        return self.calls[0].role.is_carried


def wake_order(roles: Roles) -> list[Call]:
    """List every call that these roles could need, in the usual order of a night with no dusk."""
    mimics = [role for role in roles.values() if role.mimics]
    gatherings, calls = list(GATHERINGS), []
    for role in roles.values():
        while gatherings and not role.title and gatherings[0].role.order < role.order:
            calls.append(Call(gatherings[0].role, gathering=gatherings.pop(0)))
        if role.wakes:
            calls.append(Call(role))
        if role.mimics:
            calls += [Call(other, role) for other in roles.values() if other.copied is Copied.NEXT]
        if role.copied is Copied.OWN_CALL:
            calls += [Call(role, mimic) for mimic in mimics]
    return calls


def calls_for(roles: Roles, cards: Collection[str], drawn: Drawn | None = None) -> list[Call]:
    """List the calls of a night with these cards, whether or not a player was dealt them.

    Without `drawn`, include every call that some draw could bring.
    """
    return [call for turn in in_own_order(usual_turns(roles, cards, drawn)) for call in turn.calls]


def usual_turns(roles: Roles, cards: Collection[str], drawn: Drawn | None = None) -> list[Turn]:
    """List the turns of a night with these cards, before the table's own order is applied."""
    present = [roles[card] for card in cards]
    kinds = {role.kind for role in present}

    def is_made(call: Call) -> bool:
        role = call.role
        if call.gathering:
            is_drawn = drawn is None or role.draw is None or role.draw.key in drawn
            return is_drawn and any(map(call.gathering.when, present))
        if call.mimic:
            return call.mimic.id in cards and role.id in cards
        if role.rival:
            return {role.kind, role.rival} <= kinds
        return any(map(call.is_for, present)) if role.leads else role.id in cards

    calls = [
        call._replace(role=with_instructions(call.role, drawn)) if call.gathering and drawn else call
        for call in wake_order(roles)
        if is_made(call)
    ]
    dusk_ends = max((at + 1 for at, call in enumerate(calls) if call.gathering and not call.role.draw), default=0)
    turns: list[Turn] = []
    for call in (*sorted(calls[:dusk_ends], key=lambda call: call.role.after_dusk), *calls[dusk_ends:]):
        if call.mimic and turns:
            turns[-1].calls.append(call)
        else:
            turns.append(Turn([call]))
    return turns


def asking_call(roles: Roles, role: Role, copier: Role | None) -> str | None:
    """Name the call whose answer applies to a card that counts as `role`.

    `copier` is the role that saw and copied that face, if any. Return None if it copied too late to be asked.
    """
    if copier is None:
        return role.id
    if copier.mimics:
        return Call(role, copier if role.copied in (Copied.OWN_CALL, Copied.NEXT) else None).name
    # If only one has a rank, no order that can be played exchanges them.
    if copier.rank and role.rank and copier.rank != role.rank:
        return role.id if copier.rank < role.rank else None
    order = list(roles)
    return role.id if order.index(copier.id) < order.index(role.id) else None
