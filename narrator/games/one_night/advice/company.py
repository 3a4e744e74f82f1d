"""Which cards a role needs beside it to be worth playing. It all follows from the roles' definitions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from narrator.games.one_night.deck.deck_checks import gives_a_mark
from narrator.games.one_night.model.role import HABITS, Aim, Role

_OTHERS_WITH_MARKS = 2  # marks lengthen the night for everyone, so they must matter to several cards
_OTHERS_WHO_ACT = 2  # for a role that copies another, or that asks who has acted


class _Need(NamedTuple):
    """A role's need for `cards` other cards that pass a test."""

    is_met_by: Callable[[Role], bool]
    cards: int = 1


def _role(kind: str) -> _Need:
    return _Need(lambda other: other.kind == kind)


def _creature(*teams: str) -> _Need:
    return _Need(lambda other: other.creature and other.team.id in teams)


def _needs(role: Role) -> Iterator[_Need]:
    """Yield what this role looks for, serves or depends on."""
    yield from (_role(kind) for kind in (role.follows, role.rival, role.greets) if kind)
    served = role.team if role.team.aim is Aim.SURVIVE and not role.creature else None
    yield from (_creature(t.id) for t in (role.senses, role.hostage_of, role.needs, role.runs_with, served) if t)
    if role.meets:
        yield _role(role.kind)
    if watched := [kind for kind in role.watches if kind not in HABITS]:
        yield _Need(lambda other: any(map(other.answers_to, watched)))
    if role.turns_for:
        yield _creature(*role.turns_for)
    if role.needs_mover:
        yield _Need(lambda other: other.moves_others)
    if role.copies or any(kind in HABITS for kind in role.watches):
        yield _Need(lambda other: bool(other.steps), _OTHERS_WHO_ACT)
    if role.handles_marks and not gives_a_mark(role):
        yield _Need(gives_a_mark)
    if role.handles_marks:
        yield _Need(lambda other: other.handles_marks, _OTHERS_WITH_MARKS)


class Company:
    """The needs of some roles, worked out once so that many decks can be tried quickly. Cards are roles' ids."""

    def __init__(self, roles: Iterable[Role]) -> None:
        by_id = {role.id: role for role in roles}
        self._needs = {
            card: [({other.id for other in by_id.values() if need.is_met_by(other)}, need.cards) for need in _needs(r)]
            for card, r in by_id.items()
        }

    def _unmet(self, card: str, cards: Sequence[str]) -> Iterator[set[str]]:
        """For each need of one of these cards that the others do not meet, yield the cards that would help."""
        for partners, count in self._needs[card]:
            if sum(other in partners for other in cards) - (card in partners) < count:
                yield partners

    def idle(self, cards: Sequence[str]) -> int:
        """Count the roles that lack something in a deck."""
        return sum(next(self._unmet(card, cards), None) is not None for card in set(cards))

    def has_a_bond(self, cards: Sequence[str]) -> bool:
        """Check whether any role in a deck depends on another."""
        return any(self._needs[card] for card in cards)

    def completed(self, cards: Sequence[str], spare: Sequence[str]) -> list[str]:
        """Return the cards, followed by the earliest spare ones that meet their needs and the needs of those."""
        deck, left = list(cards), list(spare)
        for card in deck:  # it grows as partners are added
            while partner := next((c for partners in self._unmet(card, deck) for c in left if c in partners), None):
                left.remove(partner)
                deck.append(partner)
        return deck
