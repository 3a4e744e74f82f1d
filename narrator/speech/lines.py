"""Everything that a language can be asked to say."""

from collections.abc import Iterator

from narrator import games
from narrator.engine.cues import Say
from narrator.files import languages
from narrator.reading.people import MOST_PLAYERS
from narrator.reading.reader import LONGEST_DISCUSSION
from narrator.wording.language import Language, blanks

_PARTS = ("any.", "seat", "ordinal.", "time.")  # only ever spoken as part of another line


def every_say(language: Language) -> Iterator[Say]:
    """Lines that between them hold every phrase."""
    listed = tuple(role for game in games.every() for role in game.listed_roles())
    by_role = {say.key for say in languages.role_lines({})}
    for key in language.lines:
        if not key.startswith(_PARTS) and key not in by_role:
            yield from (Say(key, many=many, roles=listed[:2], seats=(0,), seconds=300) for many in (False, True))
    yield from languages.role_lines({})
    listing = next(key for key, line in language.lines.items() if "roles" in blanks(line))
    yield from (Say(listing, roles=listed[first : first + 3]) for first in range(0, len(listed), 3))
    for first in range(0, MOST_PLAYERS, 3):
        yield Say("verdict.winners", many=True, seats=(first, first + 1, first + 2))
    times = (*(60 * minutes + 60 - minutes for minutes in range(1, 60)), 3600, LONGEST_DISCUSSION)
    yield from (Say("discussion.length", seconds=seconds) for seconds in times)
