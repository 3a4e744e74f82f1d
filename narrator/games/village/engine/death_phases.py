"""Deaths in a real game: their events, and the phases in which a dead player shoots or names the next Sheriff."""

from narrator.engine.messages import Message, RuleError
from narrator.engine.state import Decision, Event
from narrator.games.village.engine import deaths
from narrator.games.village.model.basic_types import Phase, Picks
from narrator.games.village.model.house_rules import REVEAL
from narrator.games.village.model.role import Role
from narrator.games.village.model.state import Village
from narrator.games.village.model.table import Table
from narrator.games.village.model.traits import face

PHASES = (Phase.SHOT, Phase.HEIR)


def with_deaths(village: Village, table: Table[Role]) -> Village:
    """Return the state with a changed table, and an event for each player who has died in it.

    A night's dead are announced in seat order, which hides how each died. A shot's victims join the group of deaths
    that led to the shot.
    """
    dead = [player for player in table.fates if player not in village.fates]
    if not dead:
        return village.but(table=table)
    events = []
    for player in table.seated(dead) if village.at_night else dead:
        shown = face(table.roles, table.role[player].id).id if table.rules[REVEAL] else None
        events.append(Event("death", {"who": player, "cause": table.fates[player].cause, "role": shown}))
    groups = village.out_together
    earlier, along = (groups[:-1], groups[-1]) if village.phase is Phase.SHOT else (groups, ())
    together = tuple(table.seated([*along, *dead]))
    return village.with_events(events).but(table=table, out_together=(*earlier, together))


def chooser(village: Village) -> str:
    """Return the player who must shoot or name an heir."""
    return (village.phase is Phase.SHOT and deaths.shooter(village.table)) or village.sheriff


def decision(village: Village, player: str) -> Decision | None:
    phase = village.phase.value
    return Decision(player, phase, phase, tuple(village.living)) if player == chooser(village) else None


def objection(village: Village, player: str, target: str) -> Message:
    """Explain why a player cannot shoot or name this target."""
    if player != chooser(village) or player in village.picks:
        return Message("refusal.not-due")
    if target not in village.fates:
        return Message("refusal.no-such-choice")
    verb = Message(f"village.task.{village.phase}.verb")
    return Message("village.refusal.dead-target", player=player, verb=verb, target=target)


def closed(village: Village, picks: Picks) -> Village:
    """Return the state after the shot or the naming. Unlike other choices, these cannot be skipped."""
    player = chooser(village)
    if (target := picks.get(player)) is None:
        raise RuleError(Message(f"village.refusal.no-{village.phase}", player=player))
    village = village.with_events([Event(village.phase.value, {"who": player, "target": target})])
    if village.phase is Phase.HEIR:
        return village.but(heirs={**village.heirs, player: target}, sheriff=target)
    deaths.shoot(table := village.table_to_change(), target)
    if not village.is_morning:
        away = tuple(player for player in village.leaving if player != target)
        village = village.but(days=(*village.days[:-1], village.days[-1]._replace(left_before_shot=away)))
    return with_deaths(village.but(shots={**village.shots, player: target}), table)
