"""The cards in play, and the faces that an unseen card could therefore have."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping

from narrator.engine.roles import built_in
from narrator.games.one_night.model.role import Role, Roles
from narrator.games.one_night.model.steps import EXTRA
from narrator.games.one_night.model.table import Table

Faces = Mapping[str, str]  # the face of each card whose face is known
_Known = tuple[str | None, ...]  # the face of each card in a group, or None where it is unknown

_ANY_NUMBER = 1000


def reserve_of(roles: Roles, cards: Iterable[str]) -> str | None:
    """Return the role that starts in the reserve, or None if none of these cards brings one."""
    bringer = next((roles[card] for card in cards if card and roles[card].reserves), None)
    return built_in(roles, bringer.team.plain).id if bringer else None


def plain_extra(roles: Roles, cards: Iterable[str]) -> str | None:
    """Return the extra center card that these cards bring by default, or None if they bring none."""
    bringer = next((roles[card] for card in cards if card and roles[card].extra), None)
    return built_in(roles, bringer.team.plain).id if bringer else None


class CardsInPlay:
    """The cards that a game is known to use, and how many more there may be."""

    def __init__(
        self, roles: Roles, cards: Iterable[str], unseen: int = 0, extra: str | None = None, among: Collection[str] = ()
    ) -> None:
        """Start from the known `cards`, which include the `extra` center card and the reserve's card.

        There are `unseen` further cards, and each of them could be any of the roles in `among`.
        """
        self.roles, self.cards, self.unseen = roles, Counter(cards), unseen
        self.kinds = [role for role in roles if role in among or role in self.cards]
        self.reserve = reserve_of(roles, self.kinds)
        teams = {role.team.id for role in roles.values() if role.extra}
        self._extras = [kind for kind in self.kinds if roles[kind].creature and roles[kind].team.id in teams]
        self._shuffled = self.cards - Counter(filter(None, (extra, self.reserve)))
        self._spares: dict[tuple[bool, _Known, _Known], list[str]] = {}  # a cache, as a search repeats its queries

    def possible(self, card: str, faces: Faces, table: Table) -> list[str]:
        """List the faces that a card could have, given the faces of the cards dealt with it and now lying with it."""
        if card in faces:
            return [faces[card]]
        dealt = tuple(map(faces.get, table.at)) if card in table.at else ()
        lying = tuple(map(faces.get, table.at.values())) if card in table.at.values() else ()
        if (key := (card == EXTRA, dealt, lying)) not in self._spares:
            kinds = self._extras if card == EXTRA else self.kinds
            self._spares[key] = self._spare(self._spare(kinds, dealt), () if lying == dealt else lying)
        return self._spares[key]

    def _spare(self, kinds: list[str], group: _Known) -> list[str]:
        """Return those of `kinds` that are left over once the known faces in `group` are taken out."""
        if not group:
            return kinds
        left = dict(self.cards)
        for face in filter(None, group):
            left[face] = left.get(face, 0) - 1
        if -sum(count for count in left.values() if count < 0) < self.unseen:
            return kinds
        return [kind for kind in kinds if left.get(kind, 0) > 0]

    def most_users(self, verb: str) -> int:
        """Return the most players who could have a step with this verb."""
        return self.most(lambda role: role.uses(verb))

    def most(self, test: Callable[[Role], bool]) -> int:
        """Return the most players who could act as a role that passes the test."""
        if self.unseen:
            return _ANY_NUMBER
        copiers = [self.roles[card] for card in self.cards.elements() if self.roles[card].copies]
        from_center = any(not role.mimics for role in copiers)
        count = sum(test(self.roles[card]) for card in (self.cards if from_center else self._shuffled).elements())
        # A card that is copied in the center was dealt to nobody.
        return count + len(copiers) - from_center if count else 0
