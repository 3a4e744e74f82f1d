"""One room: who sits in it, its settings, and the game being played."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass
from http import HTTPStatus

from narrator.files.role_set import RoleSet
from narrator.reading.people import name_fault, seat_names
from narrator.rooms.limits import (
    LONGEST_NAME,
    MOST_SEATS,
    Data,
    Request,
    field,
    not_now,
    refused,
    require_master,
    words,
)
from narrator.rooms.match import Match
from narrator.rooms.settings import Settings
from narrator.rooms.shelf import Shelf
from narrator.text import plain

_REMEMBERED_ACTIONS = 100
_FIRST_SET = "village-5"


def fingerprint(token: str) -> str:
    """Only this is kept of a seat's token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class Seat:
    name: str
    holder: str | None = None  # the fingerprint of its token; None for a player with no phone


class Room:
    def __init__(self, number: str, shelf: Shelf) -> None:
        self.number, self._shelf = number, shelf
        self.seats: list[Seat] = []
        self.master = ""
        self.settings = self._from_the_shelf(next(iter(shelf.own), _FIRST_SET), None)
        self.match: Match | None = None
        self.step = 0  # counts phases, so that an action meant for an earlier one can be told
        self.starting = False  # while the voice is made ready
        self._recent: list[str] = []

    @property
    def present(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.holder]

    @property
    def between_games(self) -> bool:
        return not self.starting and (self.match is None or self.match.session.is_decided)

    def join(self, name: str) -> str:
        """Returns the seat's token."""
        if not self.between_games:
            raise refused("mid-game")
        waiting = (s for s in self.seats if not s.holder and s.name.casefold() == plain(name).casefold())
        seat = next(waiting, None) or self._add(name)
        token = secrets.token_urlsafe(24)
        seat.holder, self.master = fingerprint(token), self.master or seat.name
        return token

    def _add(self, typed: str) -> Seat:
        name = plain(typed)
        if not any(unicodedata.category(c)[0] in "LNPS" for c in name) or len(name) > LONGEST_NAME:
            raise refused("bad-name", HTTPStatus.BAD_REQUEST, most=LONGEST_NAME)
        if name_fault(name):
            raise refused("reserved-name", HTTPStatus.BAD_REQUEST)
        if any(seat.name.casefold() == name.casefold() for seat in self.seats):
            raise refused("name-taken")
        if len(self.seats) >= MOST_SEATS:
            raise refused("full", HTTPStatus.CONFLICT, most=MOST_SEATS)
        self.seats.append(Seat(name))
        return self.seats[-1]

    def admit(self, request: Request) -> str:
        """The action's name, unless it is stale or a repeat."""
        action, identity = field(request, "action", str), field(request, "id", str)[:64]
        if identity in self._recent:
            raise refused("repeated")
        if field(request, "step", int) != self.step or self.starting:
            raise refused("stale")
        return action

    def remember(self, request: Request) -> None:
        self._recent = [*self._recent[1 - _REMEMBERED_ACTIONS :], request["id"][:64]]

    def act(self, player: str, action: str, request: Request, now: float) -> None:
        """Every action but `start`. Raises RefusedError, and then has changed nothing."""
        is_master = player == self.master
        if action == "leave":
            self._remove(self._seat(player))
        elif action in ("remove", "hand-over", "lobby"):
            require_master(is_master)
            self._govern(action, request)
        elif self.match:
            self.match.act(player, is_master, action, request, now)
        else:
            require_master(is_master)
            self._arrange(action, request)

    def _seat(self, name: str) -> Seat:
        if seat := next((seat for seat in self.seats if seat.name == name), None):
            return seat
        raise refused("no-such-seat", HTTPStatus.BAD_REQUEST)

    def _remove(self, seat: Seat) -> None:
        """In a game, their role stays in play, and nobody waits for them."""
        self.seats.remove(seat)
        if seat.name == self.master:
            self.master = next(iter(self.present), "")

    def _govern(self, action: str, request: Request) -> None:
        if action == "lobby":
            self.begin(None)
        elif action == "remove":
            self._remove(self._seat(field(request, "name", str)))
        elif (seat := self._seat(field(request, "name", str))).holder:
            self.master = seat.name
        else:
            raise refused("master-needs-phone")

    def _arrange(self, action: str, request: Request) -> None:
        if action == "preset":
            self.settings = self._from_the_shelf(field(request, "name", str), self.settings.data)
        elif action == "count":
            self.settings = self.settings.counted(field(request, "role", str), field(request, "change", int))
        elif action == "settings":
            self.settings = self.settings.changed(field(request, "changes", dict))
        elif action == "add":
            self._add(field(request, "name", str))
        elif action == "move":
            seat, to = self._seat(field(request, "name", str)), field(request, "to", int) % len(self.seats)
            self.seats.remove(seat)
            self.seats.insert(to, seat)
        else:
            raise not_now()

    def _from_the_shelf(self, name: str, before: Request | None) -> Settings:
        if (role_set := self._shelf.get(name)) is None:
            raise refused("no-such-set", HTTPStatus.BAD_REQUEST)
        return Settings.of(role_set, before, is_own=name in self._shelf.own)

    def faults(self) -> list[str]:
        """Why a game cannot start. Only with real cards can a seat be left empty, or be taken with no phone."""
        game, report, seated = self.settings.so_far.game, self.settings.report, len(self.seats)
        faults = list(report["faults"])
        if seated > report["players"] or (seated < report["players"] and not game.real_cards):
            key = "room.too-few-cards" if seated > report["players"] else "room.too-few-players"
            faults.append(words().text(key, count=report["players"], seated=seated))
        if not game.real_cards and (without := [seat.name for seat in self.seats if not seat.holder]):
            faults.append(words().text("room.needs-phones", game=game.title, players=without))
        return faults

    def role_set(self) -> RoleSet:
        """For the next game. Seats that nobody has taken are numbered."""
        if faults := self.faults():
            raise refused("faults", HTTPStatus.CONFLICT, faults=faults)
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
            "game": self.settings.data["game"],
            "roles": self.settings.house_roles,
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
    def from_data(cls, number: str, data: Data, match: Match | None, shelf: Shelf) -> "Room":
        room = cls(number, shelf)
        room.seats = [Seat(*seat) for seat in data["seats"]]
        room.master, room.step, room._recent = data["master"], data["step"], data["recent"]
        room.settings, room.match = Settings(data["settings"]), match
        return room
