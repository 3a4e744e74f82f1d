"""`narrator play` for One Night: through a pipe, a pseudo-terminal and a virtual speaker."""

import json
import signal
import subprocess
import sys
import time
from importlib.util import find_spec

import numpy as np
import pytest

import narrator
from narrator.engine.cues import Say
from narrator.games.one_night.boxes import FIRST_ROLES, ROLES
from narrator.games.one_night.model.role import Copied
from narrator.sound.samples import RATE
from narrator.sound.speakers import OUTPUTS, NoSpeakerError, Silence
from narrator.sound.timeline import framed
from narrator.speech.announcer import Announcer
from narrator.system.reporter import Reporter
from tests.support.environment import missing, wait_until
from tests.support.programs import NARRATOR, hurried
from tests.support.speaker import find, longest_silence

TINY = "roles: 2 werewolves, tanner, 3 villagers\nstyle: brief\ndiscussion: 0\npauses: {default: 1, between: 0.5}\n"


def test_with_no_speaker_it_says_so_once_and_shows_every_line(run, monkeypatch):
    def no_speaker(device):
        raise NoSpeakerError("no speaker was found")

    monkeypatch.setitem(OUTPUTS, "miniaudio", no_speaker)
    monkeypatch.setattr(Silence, "pace", 1000)
    result = run("play")
    assert (result.status, result.err.count("\n"), "narrator render" in result.err) == (0, 1, True)
    assert result.out.splitlines() == json.loads(run("script", "--json").out)["lines"]


def test_keys(terminal):
    game = terminal(*hurried(6), "play", "starter-7", "--silent", "--pause", "default=9m", "--discussion", "1h")
    game.sees(r"10 cards: Werewolf x2, Minion[\s\S]*Press Enter")
    game.press("\r")
    game.sees("Welcome to the village")
    game.press("n")
    game.sees(r"█+░* +\d+ s[\s\S]*> Werewolf")
    game.press("n")
    game.sees(r"█+░* +\d+ s[\s\S]*> Minion")

    game.press(" ")
    game.sees("PAUSED")
    frozen = game.text
    game.press("n\x1b[A")
    time.sleep(0.5)
    assert game.text == frozen
    game.press(" r")
    game.sees("do not act again")
    game.sees(r"█+░* +\d+ s")
    game.press("n")
    game.sees("thumbs down")
    game.press("+")
    game.sees("Discussion, 60:30")
    game.press("--")
    game.sees("Discussion, 59:30")

    game.press_until("n", r"·  Dawn")
    game.sees(r"████[\s\S]*59:\d\d left[\s\S]*v vote now +space pause +q quit")
    game.press("+" * 8)
    game.sees(r"6[23]:\d\d left")
    game.press("v")
    game.sees("a another round")
    seen = len(game.raw)
    game.press("a")
    game.sees("> Werewolf")
    assert "Welcome" not in game.raw[seen:]
    game.press("qy")
    assert (game.ends(), game.restored) == (0, True)


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_the_terminal_is_restored_after_a_signal(terminal, stop):
    game = terminal(*NARRATOR, "play", "--silent")
    game.sees("Press Enter")
    game.child.kill(getattr(signal, stop))
    assert (game.ends(), game.restored) == (130, True)


def test_a_long_night_fits_the_screen(terminal, write):
    everything = write(f"roles: {', '.join(FIRST_ROLES)}\nrules: {{any_deck: true}}")
    game = terminal(*hurried(30), "play", everything, "--silent", "--pause", "doppelganger=10m")
    game.sees("Press Enter")
    game.press("\r")
    game.sees("> Doppelganger")
    assert "Doppelganger-Curator" in game.text and "q quit" in game.text


def test_the_list_of_a_longer_night_follows_the_call(terminal, write):
    cards = [role.id for role in ROLES.values() if role.copied is Copied.OWN_CALL][-30:]
    everything = write(f"roles: doppelganger, {', '.join(cards)}\nrules: {{any_deck: true}}\nstyle: quick")
    game = terminal(*hurried(100), "play", everything, "--silent", "--pause", "mortician=10m")
    game.sees("Press Enter")
    game.press("\r")
    game.sees("> Mortician")
    assert "Doppelganger-Mortician" in game.text and "q quit" in game.text


def test_tracking_asks_only_after_the_vote(terminal, home):
    game = terminal(*hurried(100), "play", "--players", "Ada,Ben,Cleo", "--silent", "--track", "--discussion", "20s")
    game.sees("Press Enter")
    game.press("\r")
    game.sees("Whom did Ada point at")
    assert "·  Discussion" in game.raw
    game.press("b\ra\rb\rw\rr\rs\r")
    game.sees("Winners: Ada")
    game.press("n\r")
    game.sees("Another round")
    game.press("n\r")
    assert game.ends() == 0
    assert narrator.judge(next((home / "games").iterdir()))["winners"] == ["Ada"]


def test_a_key_that_is_pressed_twice_is_refused_at_once_and_spoils_no_later_answer(terminal):
    game = terminal(*hurried(100), "play", "--players", "Ada,Ben,Cleo", "--silent", "--track", "--discussion", "20s")
    game.sees("Press Enter")
    game.press("\r")
    game.sees("Whom did Ada point at")
    game.press("221")
    game.sees("Whom did Cleo point at")
    game.press("x\x152")  # Ctrl-U clears the line
    game.sees("Which card did Ada")


def planned(name):
    role_set = narrator.load_role_set(name)
    return Announcer.aloud(role_set, Reporter()).timeline(framed(role_set.scripts()[""]))


def test_the_speaker_gets_every_line_in_one_unbroken_stream(speaker, write):
    with speaker.recording() as heard:
        done = subprocess.run([*NARRATOR, "play", write(TINY), "--volume", "50"], capture_output=True, text=True)
    timeline, recording = planned("set.yaml"), heard()
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [caption.text for caption in timeline.captions]
    places = [find(clip, recording) for _, clip in timeline.clips]
    assert min(likeness for _, likeness in places) > 0.9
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
        game = terminal(*NARRATOR, "play", "--style", "brief", "--device", "boom", "--pause", "default=9m")
        game.sees("Press Enter")
        game.press("\r")
        game.sees("Now the Werewolves")
        assert np.abs(heard()).max() > 0.3
    speaker.control("unload-module", module)
    game.sees("The speaker has gone")
    plug_in()
    game.press("x")
    game.sees("Everyone, close your eyes")

    speaker.stop()
    game.sees("The speaker has gone")
    speaker.start()
    plug_in()
    game.press("x")
    game.sees("do not act again")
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
    assert "--device 1   Room" in result.out and "[neural]" in result.out


def test_simpleaudio_plays_on_python_3_11_and_is_refused_elsewhere(run, write, request, monkeypatch, tmp_path):
    if sys.version_info >= (3, 12):
        result = run("play", "--output", "simpleaudio")
        assert (result.status, "Python 3.12" in result.err) == (2, True)
        return
    speaker = request.getfixturevalue("speaker")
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
