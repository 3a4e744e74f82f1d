"""Each browser's view of a room. `pages/core/types/` describes every field."""

import json
from functools import cached_property

from narrator.engine.flow import Data
from narrator.rooms.lobby.members import Member, Visitor, Wish
from narrator.rooms.room import match_views, speech_views
from narrator.rooms.room.room import Room


def _json(data: Data) -> str:
    return json.dumps(data, separators=(",", ":"))


class Views:
    """The views of a room at one moment, in one language. The part that is the same for everyone is made once."""

    def __init__(self, room: Room, language: str) -> None:
        self._language, self._words = language, room.words(language)
        self._room, self._seating = room, room.seating
        self._narrator = room.seating.narrator

    def of(self, member: Member) -> Data:
        return (self._for_anyone if isinstance(member, Visitor) else self._for_seats) | self._own(member)

    def as_json(self, member: Member) -> str:
        """Return `of(member)` as JSON. For most seats it reuses the text of the part that they share."""
        if isinstance(member, Visitor) or member == self._narrator:
            return _json(self.of(member))
        return f"{self._for_seats_as_json[:-1]},{_json(self._own(member))[1:]}"

    def _own(self, member: Member) -> Data:
        room, match = self._room, self._room.match
        seen: Data = {"you": member.name}
        if match and member == self._narrator:
            seen |= match_views.sound(match, self._language, narrates=True)
        if offer := room.host_offer(member):
            seen["hostCode"] = {"takes": offer.taken, "shown": offer in room.host_codes.shown}
        if isinstance(member, Visitor):
            return seen | {"phase": "door", "visit": self._visit(member)}
        if match:
            return seen | match_views.own(match, room.phone(member), self._words)
        return seen | speech_views.spoken_names(room, member)

    @cached_property
    def _for_seats_as_json(self) -> str:
        return _json(self._for_seats)

    @cached_property
    def _for_anyone(self) -> Data:
        room, seating = self._room, self._seating
        devices: list[Member] = [*seating.seats, *(v for v in seating.visitors if v.wish is not Wish.SEAT)]
        return {
            "room": room.number,
            "master": seating.master,
            "step": room.step,
            "starting": room.starting,
            "unsaved": room.unsaved,
            "sound": self._narrator.name,
            "seats": [{"name": seat.name, "phone": bool(seat.holder)} for seat in seating.seats],
            "away": [device.name for device in devices if device.holder in seating.away],
            **speech_views.preparing(room),
            **({"alone": True} if seating.is_alone else {}),
        }

    @cached_property
    def _for_seats(self) -> Data:
        room, seating, settings, words = self._room, self._seating, self._room.settings, self._words
        seen = {
            **self._for_anyone,
            "game": settings.data["game"],
            "roles": words.throughout(settings.house_roles),
            "deck": settings.data["roles"],
            "guide": words.throughout(settings.guide),
            "byNumber": room.match.announcer.says_numbers if room.match else room.speech.by_number,
            "door": [self._visit(visitor) for visitor in seating.visitors],
            "nominations": seating.nominations,
            "majority": room.agreements.majority(seating.master),
            "notices": [(notice.number, words(notice.message)) for notice in seating.notices],
        }
        if (moderator := room.situation.moderator) and seating.is_missing(moderator):
            seen["screenVote"] = {"votes": seating.moderator_votes, "needed": room.agreements.quorum(moderator)}
        if room.match:
            seen |= match_views.public(room.match, room.answering, self._language)
            seen |= match_views.sound(room.match, self._language, narrates=False)
            if room.borrower:
                seen |= {"moderator": room.borrower, "lender": room.match.moderator}
        else:
            seen |= {
                "phase": "lobby",
                "settings": settings.view(words, bool(room.lineup.moderator)),
            } | speech_views.download(room)
            seen |= {"goesRound": True} if room.lineup.goes_round else {}
            seen |= {"moderator": room.lineup.moderator, "emptySeats": room.lineup.empty_seats()}
        if room.match and room.in_game:
            return seen
        faults = room.lineup.faults() + ([room.speech.fault] if room.speech.fault and not room.match else [])
        return seen | {"faults": words.throughout(faults), "score": room.score.view()}

    def _visit(self, visitor: Visitor) -> Data:
        leads = visitor.name in (self._seating.master, *self._room.situation.secret_seats)
        return {
            **({"leads": True} if leads else {}),
            "name": visitor.name,
            "wish": visitor.wish,
            "code": visitor.code,
            "agreed": visitor.agreed,
            "owed": self._room.agreements.owed(visitor)._asdict(),
        }


class ViewsByLanguage(dict[str, Views]):
    """A room's views by language, each made when a phone first needs it."""

    def __init__(self, room: Room) -> None:
        self._room = room

    def __missing__(self, language: str) -> Views:
        return self.setdefault(language, Views(self._room, language))
