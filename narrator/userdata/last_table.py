"""The players and cards of the last game."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from narrator.errors import InputError, NarratorError
from narrator.formats import role_set_reader
from narrator.formats.role_set import RoleSet
from narrator.formats.role_set_writer import commented
from narrator.games.base import Game
from narrator.parsing import yaml_tree
from narrator.system.atomic import write_text
from narrator.system.paths import data_folder
from narrator.system.reporter import Reporter
from narrator.userdata import history, saved_games
from narrator.wording.language import Language


def remember(role_set: RoleSet) -> None:
    """Store the role set of a round that may leave no saved game. It is only a convenience, so ignore errors."""
    with suppress(NarratorError, OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        write_text(_path(role_set.game), commented(role_set))


def _path(game: Game[Any]) -> Path:
    return data_folder() / f"last-{game.id}.yaml"


def last_table(game: Game[Any], reporter: Reporter | None = None) -> RoleSet | None:
    """Return this game's most recently played role set that still loads. Without a reporter, print nothing."""
    own, since = None, None
    with suppress(InputError, OSError):  # the file may be missing, or its ambience or voice may have moved
        own, since = role_set_reader.load(_path(game), {}), _path(game).stat().st_mtime
    with closing(history.newest_first(reporter or Reporter(), since)) as summaries:
        for summary in (summary for summary in summaries if summary.game == game.id):
            with suppress(InputError):
                if setup := yaml_tree.part(saved_games.read(summary.path).root, "setup"):
                    return role_set_reader.read(setup, {}, is_saved=True)
    return own


def in_language(role_set: RoleSet, language: Language) -> RoleSet:
    """Return the set with another language and that language's voice.

    A stored set always names a language and a voice, even if nobody chose them, so both must be replaced.
    """
    if language.source == role_set.language.source:
        return role_set
    source = {**role_set.source, "language": language.source, "voice": language.voice}
    return role_set_reader.read(yaml_tree.from_data(source, role_set.title), {})
