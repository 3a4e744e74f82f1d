"""Who would play a room's next game, and whether its seats and its cards fit each other."""

from collections.abc import Collection
from dataclasses import dataclass
from http import HTTPStatus
from itertools import islice

from narrator.engine.messages import Message
from narrator.formats.role_set import RoleSet
from narrator.parsing.player_names import MOST_PLAYERS, seat_names
from narrator.rooms.common.limits import MOST_SEATS
from narrator.rooms.common.refusals import refused
from narrator.rooms.lobby.members import Seat, unlike
from narrator.rooms.lobby.seating import Seating
from narrator.rooms.lobby.settings import Settings


@dataclass(frozen=True)
class Lineup:
    seating: Seating
    settings: Settings
    is_moderated: bool

    @property
    def moderator(self) -> str:
        """The name of the next game's moderator, or "" if it has none."""
        return self.seating.master if self.is_moderated and not self.settings.draft_set.game.is_refereed else ""

    @property
    def players(self) -> list[Seat]:
        """The seats that will play in the next game."""
        sitting_out = self.seating.master if self.seating.is_alone else self.moderator
        return [seat for seat in self.seating.seats if seat.name != sitting_out]

    @property
    def most_seats(self) -> int:
        """The most seats that the room may have. One that does not play is not counted against the limit."""
        return MOST_SEATS + bool(self.moderator or self.seating.is_alone)

    @property
    def has_real_cards(self) -> bool:
        return self.settings.draft_set.game.is_refereed or bool(self.moderator)

    @property
    def goes_round(self) -> bool:
        """Whether the Game Master's phone will go round, because the program deals and a player has no phone."""
        return not self.has_real_cards and (self.seating.is_alone or not all(seat.holder for seat in self.players))

    def faults(self) -> list[Message]:
        """Return the reasons why a game cannot start. A seat may be empty with real cards, or on a phone alone."""
        report, seats = self.settings.report, self.players
        faults = list(report["faults"])
        may_be_empty = self.has_real_cards or self.seating.is_alone
        if len(seats) > report["players"] or (len(seats) < report["players"] and not may_be_empty):
            key = "room.too-few-cards" if len(seats) > report["players"] else "room.too-few-players"
            key = "room.too-many-names" if self.seating.is_alone else key
            faults.append(Message(key, count=report["players"], seated=len(seats)))
        return faults

    def empty_seats(self) -> list[str]:
        """Return the names that the next game will give to the seats that nobody has taken."""
        names, count = [seat.name for seat in self.seating.seats], self.settings.report["players"]
        taken = len(self.players)
        spare = unlike(seat_names(count + len(names))[taken:], names)
        return list(islice(spare, max(0, count - taken)))

    def names(self) -> tuple[str, ...]:
        """Return the names in the next game, including those of its empty seats."""
        return *(seat.name for seat in self.players), *self.empty_seats()

    def differs_from(self, last_players: Collection[str]) -> bool:
        """Check whether the next game would have more empty seats than the last, or one of its players as moderator."""
        empty = (set(last_players) & set(seat_names(MOST_PLAYERS))) - {seat.name for seat in self.seating.seats}
        return len(self.empty_seats()) > len(empty) or self.moderator in last_players

    def role_set(self) -> RoleSet:
        """Return the next game's role set, with its players, or refuse if a game cannot start."""
        if faults := self.faults():
            raise refused("faults", HTTPStatus.CONFLICT, faults=faults)
        return self.settings.role_set(self.names(), self.seating.spellings)
