"""The ways in which a team can win."""

from collections.abc import Sequence

from narrator.games.village.definitions import Role, Team


def no_creature_is_left(team: Team, living: Sequence[Role]) -> bool:
    return not any(role.creature for role in living)


def its_creatures_match_the_rest(team: Team, living: Sequence[Role]) -> bool:
    return 2 * sum(role.creature and role.team.id == team.id for role in living) >= len(living)
