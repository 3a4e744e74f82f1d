"""The audio formats that `narrator render` can write.

To add a format that libsndfile can encode, add it to `FORMATS`. Any other also needs an encoder in `encoders.py`.
`narrator --help` imports this module, so it must not import NumPy.
"""

from typing import NamedTuple


class Format(NamedTuple):
    container: str  # soundfile's `format`
    codec: str  # soundfile's `subtype`
    ceiling: float  # the highest true peak to give the encoder; lower for a lossy codec, which overshoots
    has_title: bool = False  # whether libsndfile writes the tags into the file; `files.py` tags an MP3 itself


class Tags(NamedTuple):
    """What a player shows of a file, and sorts it by. The fields have soundfile's names."""

    title: str = ""
    album: str = ""
    tracknumber: str = ""


FORMATS = {
    ".wav": Format("WAV", "PCM_16", 0.85),
    ".flac": Format("FLAC", "PCM_16", 0.85, has_title=True),
    ".ogg": Format("OGG", "VORBIS", 0.55, has_title=True),
    ".mp3": Format("MP3", "MPEG_LAYER_III", 0.7),
}
