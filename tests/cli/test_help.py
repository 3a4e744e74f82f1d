"""`--help`, click's complaints and the shell's hints: their language and their layout."""

import ast
import os
import re
import shlex
from pathlib import Path

import click
import pytest

from narrator.cli import complaints, doctor
from narrator.cli.commands import narrator as program
from narrator.errors import NarratorError
from narrator.wording import built_in

COMMANDS = {"": program, **program.commands}
ENGLISH = built_in.english().texts

# Click's messages that no command of ours can show. A new one in click must be translated, or else be added here.
OTHER_FEATURES = (
    "Editing failed|Windows error|[Dd]eprecat|Positional arguments|env var|default: |dynamic|Do you want to continue"
    "|Confirm the action|Press any key|Repeat for confirmation|two entered values|invalid input|Could not open file"
    "|unknown error|does not match the format|valid boolean|valid UUID|values are required|[Tt]akes {nargs} values"
)
FOR_PROGRAMMERS = (
    "must be an iterable|determine name|No options defined|exactly one parameter|defined twice|same flag"
    r"|Invalid start character|Unknown color|Unknown standard stream|Choice\(|Missing parameter|Missing {param_type}"
    "|Invalid value: "
)
RULED_OUT = (  # by `test_no_parameter_has_a_check_whose_message_is_not_translated`
    r"is a file|is a directory|not writable|not executable|does not exist|^(file|directory|path)$|Missing argument"
    "|Choose from"
)
# Ctrl-C ends the program in silence, `describe` replaces the help of these two options, the version's line is read by
# programs, and `d` is for a progress bar that takes days.
NOT_SHOWN = r"Aborted!|Show th.* and exit|%\(prog\)s, version|^d$"


def clicks_messages():
    for path in Path(click.__file__).parent.glob("*.py"):
        for found in re.finditer(
            r"""\b(?:_|ngettext)\(\s*((?:(?:"[^"\n]*"|'[^'\n]*')\s*)+)""", path.read_text("utf-8")
        ):
            yield ast.literal_eval(f"({found[1]})")


def test_each_of_clicks_messages_is_translated_or_out_of_reach():
    messages, translated = set(clicks_messages()), {*complaints.MESSAGES, *complaints.LABELS}
    out_of_reach = re.compile("|".join((OTHER_FEATURES, FOR_PROGRAMMERS, RULED_OUT, NOT_SHOWN)))
    assert {each for each in messages if not out_of_reach.search(each)} == translated - {"required"}
    assert set(complaints.LABELS.values()) <= set(ENGLISH)


def test_no_parameter_has_a_check_whose_message_is_not_translated():
    plain = ("text", "integer", "boolean")
    for param in (param for command in COMMANDS.values() for param in command.params):
        kind = param.type
        assert isinstance(kind, click.Choice | click.IntRange | click.FloatRange | click.Path) or kind.name in plain
        assert not param.required or (isinstance(param, click.Option) and kind is click.STRING)
        assert not (
            param.deprecated or param.envvar or getattr(param, "prompt", 0) or getattr(param, "show_default", 0)
        )
        assert param.nargs in (1, -1)
        if isinstance(kind, click.Path):
            assert kind.file_okay and kind.dir_okay and not (kind.exists or kind.writable or kind.executable)


def test_every_help_text_is_shown_somewhere(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    shown = " ".join(" ".join(run(*name.split(), "-h").out for name in COMMANDS).split())
    fixed = {key: text.partition("{")[0] for key, text in ENGLISH.items() if key.startswith("help.")}
    assert len(fixed) > 90 and [key for key, text in fixed.items() if text not in shown] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_the_examples_are_lines_that_the_program_takes(name):
    for example in COMMANDS[name].examples:
        _, command, *rest = shlex.split(example.partition(">")[0])
        assert program.commands[command].make_context(command, rest).args == []


@pytest.mark.parametrize("code", built_in.codes())
def test_help_fits_the_terminal_and_breaks_no_word(run, monkeypatch, code):
    for name in COMMANDS:
        pages = {}
        for columns in (80, 50):
            monkeypatch.setenv("COLUMNS", str(columns))
            pages[columns] = run(*name.split(), "--help", "--language", code).out
            assert max(map(len, pages[columns].splitlines())) < columns
            assert not re.search(r"(?m)^ *[:;?]|`narrator$|<=", pages[columns])
        assert pages[80].split() == pages[50].split()


def language_of(result):
    said = result.out + result.err
    return [code for code in built_in.codes() if built_in.language(code).texts["help.usage"] in said]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", "fr"), ("--language de", "de"), ("--help --language de", "de"), ("--language=de play -h", "de"),
        ("play --help --language Deutsch", "de"), ("--language es play -h --language de_AT.UTF-8", "de"),
        ("plya --language de", "de"), ("play --zz --language de", "de"), ("play --language de --zz", "de"),
        ("play --volume 101 --language de", "de"), ("roles --zz -- --language de", "fr"),
        ("web-app --language de", "de"),
        ("play es.yaml -h", "es"), ("check --zz es.yaml", "es"), ("play --silent es.yaml --seed x", "es"),
        ("judge --set es.yaml -h", "es"), ("play es.yaml -h --language de", "de"), ("play broken.yaml -h", "es"),
        ("render -o es.yaml -h", "fr"), ("host es.yaml -h", "fr"), ("play starter-5 -h", "fr"), ("play zz -h", "fr"),
    ],
)  # fmt: skip
def test_the_language_is_chosen_as_for_other_output(run, write, monkeypatch, line, expected):
    monkeypatch.setenv("NARRATOR_LANGUAGE", "fr")
    write("language: es\nroles: 6 wolves", "es.yaml")
    write("language: es\nroles: [", "broken.yaml")
    assert language_of(run(*line.split())) == [expected]


def test_a_language_that_cannot_be_read_gets_a_warning_and_the_next_is_used(run, write, monkeypatch):
    monkeypatch.setenv("NARRATOR_LANGUAGE", "de")
    for typed in ("zz", write("code: [", "broken.yaml")):
        result = run("play", "--help", "--language", typed)
        assert (result.status, language_of(result)) == (0, ["de"])
        assert result.err.startswith("Warnung: ") and typed in result.err


def test_a_users_file_is_filled_from_english_and_stays_text(run, write):
    path = write('code: nl\ntexts: {help.usage: "Gebruik:", help.play: "Vertel {{x}} %s", usage.no-option: "{typed}?"}')
    page, complaint = run("play", "-h", "--language", path), run("play", "--{x}", "--language", path)
    assert page.out.startswith("Gebruik: narrator play") and "Vertel {x} %s SETUP is" in page.out and not page.err
    assert complaint.err.endswith("Error: '--{x}'?\n")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("rols", "No such command 'rols'. Did you mean 'roles'?"),
        ("play --volume 101", "Invalid value for --volume: 101 is not between 0 and 100."),
        ("play --night x", "'x' is not one of the choices. Use 'round', 'calls' or 'moderator'."),
        ("host --port 1.5", "'1.5' is not a whole number."),
        ("suggest --language es", "Error: Falta la opción '--players'."),
        ("play --players Ada, Ben Cleo", "Did not expect 'Cleo'. If a value has spaces, put it in quotes."),
    ],
)
def test_a_complaint_says_what_to_change(run, line, said):
    assert said in run(*line.split()).err


def test_a_record_that_may_not_be_read(run, write, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "für PROTOKOLL: Du darfst 'set.yaml' nicht lesen." in run("judge", write(""), "--language", "de").err


@pytest.mark.parametrize(
    ("line", "usual", "hint"),
    [("narrator pl", "es", "Narra una partida"), ("narrator play --language de --sil", "zz", "ohne Ton")],
)
def test_the_shells_hints(run, monkeypatch, line, usual, hint):
    asked = {"_NARRATOR_COMPLETE": "zsh_complete", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    for name, value in (asked | {"NARRATOR_LANGUAGE": usual}).items():
        monkeypatch.setenv(name, value)
    result = run()
    assert hint in result.out and not result.err


def test_a_missing_bash_is_named_in_the_language(run, monkeypatch):
    for name, value in {"_NARRATOR_COMPLETE": "bash_source", "NARRATOR_LANGUAGE": "de", "PATH": ""}.items():
        monkeypatch.setenv(name, value)
    assert "Bash wurde nicht gefunden" in run().err


def test_doctor_wraps_its_lines_between_words(run, monkeypatch):
    def fail(*_):
        raise NarratorError("a long reason that cannot fit on one line of a narrow terminal")

    for check in [name for name in vars(doctor) if name.startswith("_check_")]:
        monkeypatch.setattr(doctor, check, fail)
    piped = run("doctor").out
    monkeypatch.setattr("narrator.terminal.prompts.reports._width", lambda _: 39)
    narrow = run("doctor").out
    assert narrow.split() == piped.split() and max(map(len, narrow.splitlines())) <= 39 < len(piped.splitlines()[0])
