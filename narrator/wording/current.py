"""The running command's language, for text that is shown outside a game: errors, notices and listings.

Every command imports this module as it starts, so it loads no language until one is asked for.
"""

from typing import TYPE_CHECKING

from narrator.engine.messages import Value

if TYPE_CHECKING:
    from narrator.wording.language import Language
    from narrator.wording.words import Words

VARIABLE = "NARRATOR_LANGUAGE"

_chosen: "Language | None" = None


def use(chosen: "Language | None") -> None:
    """Set the command's language, or pass None for English. Only the command line calls this."""
    global _chosen
    _chosen = chosen


def is_chosen() -> bool:
    return _chosen is not None


def language() -> "Language":
    from narrator.wording import built_in

    return _chosen or built_in.english()


def words() -> "Words":
    return language().words


def say(key: str, /, **values: Value) -> str:
    """Return a text in the command's language, with its blanks filled."""
    return words().text(key, **values)
