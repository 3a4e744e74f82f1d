"""What the bundled recordings should be. It takes a second to work out, so the tests do that once between them."""

from functools import cache
from types import MappingProxyType

from narrator.speech import record
from narrator.wording import built_in


@cache
def english_phrases():
    return frozenset(record.repertoire(built_in.english()))


@cache
def wanted_recordings():
    """Return the text of each file that `audio/` should hold, by its path."""
    return MappingProxyType(record.wanted())
