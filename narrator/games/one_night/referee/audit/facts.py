"""The facts that hold in every night that fits a record. A value on which two such nights differ is None."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from narrator.engine.state import Event
from narrator.games.one_night.engine.night import Night
from narrator.games.one_night.engine.night_setup import NightSetup
from narrator.games.one_night.model.cards_in_play import Faces
from narrator.games.one_night.referee.record import Record

_T = TypeVar("_T")
# Events that differ in any of these values are different events.
_IDENTITY = ("player", "team", "places", "asleep", "artifact", "ruling")


class Facts(NamedTuple):
    dealt: Mapping[str, str | None]  # the face that each place began with
    at_dawn: Mapping[str, str | None]  # the face that each place ended with
    origins: Mapping[str, str | None]  # the place to which each place's final card was dealt
    counts_as: Mapping[str, str | None]  # the role that each player's card counts as, before any artifact
    through: Mapping[str, str | None]  # the copier who saw the face of that role
    marks: Mapping[str, str | None]
    recruited: Mapping[str, bool | None]
    events: Mapping[tuple[Any, ...], Event]  # in order

    @classmethod
    def of(cls, night: Night) -> "Facts":
        table, faces = night.table, night.faces
        return cls(
            {place: faces.get(place) for place in table.at},
            {place: faces.get(card) for place, card in table.at.items()},
            {place: card if table.is_dealt(card) else None for place, card in table.at.items()},
            {player: night.counts_as(table.at[player]) for player in night.players},
            {player: table.through.get(table.at[player], "") for player in night.players},
            {player: mark.id if (mark := table.mark_of(player)) else None for player in night.players},
            {player: table.is_recruited(player) for player in night.players},
            {(event.kind, *map(event.values.get, _IDENTITY)): event for event in night.events},
        )

    @classmethod
    def stated(cls, record: Record, setup: NightSetup, faces: Faces) -> "Facts":
        """Return only the facts that the record itself states."""
        nothing = dict.fromkeys(setup.places)
        at_dawn = nothing | {player: card.face for player, card in record.revealed.items()}
        of_nobody = dict.fromkeys(record.players)
        return cls(nothing | dict(faces), at_dawn, nothing, of_nobody, of_nobody, of_nobody, of_nobody, {})

    def shared_with(self, other: "Facts") -> "Facts":
        events = {key: _merged(event, other.events[key]) for key, event in self.events.items() if key in other.events}
        return Facts(
            _agreed(self.dealt, other.dealt),
            _agreed(self.at_dawn, other.at_dawn),
            _agreed(self.origins, other.origins),
            _agreed(self.counts_as, other.counts_as),
            _agreed(self.through, other.through),
            _agreed(self.marks, other.marks),
            _agreed(self.recruited, other.recruited),
            events,
        )


def _agreed(first: Mapping[str, _T], second: Mapping[str, _T]) -> dict[str, _T | None]:
    return {key: value if value == second.get(key) else None for key, value in first.items()}


def _merged(first: Event, second: Event) -> Event:
    if first == second:
        return first
    values: dict[str, Any] = _agreed(first.values, second.values)
    if "faces" in values:
        pairs = zip(first.values["faces"], second.values["faces"], strict=True)
        values["faces"] = tuple(face if face == same else None for face, same in pairs)
    return first._replace(values=values)
