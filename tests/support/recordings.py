"""What is worked out once for all the tests about the bundled recordings, which no test changes."""

from functools import lru_cache
from types import MappingProxyType

from narrator.speech import record
from narrator.speech.clips import cache
from narrator.wording import built_in

_FOLDER, _read_clip = cache.recorded_folder(), cache._read_clip


@lru_cache(maxsize=1000)  # about 200 MB
def _recording(path):
    if (clip := _read_clip(path)) is not None:
        clip.flags.writeable = False  # so that no test can change what another hears
    return clip


@lru_cache
def english_phrases():
    """Return the text of every phrase that should be recorded."""
    return frozenset(record.repertoire(built_in.english()))


@lru_cache
def wanted_recordings():
    """Return the text of each file that `audio/` should hold, by its path."""
    return MappingProxyType(record.wanted())


def decoded_once(path):
    return _recording(path) if path.parent == _FOLDER else _read_clip(path)
