"""The commands that ask no questions: their options, listings, refusals and shell completion."""

import json
import re
import subprocess

import pytest
from click.shell_completion import ShellComplete

import narrator
from narrator import games
from narrator.cli import commands
from narrator.sound.timing import RATE
from narrator.speech.announcer import Announcer
from narrator.system.reporter import Reporter
from tests.support.programs import NARRATOR


def called_roles(run, *arguments):
    return [call["name"] for call in json.loads(run("script", "--json", *arguments).out)["calls"]]


@pytest.mark.platform
def test_which_set_is_played(run, write):
    assert run("script").out == run("script", "starter-5").out == run("script", "Starter 5").out
    assert called_roles(run, "--players", 7)[1] == "minion"
    assert called_roles(run, "--game", "village", "--players", 4) == ["werewolf", "fortune-teller"]
    assert called_roles(run, "starter-9", "--roles", "wolf,drunk,4 villagers") == ["werewolf", "drunk"]
    write("roles: 6 werewolves", "starter-5.yaml")
    assert called_roles(run, "starter-5") == ["werewolf"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("script starter-5 --players 6", "--players: 6 players need 9 cards"),
        ("script --players 11", "name another, such as alien-11"),
        ("script --players 13", "no ready-made set for 13 players"),
        ("script --players 0", "no ready-made set for 0 players"),
        ("script startr-5", "did you mean starter-5?"),
        ("script --pause 8", "names no role"),
        ("script --pause defalt=8", "--pause: no call called 'defalt': did you mean default?"),
        ("script --discussion 5", "--discussion: the discussion is '5', with no unit"),
        ("script --speed 9", "from 0.5 to 2"),
        ("script --colour", "No such option"),
        ("script \x1b[2J", "\ufffd[2J"),
        ("render", "say where to write it"),
        ("render -o night.aac", "end the name with .wav"),
        ("render -o .", "the format of .: end the name"),
        ("render -o nowhere/night.wav", "there is no folder nowhere"),
        ("render -o a.wav --subtitles a.srt", "end the name a.srt with .vtt"),
        ("play --volume 0.5", "in percent"),
        ("judge missing.yaml", "cannot read missing.yaml"),
        ("roles sage", "no role called 'sage'"),
    ],
)
@pytest.mark.platform
def test_wrong_input_has_status_2_and_a_next_step(run, arguments, expected):
    result = run(*arguments.split())
    assert (result.status, result.out) == (2, "")
    assert expected in result.err


def test_check_lists_what_to_lay_out_and_how_long_the_night_takes(run):
    said = run("check", "daybreak-8").out
    assert all(thing in said for thing in ("11 cards", "1 shield token", "artifact tokens", "fourth center card"))
    role_set = narrator.load_role_set("daybreak-8")
    night = Announcer.aloud(role_set, Reporter()).timeline(s for s in role_set.scripts()[""] if s.night).length / RATE
    minutes, seconds = map(int, re.search(r"about (\d+):(\d+)", said).groups())
    assert 60 * minutes + seconds == pytest.approx(night, rel=0.05)


def test_listings(run):
    one_night = games.get("one-night")
    listed = re.findall(rf"(?m)^  (\S+) +(?:{'|'.join(one_night.boxes())}) ", run("roles").out)
    assert sorted(listed) == sorted(one_night.roles)
    assert re.search(r"Wakes +after the Apprentice Seer", run("roles", "P.I.").out)
    assert "in Village" in run("roles", "fortune", "teller").out
    assert re.search(r"village-12 +12 players", run("presets").out)
    assert "af_heart" in run("voices").out
    assert run("--version").out == f"werewolf-narrator, version {narrator.__version__}\n"
    assert "Examples:" in run("--help").out


@pytest.mark.parametrize(
    ("before", "typed", "offered"),
    [
        (["play"], "starter-1", ["starter-10"]),
        (["render"], "fri", ["friday.yaml"]),
        (["play", "--roles"], "seer,tro", ["seer,troublemaker"]),
        (["play", "--pause"], "rob", ["robber="]),
        (["roles"], "kn", ["knight"]),
    ],
)
@pytest.mark.platform
def test_shell_completion(write, before, typed, offered):
    write("", "friday.yaml")
    assert [
        item.value for item in ShellComplete(commands.narrator, {}, "narrator", "_").get_completions(before, typed)
    ] == offered


@pytest.mark.platform
def test_a_console_that_cannot_show_a_name_gets_no_traceback(write, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    record = write("players: [李, B, C]\nrevealed: {李: werewolf, B: seer, C: robber}\nvotes: {李: B, B: C, C: B}")
    assert b"Winners: ?" in subprocess.run([*NARRATOR, "judge", record], capture_output=True, check=True).stdout
    assert json.loads(subprocess.check_output([*NARRATOR, "judge", record, "--json"]))["winners"] == ["李"]


@pytest.mark.parametrize(
    ("typed", "headings"),
    [
        ("doctor", ["Doctor, in Village"]),
        ("knight", ["Knight, in Village"]),
        ("seer", ["Seer, in One Night", "Seer, in Village"]),
    ],
)
def test_a_role_is_explained_under_the_name_that_was_typed(run, typed, headings):
    assert re.findall(r"(?m)^\S.*", run("roles", typed).out) == headings
