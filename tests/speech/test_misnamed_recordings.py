"""A user's recording that has the wrong name gets a warning, with the right name if that is clear."""

import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
import soundfile

import narrator
from narrator.cli.reporter import ConsoleReporter
from narrator.formats.presets import presets
from narrator.sound.timing import RATE
from narrator.speech.announcer import Announcer
from tests.sound.helpers import sample_of, tone

pytestmark = pytest.mark.platform


def record(*names):
    """Put a short recording under each of these names in the folder `me`."""
    Path("me").mkdir(exist_ok=True)
    soundfile.write(take := io.BytesIO(), tone(seconds=0.1), RATE, format="WAV")
    for name in names:
        Path("me", name).write_bytes(take.getvalue())


def warnings_of_render(run):
    result = run("render", "starter-5", "--voice", "me", "--subtitles", "a.vtt")
    assert result.status == 0
    return result.err


TYPOS = {
    "seer-wkae.wav": "seer-wake.wav",
    "Sear Wake.mp3": "seer-wake.mp3",
    "troublemakr-sleep.wav": "troublemaker-sleep.wav",
    "aprentice-seer-wake.wav": "apprentice-seer-wake.wav",
}
OTHER_FORMS = {
    "wake_seer.wav.wav": "seer-wake.wav",
    "seer.wake.wav": "seer-wake.wav",
    "07 seer-wake.wav": "seer-wake.wav",
    "seer-wake - Copy (2).wav": "seer-wake.wav",
    "Now the Seer. Open your eyes.m4a": "seer-wake.m4a",
}


@pytest.mark.parametrize("renames", [TYPOS, OTHER_FORMS])
def test_a_misnamed_file_is_given_its_right_name(run, renames):
    record(*renames)
    assert dict(re.findall(r"'([^']+)' to '([^']+)'", warnings_of_render(run))) == renames


def test_a_file_that_could_be_anything_is_named_without_a_guess(run):
    names = ["7.wav", "New Recording 3.m4a", "app-seer-wake.wav", "doctor-wake.wav", "wake.wav"]
    record(*names)
    warnings = warnings_of_render(run)
    (about_names,) = re.findall(r"no line has the name.*", warnings)
    assert sorted(re.findall(r"'([^']+)'", about_names)) == names and "rename" not in warnings


def test_a_spare_take_is_not_offered_the_name_of_the_good_one(run):
    record("seer-wake.wav", "seer-wake (2).wav")
    assert "rename" not in (warnings := warnings_of_render(run)) and "no recording for" in warnings


def test_a_long_list_is_cut_short(run):
    record(*(f"Track {number}.wav" for number in range(10, 20)))
    assert "'Track 17.wav' and 2 more:" in warnings_of_render(run)


@pytest.mark.sampled
@pytest.mark.slow
def test_recordings_for_other_games_and_the_systems_own_files_get_no_warning(run):
    names = {"starter-5", "village-7", *sample_of(presets())}
    listed = {line.split()[0] for name in names for line in run("recording-list", name).out.splitlines()}
    record(*listed - {"seer-wake.wav"}, "name-zoe.wav", ".DS_Store", "._nudge.wav", "desktop.ini", "Thumbs.db")
    (only,) = warnings_of_render(run).splitlines()
    assert "no recording for 1 line" in only


def test_a_players_name_without_its_prefix():
    record("Ada.wav")
    role_set, reporter = narrator.load_role_set("village-4"), ConsoleReporter()
    announcer = Announcer.aloud(replace(role_set, sound=replace(role_set.sound, voice=Path("me"))), reporter)
    announcer.expect(["Ada", "Ben", "Cleo", "Dev"])
    list(announcer.introducing())
    announcer.prepare([])
    assert "rename 'Ada.wav' to 'name-ada.wav'" in reporter.notices[0]


def test_a_house_roles_recordings_get_no_warning(run, write):
    name = write("roles: 2 werewolves, 3 villagers, baker\ncustom_roles: {baker: {like: seer}}")
    record(*(line.split()[0] for line in run("recording-list", name).out.splitlines() if "baker" in line.split()[0]))
    result = run("render", name, "--voice", "me", "--subtitles", "a.vtt")
    assert result.status == 0 and ".wav" not in result.err and Path("me/baker-wake.wav").exists()
