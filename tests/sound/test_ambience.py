"""The background sounds: the generated beds, and a user's own file."""

from pathlib import Path

import numpy as np
import pytest
import soundfile

import narrator
from narrator.formats.role_set import BEDS
from narrator.sound.ambience import ambience
from narrator.sound.samples import loudness
from narrator.sound.timing import RATE
from tests.support.speaker import find


@pytest.mark.parametrize("bed", BEDS)
def test_a_bed_does_not_loop(bed):
    source = ambience(narrator.load_role_set({"roles": "6 werewolves", "ambience": bed}).sound, 5).bed
    assert find(source(0, 3 * RATE), source(3 * RATE, 120 * RATE))[1] < 0.4


@pytest.mark.parametrize("bed", BEDS)
def test_a_beds_level_is_as_stated(bed):
    source = ambience(narrator.load_role_set({"roles": "6 werewolves", "ambience": bed}).sound, 0).bed
    assert loudness(source(0, 5 * RATE)) == pytest.approx(-30, abs=0.05)


@pytest.mark.platform
def test_a_users_bed_is_levelled_and_loops_without_a_click(run):
    hum = 0.9 * np.sin(2 * np.pi * 220.3 * np.arange(44100 * 2) / 44100)
    soundfile.write("hum.flac", np.stack([hum, hum], axis=1), 44100)
    bed = ambience(narrator.load_role_set({"roles": "6 werewolves", "ambience": "hum.flac"}).sound, 0).bed(0, 9 * RATE)
    assert abs(loudness(bed) + 30) < 1
    assert np.abs(np.diff(bed)).max() < 0.006
    soundfile.write("silent.wav", np.zeros(RATE), RATE)
    Path("text.mp3").write_text("hello")
    assert [run("render", "--ambience", name, "-o", "a.wav").status for name in ("silent.wav", "text.mp3")] == [2, 2]
