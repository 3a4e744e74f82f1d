"""A person's recording that has the wrong name is pointed out."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soundfile

import narrator
from narrator.cli.reporter import ConsoleReporter
from narrator.formats.presets import presets
from narrator.sound.samples import RATE
from narrator.speech.announcer import Announcer

pytestmark = pytest.mark.platform


def record(*names):
    Path("me").mkdir(exist_ok=True)
    for name in names:
        soundfile.write(f"me/{name}", np.sin(np.arange(RATE // 10) / 10) / 2, RATE, format="WAV")


def warned(run):
    result = run("render", "starter-5", "--voice", "me", "--subtitles", "a.vtt")
    assert result.status == 0
    return result.err


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("seer-wkae.wav", "seer-wake.wav"),
        ("Sear Wake.mp3", "seer-wake.mp3"),
        ("wake_seer.wav.wav", "seer-wake.wav"),
        ("seer.wake.wav", "seer-wake.wav"),
        ("07 seer-wake.wav", "seer-wake.wav"),
        ("seer-wake - Copy (2).wav", "seer-wake.wav"),
        ("Now the Seer. Open your eyes.m4a", "seer-wake.m4a"),
        ("troublemakr-sleep.wav", "troublemaker-sleep.wav"),
        ("aprentice-seer-wake.wav", "apprentice-seer-wake.wav"),
    ],
)
def test_a_misnamed_file_is_given_its_right_name(run, name, right):
    record(name)
    assert f"rename '{name}' to '{right}'\n" in warned(run)


@pytest.mark.parametrize("name", ["New Recording 3.m4a", "app-seer-wake.wav", "doctor-wake.wav", "wake.wav", "7.wav"])
def test_a_file_that_could_be_anything_is_named_without_a_guess(run, name):
    record(name)
    assert f"no line has the name '{name}'" in (warnings := warned(run)) and "rename" not in warnings


def test_a_spare_take_is_not_offered_the_name_of_the_good_one(run):
    record("seer-wake.wav", "seer-wake (2).wav")
    assert "rename" not in warned(run)


def test_a_long_list_is_cut_short(run):
    record(*(f"Track {number}.wav" for number in range(10, 60)))
    assert "'Track 17.wav' and 42 more:" in warned(run)


def test_recordings_for_other_games_and_the_systems_own_files_are_in_their_place(run):
    listed = {line.split()[0] for name in presets() for line in run("recording-list", name).out.splitlines()}
    record(*listed - {"seer-wake.wav"}, "name-zoe.wav", ".DS_Store", "._nudge.wav", "desktop.ini", "Thumbs.db")
    (only,) = warned(run).splitlines()
    assert "no recording for 1 line" in only


def test_a_players_name_without_its_prefix():
    record("Ada.wav")
    role_set, reporter = narrator.load_role_set("village-4"), ConsoleReporter()
    announcer = Announcer.aloud(replace(role_set, sound=replace(role_set.sound, voice=Path("me"))), reporter)
    announcer.introduce(["Ada", "Ben", "Cleo", "Dev"])
    announcer.prepare([])
    assert "rename 'Ada.wav' to 'name-ada.wav'" in reporter.notices[0]


def test_a_house_roles_recordings_are_in_their_place(run, write):
    name = write("roles: 2 werewolves, 3 villagers, baker\ncustom_roles: {baker: {like: seer}}")
    record(*(line.split()[0] for line in run("recording-list", name).out.splitlines() if "baker" in line.split()[0]))
    result = run("render", name, "--voice", "me", "--subtitles", "a.vtt")
    assert result.status == 0 and ".wav" not in result.err and Path("me/baker-wake.wav").exists()
