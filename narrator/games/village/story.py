"""A game's events as messages: what everyone saw, what one player knows, or once it is over, the whole truth."""

from collections import Counter
from collections.abc import Iterator, Sequence

from narrator.engine.flow import Hand
from narrator.engine.messages import Message, RoleName
from narrator.engine.state import Event, view
from narrator.games.village.plan import ORDINALS
from narrator.games.village.roles import TEAMS
from narrator.games.village.state import SKIP, Picks, Village

_TEAMS = {team.id: team for team in TEAMS}


def _ballot(votes: Picks, absent: Sequence[str]) -> list[Message]:
    def voters(target: str) -> list[str]:
        return [voter for voter, choice in votes.items() if choice == target]

    tally = Counter(votes.values())
    parts = [
        Message("village.story.votes-for", target=t, voters=voters(t), count=n)
        for t, n in tally.most_common()
        if t != SKIP
    ]
    if tally[SKIP]:
        parts.append(Message("village.story.skips", count=tally[SKIP], voters=voters(SKIP)))
    if absent:
        parts.append(Message("village.story.absent", count=len(absent), voters=absent))
    return parts


def _public(event: Event) -> list[Message]:
    values = event.values
    match event.kind:
        case "ballot":
            key = "village.story.runoff" if values["runoff"] else "village.story.ballot"
            return [Message(key, day=values["day"], votes=_ballot(values["votes"], values["absent"]))]
        case "execution" if values["executed"]:
            return [Message("village.story.executed", player=values["executed"])]
        case "execution" if values["top"]:
            return [Message("village.story.tied-again", players=values["top"]), Message("village.story.spared")]
        case "execution":
            why = Message("village.story.too-few", chose=values["chose"], living=values["living"])
            return [why, Message("village.story.spared")]
        case "dawn" if values["killed"]:
            return [Message("village.story.died", players=values["killed"])]
        case "dawn":
            return [Message("village.story.all-alive")]
        case "left":
            return [Message("village.story.left", player=values["player"])]
    return []


def public_story(village: Village) -> list[Message]:
    return [line for event in village.events if event.audience is None for line in _public(event)]


def news(village: Village) -> tuple[Message | None, list[Message]]:
    """The end of that story, from the last ballot or dawn on: the ballot if it was one, and then the rest."""
    public = [event for event in village.events if event.audience is None]
    start = max((at for at, event in enumerate(public) if event.kind in ("ballot", "dawn")), default=0)
    lines = [line for event in public[start:] for line in _public(event)]
    if village.tied:
        lines.append(Message("village.story.tied", players=village.tied))
    return (lines[0], lines[1:]) if public and public[start].kind == "ballot" else (None, lines)


def _deeds(village: Village, night: int, picks: Picks) -> Iterator[Message]:
    found = {e.values["player"]: e.values for e in village.events if "camp" in e.values and e.values["night"] == night}
    unasked = {player: values["about"] for player, values in found.items() if player not in picks}
    for player, target in {**unasked, **picks}.items():
        role = village.role(player)
        if target == SKIP:
            continue
        result = {}
        if player in found:
            team = _TEAMS[found[player]["camp"]]
            result["result"] = team.text("found" if team is village.camp(target) else "wrongly-found")
        key = "village.story.learned" if player in unasked else f"village.task.{role.power.task}.told"
        yield Message(key, player=player, role=role.name, target=target, **result)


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
        elif event.kind != "dawn":
            lines += _public(event)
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
    for number, players in village.left.items():
        if player in players:
            return Message("village.fate.left", day=number)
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
        named = [other if other in village.living else Message("village.card.out", player=other) for other in others]
        known.append(team.text(("pack" if others else "alone") if role.creature else "creatures", players=named))
    known += (event.values["text"] for event in findings(village, player))

    tonight = []
    for ally in village.allies(player) if player in village.living else ():
        if village.picks.get(ally, SKIP) != SKIP:
            tonight.append(Message("village.card.ally-chose", player=ally, target=village.picks[ally]))
        elif (due := village.decision(ally)) and leaning.get(ally) in due.options:
            tonight.append(Message("village.card.ally-leans", player=ally, target=leaning[ally]))
    pick = village.picks.get(player, SKIP)
    result = next((event.values["text"] for event in findings(village, player, tonight=True)), None)
    return Hand(RoleName(role.id), about, known, tonight, None if pick == SKIP else pick, result)
