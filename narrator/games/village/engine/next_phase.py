"""What comes next once a phase is closed or a player goes home, and whether the game is over."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.engine.state import Event
from narrator.games.village.engine import deaths, night
from narrator.games.village.model.basic_types import Cause, Fate, Phase
from narrator.games.village.model.house_rules import SHERIFF
from narrator.games.village.model.powers import Model
from narrator.games.village.model.role import Turns
from narrator.games.village.model.roles import ENDINGS

if TYPE_CHECKING:
    from narrator.games.village.model.state import Village


def onwards(village: "Village") -> "Village":
    """Those who are leaving are counted out last, so a record need not say whether they left before dawn or after."""
    if player := deaths.shooter(village):
        named = Event("named", {"who": player, "role": village.role(player).id})
        return replace(village, phase=Phase.SHOT).after([named])
    village = _bereaved(village)
    rest = _gone(village, village.leaving) if village.is_morning else village
    if ended := _ended(rest):
        return ended
    if village.sheriff in village.fates:
        return replace(village, phase=Phase.HEIR)
    if village.rules[SHERIFF] and village.election is None:
        return replace(village, phase=Phase.ELECTION)
    return replace(rest, phase=Phase.VOTE) if village.is_morning else night.begun(rest)


def _bereaved(village: "Village") -> "Village":
    for player in village.living:
        if village.role(player).turns is Turns.MODEL_DIES:
            model = village.first_choice(player, Model.task) or ""
            if model in village.fates and village.fates[model].cause is not Cause.LEFT:
                event = Event("bereaved", {"who": player, "model": model, "role": village.role(player).id}, ())
                village = replace(village.after([event]), turned={**village.turned, player: village.day})
    return village


def _ended(village: "Village") -> "Village | None":
    for team in ENDINGS:
        if (winners := team.goal(team, village)) is not None:
            end = Event("end", {"team": team.id, "winners": winners, "dealt": village.dealt})
            return replace(village, phase=Phase.OVER, picks={}, winner=team, winners=winners).after([end])
    return None


def _gone(village: "Village", players: Sequence[str]) -> "Village":
    going, day = tuple(player for player in players if player in village.living), village.day
    if not going:
        return replace(village, leaving=()) if village.leaving else village
    return replace(
        village.after([Event("left", {"day": day, "who": player}) for player in going]),
        leaving=(),
        left={**village.left, day: (*village.left.get(day, ()), *going)},
        fallen=(*village.fallen, going),
        fates={**village.fates, **dict.fromkeys(going, Fate(Cause.LEFT, day))},
        picks={voter: target for voter, target in village.picks.items() if voter not in going and target not in going},
        sheriff="" if village.sheriff in going else village.sheriff,
    )


def without(village: "Village", players: Sequence[str]) -> "Village":
    """The state once these have gone home. Nothing follows from that but, perhaps, a win."""
    going = tuple(player for player in players if player in village.staying)
    if not going or village.phase is Phase.OVER:
        return village
    if village.phase is Phase.RUNOFF and village.before:  # the tie was theirs too, so its ballot is void
        return without(replace(village.before, picks={}, voided=village), going)
    leaving = (*village.leaving, *going)
    if village.is_morning and village.phase is not Phase.SHOT and (ended := _ended(_gone(village, leaving))):
        return replace(ended, before=village)
    return _gone(village, going) if village.phase is Phase.VOTE else replace(village, leaving=leaving)


def may_return(village: "Village") -> Sequence[str]:
    """Those who went home, and have missed no vote."""
    return village.left.get(village.day, ()) if village.phase is Phase.VOTE else village.leaving


def with_back(village: "Village", player: str) -> "Village":
    """The state as if this player had not gone home."""
    if village.phase is not Phase.VOTE or player not in may_return(village):
        return replace(village, leaving=tuple(other for other in village.leaving if other != player))
    if village.voided and village.voided.living == village.seated([*village.living, player]):
        return village.voided
    left = {day: tuple(other for other in gone if other != player) for day, gone in village.left.items()}
    sheriffs = [village.election.chosen, *village.heirs.values()] if village.election else [None]
    return replace(
        village,
        left={day: gone for day, gone in left.items() if gone},
        fallen=tuple(tuple(other for other in group if other != player) for group in village.fallen),
        fates={other: fate for other, fate in village.fates.items() if other != player},
        events=tuple(event for event in village.events if (event.kind, event.values.get("who")) != ("left", player)),
        sheriff=player if sheriffs[-1] == player else village.sheriff,
    )
