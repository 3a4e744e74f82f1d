"""The facts that Village's rules read and change: who is alive, who is what, and what has been chosen."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Generic, Self, TypeVar

from narrator.engine.roles import Rules, built_in
from narrator.games.village.model.basic_types import SPARES, Cause, Fate, Picks
from narrator.games.village.model.traits import Team, Traits, leader

_Role_co = TypeVar("_Role_co", bound=Traits, covariant=True)

SPARED, SURVIVED = "spared", "survived"  # marks for a player who has survived a vote, or an attack
AVENGED = "avenged"  # the mark for a player whose death has taken away the powers of the village team


@dataclass(slots=True)
class Table(Generic[_Role_co]):
    """A game without its events, messages or votes, which is light enough to be simulated thousands of times.

    The rules change a table in place. A real game, whose states are immutable, gives them a `copy`.
    The engine has a `Table[Role]`. Powers and goals see it as a `Table[Traits]`, since a `Role` is made of powers.
    """

    roles: Mapping[str, _Role_co]  # every role of the game, by id
    rules: Rules
    innocent: Team  # what a reading shows for a player who is no creature
    dealt: Mapping[str, str]  # each player's card, in seat order
    spare: tuple[str, ...]

    role: Mapping[str, _Role_co]  # what each player is, or was when they died. It is replaced whenever one changes
    living: list[str]  # in seat order
    creatures: list[str]  # the living ones
    fates: dict[str, Fate] = field(default_factory=dict)  # the players who are out, in the order in which they went

    night: int = 0  # the number of votes that have been settled, so the first night is 0
    picks: dict[str, Picks] = field(default_factory=dict)  # tonight's choices by task, in seat order, without SKIP
    nights: list[Mapping[str, Picks]] = field(default_factory=list)  # the `picks` of each night that is over
    executed: str | None = None  # the player whom the last vote killed
    away: tuple[str, ...] = ()  # who has gone home, and so cannot die. `Village.table_to_change` sets it
    first_rulings: bool = False  # whether the game has the first edition of the rulings. See `formats/rulings.py`

    lovers: list[str] = field(default_factory=list)  # in seat order
    taken: dict[str, str] = field(default_factory=dict)  # the place of the spare card that a player has taken
    given: dict[str, str] = field(default_factory=dict)  # the role that the moderator has given a player by hand
    turned: dict[str, int] = field(default_factory=dict)  # who has become another role, and the night they are told
    shooters: list[str] = field(default_factory=list)  # the dead who have yet to shoot
    wounded: tuple[str, ...] = ()  # who dies at the next dawn, of an attack in the night before
    pack_is_sick: bool = False  # whether every attack fails, until the next dawn
    pack_is_enraged: bool = False  # whether the pack attacks two players, until the next dawn
    marks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # see `mark`

    def copy(self) -> Self:
        """Return a table that the rules can change without affecting this one."""
        values = [getattr(self, name) for name in _FIELDS]
        copies: list[Any] = [value.copy() if isinstance(value, _MUTABLE) else value for value in values]
        return type(self)(*copies)

    # Reading

    @property
    def day(self) -> int:
        """The number of nights that are over."""
        return len(self.nights)

    @property
    def crossed(self) -> list[str]:
        """The lovers if they are on different teams and have not parted, and otherwise an empty list."""
        teams = [self.role[player].team for player in self.lovers]
        are_at_odds = teams and (teams[0] is not teams[1] or teams[0].solo)
        return self.lovers if are_at_odds and not self.lovers_have_parted else []

    @property
    def lovers_have_parted(self) -> bool:
        """Whether a lover has gone home and been counted out. Each of the two then wins as if they had no lover."""
        return not self.first_rulings and any(self.has_left(player) for player in self.lovers)

    def has_left(self, player: str) -> bool:
        """Check whether a player has gone home alive, and has been counted out."""
        return player in self.fates and self.fates[player].cause is Cause.LEFT

    def has_power(self, player: str) -> bool:
        """Check whether what a player's role does still has an effect."""
        return AVENGED not in self.marks or self.role[player].team is not self.innocent

    def lover_of(self, player: str) -> str | None:
        return self.lovers[self.lovers[0] == player] if player in self.lovers else None

    def seated(self, players: Collection[str | None]) -> list[str]:
        """Return these players in seat order, leaving out any value that is not a player."""
        return [player for player in self.dealt if player in players]

    def place(self, player: str) -> str:
        """Return where a player's card was dealt: to the player, or to one of the SPARES."""
        return self.taken.get(player, player)

    def card(self, player: str) -> _Role_co:
        """Return the card that a player holds, even if they have since turned into another role."""
        if player in self.given:
            return self.roles[self.given[player]]
        return self.roles[self.spare[SPARES.index(self.taken[player])] if player in self.taken else self.dealt[player]]

    def group(self, head: Traits) -> list[str]:
        """Return the players, dead or alive, who wake together at this role's call."""
        return [player for player, role in self.role.items() if leader(self.roles, role) is head]

    def apparent_role(self, player: str) -> _Role_co:
        """Return the role that a working reading of this player shows."""
        role = self.role[player]
        return built_in(self.roles, role.reads_as) if role.reads_as else role

    def camp(self, player: str) -> Team:
        """Return the team that a working reading of this player shows."""
        return self.apparent_role(player).pack or self.innocent

    def first_picks(self, task: str) -> Picks:
        """Return what was chosen for a task in the first night, even if that night is not over yet."""
        return (self.nights[0] if self.nights else self.picks).get(task, {})

    def marked(self, name: str) -> tuple[str, ...]:
        """Return the players who have a mark, in the order in which they got it."""
        return self.marks.get(name, ())

    # Changing

    def mark(self, name: str, *players: str) -> None:
        """Record a lasting fact about some players, such as a spent potion. A power may use marks of its own."""
        self.marks[name] = (*self.marked(name), *players)

    def take(self, player: str, place: str) -> None:
        """Give a player a spare card in place of their own."""
        self.taken[player] = place
        self.role = {**self.role, player: self.card(player)}
        self._find_creatures()

    def give(self, player: str, role: str) -> None:
        """Give a player any role, as if it were their card."""
        self.given[player] = role
        self.turned.pop(player, None)
        self.role = {**self.role, player: self.card(player)}
        self._find_creatures()

    def turn(self, player: str) -> None:
        """Make a living player the role that their own turns into. They are told when the next night begins."""
        self.turned[player] = self.day
        self._become_the_new_role(player)
        self.creatures = [other for other in dict.fromkeys((*self.creatures, player)) if self.role[other].pack]

    def remove(self, player: str, fate: Fate) -> None:
        """Take a player out of the game, with no further effect."""
        self.fates[player] = fate
        self.living.remove(player)
        if player in self.creatures:
            self.creatures.remove(player)

    def send_home(self, player: str, day: int) -> None:
        """Take out a player who has gone home. If they have turned and have not been told, they keep their old role."""
        self.remove(player, Fate(Cause.LEFT, day))
        if self.turned.get(player, 0) > self.night and not self.first_rulings:
            self.role = {**self.role, player: self.card(player)}

    def put_back(self, player: str) -> None:
        """Undo `send_home`."""
        del self.fates[player]
        self.living = self.seated([*self.living, player])
        if player in self.turned:
            self._become_the_new_role(player)
        self._find_creatures()

    def revive(self, player: str) -> None:
        """Bring a dead player back to life."""
        self.put_back(player)
        self.shooters = [other for other in self.shooters if other != player]
        self.executed = None if self.executed == player else self.executed

    def _become_the_new_role(self, player: str) -> None:
        self.role = {**self.role, player: built_in(self.roles, self.card(player).turns_into)}

    def _find_creatures(self) -> None:
        self.creatures = [player for player in self.living if self.role[player].pack]


_MUTABLE = (list, dict)
_FIELDS = [each.name for each in fields(Table)]
