"""A game's events as messages: what everyone saw, what one player knows, or once it is over, the whole truth."""

from collections import Counter
from collections.abc import Iterator

from narrator.engine.flow import Hand
from narrator.engine.messages import Message, RoleName
from narrator.engine.state import Event, view
from narrator.games.village.plan import ORDINALS
from narrator.games.village.roles import TEAMS
from narrator.games.village.state import SKIP, Picks, Village

_TEAMS = {team.id: team for team in TEAMS}


def _ballot(votes: Picks) -> list[Message]:
    def voters(target: str) -> list[str]:
        return [voter for voter, choice in votes.items() if choice == target]

    tally = Counter(votes.values())
    parts = [
        Message("village.story.votes-for", target=t, voters=voters(t), count=n)
        for t, n in tally.most_common()
        if t != SKIP
    ]
    return [*parts, Message("village.story.skips", count=tally[SKIP], voters=voters(SKIP))] if tally[SKIP] else parts


def _public(event: Event) -> Message | None:
    values = event.values
    match event.kind:
        case "ballot":
            key = "village.story.runoff" if values["runoff"] else "village.story.ballot"
            return Message(key, day=values["day"], votes=_ballot(values["votes"]))
        case "execution" if values["executed"]:
            return Message("village.story.executed", player=values["executed"])
        case "execution":
            return Message("village.story.spared")
        case "dawn" if values["killed"]:
            return Message("village.story.died", players=values["killed"])
        case "dawn":
            return Message("village.story.all-alive")
    return None


def public_story(village: Village) -> list[Message]:
    return [line for event in village.events if event.audience is None and (line := _public(event))]


def _deeds(village: Village, night: int, picks: Picks) -> Iterator[Message]:
    found = {e.values["player"]: e.values for e in village.events if "camp" in e.values and e.values["night"] == night}
    for player, target in picks.items():
        role = village.role(player)
        if target == SKIP:
            continue
        result = {}
        if player in found:
            team = _TEAMS[found[player]["camp"]]
            result["result"] = team.text("found" if team is village.camp(target) else "wrongly-found")
        yield Message(f"village.task.{role.power.task}.told", player=player, role=role.name, target=target, **result)


def whole_story(village: Village) -> list[Message]:
    lines = [Message("village.story.first-night", deed=deed) for deed in _deeds(village, 0, village.first_night)]
    for event in village.events:
        if event.kind == "harm":
            night, killed, saved = (event.values[key] for key in ("night", "killed", "saved"))
            harms = [Message("village.story.killed", player=player) for player in killed]
            harms += [Message("village.story.saved", player=player) for player in saved]
            deeds = [*_deeds(village, night, village.days[night - 1].night or {})]
            deeds += harms or [Message("village.story.no-attack")]
            lines.append(Message("village.story.night", night=night, deeds=deeds))
        elif event.kind != "dawn" and (line := _public(event)):
            lines.append(line)
    return lines


def result(village: Village) -> Message:
    if village.winner is None:
        return Message("village.story.goes-on", players=village.living)
    return village.winner.text("result", players=village.winners or ())


def fate(village: Village, player: str) -> Message:
    for number, day in enumerate(village.days, 1):
        if player == day.executed:
            return Message("village.fate.executed", day=number)
        if player in day.killed:
            return Message("village.fate.killed", night=number)
    return Message("village.fate.alive")


def findings(village: Village, player: str, tonight: bool = False) -> list[Event]:
    """What a player has learned in the nights that are over, or else in this one."""
    this_night = len(village.days) if village.at_night else None
    learned = (event for event in view(village, player) if event.kind == "told")
    return [event for event in learned if (event.values["night"] == this_night) == tonight]


def hand(village: Village, player: str, called: bool, leaning: Picks) -> Hand:
    """It is made from the events that this player may know, so a secret is in it only if they were told it.

    `called` adds the number that they answer to. `leaning` has the picks that are not confirmed yet.
    """
    events = view(village, player)
    role = village.roles[next(event.values["role"] for event in events if event.kind == "deal")]
    about = [role.summary, Message("village.card.team", team=role.team.name)]
    if called and (number := village.numbers.get(player)):
        about.append(Message("village.card.number", ordinal=Message(f"ordinal.{ORDINALS[number - 1]}"), role=role.name))

    known = []
    for event in (event for event in events if event.kind == "pack"):
        team = _TEAMS[event.values["team"]]
        others = [other for other in event.values["players"] if other != player]
        known.append(team.text(("pack" if others else "alone") if role.creature else "creatures", players=others))
    known += (event.values["text"] for event in findings(village, player))

    picks = {**leaning, **village.picks}
    allies = village.allies(player) if player in village.living else []
    tonight = [
        Message("village.card.ally-chose", player=ally, target=picks[ally])
        for ally in allies
        if picks.get(ally, SKIP) != SKIP
    ]
    pick = picks.get(player, SKIP)
    result = next((event.values["text"] for event in findings(village, player, tonight=True)), None)
    return Hand(RoleName(role.id), about, known, tonight, None if pick == SKIP else pick, result)
