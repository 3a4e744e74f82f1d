"""Telling whether a file that has no checksum looks like one that an earlier render wrote."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import soundfile

from narrator.sound.decode import open_sound_file
from narrator.sound.export.formats import FORMATS
from narrator.sound.timeline import LEAD_IN
from narrator.sound.timing import RATE


class Header(NamedTuple):
    seconds: float
    title: str | None  # None in a format that is written with no title


def header(path: Path) -> Header | None:
    """Describe an audio file, or return None unless it has the codec, the rate and the one channel of a render."""
    format = FORMATS.get(path.suffix.lower())
    with suppress(soundfile.SoundFileError, OSError):
        if format and path.is_file():
            with open_sound_file(path) as file:
                if (file.subtype, file.samplerate, file.channels) == (format.codec, RATE, 1):
                    is_titled = format.has_title or format.container == "MP3"
                    return Header(file.frames / RATE, file.title if is_titled or file.title else None)
    return None


def looks_rendered(path: Path) -> bool:
    """Check whether a file looks like a whole narration, titled as in `Village: Friday`, or like its subtitles."""
    if path.suffix.lower() == ".vtt":
        with suppress(OSError):
            return path.read_bytes().startswith(f"WEBVTT\n\n00:00:{LEAD_IN.seconds:06.3f} --> ".encode())
    found = header(path)
    return found is not None and found.seconds > LEAD_IN.seconds and (found.title is None or ": " in found.title)
