"""The players and cards of the last game."""

from contextlib import closing, suppress
from typing import Any

from narrator.errors import InputError
from narrator.files import history, role_sets, saved_games
from narrator.files.role_set import RoleSet
from narrator.games.base import Game
from narrator.reading import document
from narrator.system.reporter import Reporter


def last_table(game: Game[Any], reporter: Reporter | None = None) -> RoleSet | None:
    """The set of the last saved game of this kind that still loads. Without a reporter, nothing is printed."""
    with closing(history.newest_first(reporter or Reporter())) as summaries:
        for summary in (summary for summary in summaries if summary.game == game.id):
            with suppress(InputError):  # its ambience or its voice may have moved
                if setup := document.part(saved_games.read(summary.path).root, "setup"):
                    return role_sets.read(setup, {})
    return None
