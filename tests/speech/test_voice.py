"""Which voice speaks a line, what happens when it cannot, and how synthesised clips are cached."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest
import soundfile

import narrator
from narrator.engine.cues import Say
from narrator.speech.announcer import Announcer
from narrator.speech.clips import cache
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.sentences import sentences
from narrator.system.reporter import Reporter
from tests.sound.helpers import NOISE
from tests.support.programs import NARRATOR

OWN_LINE = "roles: 2 werewolves, 4 villagers\nstyle: brief\ndiscussion: 0\nlines: {nudge: Jiggle your cards.}\n"


@pytest.mark.platform
def test_the_default_voice_needs_no_engine(run, no_system_voice, home):
    result = run("render", "mixed-10", "--discussion", "37s", "-o", "night.wav")
    assert (result.status, result.err) == (0, "")
    assert not home.exists()


def test_an_unrecorded_line_goes_to_the_system_voice_with_a_notice(run, write, system_voice):
    result = run("render", write(OWN_LINE), "-o", "night.wav")
    assert result.status == 0
    assert "the system voice speaks 1 line with no recording, such as 'Jiggle your cards.'" in result.err


@pytest.mark.platform
def test_with_no_engine_an_unrecorded_line_is_refused(run, write, no_system_voice, tmp_path):
    result = run("render", write(OWN_LINE), "-o", "night.wav")
    assert result.status == 2
    assert "Jiggle your cards" in result.err and "`pip install`" in result.err
    assert not (tmp_path / "night.wav").exists()


@pytest.mark.parametrize("option", [("--speed", "1.6"), ("--voice", "bf_emma")])
def test_another_speed_or_voice_says_how_to_get_the_engine(run, option):
    result = run("render", *option, "-o", "night.wav")
    assert (result.status, "`pip install`" in result.err) == (2, True)


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: os.urandom(999)]
)
@pytest.mark.platform
def test_a_corrupt_cache_entry_is_made_again(run, write, monkeypatch, damage):
    monkeypatch.setattr(SystemVoice, "synthesise", lambda _, texts: (NOISE for _ in texts))
    run("render", write(OWN_LINE), "-o", "first.wav")
    (entry,) = cache.cached_folder().iterdir()
    length = soundfile.info(entry).frames
    entry.write_bytes(damage(entry.read_bytes()))
    assert run("render", "set.yaml", "-o", "second.wav").status == 0
    assert len(soundfile.read(entry)[0]) == length


@pytest.mark.platform
def test_two_processes_share_the_cache(write, system_voice):
    command = [*NARRATOR, "render", write(OWN_LINE), "--voice", "system", "--seed", "1", "-o"]
    both = [subprocess.Popen([*command, name], stdout=subprocess.PIPE) for name in ("a.wav", "b.wav")]
    assert [process.communicate()[0].split() for process in both] == [[b"Wrote", b"a.wav"], [b"Wrote", b"b.wav"]]
    entries = list(cache.cached_folder().iterdir())
    role_set = narrator.load_role_set("set.yaml")
    lines = narrator.get_script(role_set, seed=1)["lines"]
    assert len(entries) == len({sentence for line in lines for sentence in sentences(role_set.language, line)})
    assert all(len(soundfile.read(path)[0]) and path.suffix == ".flac" for path in entries)


def test_players_are_named_only_when_the_voice_can_say_it(system_voice):
    role_set, turn = narrator.load_role_set("village-4"), Say("village.turn", seats=(1,))
    by_seat = Announcer.aloud(role_set, Reporter()).speak(turn)
    recorded = Announcer.aloud(role_set, Reporter())
    recorded.expect(["Ada", "Ben", "Cleo", "Dev"])
    list(recorded.introducing())
    assert (recorded.speak(turn).text, recorded.speak(turn).length) == (
        "The next turn goes to Ben (Player 2).",
        by_seat.length,
    )
    robot = Announcer.aloud(replace(role_set, sound=replace(role_set.sound, voice="system")), Reporter())
    robot.expect(["Ada", "Ben", "Cleo", "Dev"])
    list(robot.introducing())
    assert any(path.name.startswith("ben-") for path in cache.cached_folder().iterdir())


def test_the_name_of_a_cached_clip_does_not_change_by_accident():
    """A change would make every user's computer synthesise its cached speech again."""
    assert SystemVoice("de", 1.25).identity == f"system {sys.platform} de 1.25"
    assert cache.clip_name("system linux en 1", "Jiggle your cards.") == "jiggle-your-cards-da1f183db1ab"
