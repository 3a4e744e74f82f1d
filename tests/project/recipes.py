"""Reading the recipes in docs/extending.md, and following them on a copy of the project."""

import os
import re
import shlex
import shutil
import subprocess
import sys

from tests.support.environment import ROOT

_SECTIONS = re.findall(r"(?ms)^## ([^\n]*)(.*?)(?=^## |\Z)", (ROOT / "docs" / "extending.md").read_text("utf-8"))
RECIPES = {title: text for title, text in _SECTIONS if "```diff" in text}


def blocks(recipe, kind):
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```", RECIPES[recipe])


def examples_in(recipe):
    """Yield the arguments of each command that the recipe shows, with the lines that it should print."""
    for example in re.split(r"(?m)^\$ narrator ", "".join(blocks(recipe, "console")))[1:]:
        command, *printed = example.splitlines()
        yield shlex.split(command), printed


def _edited(lines, changes):
    """Apply one file's part of a diff. A line that is kept or removed is found by its start, which must be unique."""
    at = len(lines)
    for change in changes:
        sign, text = change[0], change[1:]
        if sign == "+":
            lines.insert(at, text)
            at += 1
            continue
        found = [number for number, line in enumerate(lines) if line.startswith(text)]
        assert len(found) == 1, f"docs/extending.md refers to {text!r}, which starts {len(found)} lines"
        at = found[0] + (sign == " ")
        if sign == "-":
            del lines[at]
    return lines


class ProjectCopy:
    """A copy of the project. It has no recordings until they are added, since they are slow to copy."""

    def __init__(self, folder):
        self.folder = folder
        for name in ("narrator", "scripts", "tests", "docs", ".ci"):
            shutil.copytree(ROOT / name, folder / name)
        for name in ("pyproject.toml", "hatch_build.py", "README.md", "CHANGELOG.md", "LICENSE"):
            shutil.copy(ROOT / name, folder)

    def add_recordings(self):
        shutil.copytree(ROOT / "audio", self.folder / "audio")

    def follow(self, recipe):
        for part in re.split(r"(?m)^--- ", "".join(blocks(recipe, "diff")))[1:]:
            pattern, *changes = part.splitlines()
            for path in list(self.folder.glob(pattern)) or [self.folder / pattern]:
                lines = path.read_text("utf-8").splitlines() if path.exists() else []
                path.write_text("\n".join(_edited(lines, changes)) + "\n", "utf-8")
        for text in blocks(recipe, "yaml"):
            (self.folder / text.split()[1]).write_text(text, "utf-8")

    def python(self, *arguments):
        """Run Python in the copy, and return its exit status and all that it printed."""
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(self.folder), "PYTHONUTF8": "1", "COLUMNS": "200"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        return done.returncode, done.stdout
