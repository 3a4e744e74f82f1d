"""A decoder that remembers the bundled recordings, which no test changes."""

from functools import lru_cache

from narrator.speech.clips.vorbis_decoder import decode


@lru_cache(maxsize=1000)  # about 200 MB
def decoded_once(data):
    clip = decode(data)
    clip.flags.writeable = False  # so that no test can change what another hears
    return clip
