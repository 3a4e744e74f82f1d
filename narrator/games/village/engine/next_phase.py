"""Which phase comes after a closed one, and when the game ends."""

from collections.abc import Sequence

from narrator.engine.state import Event
from narrator.games.village.engine import deaths, night_phase
from narrator.games.village.engine.growl import with_the_growl
from narrator.games.village.engine.victory import victory
from narrator.games.village.model.basic_types import Phase
from narrator.games.village.model.house_rules import SHERIFF
from narrator.games.village.model.state import Village
from narrator.games.village.model.traits import Team


def next_phase(village: Village) -> Village:
    """Return the state at the start of the next phase.

    Players who went home since the last vote are counted out last, so a record need not say whether they left before
    dawn or after it.
    """
    if player := deaths.shooter(village.table):
        named = Event("named", {"who": player, "role": village.role(player).id})
        return village.but(phase=Phase.SHOT).with_events([named])
    village = _settled(village)
    rest = counted_out(village, village.leaving) if village.is_morning else village
    if over := ended(rest):
        return over
    if village.sheriff in village.fates:
        return village.but(phase=Phase.HEIR)
    village = with_the_growl(village)
    if village.rules[SHERIFF] and village.election is None:
        return village.but(phase=Phase.ELECTION)
    if village.is_morning:
        return counted_out(village, village.leaving).but(phase=Phase.VOTE)
    return night_phase.begun(village)


def _settled(village: Village) -> Village:
    table = village.table_to_change()
    absent = () if village.is_morning else table.away  # a morning's change is undone when they are counted out
    events = [
        Event("bereaved", {"who": player, "model": model, "role": village.role(player).id}, ())
        for player, model in deaths.settle(table, absent).items()
    ]
    return village.with_events(events).but(table=table)


def ended(village: Village) -> Village | None:
    """Return the final state if a team has won, and otherwise None."""
    return won_by(village, *won) if (won := victory(village.table)) else None


def won_by(village: Village, team: Team, winners: list[str]) -> Village:
    """Return the final state, with these winners."""
    end = Event("end", {"team": team.id, "winners": winners, "dealt": village.dealt})
    return village.but(phase=Phase.OVER, picks={}, winner=team, winners=winners).with_events([end])


def counted_out(village: Village, players: Sequence[str]) -> Village:
    """Return the state in which these players, who have gone home, are out of the game."""
    going, day = tuple(player for player in players if player in village.living), village.day
    if not going:
        return village.but(leaving=()) if village.leaving else village
    table = village.table.copy()
    for player in dict.fromkeys(going):
        table.send_home(player, day)
    return village.with_events([Event("left", {"day": day, "who": player}) for player in going]).but(
        table=table,
        leaving=(),
        left={**village.left, day: (*village.left.get(day, ()), *going)},
        out_together=(*village.out_together, going),
        picks={voter: target for voter, target in village.picks.items() if voter not in going and target not in going},
        sheriff="" if village.sheriff in going else village.sheriff,
    )
