"""A night in a real game. It calls the rules in `night.py`, and adds the decisions, the events and the record."""

from narrator.engine.messages import Message, RuleError
from narrator.engine.state import Decision, Event
from narrator.games.village.engine import death_phases, intervention_effects, night
from narrator.games.village.model import private_events
from narrator.games.village.model.basic_types import SKIP, Phase
from narrator.games.village.model.house_rules import attacks_by
from narrator.games.village.model.powers.base import Power
from narrator.games.village.model.role import Role
from narrator.games.village.model.state import Nightfall, Village
from narrator.games.village.model.table import Table


def begun(village: Village) -> Village:
    """Return the state at the start of a night, with what the players are told as it begins."""
    village = village.but(dusk=Nightfall(village.table, len(village.events)))
    table, events = village.table, []
    for player in table.living:
        if table.turned.get(player) == table.night:
            events += private_events.of_a_new_role(table, player)
    for player in filter(table.has_power, table.living):
        for power in table.role[player].powers:
            events += power.tell_at_nightfall(table, player)
    village = village.with_events(events)
    village = with_promotions(village) if village.days else village  # in the first night, spare cards come first
    phase = Phase.NIGHT if village.days else Phase.FIRST_NIGHT
    return village.but(phase=phase, nightfall=Nightfall(village.table, len(village.events)))


def with_promotions(village: Village) -> Village:
    """Return the state after the understudies whose time has come have taken over, and have been told."""
    if not any(role.is_understudy for role in village.table.role.values()):
        return village
    table, events = village.table.copy(), []
    for player in night.promote(table):
        promoted = Event("promoted", {"who": player, "role": table.role[player].id}, ())
        events += [promoted, *private_events.of_a_new_role(table, player)]
    return village.with_events(events).but(table=table) if events else village


def unused(village: Village, player: str) -> list[Power]:
    """Return the powers for which a player has yet to choose tonight."""
    powers = night.powers(village.table, player) if player in village.living else ()
    return [power for power in powers if (player, power.task) not in village.tonight]


def decision_name(village: Village, task: str) -> str:
    return f"{village.phase}-{village.night}-{task}"


def decisions(village: Village) -> list[Decision]:
    """Return each player's next decision in the earliest round that still has any."""
    undecided = [(player, power) for player in village.living for power in unused(village, player)]
    earliest = min((power.slot.round for _, power in undecided), default=0)
    due: dict[str, Decision] = {}
    for player, power in undecided:
        if power.slot.round == earliest and player not in due:
            nothing = [SKIP] if power.unless_chosen(village.table) == SKIP else []
            options = (*night.options(village.table, player, power), *nothing)
            due[player] = Decision(player, decision_name(village, power.task), power.task, options)
    return list(due.values())


def with_pick(village: Village, player: str, power: Power, target: str) -> Village:
    """Return the state after a player has used a power. SKIP stands for the power's default."""
    if target == SKIP:
        target = power.unless_chosen(village.table)
    elif why := night.objection(village.table, player, power, target):
        raise RuleError(why)
    tonight = {**village.tonight, (player, power.task): target}
    if target == SKIP:
        return village.but(tonight=tonight)
    night.pick(table := village.table.copy(), player, power, target)
    values = {"night": village.night, "player": player, "task": power.task, "target": target}
    pick = Event("pick", values, (player, *night.allies(table, player, power)))
    events = (*village.events, pick, *_learned(table, player, power, target))
    return village.but(table=table, tonight=tonight, events=events)


def _learned(table: Table[Role], player: str, power: Power, target: str) -> list[Event]:
    """Return what is learned from a choice. A reader who has lost their power gets an empty answer."""
    if table.has_power(player):
        return power.tell_on_pick(table, player, target)
    nothing = private_events.told(table, player, Message("village.told.nothing"), passing=True, in_vain=True)
    return [nothing] if power.reads else []


def closed(village: Village) -> Village:
    """Return the state after dawn."""
    before, table, call_order = village.table, village.table_to_change(), night.in_call_order(village.roles.values())
    harm, outcomes = intervention_effects.dawn(village, table, call_order)
    events = []
    for power in call_order:
        if power.task in before.picks and (picks := night.picks_with(before, power)):
            events += power.tell_at_dawn(before, harm, picks)
    values = {"night": village.night, "attack": attacks_by(village.rules, village.night) > 0}
    killed = [player for player in before.living if player in table.fates]
    powerless = [player for player in before.living if not before.has_power(player)]
    secrets = {"harms": outcomes, "attacked": harm.attacked, "powerless": powerless}
    events += [Event("harm", {**values, **secrets}, ()), Event("dawn", {**values, "killed": killed})]
    recorded = {  # in seat order
        (player, power.task): target
        for player in before.living
        for power in night.powers(before, player)
        if (target := village.tonight.get((player, power.task), SKIP)) != SKIP
    }
    village = village.with_events(events).but(
        tonight={},
        first_night=village.first_night if village.days else recorded,
        days=(*village.days[:-1], *(day._replace(night=recorded) for day in village.days[-1:])),
    )
    return death_phases.with_deaths(village, table)
