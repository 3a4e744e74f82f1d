"""Fixtures for the sound tests."""

import subprocess
from pathlib import Path

import pytest
import soundfile

from tests.support.environment import need


@pytest.fixture(params=["libsndfile", "ffmpeg"])
def save_take(request):
    """A function that saves floats unchanged, in a file that is read by libsndfile or, in turn, only by ffmpeg."""

    def save_take(samples, rate):
        soundfile.write("take.wav", samples, rate, "FLOAT")
        if request.param == "libsndfile":
            return Path("take.wav")
        subprocess.run([need("ffmpeg"), "-v", "error", "-i", "take.wav", "-c", "copy", "take.mka"], check=True)
        return Path("take.mka")

    return save_take
