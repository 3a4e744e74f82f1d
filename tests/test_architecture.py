import ast
import subprocess
import sys

import pytest
from support import ROOT

ORDER = [
    "errors", "text", "engine", "wording", "games", "system", "reading", "files",
    "sound", "speech", "session", "api", "terminal", "rooms", "cli",
]  # fmt: skip
PURE = ORDER[: ORDER.index("system")]
HARMLESS = {"collections", "contextlib", "dataclasses", "enum", "functools", "itertools", "re", "typing", "unicodedata"}


def nodes(part):
    package = ROOT / "narrator"
    for path in [package / f"{part}.py"] if (package / f"{part}.py").exists() else (package / part).rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_bytes()))


def imports(part):
    for node in nodes(part):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute, so that they can be checked"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_part_has_its_place():
    assert {path.stem for path in (ROOT / "narrator").glob("[a-z]*")} - {"py"} == set(ORDER)


@pytest.mark.parametrize("part", ORDER)
def test_parts_import_only_earlier_parts(part):
    used = {name.split(".")[1] for name in imports(part) if name.startswith("narrator.")}
    assert used <= {*ORDER[: ORDER.index(part) + 1], "__version__"}


@pytest.mark.parametrize("part", PURE)
def test_the_rules_have_no_way_to_do_io(part):
    allowed = {"narrator", *HARMLESS, *{"games": ["random"]}.get(part, [])}
    assert {name.split(".")[0] for name in imports(part)} <= allowed
    used = {node.id for node in nodes(part) if isinstance(node, ast.Name)}
    assert not used & {"open", "print", "input", "eval", "exec", "breakpoint", "__import__"}


@pytest.mark.parametrize(
    ("arguments", "unneeded"),
    [("--help", "yaml"), ("script", "numpy"), ("roles", "numpy"), ("render --discussion 0 -o a.wav", "rich")],
)
def test_a_command_imports_only_what_it_needs(arguments, unneeded):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "narrator", *arguments.split()], capture_output=True
    )
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0 and "click" in imported
    assert not imported & {unneeded, "starlette", "uvicorn", "onnxruntime", "pyttsx3", "miniaudio"}
