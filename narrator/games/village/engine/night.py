"""The rules of a night: who may choose what, and what their choices come to at dawn."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.engine.messages import Message, RuleError
from narrator.engine.state import Decision, Event
from narrator.games.village.engine import deaths
from narrator.games.village.model import private_events
from narrator.games.village.model.basic_types import SKIP, SPARE, SPARES, YES, Cause, Form, Phase, Slot
from narrator.games.village.model.house_rules import RANDOM_WHITE, attacks_by
from narrator.games.village.model.powers import FirstLover, Harm, Power
from narrator.games.village.model.role import Turns

if TYPE_CHECKING:
    from narrator.games.village.model.state import Village


def powers(village: "Village", player: str) -> list[Power]:
    """Those with which a living player makes a choice tonight, in order. A card that is taken adds its own."""
    dealt = village.roles[village.dealt[player]].powers
    held = (*(power for power in dealt if power.slot is SPARE), *village.role(player).powers)
    return [power for power in dict.fromkeys(held) if power.task and power.is_due(village.rules, village.night)]


def power_in(village: "Village", player: str, slot: Slot) -> Power | None:
    """The one that this player's choice uses. None if it is only for show."""
    found = next((power for power in powers(village, player) if power.slot is slot), None)
    return None if found is None or is_drawn(village, found) else found


def is_drawn(village: "Village", power: Power) -> bool:
    return power.reads and not village.days and bool(village.rules[RANDOM_WHITE])


def allies(village: "Village", player: str, power: Power) -> list[str]:
    """Who else chooses with this player."""
    return [p for p in village.living if p != player and power in village.role(p).powers] if power.shared else []


def targets(village: "Village", form: Form) -> Sequence[str]:
    return {Form.CARD: SPARES, Form.YES_NO: (YES,), Form.PLAYER: village.living}[form]


def objection(village: "Village", player: str, power: Power, target: str) -> Message | None:
    if power.slot.form is Form.PLAYER:
        verb = power.text("verb")
        if target == player and not power.takes_self(village.rules):
            return Message("village.refusal.self", player=player, verb=verb)
        if target in village.fates:
            return Message("village.refusal.dead-target", player=player, verb=verb, target=target)
    if target not in targets(village, power.slot.form):
        return Message("refusal.no-such-choice")
    return power.objection(village, player, target)


def options(village: "Village", player: str, power: Power) -> list[str]:
    """All but doing nothing."""
    return [each for each in targets(village, power.slot.form) if not objection(village, player, power, each)]


def _undecided(village: "Village") -> list[tuple[str, Power]]:
    return [(p, power) for p in village.living for power in powers(village, p) if (p, power.task) not in village.deeds]


def decisions(village: "Village") -> list[Decision]:
    """Each player's next, in the earliest round that has any."""
    undecided = _undecided(village)
    earliest = min((power.slot.round for _, power in undecided), default=0)
    due: dict[str, Decision] = {}
    for player, power in undecided:
        if power.slot.round == earliest and player not in due:
            nothing = [SKIP] if power.unless_chosen(village) == SKIP else []
            name = f"{village.phase}-{village.night}-{power.task}"
            due[player] = Decision(player, name, power.task, (*options(village, player, power), *nothing))
    return list(due.values())


def picked(village: "Village", player: str, task: str, target: str) -> "Village":
    power = next((power for power in powers(village, player) if power.task == task), None)
    if power is None or (player, task) in village.deeds:
        raise RuleError(Message("refusal.not-due"))
    if target != SKIP and (why := objection(village, player, power, target)):
        raise RuleError(why)
    target = power.unless_chosen(village) if target == SKIP else target
    village = replace(village, deeds={**village.deeds, (player, task): target})
    if target != SKIP:
        values = {"night": village.night, "player": player, "task": task, "target": target}
        pick = Event("pick", values, (player, *allies(village, player, power)))
        village = village.after([pick, *power.on_pick(village, player, target)])
    return _with_lots(village) if power.slot is SPARE else village


def past_the_spares(village: "Village") -> "Village":
    """Nobody's role is certain until the time to take a spare card is over."""
    for player, power in _undecided(village) if village.spare else ():
        if power.slot is SPARE:
            village = picked(village, player, power.task, SKIP)
    return village


def _with_lots(village: "Village") -> "Village":
    undecided = _undecided(village)
    if village.seed is None or any(power.slot is SPARE for _, power in undecided):
        return village
    for player, power in undecided:
        if is_drawn(village, power):
            drawn = village.lots(player).choice(options(village, player, power) or [SKIP])
            village = picked(village, player, power.task, drawn)
    return village


def begun(village: "Village") -> "Village":
    events = []
    for player in village.living:
        if village.turned.get(player) == village.night:
            events += private_events.of_a_new_role(village, player)
    for player in village.living:
        for power in village.role(player).powers:
            events += power.at_nightfall(village, player)
    village = village.after(events)
    return afresh(replace(village, phase=Phase.NIGHT if village.days else Phase.FIRST_NIGHT, dusk=len(village.events)))


def afresh(village: "Village") -> "Village":
    """Tonight, before anyone has chosen."""
    village = replace(village, deeds={}, events=village.events[: village.dusk])
    return village if village.days else _with_lots(village)


def closed(village: "Village") -> "Village":
    village = past_the_spares(village)
    done = {
        (player, power.task): target
        for player in village.living
        for power in powers(village, player)
        if (target := village.deeds.get((player, power.task), SKIP)) != SKIP
        and (village.lovers or not isinstance(power, FirstLover))
    }
    harm, events = Harm(), []
    for power in dict.fromkeys(power for role in village.roles.values() for power in role.powers):
        if picks := {
            p: target for (p, task), target in done.items() if task == power.task and power in powers(village, p)
        }:
            events += power.at_dawn(village, harm, picks)
    harms = {player: harm.saved.get(player) or _struck(village, player) for player in harm.attacked} | harm.slain
    victims = [player for player, how in harms.items() if how == Cause.NIGHT or player in harm.slain]
    killed = village.seated([*victims, *deaths.mourners(village, victims)])
    harms |= {player: Cause.GRIEF for player in killed if player not in victims}
    values = {"night": village.night, "attack": attacks_by(village.rules, village.night) > 0}
    events += [Event("harm", {**values, "harms": harms}, ()), Event("dawn", {**values, "killed": killed})]
    village = replace(
        village.after(events),
        deeds={},
        first_night=village.first_night if village.days else done,
        days=(*village.days[:-1], *(day._replace(night=done) for day in village.days[-1:])),
        scarred=(*village.scarred, *(player for player, how in harms.items() if how == "endured")),
        turned={**village.turned, **{player: village.night + 1 for player, how in harms.items() if how == "turned"}},
    )
    return deaths.of(village, killed, Cause.NIGHT)


def _struck(village: "Village", player: str) -> str:
    """What an attack does to someone whom nobody saved."""
    role = village.role(player)
    if role.tough and player not in village.scarred:
        return "endured"
    return "turned" if role.turns is Turns.ATTACKED else Cause.NIGHT
