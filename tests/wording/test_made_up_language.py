"""Whole games and every command, in a made-up language, show no English. The browser tests check the phones."""

import re

import click
import pytest
import yaml

from narrator.cli.commands import narrator as program
from narrator.formats import languages
from narrator.formats.presets import presets
from narrator.parsing.fields import FieldReader
from tests.support.environment import ROOT
from tests.support.made_up_language import english_in, written

SETS = english_in(" ".join(presets()))  # users type the names of ready-made sets, so those are not translated


@pytest.fixture(scope="module")
def parsed_language(tmp_path_factory):
    """The made-up language's file, and the language in it. Reading it takes longer than most commands do."""
    path, reader = written(tmp_path_factory.mktemp("language")), FieldReader()
    language = languages.read_file(reader, path)
    assert (reader.faults, reader.warnings) == ([], [])
    return path.resolve(), language


@pytest.fixture(autouse=True)
def made_up_language(home, monkeypatch, parsed_language):
    path, language = parsed_language
    monkeypatch.setenv("NARRATOR_LANGUAGE", str(path))
    monkeypatch.setattr(languages, "read_file", lambda _, asked: {path: language}[asked])


def test_the_referees_questions_verdict_and_story(run, write):
    name = write("players: 3\nroles: [doppelganger, wolf, curator, robber, hunter, seer]", "a.yaml")
    outcome = "2\n1\n2\n" + "1\n4\n" + "2\n5\n" + "2\n5\n0\n"
    night = "y\n" + "1\n2\n4\n3\n" + "4\n0\n" + "0\n" + "1\n" + "0\n"
    result = run("judge", "--set", name, "--silent", typed="zz\n" + outcome + night)
    history = run("history")
    assert (result.status, history.status) == (0, 0) and len(result.out) > 400 and len(history.out) > 200
    assert english_in(result.out + result.err + re.sub(r"\d-[0-9a-f]{4}", "", history.out)) == set()


SUCCEEDING = [
    "check mixed-10", "check alien-12", "check vampire-10", "check villains-7", "check classic-16", "check lone-wolf",
    "script alien-7", "script classic-12", "odds starter-4", "odds village-5", "presets", "roles", "history",
]  # fmt: skip
REFUSED = [
    "render --discussion 0 --subtitles a.vtt --voice x", "play --resume", "play --volume 0.5", "play village-5",
    "check --players 29", "check x", "judge x", "suggest --players 1", "new",
]  # fmt: skip


@pytest.mark.parametrize(
    ("command", "status"), [*dict.fromkeys(SUCCEEDING, 0).items(), *dict.fromkeys(REFUSED, 2).items()]
)
def test_commands(run, command, status):
    result = run(*command.split())
    said = re.sub(r"--\w+", "", result.out + result.err)
    assert result.status == status, said
    assert re.search("[а-я]{3}", said) and english_in(said) - SETS == set()


COMMANDS = {"": program, **program.commands}


def prose(text):
    """Return the Latin words of help or a complaint, other than those that are typed as they stand."""
    choices = [
        word for each in COMMANDS.values() for option in each.params for word in getattr(option.type, "choices", ())
    ]
    text = re.sub(r"--[a-z-]+|\.\w+", "", text)
    return english_in(text) - english_in(" ".join(("narrator", *COMMANDS, *choices)))


@pytest.mark.parametrize("name", COMMANDS)
def test_help(run, name):
    result = run(*name.split(), "--help")
    above, _, examples = result.out.partition("\n  narrator ")
    assert (result.status, result.err) == (0, "") and re.search("[а-я]{3}", above) and prose(above) == set()
    assert prose(examples) <= set(re.findall("[A-Za-z]+", " ".join(COMMANDS[name].examples)))


def mistakes(name):
    """Yield every kind of mistake that click can find in a command's line."""
    yield from (["--zz"], ["--hlp"], ["--help=1"], ["--se"])
    params = COMMANDS[name].params
    if all(param.nargs == 1 for param in params):
        needed = [word for param in params if param.required for word in (param.opts[0], "1")]
        yield from ([*needed, "1", "2"], [*needed, "1", "2", "3"]) if name else (["zz"], ["pla"], ["ro"], ["rols"])
    if any(param.required for param in params):
        yield []
    for option in (param for param in params if isinstance(param, click.Option)):
        if option.is_flag:
            yield [f"{option.opts[-1]}=1"]
        elif option.name != "download":  # its value may be left out
            yield [option.opts[-1]]
        if not option.is_flag and not isinstance(option.type, click.types.StringParamType | click.Path):
            yield [option.opts[-1], "zz"]
        if isinstance(option.type, click.IntRange | click.FloatRange):
            yield [option.opts[-1], "-1"]


@pytest.mark.parametrize("name", COMMANDS)
def test_clicks_complaints(run, name):
    for mistake in mistakes(name):
        result = run(*name.split(), *mistake)
        assert result.status == 2 and re.search("[а-я]{3}", result.err), mistake
        assert prose(result.err) <= english_in(" ".join(mistake)), mistake


@pytest.mark.parametrize("command", ["suggest --players 7 --seed 1", "presets classic-9"])
def test_a_written_sets_comments(run, command):
    comments = re.findall("# [^\n]*", run(*command.split()).out)
    assert len(comments) > 10 and english_in(" ".join(comments)) == {"pauses", "default", "werewolf"}  # sample keys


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
@pytest.mark.slow
def test_worked_games(run, write, name):
    cases = yaml.safe_load((ROOT / "tests" / "data" / "cases" / f"{name}.yaml").read_bytes())
    for case in cases:
        record = yaml.safe_dump(case["record"])
        result = run("judge", write(record))
        assert result.status == 0 and re.search("[а-я]{3}", result.out), record
        values = {"survives", "another", "dies", "lone"}  # house rules' values, as written in a file
        assert english_in(result.out + result.err) - english_in(record) <= values, record
