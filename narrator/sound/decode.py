"""Reading any audio file as mono samples at `RATE`. The format is detected from the content, not the file's name."""

import io
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.sound.resample import resampled
from narrator.sound.samples import Samples
from narrator.system.os_errors import cause
from narrator.text import inert

_RATES = range(1000, 768_001)  # any other sample rate means that the header is damaged
_SPIKE = 10  # a sample past full scale counts as damage if it is this many times the 99.9th percentile
_LARGEST = 1e30  # the largest sample that can be filtered without overflow


def open_sound_file(path: Path) -> soundfile.SoundFile:
    """Open a sound file. soundfile cannot encode a name that is not UTF-8, so outside Windows it is given bytes."""
    return soundfile.SoundFile(path if sys.platform == "win32" else os.fsencode(path))


def decode(path: Path, most_seconds: float = 600) -> Samples:
    """Read up to `most_seconds` of a file. Every sample returned is between -1 and 1, even if the file is damaged."""
    try:
        path.open("rb").close()  # for the system's reason, which libsndfile does not report
    except OSError as error:
        raise InputError(Message("file.unreadable", path=inert(path), why=cause(error))) from error
    try:
        with open_sound_file(path) as sound:
            return _read(sound, most_seconds)
    except (soundfile.SoundFileError, TypeError):  # a name that ends in .raw raises TypeError
        return _through_ffmpeg(path, most_seconds)


def _read(sound: soundfile.SoundFile, most_seconds: float) -> Samples:
    if sound.samplerate not in _RATES:
        raise soundfile.SoundFileError
    samples = resampled(_blocks(sound, round(most_seconds * sound.samplerate)), sound.samplerate)
    samples /= max(samples.max(initial=1), -samples.min(initial=-1))
    return samples


def _blocks(sound: soundfile.SoundFile, left: int) -> Iterator[Samples]:
    while left > 0 and len(block := sound.read(min(left, 1 << 18), "float32", always_2d=True)):
        left -= len(block)
        _silence_damage(block)
        yield block.mean(axis=1) if sound.channels > 1 else block[:, 0]


def _silence_damage(block: Samples) -> None:
    """Set damaged samples to zero, before resampling spreads them to their neighbours.

    A block that is too loud throughout is not damaged. It only uses another scale, and `_read` scales it down.
    """
    block[~np.isfinite(block)] = 0
    block[np.abs(block) > _LARGEST] = 0
    if (sizes := np.abs(block)).max() > 1:
        block[sizes > max(1, _SPIKE * float(np.percentile(sizes, 99.9)))] = 0


def _through_ffmpeg(path: Path, most_seconds: float) -> Samples:
    """Decode with ffmpeg a file that libsndfile cannot read, such as the M4A of a phone's voice recorder."""
    if not (ffmpeg := shutil.which("ffmpeg")):
        raise InputError(Message("sound.no-ffmpeg", path=inert(path)))
    source = ["-protocol_whitelist", "file", "-i", f"file:{path.resolve()}", "-t", str(most_seconds)]
    command = [ffmpeg, "-nostdin", *source, "-ac", "1", "-c:a", "pcm_f32be", "-f", "au", "-"]
    try:
        with soundfile.SoundFile(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)) as sound:
            return _read(sound, most_seconds)
    except (OSError, subprocess.CalledProcessError, soundfile.SoundFileError) as error:
        raise InputError(Message("sound.not-audio", path=inert(path))) from error
