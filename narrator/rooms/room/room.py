"""One room: its people, its settings, the game being played, and which of them each action is for."""

from copy import copy
from http import HTTPStatus

from narrator.engine.flow import RefereedFlow
from narrator.engine.messages import Message
from narrator.formats.role_set import RoleSet
from narrator.parsing.player_names import seat_names
from narrator.rooms.common import languages
from narrator.rooms.common.limits import MOST_SEATS, Data, Request, field, not_now, refused, require_master
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.lobby.members import Member, Seat, as_read
from narrator.rooms.lobby.score import Scorecard
from narrator.rooms.lobby.seating import Seating
from narrator.rooms.lobby.settings import Settings
from narrator.rooms.match.match import SOUND_ACTIONS, Match
from narrator.wording.words import Words

_REMEMBERED_ACTIONS = 100
_FIRST_SET = "village-5"


class Room:
    """A method that refuses may leave it half changed, so changes are made to a `copy`."""

    def __init__(self, number: str, catalogue: Catalogue, creator: str = "") -> None:
        self.number, self._catalogue = number, catalogue
        self.creator = creator  # the fingerprint of the address that it counts against
        self.seating = Seating()
        self.settings = self._from_preset(next(iter(catalogue.own), _FIRST_SET), None)
        self.match: Match | None = None
        self.step = 0  # counts phases, so that an action meant for an earlier one can be told
        self.starting = False  # while the voice is made ready
        self.unsaved = False  # the last attempt to save it failed
        self.score = Scorecard()
        self.is_moderated = False  # the Game Master has chosen to run Village for a table with real cards
        self._was_taught = False  # before this match
        self._recent: list[str] = []

    def copy(self) -> "Room":
        twin = copy(self)
        twin.seating, twin.match = self.seating.copy(), self.match and self.match.copy()
        return twin

    @property
    def in_game(self) -> bool:
        return self.starting or (self.match is not None and not self.match.session.is_decided)

    @property
    def is_taught(self) -> bool:
        """Whether the last round with real cards was told in full, so that the next needs no opening lesson."""
        if self.match and self.match.is_after_the_vote:
            return self.match.session.role_set.pacing.full
        return self._was_taught

    @property
    def moderator(self) -> str:
        """Of the next game, if it has one."""
        return self.seating.master if self.is_moderated and not self.settings.so_far.game.is_refereed else ""

    @property
    def players(self) -> list[Seat]:
        """Of the next game."""
        return [seat for seat in self.seating.seats if seat.name != self.moderator]

    @property
    def is_unused(self) -> bool:
        """Nothing has happened in it since it was created."""
        return bool(self.creator) and not self._recent and len(self.seating.members) == 1

    def words(self, language: str) -> Words:
        return languages.words(language, self.settings.so_far)

    # Actions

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

    def is_master(self, member: Member) -> bool:
        return isinstance(member, Seat) and member.name == self.seating.master

    def act(self, member: Member, action: str, request: Request, now: float) -> None:
        """Every action but `start`."""
        seating, is_master = self.seating, self.is_master(member)
        if action == "leave":
            self._remove(member, "left")
        elif action in SOUND_ACTIONS and self.match:
            require_master(is_master or member == seating.narrator)
            self.match.steer(action, now)
        elif action == "reply" and self.match:
            if member != seating.narrator:
                raise refused("not-the-narrator", HTTPStatus.FORBIDDEN)
            self.match.reply(field(request, "value", str), now)
        elif not isinstance(member, Seat):
            raise refused("not-seated", HTTPStatus.FORBIDDEN)
        elif action == "agree":
            seating.agree(member.name, field(request, "code", str))
        elif action == "nominate":
            seating.nominate(member.name, field(request, "name", str))
        elif action in ("remove", "turn-away", "hand-over", "sound", "lobby", "skip"):
            require_master(is_master)
            self._govern(action, request)
        elif self.match:
            self._play(self.match, member, action, request, now)
        else:
            require_master(is_master)
            self._arrange(action, request)

    def _play(self, match: Match, seat: Seat, action: str, request: Request, now: float) -> None:
        before = match.session.flow
        match.act(seat.name, self.is_master(seat), action, request, now)
        if not isinstance(before, RefereedFlow):
            if action == "take-back":
                self.seating.tell("taken-back", name=seat.name)
        elif action == "change" and match.session.scene.name != before.scene.name:  # which throws every phone back
            replies = [reply for reply in before.replies(request["for"], {}) if reply.scene == request["phase"]]
            was = [reply.choice.label for reply in replies]
            self.seating.tell("reopened", name=seat.name, player=request["for"], was=was)

    def _remove(self, member: Member, why: str) -> None:
        self.seating.remove(member, why)
        if isinstance(member, Seat) and self.match and self.match.leave(member.name):
            self.seating.tell(why, name=member.name)

    def _govern(self, action: str, request: Request) -> None:
        seating = self.seating
        if action == "lobby":
            was_in_game = self.in_game
            self.begin(None)
            if was_in_game:
                seating.tell("stopped", name=seating.master)
        elif action == "skip":
            if not (self.in_game and self.match and self.match.is_after_the_vote):
                raise not_now()
            self.begin(None)
        elif action == "turn-away":
            seating.turn_away(field(request, "code", str))
        elif action == "remove":
            self._remove(seating.seat(field(request, "name", str)), "removed")
        elif action == "sound":
            seating.move_sound(field(request, "name", str))
        else:
            seating.hand_over(field(request, "name", str))

    def _arrange(self, action: str, request: Request) -> None:
        if action == "preset":
            self.settings = self._from_preset(field(request, "name", str), self.settings)
        elif action == "count":
            role = field(request, "role", str)
            if "from" in request and request["from"] != self.settings.data["roles"].get(role, 0):
                raise refused("repeated")  # it was tapped again before the first tap showed
            self.settings = self.settings.counted(role, field(request, "change", int))
        elif action == "cards":
            self.settings = self.settings.with_cards(list(map(str, field(request, "cards", list))))
        elif action == "settings":
            self.settings = self.settings.changed(field(request, "changes", dict))
        elif action == "add":
            self.seating.add(field(request, "name", str), most=MOST_SEATS + bool(self.moderator))
        elif action == "moderate":
            self.is_moderated = field(request, "on", bool)
        elif action == "move":
            self.seating.move(field(request, "name", str), field(request, "to", int))
        else:
            raise not_now()

    def _from_preset(self, name: str, before: Settings | None) -> Settings:
        if (role_set := self._catalogue.get(name)) is None:
            raise refused("no-such-set", HTTPStatus.BAD_REQUEST)
        return Settings.of(name, role_set, before, is_own=name in self._catalogue.own)

    # Games

    def faults(self) -> list[Message]:
        """Why a game cannot start. Only with real cards can a seat be left empty, or be taken with no phone."""
        game, report, seats = self.settings.so_far.game, self.settings.report, self.players
        faults, real_cards = list(report["faults"]), game.is_refereed or self.moderator
        if len(seats) > report["players"] or (len(seats) < report["players"] and not real_cards):
            key = "room.too-few-cards" if len(seats) > report["players"] else "room.too-few-players"
            faults.append(Message(key, count=report["players"], seated=len(seats)))
        if not real_cards and (without := [seat.name for seat in seats if not seat.holder]):
            faults.append(Message("room.needs-phones", game=game.title, players=without))
        return faults

    def empty_seats(self) -> list[str]:
        """The names that the next game gives to the seats that nobody has taken."""
        names, count = [seat.name.casefold() for seat in self.seating.seats], self.settings.report["players"]
        taken = len(self.players)
        spare = [name for name in seat_names(count + len(names))[taken:] if as_read(name).isdisjoint(names)]
        return spare[: max(0, count - taken)]

    def role_set(self) -> RoleSet:
        """For the next game."""
        if faults := self.faults():
            raise refused("faults", HTTPStatus.CONFLICT, faults=faults)
        return self.settings.role_set((*(seat.name for seat in self.players), *self.empty_seats()))

    def begin(self, match: Match | None) -> None:
        self._was_taught = self.is_taught
        self.match, self.seating.notices = match, ()
        self.step += 1

    def is_due(self) -> bool:
        """Whether the clock has something for `settle` to do."""
        return self.match is not None and self.match.is_due(self.seating.with_phones)

    def settle(self, now: float) -> None:
        """Draw the consequences of an action, or of the time that has passed."""
        seating = self.seating
        if not seating.with_phones:
            return
        while self.match and self.match.advance(seating.with_phones, now):
            self.step += 1
        seating.settle(self.in_game)
        if self.match:
            self.match.narration.play_on(seating.device, now)
            self.score = self.score.noting(self.match.session)

    # Storing

    def as_data(self, now: float) -> Data:
        return {
            **self.seating.as_data(),
            "creator": self.creator,
            "settings": self.settings.data,
            "preset": self.settings.preset,
            "times": self.settings.times,
            "step": self.step,
            "recent": self._recent,
            "score": self.score.as_data(),
            "taught": self._was_taught,
            "moderated": self.is_moderated,
            "match": self.match and self.match.as_data(now),
        }

    @classmethod
    def from_data(cls, number: str, data: Data, catalogue: Catalogue) -> "Room":
        room = cls(number, catalogue, data.get("creator", ""))
        room.seating, room.step, room._recent = Seating.from_data(data), data["step"], data["recent"]
        room.settings = Settings(data["settings"], data.get("preset", ""), data.get("times", {}))
        room.score, room._was_taught = Scorecard.from_data(data.get("score", [])), data.get("taught", False)
        room.is_moderated = data.get("moderated", False)
        return room

    def restore_match(self, match: Match) -> None:
        """Put back the game that was stored with the room, and score it, since some stored rooms have no score."""
        self.match, self.score = match, self.score.noting(match.session)
