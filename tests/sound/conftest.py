"""Fixtures for the sound tests."""

import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from narrator.sound.export import encoders, mp3, system_lame
from tests.support.environment import missing, need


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


@pytest.fixture(params=["LAME", "libsndfile"])
def mp3_encoder(request, monkeypatch):
    """Make MP3s be written by LAME or, in turn, by libsndfile as if LAME were not installed."""
    if request.param == "LAME":
        if sys.platform == "linux":  # where the plain install has no lameenc
            monkeypatch.setitem(sys.modules, "lameenc", None)
        if not mp3.has_lame():
            missing("needs lameenc, or on Linux the library libmp3lame")
        real = encoders._Libsndfile

        def for_all_but_mp3(file, format, title):
            assert format.container != "MP3"
            return real(file, format, title)

        monkeypatch.setattr(encoders, "_Libsndfile", for_all_but_mp3)
    else:
        monkeypatch.setitem(sys.modules, "lameenc", None)
        monkeypatch.setattr(system_lame, "_LIBRARY", "libabsent.so")
