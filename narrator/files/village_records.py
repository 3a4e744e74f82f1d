"""Reading a Village record."""

from collections.abc import Mapping

from narrator.files.role_sets import village_names
from narrator.files.rules import village_rules
from narrator.files.seats import SHARED_KEYS, Seats
from narrator.games.village.game import Day, Game, Picks
from narrator.games.village.record import SKIP, replay
from narrator.reading.document import Node
from narrator.reading.reader import Reader

KEYS = (*SHARED_KEYS, "first_night", "days")


def read_picks(seats: Seats, node: Node | None, what: str) -> Picks | None:
    if node is None:
        return None
    nothing = dict.fromkeys((SKIP, "none", "nobody", "abstain"), SKIP)
    picks = {player: value.value and seats.player(value, nothing) for player, value in seats.each(node, what).items()}
    return {player: target if isinstance(target, str) and target != SKIP else None for player, target in picks.items()}


def read(reader: Reader, root: Node, fields: Mapping[str, Node]) -> Game:
    seats = Seats.read(reader, root, fields)
    if "dealt" not in fields:
        reader.fault(root, "there are no roles: add `dealt: {Ada: werewolf, ...}`")
    dealt = seats.roles(fields.get("dealt"), village_names())
    rules = village_rules(reader, fields.get("rules"))
    first_night = read_picks(seats, fields.get("first_night"), "first_night")
    days = []
    for node in reader.items(fields.get("days"), "days"):
        day = reader.fields(node, "key of a day", ("votes", "runoff", "night"))
        votes, runoff, night = (read_picks(seats, day.get(key), key) for key in ("votes", "runoff", "night"))
        days.append(Day(votes or {}, runoff, night=night))
    reader.finish()
    return replay(seats.players, dealt, rules, first_night, days)
