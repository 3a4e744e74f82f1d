"""Messages that describe a night's events and the players' accounts."""

from collections.abc import Iterator, Sequence

from narrator.engine.messages import Message, RoleName, Value
from narrator.engine.state import Event
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.model.effects import ARTIFACT, COPY, LOOK, SHIFT, SWAP, TRADE
from narrator.games.one_night.model.place_names import card_at
from narrator.games.one_night.model.role import Roles
from narrator.games.one_night.model.steps import CENTER, DIRECTIONS, RESERVE
from narrator.games.one_night.referee.record import Record


def claim(record: Record, player: str) -> Message:
    """Word a player's account as they would say it at the table."""
    account = record.account(player)
    deeds = [Message("claim.was", role=RoleName(account.was))] if account.was else []
    deeds += [deed(verb, _in_full(record, player, verb), player) for verb in account.did]
    if not deeds:
        deeds = [Message("claim.saw", faces=_faces(account.saw))]
    return Message("claim", player=player, deeds=deeds)


def _in_full(record: Record, player: str, verb: str) -> Sequence[str]:
    """Return the places of a step in an account, adding the implied first place if the player's role is stated."""
    did, _, was = record.account(player)
    role = record.roles.get(was or record.dealt.get(player, ""))
    for step in (step for step in (role.steps if role else ()) if step.verb == verb):
        if pairs := step.fit(did[verb], player, record.players, did.get(LOOK.verb, ())):
            return [place for _, place in pairs]
    return did[verb]


def deed(verb: str, places: Sequence[str], actor: str) -> Message:
    """Word one action of an account, in the first person."""
    others = [place for place in places if place != actor]
    if verb == SWAP.verb and len(others) == 1:
        if others[0] in (*CENTER, RESERVE):
            return Message("claim.swap-with", card=card_at(others[0]))
        return Message("claim.rob", player=others[0])
    if verb == TRADE.verb and len(others) == 1:
        return Message("claim.trade-with", player=others[0])
    if verb == SHIFT.verb:
        return Message("claim.shift", direction=Message(f"direction.{places[0]}"))
    places = places[:1] if verb == ARTIFACT.verb else places
    return Message(f"claim.{verb}", cards=[card_at(place, actor) for place in places], players=places)


def describe(event: Event, roles: Roles) -> Iterator[Message]:
    """Yield the sentences that describe an event.

    A value that the referee could not work out is None, and is left out.
    """
    values = event.values
    if event.kind == "pack":
        yield from _pack(event)
        return
    places, faces, became = values.get("places", ()), values.get("faces", ()), values.get("became")
    player, mark = values.get("player", ""), values.get("mark")
    blanks: dict[str, Value] = {
        "actor": _actor(event) if player else "",
        "mark": Message(f"mark.{mark or 'unknown'}"),
        "cards": [card_at(place, player, "card.their-own") for place in places],
        "players": [place for place in places if place != player],
        "targets": [Message("story.themselves") if place == player else place for place in places],
        "faces": _faces(faces),
    }
    key = f"story.{event.kind}"
    if values.get("was_up"):
        key += "-again"
    elif faces and not any(faces):
        key += "-unseen"
    elif became:
        blanks["became"] = RoleName(became)
        again = "-copier" if roles[became].mimics else "-again"
        key += again if event.kind == COPY.kind and roles[became].copies else "-became"
    elif values.get("turned_back"):
        key += "-back"
    elif event.kind == SHIFT.kind:
        blanks["direction"] = Message(f"direction.{places[0]}")
    elif "clockwise" in values:
        blanks["direction"] = Message(f"direction.{DIRECTIONS[not values['clockwise']]}")
    elif event.kind == ARTIFACT.kind:
        blanks["artifact"] = Message(f"artifact.{values['artifact']}")
    yield Message(key, **blanks)


def _faces(faces: Sequence[str | None]) -> list[Message]:
    return [Message("role.named", role=RoleName(face)) if face else Message("card.unknown") for face in faces]


def _actor(event: Event) -> Value:
    player, dealt, role = (event.values[key] for key in ("player", "dealt", "role"))
    if dealt is None:
        return str(player)
    if role in (None, dealt):
        return Message("story.actor", player=player, role=RoleName(dealt))
    return Message("story.actor-now", player=player, role=RoleName(role))


def _pack(event: Event) -> Iterator[Message]:
    awake, asleep = event.values["places"], event.values["asleep"]
    team = next(team for team in TEAMS if team.id == event.values["team"])
    yield Message(
        "story.pack" if len(awake) > 1 else "story.pack-of-one", players=awake, creature=team.creatures(len(awake))
    )
    if asleep:
        yield Message("story.dreamers", players=asleep)
