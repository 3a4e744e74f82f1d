"""The rule that decides whether a game is over."""

from narrator.games.village.model.role import Role
from narrator.games.village.model.roles import ENDINGS
from narrator.games.village.model.table import Table
from narrator.games.village.model.traits import Team


def victory(table: Table[Role]) -> tuple[Team, list[str]] | None:
    """Return the first team whose goal is met and the players who win, or None if the game goes on."""
    for team, goal in ENDINGS.items():
        if (winners := goal(team, table)) is not None:
            return team, winners
    return None
