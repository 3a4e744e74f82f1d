"""One room: who sits in it, its settings, and the game being played."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass
from http import HTTPStatus

from narrator.files.people import name_fault
from narrator.files.role_set import VILLAGE, RoleSet, seat_names
from narrator.rooms.limits import (
    LONGEST_NAME,
    MOST_SEATS,
    Data,
    Message,
    RefusedError,
    field,
    not_now,
    require_master,
)
from narrator.rooms.match import Match
from narrator.rooms.settings import Settings
from narrator.text import counted, listed, plain

_REMEMBERED_ACTIONS = 100


def fingerprint(token: str) -> str:
    """Only this is kept of a seat's token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class Seat:
    name: str
    holder: str | None = None  # the fingerprint of its token; None for a player with no phone


class Room:
    def __init__(self, number: str) -> None:
        self.number = number
        self.seats: list[Seat] = []
        self.master = ""
        self.settings = Settings.of_preset("village-5")
        self.match: Match | None = None
        self.step = 0  # counts phases, so that an action meant for an earlier one can be told
        self.starting = False  # while the voice is made ready
        self._recent: list[str] = []

    @property
    def present(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.holder]

    @property
    def between_games(self) -> bool:
        return not self.starting and (self.match is None or self.match.outcome() is not None)

    def join(self, name: str) -> str:
        """Returns the seat's token."""
        if not self.between_games:
            raise RefusedError("This room is in the middle of a game. Try again when it ends.")
        waiting = (s for s in self.seats if not s.holder and s.name.casefold() == plain(name).casefold())
        seat = next(waiting, None) or self._add(name)
        token = secrets.token_urlsafe(24)
        seat.holder, self.master = fingerprint(token), self.master or seat.name
        return token

    def _add(self, typed: str) -> Seat:
        name = plain(typed)
        if not any(unicodedata.category(c)[0] in "LNPS" for c in name) or len(name) > LONGEST_NAME:
            raise RefusedError(f"Give a name of 1 to {LONGEST_NAME} characters.", HTTPStatus.BAD_REQUEST)
        if name_fault(name):
            raise RefusedError("That word has a meaning in the game. Choose another name.", HTTPStatus.BAD_REQUEST)
        if any(seat.name.casefold() == name.casefold() for seat in self.seats):
            raise RefusedError("Someone in this room has that name. Add an initial.")
        if len(self.seats) >= MOST_SEATS:
            raise RefusedError(f"This room is full: it takes {MOST_SEATS} players.")
        self.seats.append(Seat(name))
        return self.seats[-1]

    def admit(self, message: Message) -> str:
        """The action's name, unless it is stale or a repeat."""
        action, identity = field(message, "action", str), field(message, "id", str)[:64]
        if identity in self._recent:
            raise RefusedError("That has already been done.")
        if field(message, "step", int) != self.step or self.starting:
            raise RefusedError("The game has moved on since that tap.")
        return action

    def remember(self, message: Message) -> None:
        self._recent = [*self._recent[1 - _REMEMBERED_ACTIONS :], message["id"][:64]]

    def act(self, player: str, action: str, message: Message, now: float) -> None:
        """Every action but `start`. Raises RefusedError, and then has changed nothing."""
        is_master = player == self.master
        if action == "leave":
            self._remove(self._seat(player))
        elif action in ("remove", "hand-over", "lobby"):
            require_master(is_master)
            self._govern(action, message)
        elif self.match:
            self.match.act(player, is_master, action, message, now)
        else:
            require_master(is_master)
            self._arrange(action, message)

    def _seat(self, name: str) -> Seat:
        if seat := next((seat for seat in self.seats if seat.name == name), None):
            return seat
        raise RefusedError("Nobody in this room has that name.", HTTPStatus.BAD_REQUEST)

    def _remove(self, seat: Seat) -> None:
        """In a game, their role stays in play, and nobody waits for them."""
        self.seats.remove(seat)
        if seat.name == self.master:
            self.master = next(iter(self.present), "")

    def _govern(self, action: str, message: Message) -> None:
        if action == "lobby":
            self.begin(None)
        elif action == "remove":
            self._remove(self._seat(field(message, "name", str)))
        elif (seat := self._seat(field(message, "name", str))).holder:
            self.master = seat.name
        else:
            raise RefusedError("The Game Master needs a phone.")

    def _arrange(self, action: str, message: Message) -> None:
        if action == "preset":
            self.settings = Settings.of_preset(field(message, "name", str), self.settings.data)
        elif action == "count":
            self.settings = self.settings.counted(field(message, "role", str), field(message, "change", int))
        elif action == "settings":
            self.settings = self.settings.changed(field(message, "changes", dict))
        elif action == "add":
            self._add(field(message, "name", str))
        elif action == "move":
            seat, to = self._seat(field(message, "name", str)), field(message, "to", int) % len(self.seats)
            self.seats.remove(seat)
            self.seats.insert(to, seat)
        else:
            raise not_now()

    def faults(self) -> list[str]:
        """Why a game cannot start."""
        faults, dealt_to, seated = (
            list(self.settings.report["faults"]),
            self.settings.report["players"],
            len(self.seats),
        )
        if seated > dealt_to or (seated < dealt_to and self.settings.game == VILLAGE):
            fix = "Add cards." if seated > dealt_to else "Wait for more, or take cards out."
            faults.append(f"The cards are for {counted(dealt_to, 'player')}, and the room has {seated}. {fix}")
        if self.settings.game == VILLAGE and (without := [seat.name for seat in self.seats if not seat.holder]):
            faults.append(f"Village needs a phone for {listed(without)}.")
        return faults

    def role_set(self) -> RoleSet:
        """For the next game. Seats that nobody has taken are numbered."""
        if faults := self.faults():
            raise RefusedError(" ".join(faults))
        names, count = [seat.name for seat in self.seats], self.settings.report["players"]
        taken = {name.casefold() for name in names}
        spare = (name for name in seat_names(count + len(names))[len(names) :] if name.casefold() not in taken)
        return self.settings.role_set((*names, *spare)[:count])

    def begin(self, match: Match | None) -> None:
        self.match = match
        self.step += 1

    def advance(self, now: float) -> bool:
        step = self.step
        while self.match and self.match.advance(self.present, now):
            self.step += 1
        return self.step != step

    def view(self, player: str) -> Data:
        is_master = player == self.master
        seen = {
            "room": self.number,
            "you": player,
            "master": self.master,
            "step": self.step,
            "starting": self.starting,
            "game": self.settings.game,
            "deck": self.settings.data["roles"],
            "seats": [{"name": seat.name, "phone": bool(seat.holder)} for seat in self.seats],
        }
        if self.match:
            return seen | self.match.view(player, is_master, self.present)
        return seen | {"phase": "lobby", "settings": self.settings.report, "faults": self.faults()}

    def as_data(self, now: float) -> Data:
        return {
            "seats": [(seat.name, seat.holder) for seat in self.seats],
            "master": self.master,
            "settings": self.settings.data,
            "step": self.step,
            "recent": self._recent,
            "match": self.match and self.match.as_data(now),
        }

    @classmethod
    def from_data(cls, number: str, data: Data, match: Match | None) -> "Room":
        room = cls(number)
        room.seats = [Seat(*seat) for seat in data["seats"]]
        room.master, room.step, room._recent = data["master"], data["step"], data["recent"]
        room.settings, room.match = Settings(data["settings"]), match
        return room
