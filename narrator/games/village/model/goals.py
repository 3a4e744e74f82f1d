"""The ways in which a game can end. Each gives the winners, or None if it has not come about."""

from typing import TYPE_CHECKING

from narrator.games.village.model.house_rules import LAST
from narrator.games.village.model.role import Team

if TYPE_CHECKING:
    from narrator.games.village.model.state import Village


def _members(team: Team, village: "Village") -> list[str]:
    return [p for p in village.players if village.role(p).team.id == team.id and p not in village.crossed]


def one_is_executed(team: Team, village: "Village") -> list[str] | None:
    executed = village.days[-1].executed if village.days else None
    return [executed] if executed and village.role(executed).team.id == team.id else None


def nobody_is_alive(team: Team, village: "Village") -> list[str] | None:
    return None if village.living else []


def crossed_lovers_are_the_last_alive(team: Team, village: "Village") -> list[str] | None:
    return village.living if village.crossed and village.crossed == village.living else None


def one_is_the_last_alive(team: Team, village: "Village") -> list[str] | None:
    if [village.role(player).team.id for player in village.living] != [team.id]:
        return None
    return [player for player in village.living if player not in village.crossed]


def no_creature_is_left(team: Team, village: "Village") -> list[str] | None:
    return None if any(village.role(player).creature for player in village.living) else _members(team, village)


def its_creatures_prevail(team: Team, village: "Village") -> list[str] | None:
    living = [village.role(player) for player in village.living]
    pack = [role for role in living if role.pack and role.pack.id == team.id]
    has_rivals = any(role.team.id != team.id for role in pack)
    if has_rivals or (village.crossed and set(village.crossed) <= set(village.living)):
        return None
    if village.rules.get(team.setting) == LAST:
        has_won = all(role.team.id == team.id for role in living)
    else:
        has_won = 2 * len(pack) >= len(living)
    return _members(team, village) if has_won else None
