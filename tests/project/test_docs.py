"""The examples in the README and the manual are run."""

import re
import shlex

import click
import pytest

from narrator.cli.commands import narrator as commands
from tests.support.environment import ROOT
from tests.support.programs import NARRATOR, Server

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def blocks(page, kind):
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```", PAGES[page].read_text("utf-8"))


def examples():
    for page in PAGES:
        for line in "".join(blocks(page, "sh")).splitlines():
            if found := re.search(r"(?:^|&& )narrator (.*)", line):
                yield pytest.param(page, shlex.split(found[1], comments=True), id=found[1].partition("  ")[0])


@pytest.mark.parametrize(("page", "arguments"), list(examples()))
def test_commands(page, arguments, run, write, request):
    for text in blocks(page, "yaml"):
        write(text, text.split()[1])
    arguments = arguments[: arguments.index(">")] if ">" in arguments else arguments
    if arguments[0] == "play":
        is_aloud = "calls" in arguments and request.getfixturevalue("speaker")
        game = request.getfixturevalue("terminal")(*NARRATOR, *arguments, *["--silent"] * (not is_aloud))
        game.sees("Press Enter|Drück.* Enter")
        game.press("\r")
        game.sees("Welcome to the village|close your eyes|Willkommen")
        game.press("qy")
        assert game.ends() == 0
    elif arguments == ["host"]:
        with Server() as server:
            assert server.address.startswith("http://127.0.0.1:")
    else:
        result = run(*arguments)
        assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize(
    "text", [text for page in PAGES for text in blocks(page, "yaml")], ids=lambda text: text.split()[1]
)
def test_files(text, run, write):
    name = write(text, text.split()[1])
    result = run(*["judge"] if "record" in name else ["check", "--language"] if "language" in name else ["check"], name)
    assert result.status == 0 and re.fullmatch(r"(Warning: .* stay in English.*\n)?", result.err)


def test_python(tmp_path):
    exec(blocks("python.md", "python")[0], {})
    assert (tmp_path / "night.ogg").stat().st_size > 100_000


def test_the_manual_names_every_command_and_option():
    manual = PAGES["commands.md"].read_text("utf-8")
    for name, command in commands.commands.items():
        assert f"`{name}" in manual
        for option in (parameter for parameter in command.params if isinstance(parameter, click.Option)):
            assert any(re.search(rf"[` ]{flag}[` ]", manual) for flag in option.opts), (name, option.opts)


def test_links_lead_somewhere():
    for path in PAGES.values():
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
            target = target or path.name
            assert (path.parent / target).exists(), (path.name, target)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", (path.parent / target).read_text("utf-8"))
                assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_ci_runs_the_readmes_test_command():
    assert blocks("README.md", "sh")[1].strip() in (ROOT / ".ci" / "run").read_text()
