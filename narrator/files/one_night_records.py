"""Reading and writing a One Night record."""

import re
from collections.abc import Mapping
from dataclasses import asdict

from narrator.files.house_roles import read_house
from narrator.files.people import RoleNames, read_cards, read_role
from narrator.files.rules import one_night_rules
from narrator.files.seats import SHARED_KEYS, Seats
from narrator.games.one_night.powers import CENTER, DIRECTIONS
from narrator.games.one_night.record import VERBS, Action, Card, Record
from narrator.games.one_night.roles import ARTIFACTS, COPIERS, INVESTIGATOR
from narrator.reading.document import Node
from narrator.reading.reader import Reader, spellings
from narrator.text import counted, quoted

KEYS = (*SHARED_KEYS, "center", "night", "revealed", "artifacts", "votes", "custom_roles", "deck")

_PLACES = spellings(CENTER) | {f"centercard{place[-1]}": place for place in CENTER}
_DIRECTIONS = spellings(DIRECTIONS) | {"anticlockwise": DIRECTIONS[1], "cw": DIRECTIONS[0], "ccw": DIRECTIONS[1]}


def read(reader: Reader, root: Node, fields: Mapping[str, Node]) -> Record:
    seats = Seats.read(reader, root, fields)
    house = read_house(reader, fields.get("custom_roles"))
    names = house.names()
    if "votes" not in fields:
        reader.fault(root, "there are no votes: add whom each player pointed at, as `votes: {Ada: Ben, ...}`")
    if not fields.get("dealt", Node(None, "")).value and not fields.get("revealed", Node(None, "")).value:
        reader.fault(root, "there are no cards: add `revealed`, or `dealt` with `center`")
    elif "dealt" in fields and "center" not in fields:
        reader.fault(fields["dealt"], "`dealt` needs the center cards too: add `center: [werewolf, ...]`")

    dealt = seats.roles(fields.get("dealt"), names)
    shown = (seats.each if dealt else seats.everyone)(fields.get("revealed"), "revealed")
    revealed = {player: _card(reader, node, names) for player, node in shown.items()}
    known = [*dealt.values()] or [card.face for card in revealed.values()]
    record = Record(
        seats.players,
        votes={
            player: seats.player(node) or "" for player, node in seats.everyone(fields.get("votes"), "votes").items()
        },
        dealt=dealt,
        center=_center(reader, fields["center"], names, known, bool(dealt)) if "center" in fields else (),
        night={
            player: _action(seats, node, names) for player, node in seats.each(fields.get("night"), "night").items()
        },
        revealed=revealed,
        artifacts=_artifacts(seats, fields.get("artifacts")),
        rules=one_night_rules(reader, fields.get("rules")),
        roles=house.roles,
        deck=read_cards(reader, fields["deck"], names, spare=1) if "deck" in fields else (),
    )
    cards = len(record.players) + 3 + ("alpha-wolf" in record.deck)
    if record.deck and len(record.deck) != cards and not reader.faults:
        reader.fault(fields["deck"], f"the deck has {len(record.deck)} cards: list all {cards}, or leave `deck` out")
    reader.finish()
    return record


def _center(reader: Reader, node: Node, names: RoleNames, held: list[str], whole_deal: bool) -> tuple[str, ...]:
    faults_before = len(reader.faults)
    center = read_cards(reader, node, names)
    alpha = "alpha-wolf" in (*held, *center)
    if alpha and len(center) == 3:
        return (*center, "werewolf")
    fourth_fits = center[3:] == ("werewolf",) and (alpha or not whole_deal)
    if len(center) != 3 and not fourth_fits and len(reader.faults) == faults_before:
        rule = "list three as they were dealt, and with the Alpha Wolf a werewolf as the fourth"
        reader.fault(node, f"the center has {counted(len(center), 'card')}: {rule}")
    return center


def _card(reader: Reader, node: Node, names: RoleNames) -> Card:
    parts = re.split(r"(?i)[ _-]as[ _-]", node.value, maxsplit=1) if isinstance(node.value, str) else [node.value]
    face, *became = (read_role(reader, Node(part, node.where), names) for part in parts)
    if not face or not became or not became[0]:
        return Card(face or "")
    could = (
        became[0] not in COPIERS
        if face in COPIERS
        else face == INVESTIGATOR and became[0] in ("werewolf", "tanner", face)
    )
    if not could:
        reader.fault(
            node,
            f"{quoted(str(node.value))} cannot be: write `as` only for the role that a doppelganger or copycat ended "
            "as, or for a paranormal-investigator who became a werewolf or tanner",
        )
    return Card(face, became[0])


def _artifacts(seats: Seats, node: Node | None) -> dict[str, str]:
    artifacts: dict[str, str] = {}
    for player, value in seats.each(node, "artifacts").items():
        artifact = seats.reader.choice(value, "artifact", ARTIFACTS) or ""
        if artifact and artifact in artifacts.values():
            seats.reader.fault(value, f"there is only one {artifact}: check which artifact {player} has")
        artifacts[player] = artifact
    return artifacts


def _action(seats: Seats, node: Node, names: RoleNames) -> Action:
    reader = seats.reader
    if isinstance(node.value, str) and node.value.lower() in ("none", "nothing", "skip", "pass"):
        return Action()
    fields = reader.fields(node, "action", (*VERBS, "saw", "was"))
    did: dict[str, tuple[str, ...]] = {}
    placed: dict[str, str] = {}
    for verb, value in ((verb, fields[verb]) for verb in VERBS if verb in fields):
        if verb == "shift":
            did[verb] = (reader.lookup(value, "direction", _DIRECTIONS) or "",)
        elif verb == "artifact":
            did[verb] = tuple(placed := _artifacts(seats, value))
        else:
            items = [value] if value.value in seats.players else reader.items(value, verb)
            did[verb] = tuple(seats.player(item, _PLACES) or "" for item in items)
    return Action(
        {verb: places for verb, places in did.items() if places},
        saw=read_cards(reader, fields["saw"], names) if "saw" in fields else (),
        artifact=next(iter(placed.values()), None),
        was=read_role(reader, fields.get("was"), names),
    )


def action_data(action: Action) -> dict[str, object]:
    data: dict[str, object] = {"was": action.was} if action.was else {}
    for verb, places in action.did.items():
        data[verb] = list(places) if verb == "look" or len(places) > 1 else places[0]
    if action.artifact:
        data["artifact"] = {action.did["artifact"][0]: action.artifact}
    return data | ({"saw": list(action.saw)} if action.saw else {})


def as_data(record: Record, custom_roles: object = None) -> dict[str, object]:
    data = {
        "players": list(record.players),
        "deck": list(record.deck),
        "dealt": dict(record.dealt),
        "center": list(record.center),
        "night": {player: action_data(action) for player, action in record.night.items()},
        "revealed": {player: str(card) for player, card in record.revealed.items()},
        "artifacts": dict(record.artifacts),
        "votes": dict(record.votes),
        "rules": asdict(record.rules),
        "custom_roles": custom_roles,
    }
    return {key: value for key, value in data.items() if value}
