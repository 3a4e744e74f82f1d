"""Parsing a Village record. `replay.py` then checks that the game could have been played."""

import re
from collections.abc import Iterator, Mapping

from narrator.engine.messages import Message
from narrator.games.village.formats import interventions, rulings
from narrator.games.village.formats.record import (
    ELECTION_KEYS,
    LEFT_BEFORE_SHOT,
    NOBODY,
    NOMINATED,
    RUNOFF_KEYS,
    SETTLED,
    SHOWN,
    THEN,
    VOTE_KEYS,
)
from narrator.games.village.formats.replay import BARE, PAIRS, ParsedDay, ParsedNight, ParsedRecord, night_after
from narrator.games.village.model.basic_types import MOST_PLAYERS, SKIP, SPARES, YES, Ballot, Picks
from narrator.games.village.model.powers.first_night import FirstLover, SecondLover, Take
from narrator.games.village.model.powers.potions import Heal
from narrator.games.village.model.roles import ROLES
from narrator.parsing.fields import FieldReader, spelling, spellings, the
from narrator.parsing.record_players import RecordPlayers
from narrator.parsing.role_names import RoleNames, read_role
from narrator.parsing.yaml_tree import Node

KEYS = (rulings.KEY, "spare", "first_night", *ELECTION_KEYS, "sheriff", "heirs", "shots", interventions.KEY, "days")
_DAY_KEYS = ("left", SHOWN, NOMINATED, *VOTE_KEYS, *RUNOFF_KEYS, SETTLED, "executed", "open", LEFT_BEFORE_SHOT, "night")
_NO_PICK = dict.fromkeys((SKIP, "none", NOBODY, "abstain"), SKIP)
_YES_OR_NO = dict.fromkeys(("true", "yes", "y"), YES) | dict.fromkeys(("false", "no", "n"), SKIP) | _NO_PICK
_SPARES = spellings(SPARES)
_PAIR = (FirstLover.task, SecondLover.task)


def read(reader: FieldReader, root: Node, fields: Mapping[str, Node], names: RoleNames) -> ParsedRecord:
    seats = RecordPlayers.read(reader, root, fields)
    if "dealt" not in fields:
        reader.fault(root, Message("record.no-roles"))
    spare = [read_role(reader, node, names) or "" for node in reader.items(fields.get("spare"), "spare")]
    if len(spare) not in (0, len(SPARES)):
        reader.fault(fields["spare"], Message("record.spares", count=len(spare)))
    sheriff = seats.player(fields["sheriff"]) if "sheriff" in fields else None
    return ParsedRecord(
        seats.roles(fields.get("dealt"), names),
        spare,
        _night(seats, fields.get("first_night"), 0),
        _ballot(seats, fields, ELECTION_KEYS)._replace(chosen=sheriff),
        _named(seats, fields.get("shots"), "shots"),
        _named(seats, fields.get("heirs"), "heirs"),
        [_day(seats, node, number) for number, node in enumerate(reader.items(fields.get("days"), "days"), 1)],
        reader.whole_number(fields.get(rulings.KEY), rulings.KEY, rulings.FIRST, rulings.LATEST) == rulings.LATEST,
        interventions.read(seats, fields.get(interventions.KEY), names),
    )


def _day(seats: RecordPlayers, node: Node, number: int) -> ParsedDay:
    day = seats.reader.fields(node, "key-of-a-day", _DAY_KEYS)
    return ParsedDay(
        _players(seats, day, "left"),
        seats.reader.yes_no(day.get(SHOWN), SHOWN, False),
        _players(seats, day, NOMINATED, {NOBODY: "", "none": ""}) if NOMINATED in day else None,
        _ballot(seats, day, VOTE_KEYS),
        _ballot(seats, day, RUNOFF_KEYS),
        seats.player(day[SETTLED]) if SETTLED in day else None,
        _pick(seats, day["executed"]) if "executed" in day else None,
        seats.reader.yes_no(day.get("open"), "open", False),
        _players(seats, day, LEFT_BEFORE_SHOT),
        _night(seats, day.get("night"), number),
    )


def _players(
    seats: RecordPlayers, fields: Mapping[str, Node], key: str, also: Mapping[str, str] | None = None
) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (seats.player(node, also) for node in seats.listed(fields.get(key), key)))))


def _pick(seats: RecordPlayers, node: Node, also: Mapping[str, str] = _NO_PICK) -> str:
    return (seats.player(node, also) if node.value else None) or SKIP


def _named(seats: RecordPlayers, node: Node | None, what: str) -> Picks:
    return {player: seats.player(value) or "" for player, value in seats.each(node, what).items()}


def _ballot(seats: RecordPlayers, fields: Mapping[str, Node], keys: tuple[str, str]) -> Ballot:
    votes, totals = (seats.each(fields[key], key) if key in fields else None for key in keys)
    return Ballot(
        None if votes is None else {player: _pick(seats, value) for player, value in votes.items()},
        None if totals is None else {player: _hands(seats.reader, value) for player, value in totals.items()},
    )


def _hands(reader: FieldReader, node: Node) -> int:
    return reader.whole_number(node, the("total"), 0, MOST_PLAYERS) or 0


def _night(seats: RecordPlayers, node: Node | None, after_day: int) -> ParsedNight | None:
    if node is None:
        return None
    entries = seats.each(node, "night" if after_day else "first_night")
    entries = {player: _with_lists(seats, entry) for player, entry in entries.items()}
    for player, entry in entries.items():
        for listed in _lists_in(entry):
            if not 0 < len(listed) <= len(_PAIR):
                why = Message("record.list-of-names", player=player, count=len(listed))
                seats.reader.fault(entry, Message("village.refusal.when", when=night_after(after_day), why=why))
    return {player: _choice(seats, entry) for player, entry in entries.items()}


def _with_lists(seats: RecordPlayers, node: Node) -> Node:
    """Return a player's entry with each text such as `Cleo, Dev` made into a list."""
    if isinstance(node.value, tuple):
        return node._replace(value=tuple((key, _with_lists(seats, value)) for key, value in node.value))
    if node.value in seats.players:
        return node
    is_text = isinstance(node.value, str) and spelling(node.value) not in map(spelling, seats.players)
    return node._replace(value=names) if is_text and len(names := seats.listed(node, "night")) > 1 else node


def _lists_in(node: Node) -> Iterator[list[Node]]:
    if isinstance(node.value, list):
        yield node.value
    elif isinstance(node.value, tuple):
        yield from (listed for _, value in node.value for listed in _lists_in(value))


def _pair(seats: RecordPlayers, node: Node, tasks: tuple[str, str]) -> dict[str, str]:
    """Parse a list of one or two names, as the targets of these tasks. Only the second may be nobody."""
    assert isinstance(node.value, list)
    pair = zip(tasks, node.value, (None, _NO_PICK), strict=False)
    return {task: seats.player(item, also) or SKIP for task, item, also in pair}


def _choice(seats: RecordPlayers, node: Node, may_take: bool = True) -> dict[str, str]:
    """Parse one player's entry for a night: a name, a spare card, a list of names, or a mapping by task."""
    reader = seats.reader
    if isinstance(node.value, list):
        return _pair(seats, node, _PAIR)  # `replay.py` finds out whether they are lovers
    if not isinstance(node.value, tuple):
        if may_take and node.value not in seats.players and re.fullmatch(r"spare\d", spelling(node.value or "")):
            return {Take.task: reader.lookup(node, "spare-card", _SPARES, Message("record.spare-names")) or SKIP}
        return {BARE: _pick(seats, node)}
    tasks = dict.fromkeys(power.task for role in ROLES.values() for power in role.powers)
    keys = [
        task for task in (*tasks, THEN) if task and task not in _PAIR and (may_take or task not in (Take.task, THEN))
    ]
    choice: dict[str, str] = {}
    for task, value in reader.fields(node, "key-of-a-choice", keys).items():
        if task == THEN:
            choice |= _choice(seats, value, may_take=False)
        elif task == Take.task:
            choice[task] = reader.lookup(value, "spare-card", _SPARES | _NO_PICK) or SKIP
        elif task in PAIRS and isinstance(value.value, list):
            choice |= _pair(seats, value, PAIRS[task])
        elif task == Heal.task and value.value not in seats.players and spelling(str(value.value)) in _YES_OR_NO:
            choice[task] = _YES_OR_NO[spelling(str(value.value))]
        else:
            choice[task] = _pick(seats, value)
    return choice
