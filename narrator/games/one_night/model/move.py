"""A player's move, and the parts of a night that an effect may use to check it and carry it out."""

from typing import NamedTuple, Protocol

from narrator.games.one_night.model.role import Role, Roles, Team
from narrator.games.one_night.model.steps import Form, Step
from narrator.games.one_night.model.table import Table


class Move(NamedTuple):
    """A step that a player is taking, with the places that they have chosen so far."""

    player: str
    role: Role
    step: Step
    forms: tuple[Form, ...]  # the step's forms that still match the chosen places
    places: tuple[str, ...] = ()
    begun: bool = False  # the player has chosen at least one place
    blind: bool = False  # the last card's face has been asked for, so it is not asked for again if it stays unknown
    party: tuple[str, ...] = ()  # the players for whom this player chooses, if a pack takes the step together
    in_doubt: bool = False  # it is not certain that this player gets to take the step


class NightView(Protocol):
    """What an effect may read while it checks a move. `KnownCards` implements this."""

    players: tuple[str, ...]
    roles: Roles
    table: Table

    def face_at(self, place: str) -> Role | None: ...

    def counts_as(self, card: str) -> str | None: ...


class NightControl(NightView, Protocol):
    """What an effect may use while it carries out a move. `Night` implements this, and documents each member."""

    mimicked: dict[str, str]

    @property
    def hidden_shields(self) -> int: ...

    def is_still_to_come(self, role: Role) -> bool: ...

    def see(self, move: Move, place: str) -> str | None: ...

    def act_as(self, player: str, role: Role | None, at_once: bool = False) -> None: ...

    def lose_track_of(self, player: str) -> None: ...

    def pass_cards(self, team: Team, clockwise: bool) -> None: ...

    def note_ruling(self, ruling: str) -> None: ...
