"""A user's own recordings take the place of the bundled ones."""

import subprocess
from dataclasses import replace

import numpy as np
import pytest
import soundfile

import narrator
from narrator.engine.cues import Say
from narrator.sound.samples import loudness
from narrator.sound.timing import RATE
from narrator.speech.announcer import Announcer
from narrator.system.reporter import Reporter
from tests.sound.helpers import SHORT
from tests.support.environment import need

pytestmark = pytest.mark.platform


@pytest.mark.parametrize(
    ("ending", "rate"), [("wav", 8000), ("MP3", 44100), ("flac", 96000), ("ogg", 48000), ("m4a", 44100)]
)
def test_own_recordings_are_trimmed_and_levelled(tmp_path, ending, rate):
    role_set, wake = narrator.load_role_set("starter-5"), Say("seer.wake", "any.wake", "seer")
    other = Announcer.aloud(role_set, Reporter()).speak(Say("nudge")).clips[0][1]
    quiet = np.pad(other, RATE) * 0.03
    take = np.fft.irfft(np.fft.rfft(quiet), len(quiet) * rate // RATE) * rate / RATE
    take += np.random.default_rng(0).normal(0, 2e-5, len(take))
    (folder := tmp_path / "me").mkdir()
    if ending == "m4a":
        soundfile.write("take.wav", take, rate)
        subprocess.run([need("ffmpeg"), "-v", "error", "-i", "take.wav", folder / "Seer Wake.m4a"], check=True)
    else:
        with soundfile.SoundFile(folder / f"Seer Wake.{ending}", "w", rate, channels=2) as file:
            for block in np.array_split(take, 20):  # one long write to Vorbis overflows Windows' stack
                file.write(np.stack([block, block], axis=1))
    own = Announcer.aloud(replace(role_set, sound=replace(role_set.sound, voice=folder)), Reporter())
    clip = own.speak(wake).clips[0][1]
    assert abs(len(clip) - len(other)) < 0.25 * RATE
    assert abs(loudness(clip) + 16) < 0.7


def test_the_recording_list_gives_each_files_name_and_words(run):
    assert "seer-wake.wav\tNow the Seer. Open your eyes.\n" in run("recording-list").out


def test_another_voice_fills_in_for_an_unreadable_recording(run, tmp_path):
    (tmp_path / "me").mkdir()
    (tmp_path / "me" / "nudge.wav").write_text("not audio")
    result = run("render", *SHORT, "--voice", "me", "-o", "night.wav")
    assert result.status == 0
    assert "cannot read" in result.err and "another voice fills in" in result.err


def test_a_line_that_the_release_lacked_is_a_pause_if_nothing_can_speak_it(no_system_voice, tmp_path):
    (folder := tmp_path / "me").mkdir()
    spy = {"spy": {"team": "village", "says": "Mira."}}
    keys = {"roles": "2 werewolves, spy, 3 villagers", "custom_roles": spy, "language": "es", "voice": str(folder)}
    own = Announcer.aloud(narrator.load_role_set(keys), Reporter())
    with pytest.warns(UserWarning) as notices:
        speech = own.speak(Say("getting-ready"))
    assert "the narrator pauses there" in str(notices[-1].message)
    assert speech.text.startswith("Un momento") and speech.length > 2 * RATE and not speech.clips[0][1].any()
    for needed in (Say("nightfall"), Say("spy.wake", "any.wake", "spy")):
        with pytest.raises(narrator.InputError, match="nothing can speak"), pytest.warns(UserWarning, match="fills in"):
            own.speak(needed)
