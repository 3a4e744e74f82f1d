"""What a moderator's interventions do to the table, and the ones that wait for dawn or for the vote."""

from collections.abc import Iterable

from narrator.engine.state import Event
from narrator.games.village.engine import night
from narrator.games.village.model import private_events
from narrator.games.village.model.basic_types import Cause
from narrator.games.village.model.interventions import Deed, Intervention, Period, Time
from narrator.games.village.model.powers.base import Harm, Power
from narrator.games.village.model.role import Role
from narrator.games.village.model.state import Village
from narrator.games.village.model.table import Table

_KILLED, _SAVED = "killed-by-hand", "saved-by-hand"  # the ends of texts' keys under `village.story`


def for_dawn(village: Village) -> list[Intervention]:
    """Return tonight's interventions. Of a kill and a save for one player, or of two changes, the later stands."""
    tonight = (each for each in village.interventions if each.time == Time(village.night + 1, Period.NIGHT))
    return list({(each.target, each.deed is Deed.CHANGE): each for each in tonight}.values())


def pardoned(village: Village) -> list[str]:
    """Return the players whom today's vote cannot execute. A save that revived a player does not count."""
    saves = (each for each in village.by_hand if each.what.deed is Deed.SAVE and each.before is None)
    return [each.what.target for each in saves if each.what.time == Time(village.day, Period.DAY)]


def dawn(village: Village, table: Table[Role], call_order: Iterable[Power]) -> tuple[Harm, list[tuple[str, str]]]:
    """End a night as `night.dawn` does, with the moderator's kills and saves. Nothing can undo either."""
    due = [each for each in for_dawn(village) if each.target in table.living]
    killed, saved = ([each.target for each in due if each.deed is deed] for deed in (Deed.KILL, Deed.SAVE))
    away, table.away = table.away, (*table.away, *saved)
    by_hand = Harm(saved=dict.fromkeys(saved, _SAVED), slain=dict.fromkeys(killed, _KILLED))
    harm, outcomes = night.dawn(table, call_order, by_hand)
    table.away = away
    return harm, [*(each for each in outcomes if each[0] not in saved), *((player, _SAVED) for player in saved)]


def after_dawn(before: Village, village: Village) -> Village:
    """Apply the night's changes of role and revivals. `before` is the game just before dawn."""
    for each in for_dawn(before):
        if each.deed is Deed.CHANGE and each.target in village.living:
            village = with_role(village, each.target, each.role)
        elif each.deed is Deed.SAVE and each.target in before.fates:
            village = revived(village, each.target)
    return village


def with_role(village: Village, player: str, role: str) -> Village:
    """Return the state in which a player has another role. Only they and their new allies may know of it."""
    (table := village.table.copy()).give(player, role)
    kept = [  # the player has left their old group
        event._replace(audience=()) if event.kind == "company" and event.is_known_to(player) else event
        for event in village.events
    ]
    told = [  # they are told at once, and not as a night begins
        event._replace(values={**event.values, "night": private_events.AT_THE_DEAL})
        for event in private_events.of_a_new_role(table, player)
    ]
    given = Event("role-given", {"who": player, "role": role, "table": village.table}, ())
    return village.but(table=table, events=(*kept, given, *told))


def revived(village: Village, player: str) -> Village:
    """Return the state in which a dead player is alive again. What followed from their death stands."""
    (table := village.table.copy()).revive(player)
    groups = tuple(tuple(other for other in group if other != player) for group in village.out_together)
    return village.but(table=table, out_together=groups).with_events([Event("revived", {"who": player})])


def may_be_revived(village: Village, player: str) -> bool:
    """Check whether a player has died, and has neither shot nor named an heir, which nobody does twice."""
    has_died = player in village.fates and village.fates[player].cause is not Cause.LEFT
    return has_died and player not in (*village.shots, *village.heirs)
