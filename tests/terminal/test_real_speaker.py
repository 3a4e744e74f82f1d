"""What a real sound server is given. These tests play in real time, so their games are as short as can be."""

import signal
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pytest

import narrator
from narrator.engine.cues import Say
from narrator.sound.timeline import framed
from narrator.sound.timing import RATE
from narrator.speech.announcer import Announcer
from narrator.system.reporter import Reporter
from tests.support.environment import missing, wait_until
from tests.support.programs import NARRATOR
from tests.support.speaker import find, longest_silence

TINY = """
roles: 2 werewolves, tanner, 3 villagers
style: quick
speed: 1.5
discussion: 0
pauses: {default: 1, between: 0}
"""


def planned(name):
    """Return the timeline that `play` should play for a set."""
    role_set = narrator.load_role_set(name)
    return Announcer.aloud(role_set, Reporter()).timeline(framed(role_set.scripts()[""]))


def test_the_speaker_gets_every_line_in_one_unbroken_stream(speaker, write):
    for _ in range(2):  # an overloaded machine may stall the sound server once. The benchmark measures dropouts
        with speaker.recording() as heard:
            done = subprocess.run([*NARRATOR, "play", write(TINY), "--volume", "50"], capture_output=True, text=True)
        timeline, recording = planned("set.yaml"), heard()
        assert (done.returncode, done.stderr) == (0, "")
        assert done.stdout.splitlines() == [caption.text for caption in timeline.captions]
        places = [find(clip, recording) for _, clip in timeline.clips]
        if is_whole := min(likeness for _, likeness in places) > 0.9:
            break
    assert is_whole, places
    assert [at for at, _ in places] == sorted(at for at, _ in places)
    assert places[0][0] - np.flatnonzero(recording)[0] >= 1.5 * RATE
    assert longest_silence(recording[places[0][0] : places[-1][0]]) < 0.5 * RATE  # no pause is left empty
    assert 0.25 < np.abs(recording).max() < 0.5


def test_a_speaker_is_chosen_by_name_and_missed_when_it_goes(speaker, terminal, run):
    def plug_in():
        return speaker.control(
            "load-module",
            "module-null-sink",
            "sink_name=box",
            "rate=24000",
            "sink_properties=device.description=Boombox",
        )

    module = plug_in()
    assert "1 (Room) or 2 (Boombox)" in run("play", "--device", "kitchen").err
    with speaker.recording("box") as heard:
        game = terminal(*NARRATOR, "play", "--style", "quick", "--device", "boom", "--pause", "default=9m")
        game.sees("Press Enter")
        game.press("\r")
        wait_until(lambda: game.text and np.abs(heard()).max(initial=0) > 0.3, "the first line")
    speaker.control("unload-module", module)
    game.sees("The speaker has gone")
    plug_in()
    game.press("x")
    game.sees(r"\A(?![\s\S]*The speaker has gone)")

    speaker.stop()
    game.sees("The speaker has gone")
    speaker.start()
    plug_in()
    game.press("x")
    game.sees(r"\A(?![\s\S]*The speaker has gone)")
    game.child.sendintr()
    assert (game.ends(), game.restored) == (130, True)


def test_the_verdict_is_spoken_by_seat_number(speaker, run):
    with speaker.recording() as heard:
        assert "Winners: Ada" in run("judge", typed="Ada, Ben, Cleo\n\nb\na\nb\nw\nr\ns\n").out
    announcer = Announcer.aloud(narrator.load_role_set("starter-3"), Reporter())
    lines = Say("verdict.dead", seats=(1,)), Say("verdict.werewolves"), Say("verdict.winners", seats=(0,))
    places = [find(clip, heard()) for line in lines for _, clip in announcer.speak(line).clips]
    assert places == sorted(places) and min(likeness for _, likeness in places) > 0.8


def test_doctor_plays_a_line(speaker, run):
    with speaker.recording() as heard:
        result = run("doctor")
        assert np.abs(heard()).max() > 0.3
    assert result.status == 0
    assert "--device 1   Room" in result.out and "`pip install`" in result.out


@pytest.mark.skipif(sys.version_info < (3, 12), reason="simpleaudio works on this Python")
def test_simpleaudio_is_refused_from_python_3_12(run):
    result = run("play", "--output", "simpleaudio")
    assert (result.status, "Python 3.12" in result.err) == (2, True)


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="simpleaudio crashes on this Python")
def test_simpleaudio_plays(speaker, write, monkeypatch, tmp_path):
    if not find_spec("simpleaudio"):
        missing("needs the simpleaudio extra")
    (tmp_path / "alsa.conf").write_text("pcm.!default { type pulse }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    with (
        speaker.recording() as heard,
        subprocess.Popen([*NARRATOR, "play", write(TINY), "--output", "simpleaudio"]) as game,
    ):
        first = planned("set.yaml").clips[0][1]
        wait_until(lambda: len(heard()) > len(first) and find(first, heard())[1] > 0.9, "the first line")
        game.send_signal(signal.SIGINT)
    assert game.returncode == 130
