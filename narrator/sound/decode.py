"""Reading any audio file as mono samples at our rate. The format is told by content, not by the file's ending."""

import shutil
import subprocess
from pathlib import Path

import numpy as np
import soundfile

from narrator.errors import InputError
from narrator.sound.samples import RATE, Samples, silence


def decode(path: Path, most_seconds: float = 600) -> Samples:
    try:
        path.open("rb").close()  # libsndfile would not say why it cannot
        return _read(path, most_seconds)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}. Check the file's name") from error
    except (soundfile.SoundFileError, TypeError):  # a name that ends in .raw is a TypeError
        return _through_ffmpeg(path, most_seconds)


def _read(path: Path, most_seconds: float) -> Samples:
    with soundfile.SoundFile(path) as sound:
        resampler = None
        if sound.samplerate != RATE:
            import soxr

            resampler = soxr.ResampleStream(sound.samplerate, RATE, 1)
        parts, left = [silence(0)], round(most_seconds * sound.samplerate)
        while left > 0 and len(block := sound.read(min(left, 1 << 18), "float32", always_2d=True)):
            left -= len(block)
            mono = block.mean(axis=1) if sound.channels > 1 else block[:, 0]
            parts.append(resampler.resample_chunk(mono) if resampler else mono)
        if resampler:
            parts.append(resampler.resample_chunk(silence(0), last=True))
    return np.nan_to_num(np.concatenate(parts), copy=False, posinf=0, neginf=0)


def _through_ffmpeg(path: Path, most_seconds: float) -> Samples:
    """For what libsndfile cannot read, such as the M4A of a phone's voice recorder."""
    advice = "save it as WAV, FLAC, Ogg or MP3"
    if not (ffmpeg := shutil.which("ffmpeg")):
        raise InputError(f"cannot read {path} as audio: {advice}, or install ffmpeg for M4A and other formats")
    source = ["-protocol_whitelist", "file", "-i", f"file:{path.resolve()}", "-t", str(most_seconds)]
    done = subprocess.run(
        [ffmpeg, "-nostdin", *source, "-f", "f32le", "-ac", "1", "-ar", str(RATE), "-"], capture_output=True
    )
    if done.returncode:
        raise InputError(f"cannot read {path} as audio: {advice}")
    return np.frombuffer(done.stdout, np.float32).copy()
