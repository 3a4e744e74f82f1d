"""Whole games and every command, in a made-up language, leave no English. The browser tests do so for the phones."""

import re

import pytest
import yaml

from narrator.formats.presets import presets
from tests.support.environment import ROOT
from tests.support.made_up_language import english_in

SETS = english_in(" ".join(presets()))  # their names are typed, so they stay


pytestmark = pytest.mark.usefixtures("made_up_language")


def test_the_referees_questions_verdict_and_story(run, write):
    name = write("players: 3\nroles: [doppelganger, wolf, curator, robber, hunter, seer]", "a.yaml")
    outcome = "2\n1\n2\n" + "1\n4\n" + "2\n5\n" + "2\n5\n0\n"
    night = "y\n" + "1\n2\n4\n3\n" + "4\n0\n" + "0\n" + "1\n" + "0\n"
    result = run("judge", "--set", name, "--silent", typed="zz\n" + outcome + night)
    history = run("history")
    assert (result.status, history.status) == (0, 0) and len(result.out) > 400 and len(history.out) > 200
    assert english_in(result.out + result.err + re.sub(r"\d-[0-9a-f]{4}", "", history.out)) == set()


@pytest.mark.parametrize(
    "command",
    [
        "check mixed-10", "check alien-12", "check vampire-10", "check villains-7", "check classic-16",
        "check lone-wolf", "script alien-7", "script classic-12", "odds starter-4", "odds village-5",
        "presets", "roles", "history",
        "render --discussion 0 --subtitles a.vtt --voice x", "play --resume", "play --volume 0.5", "play village-5",
        "check --players 29", "check x", "judge x", "suggest --players 1", "new",
    ],
)  # fmt: skip
def test_commands(run, command):
    result = run(*command.split())
    said = re.sub(r"--\w+", "", result.out + result.err)
    assert re.search("[а-я]{3}", said) and english_in(said) - SETS == set()


@pytest.mark.parametrize("command", ["suggest --players 7 --seed 1", "presets classic-9"])
def test_a_written_sets_comments(run, command):
    comments = re.findall("# [^\n]*", run(*command.split()).out)
    assert len(comments) > 10 and english_in(" ".join(comments)) == {"pauses", "default", "werewolf"}  # an example


@pytest.mark.parametrize(
    "text",
    [
        "", "a: [", "a: b: c: d", "- x", "roles:", "roles: [zz]", "roles: {seer: zz}", "roles: [seer]", "a: *b",
        "roles: 6 seer\nspeed: zz\ndiscussion: 5\npauses: {zz: 1s, seer: zz}\nrustles: zz\nplayers: [A, A]",
        "roles: 6 seer\ncustom_roles: {zz: {after: zz}, qq: {like: seer, team: zz}}\nlines: {vote.count: '{zz}'}",
    ],
)  # fmt: skip
def test_refusals_of_a_role_set_have_only_the_files_own_words(run, write, text):
    result = run("check", write(text))
    keys = re.sub(r"(?<=[а-я] )[a-z_, -]+ оя [a-z_-]+", "", result.err)  # the keys or values to choose from
    assert result.status == 2 and english_in(keys) - english_in(text) <= {"roles", "any", "deck"}


@pytest.mark.parametrize("name", ["one-night", "one-night-boxes", "village", "village-classics"])
def test_worked_games(run, write, name):
    cases = yaml.safe_load((ROOT / "tests" / "data" / "cases" / f"{name}.yaml").read_bytes())
    for case in cases:
        record = yaml.safe_dump(case["record"])
        result = run("judge", write(record))
        assert result.out + result.err
        values = {"survives", "another", "dies", "lone"}  # of house rules, as a file has them
        assert english_in(result.out + result.err) - english_in(record) <= values, record
