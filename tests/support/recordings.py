"""A reader of clips that remembers the bundled recordings, which no test changes."""

from functools import lru_cache

from narrator.speech.clips import cache

_FOLDER, _read_clip = cache.recorded_folder(), cache._read_clip


@lru_cache(maxsize=1000)  # about 200 MB
def _recording(path):
    if (clip := _read_clip(path)) is not None:
        clip.flags.writeable = False  # so that no test can change what another hears
    return clip


def decoded_once(path):
    return _recording(path) if path.parent == _FOLDER else _read_clip(path)
