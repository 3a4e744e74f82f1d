"""What a night knows about its cards and players. The referee's nights know only part of the deal."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from narrator.engine.roles import built_in
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.engine.night_setup import NightSetup
from narrator.games.one_night.model.cards_in_play import Faces
from narrator.games.one_night.model.effects import LOOK
from narrator.games.one_night.model.role import ACTIVE, HABITS, LOOKED, MOVED, SLEPT, Role, Team
from narrator.games.one_night.model.steps import CENTER, Step
from narrator.games.one_night.model.table import UNKNOWN, Table
from narrator.games.one_night.model.tokens import Charm

ASLEEP = ""  # stands for the role of a player who will not act again


class Sight(NamedTuple):
    """A record of one look at a card."""

    verb: str
    place: str
    card: str
    movers: tuple[str, ...]  # the players who had moved the card by then
    center: tuple[str, ...]  # the cards that lay in the center at the time


class KnownCards:
    """The known state of a night. Its containers are replaced, never changed, so copies can share them."""

    def __init__(self, setup: NightSetup, faces: Faces) -> None:
        self.setup, self.players, self.roles = setup, setup.players, setup.cards_in_play.roles
        self.table = Table(setup.places)
        self.faces = faces
        self.done: dict[tuple[str, str], tuple[str, ...]] = {}  # the places chosen, by player and verb
        self.sights: dict[str, tuple[Sight, ...]] = {}
        self.mimicked: dict[str, str] = {}  # whose card each mimic copied
        self.victims: dict[str, tuple[str, ...] | None] = {}  # whom each pack chose together, or None if unknown
        self.afraid: frozenset[str] = frozenset()  # the players whom a mark keeps asleep
        self._maybe_afraid: frozenset[str] = frozenset()  # the players whom an unknown mark may keep asleep
        self._acting = {player: faces[player] for player in self.players if player in faces}
        self._habits: frozenset[tuple[str, str]] = frozenset()  # pairs of a player and one of HABITS
        self._woken: frozenset[str] = frozenset()
        self._unsure: frozenset[str] = frozenset()  # the players whose actions are not fully known

    def face_at(self, place: str) -> Role | None:
        face = self.faces.get(self.table.at[place])
        return self.roles[face] if face else None

    def possible_faces(self, card: str) -> list[str]:
        return self.setup.cards_in_play.possible(card, self.faces, self.table)

    def counts_as(self, card: str) -> str | None:
        """Return the role that a card counts as, or None if that is not known.

        A copier's card that never copied counts as the default team's plain role.
        """
        if (face := self.faces.get(card)) is None or not self.roles[face].changes:
            return face
        if not self.table.is_dealt(card) or (card in self.players and card not in self._acting):
            return None
        became = self.table.became.get(card) or (
            built_in(self.roles, TEAMS[0].plain).id if self.roles[face].copies else face
        )
        return None if became == UNKNOWN else became

    def is_followed(self, player: str) -> bool:
        """Return whether the night knows which role this player acts as, and so wakes them."""
        return player in self._acting

    def role_of(self, player: str) -> Role | None:
        """Return the role that a player now acts as, or None if it is unknown or they will not act again."""
        if player in self._acting:
            return self.roles.get(self._acting[player])
        role = self.roles.get(self.faces.get(player, ""))
        return None if role is None or role.copies else role

    def could_act_as(self, player: str, test: Callable[[Role], bool]) -> bool:
        if (role := self.role_of(player)) or player in self._acting:
            return role is not None and test(role)
        roles = [self.roles[face] for face in self.possible_faces(player)]
        if any(role.copies for role in roles) and (player in self.faces or player in self.setup.untold):
            roles = [self.roles[face] for face in self.setup.cards_in_play.kinds]
        return any(test(role) for role in roles)

    def holders(self, test: Callable[[Role], bool]) -> list[str]:
        """List the players who are known to act as a role that passes the test."""
        return [player for player in self.players if (role := self.role_of(player)) and test(role)]

    def pack(self, team: Team) -> list[str]:
        """List the players who are known to take part in the call of this team's pack."""
        return [player for player in self.players if self.is_in_pack(player, team)]

    def is_in_pack(self, player: str, team: Team) -> bool:
        role = self.role_of(player)
        return role is not None and role.is_with(team) and player not in self.afraid | self._maybe_afraid

    def seen(self, player: str) -> tuple[str, ...]:
        return self.done.get((player, LOOK.verb), ())

    def sight(self, verb: str, place: str) -> Sight:
        card, center = self.table.at[place], tuple(self.table.at[p] for p in CENTER if p in self.table.at)
        return Sight(verb, place, card, self.table.movers_of(card), center)

    def _all_holders(self, test: Callable[[Role], bool]) -> list[str] | None:
        """List the players whose role passes the test, or return None if there could be others."""
        known = self.holders(test)
        return None if any(self.could_act_as(p, test) for p in self.players if p not in known) else known

    def _all_awake(self, test: Callable[[Role], bool]) -> list[str] | None:
        """List the players whose role passes the test and who can wake, or return None if that is not known."""
        known = self._all_holders(test)
        if known is None or self._maybe_afraid.intersection(known):
            return None
        return [player for player in known if player not in self.afraid]

    def _shown_to(self, role: Role) -> list[str] | None:
        """List the players whom a role sees when it wakes, or return None if that is not known."""
        if role.meets:
            return self._all_awake(lambda other: other.id == role.id)
        if role.rival:
            return self._all_awake(lambda other: other.kind in (role.kind, role.rival))
        if role.greets:
            greeted = self._all_awake(lambda other: other.kind == role.greets)
            return greeted and [player for player in greeted if player not in self.mimicked]
        if role.watches[0] not in HABITS:
            return self._all_holders(lambda other: any(map(other.answers_to, role.watches)))
        unfollowed = [player for player in self.players if player not in self._acting]
        if SLEPT in role.watches:
            return None if unfollowed or self._maybe_afraid else [p for p in self.players if p not in self._woken]
        habits = (LOOKED, MOVED) if ACTIVE in role.watches else role.watches
        shown = [player for player in self.players if any((player, habit) in self._habits for habit in habits)]
        unknown = self._unsure | self.setup.untold.intersection(unfollowed)
        return None if unknown - set(shown) else shown

    def _unwoken_actors(self, step: Step, test: Callable[[Role], bool]) -> Iterator[str]:
        """Yield the players who were not woken because their role is unknown, but who may have taken this step."""
        unfollowed = (player for player in self.players if player not in self._acting)
        able = (player for player in unfollowed if step.automatic or self.setup.may_use(player, step.verb))
        return (player for player in able if self.could_act_as(player, test))

    def _forget(self, step: Step, player: str) -> None:
        """Mark as unknown the marks and recruits that this player's step could have changed."""
        table, effect = self.table, step.effect
        table.hidden_recruits |= effect.recruits
        if effect.on_marks and effect.alters:
            places = [player] if step.automatic else self.players
            frightens = effect.mark is not None and effect.mark.charm is Charm.FEAR
            table.may_fear |= {p for p in places if frightens or table.has(p, Charm.FEAR)}
            table.marks = table.marks | dict.fromkeys(places)
