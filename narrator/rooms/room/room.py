"""One room: its people, its settings and its game. It passes each action to the part that handles it."""

from copy import copy
from http import HTTPStatus

from narrator.engine.flow import Data, DealtFlow, RefereedFlow
from narrator.engine.scenes import Arrangement
from narrator.formats.role_set import RoleSet, next_seed
from narrator.rooms.common import languages
from narrator.rooms.common.ports import LobbySpeech
from narrator.rooms.common.refusals import Request, field, not_now, refused, require_master
from narrator.rooms.lobby import set_up
from narrator.rooms.lobby.agreements import Agreements
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.lobby.host_codes import HostCodes, Taken, Takeover
from narrator.rooms.lobby.lineup import Lineup
from narrator.rooms.lobby.members import Member, Phone, Seat, Visitor
from narrator.rooms.lobby.score import Scorecard
from narrator.rooms.lobby.seating import Seating, Situation
from narrator.rooms.lobby.settings import Settings
from narrator.rooms.match.match import GOING_ROUND, MODERATED, ON_PHONES, SOUND_ACTIONS, Match
from narrator.session.experience import Experience
from narrator.wording.words import Words

_REMEMBERED_ACTIONS = 100
_FIRST_SET, _FIRST_SET_ALONE = "village-5", "starter-5"
_PHONE = "📱"  # the name of a phone alone, which no page shows
_GONE_NOTICES = ("left", "dead-left", "removed", "card-stays")


def action_id(request: Request) -> str:
    return field(request, "id", str)[:64]


class Room:
    """One room. A method that refuses an action may leave it half changed, so make changes to a `copy`."""

    def __init__(self, number: str, catalogue: Catalogue, creator: str = "", first_set: str = _FIRST_SET) -> None:
        self.number, self._catalogue = number, catalogue
        self.creator = creator  # the fingerprint of its creator's IP address, which may have only so many rooms
        self.seating = Seating()
        self.settings = set_up.from_preset(catalogue, next(iter(catalogue.own), first_set), None)
        self.match: Match | None = None
        self.seed = next_seed()  # the public seed of the next game
        self.step = 0  # counts phases, so that an action meant for an earlier one can be refused
        self.start_id: str | None = None  # the id of the action for whose game the voice is being made ready
        self.speech = LobbySpeech()  # as it was when the lobby was last shown
        self.unsaved = False  # the last attempt to save it failed
        self.score, self.host_codes = Scorecard(), HostCodes()
        self.is_moderated = False  # the Game Master has chosen to run Village for a table with real cards
        # Only those who left this match of their own accord may return, or removing a player would free their card.
        self._leavers: tuple[str, ...] = ()
        self.borrower = ""  # the moderator of this match, while their screen is on a player's phone
        self._earlier = Experience()  # what the table knew before this match
        self._recent: list[str] = []  # the ids of the latest actions

    @classmethod
    def alone(cls, number: str, catalogue: Catalogue, holder: str, language: str) -> "Room":
        """Make the room of a phone alone. It speaks the phone's language if it can, unless the site has own sets."""
        room = cls(number, catalogue, first_set=_FIRST_SET_ALONE)
        room.seating = Seating((Seat(_PHONE, holder),), _PHONE, is_alone=True)
        name = languages.name_of(languages.language(language).source)
        if name in catalogue.spoken and not catalogue.own:
            room.settings = room.settings.changed({"language": name})
        return room

    def copy(self) -> "Room":
        twin = copy(self)
        twin.seating, twin.match = self.seating.copy(), self.match and self.match.copy()
        return twin

    @property
    def starting(self) -> bool:
        return self.start_id is not None

    @property
    def in_game(self) -> bool:
        return self.starting or (self.match is not None and not self.match.session.is_decided)

    @property
    def is_under_way(self) -> bool:
        """Whether a game is being played. A table with real cards need not tell the referee what happened."""
        return self.in_game and not (self.match and self.match.is_after_the_vote)

    @property
    def most_seats(self) -> int:
        return self.lineup.most_seats

    @property
    def situation(self) -> Situation:
        match = self.match
        if match is None or match.session.is_decided:
            return Situation(self.in_game, gone=match.gone if match else ())
        flow, may_return = match.session.flow, self._leavers
        if may_return and isinstance(flow, DealtFlow):
            may_return = tuple(seat.name for seat in flow.board().seats if seat.may_return and seat.name in may_return)
        return Situation(self.in_game, match.moderator, self.borrower, match.gone, may_return, match.goes_round)

    @property
    def agreements(self) -> Agreements:
        return Agreements(self.seating, self.situation)

    @property
    def experience(self) -> Experience:
        """What the table has played or been taught, which the next game need not explain."""
        return self.match.added_to(self._earlier) if self.match else self._earlier

    def arranging(self, role_set: RoleSet) -> Arrangement:
        """Return the arrangement of the next game, if it is played with this set."""
        way = MODERATED if self.lineup.moderator else GOING_ROUND if self.lineup.goes_round else ON_PHONES
        return self.experience.arranging(role_set, way)._replace(seed=self.seed)

    @property
    def lineup(self) -> Lineup:
        return Lineup(self.seating, self.settings, self.is_moderated)

    @property
    def answering(self) -> list[str]:
        """The players who can answer for themselves, on a phone of their own or on one that goes round."""
        seating, match = self.seating, self.match
        if not (match and match.goes_round):
            return seating.with_phones
        if seating.is_alone:  # whose players need no seat
            return [player for player in match.session.flow.players if player not in match.gone]
        return [seat.name for seat in seating.seats]

    def phone(self, seat: Seat) -> Phone:
        phone = self.seating.phone(seat)
        return phone._replace(players=tuple(self.answering)) if self.seating.is_alone else phone

    @property
    def is_unused(self) -> bool:
        """Whether nothing has happened in the room since it was created."""
        return bool(self.creator) and not self._recent and len(self.seating.members) == 1

    def words(self, language: str) -> Words:
        return languages.words(language, self.settings.draft_set)

    # Actions

    def checked_action(self, request: Request) -> str:
        """Return the name of a request's action, or refuse it if it is a repeat or was meant for an earlier step."""
        action, identity = field(request, "action", str), action_id(request)
        if identity in self._recent or identity == self.start_id:
            raise refused("repeated")
        if field(request, "step", int) != self.step or self.starting:
            raise refused("stale")
        return action

    def remember(self, request: Request) -> None:
        """Remember a request's id, so that it is refused if it comes again."""
        self._recent = [*self._recent[1 - _REMEMBERED_ACTIONS :], action_id(request)]

    def is_master(self, member: Member) -> bool:
        return isinstance(member, Seat) and member.name == self.seating.master

    def act(self, member: Member, action: str, request: Request, now: float) -> None:
        """Carry out any action but `start`, which the hub handles because it has to wait for the voice."""
        seating, is_master = self.seating, self.is_master(member)
        if action == "leave":
            self.remove(member, "left")
        elif action in SOUND_ACTIONS and self.match:
            require_master(is_master or member == seating.narrator)
            self.match.pause_or_resume(action, now)
        elif action == "reply" and self.match:
            if member != seating.narrator:
                raise refused("not-the-narrator", HTTPStatus.FORBIDDEN)
            self.match.reply(field(request, "value", str), now)
        elif action == "ask-host":
            self.host_codes = self.host_codes.with_code(self.host_offer(member))
        elif action == "host-code":
            self._take_over(member, self.host_codes.checked(self.host_offer(member), field(request, "code", str)))
        elif not isinstance(member, Seat):
            raise refused("not-seated", HTTPStatus.FORBIDDEN)
        elif action == "agree":
            self.agreements.agree(member.name, field(request, "code", str))
        elif action == "nominate":
            self.agreements.nominate(member.name, field(request, "name", str))
        elif action == "respell" and not self.match:
            require_master(is_master or field(request, "name", str) == member.name)
            seating.respell(field(request, "name", str), field(request, "spelling", str))
        elif action == "move-screen":
            self.agreements.vote_for_moderator(member.name, field(request, "name", str))
        elif action in ("remove", "turn-away", "hand-over", "sound", "lobby", "skip"):
            require_master(is_master)
            self._manage(action, request)
        elif self.match:
            self._play(self.match, member, action, request, now)
        else:
            require_master(is_master)
            self._set_up(action, request)

    def host_offer(self, member: Member) -> Takeover | None:
        """Return what this member may take over with a code from the host's computer, if anything."""
        return self.host_codes.offer(member, self.seating, self.situation)

    def _take_over(self, member: Member, takeover: Takeover) -> None:
        if isinstance(member, Visitor):
            before = self.seating.seats
            self.seating.let_in(member)
            self.seating.add_notice("seat-moved-by-host", name=member.name)
            self._welcome(before)
        elif self.match and takeover.taken is Taken.MODERATOR:
            self._move_screen(self.match, member.name)
        else:
            self.seating.hand_over(member.name)

    def _move_screen(self, match: Match, name: str) -> None:
        """Move the moderator's screen to this player's phone, with the Game Master's role if the moderator had it."""
        if match.moderator == self.seating.master:
            self.seating.hand_over(name)
        moderator = self.borrower or match.moderator
        self.borrower = "" if name == moderator else moderator
        match.moderator, self.seating.moderator_votes = name, {}
        self.seating.add_notice("screen-moved", name=name)

    def _welcome(self, before: tuple[Seat, ...]) -> None:
        """Give each newly seated browser what is its own: the moderator's screen, or a place in the game."""
        if (match := self.match) is None:
            return
        for name in [seat.name for seat in self.seating.seats if seat not in before]:
            if name == self.situation.borrower:
                self._move_screen(match, name)
            elif name in match.gone and all(seat.name != name for seat in before):
                self._bring_back(match, name)

    def _bring_back(self, match: Match, name: str) -> None:
        """Put a player who had gone home in their old place at the table, and in the game if it can take them."""
        seating, flow = self.seating, match.session.flow
        returns_to_game = isinstance(flow, DealtFlow) and name in self.situation.may_return
        if returns_to_game:
            match.session.bring_back(name)
        if returns_to_game or isinstance(flow, RefereedFlow):
            match.gone = tuple(other for other in match.gone if other != name)
        self._leavers = tuple(other for other in self._leavers if other != name)
        later = flow.players[flow.players.index(name) + 1 :]
        seating.move(name, next(at for at, seat in enumerate(seating.seats) if seat.name in (name, *later)))
        seating.notices = tuple(n for n in seating.notices if n.key not in _GONE_NOTICES or n.values["name"] != name)

    def _play(self, match: Match, seat: Seat, action: str, request: Request, now: float) -> None:
        before = match.session.flow
        match.act(self.phone(seat), action, request, now)
        if not isinstance(before, RefereedFlow):
            if action == "take-back":
                self.seating.add_notice("taken-back", name=seat.name)
        elif action == "change" and match.session.scene.name != before.scene.name:  # every phone went back a step
            replies = [reply for reply in before.replies(request["for"], {}) if reply.scene == request["phase"]]
            was = [reply.choice.label for reply in replies]
            self.seating.add_notice("reopened", name=seat.name, player=request["for"], was=was)
        elif match.session.scene.name != before.scene.name or not match.session.waiting_for(()):  # it is corrected
            self.seating.notices = tuple(notice for notice in self.seating.notices if notice.key != "reopened")

    def remove(self, member: Member, why: str) -> None:
        self.seating.remove(member, why)
        if isinstance(member, Seat):
            self._leave_the_game(member.name, why)

    def _leave_the_game(self, name: str, why: str) -> None:
        flow = self.match.session.flow if self.match else None
        if why == "left" and isinstance(flow, DealtFlow) and name in flow.board().dead:
            why = "dead-left"
        if self.match and self.match.leave(name):
            self._leavers += (name,) if why == "left" else ()
            if isinstance(flow, RefereedFlow):
                why = "dead-left" if self.seating.is_alone else "card-stays"
            self.seating.add_notice(why, name=name)

    def _take_out(self, name: str) -> None:
        """Remove a player. On a phone alone, one whose name was not typed is in the game but has no seat."""
        seating = self.seating
        if seating.is_alone and name in self.answering and not seating.find_seat(name):
            self._leave_the_game(name, "left")
        else:
            self.remove(seating.seat(name), "left" if seating.is_alone else "removed")
            if not self.match:
                self._take(set_up.fitted(self.lineup, len(self.lineup.players) + 1, self._catalogue))

    def _manage(self, action: str, request: Request) -> None:
        """Carry out one of the Game Master's actions that are not limited to the lobby."""
        seating = self.seating
        if action == "lobby":
            was_in_game = self.in_game
            self.begin(None)
            if was_in_game:
                seating.add_notice("stopped", name=seating.master)
        elif action == "skip":
            if not (self.in_game and self.match and self.match.is_after_the_vote):
                raise not_now()
            self.begin(None)
        elif action == "turn-away":
            seating.turn_away(field(request, "code", str))
        elif action == "remove":
            self._take_out(field(request, "name", str))
        elif action == "sound":
            seating.move_sound(field(request, "name", str))
        else:
            seating.hand_over(field(request, "name", str))

    def _set_up(self, action: str, request: Request) -> None:
        """Carry out one of the Game Master's actions in the lobby."""
        self._take(set_up.after(self.lineup, action, request, self._catalogue))

    def _take(self, lineup: Lineup) -> None:
        self.settings, self.is_moderated = lineup.settings, lineup.is_moderated

    # Games

    def begin(self, match: Match | None) -> None:
        """Start this match, or return to the lobby if it is None."""
        self._earlier = self.experience
        self.match, self.seating.notices = match, ()
        self.seed = next_seed(self.seed) if match else self.seed
        self.borrower, self._leavers = "", ()
        self.step += 1

    def begin_evening(self) -> None:
        """Return to the lobby with the same seats and settings, but with no score and nothing taught."""
        self.begin(None)
        self.score, self._earlier = Scorecard(), Experience()

    def is_due(self) -> bool:
        """Check whether the game is ready to move on to its next scene."""
        return self.match is not None and self.match.is_due(self.answering)

    def settle(self, now: float) -> None:
        """Bring the game, the seats, the sound and the score up to date after an action, or after time has passed."""
        seating = self.seating
        if not seating.with_phones:
            return
        self._advance(now)
        if self.match and (chosen := self.agreements.elected_moderator()):
            self._move_screen(self.match, chosen)
        before = seating.seats
        self.agreements.settle()
        self._welcome(before)
        self._advance(now)  # a player's return can bring back a runoff
        self.host_codes = self.host_codes.current(seating, self.situation)
        if self.match:
            self.match.narration.play_on(seating.device, now)
            self.match.turns = self.match.turns.open_only_on(
                {self.phone(seat) for seat in seating.seats if seat.holder}
            )
            self.score = self.score.with_game(self.match.session)

    def _advance(self, now: float) -> None:
        while self.match and self.match.advance(self.answering, now):
            self.step += 1

    # Storing

    def as_data(self, now: float) -> Data:
        return {
            **self.seating.as_data(),
            "creator": self.creator,
            "settings": self.settings.data,
            "preset": self.settings.preset,
            "times": self.settings.times,
            "step": self.step,
            "under_way": self.is_under_way,  # a phone alone takes no update until the game is over
            "recent": self._recent,
            "score": self.score.as_data(),
            "known": sorted(self._earlier.known),
            "moderated": self.is_moderated,
            "borrower": self.borrower,
            "leavers": self._leavers,
            "match": self.match and self.match.as_data(now),
        }

    @classmethod
    def from_data(cls, number: str, data: Data, catalogue: Catalogue) -> "Room":
        room = cls(number, catalogue, data.get("creator", ""))
        room.seating, room.step, room._recent = Seating.from_data(data), data["step"], data["recent"]
        room.settings = Settings(data["settings"], data.get("preset", ""), data.get("times", {}))
        room.score = Scorecard.from_data(data.get("score", []))
        if "known" in data:
            room._earlier = Experience(frozenset(data["known"]))
        elif data.get("taught") or data.get("score"):  # an earlier release kept no list, so go by the cards that it has
            room._earlier = Experience().played(room.settings.draft_set)
        room.is_moderated, room.borrower = data.get("moderated", False), data.get("borrower", "")
        room._leavers = tuple(data.get("leavers", ()))
        return room

    def restore_match(self, match: Match) -> None:
        """Put back the game that was stored with the room, and score it, since some stored rooms have no score."""
        self.match, self.score = match, self.score.with_game(match.session)
        self.seed = next_seed(match.session.arrangement.seed)
