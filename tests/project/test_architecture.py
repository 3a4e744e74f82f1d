"""Rules of the design that can be checked by reading the code. `.importlinter` holds the order of imports."""

import ast
import re
import subprocess
import sys
from functools import cache

import pytest

from narrator import games
from narrator.wording import built_in
from tests.support.environment import ROOT

PACKAGE = ROOT / "narrator"
PURE_LIBRARIES = {
    "abc",
    "collections",
    "contextlib",
    "dataclasses",
    "enum",
    "functools",
    "itertools",
    "math",
    "re",
    "statistics",
    "types",
    "typing",
}
DEFINITIONS = (
    "games/one_night/boxes/",
    "games/village/model/roles.py",
    "games/village/model/house_rules.py",
    "games/nicknames.py",
)
EVERYDAY = {"blob", "count", "leader", "master"}  # the names of roles that code also uses in another sense
GIVE_EXAMPLES = (
    "cli/",
    "formats/",
    "terminal/setup_wizard.py",
)  # their help texts name roles as examples
# The phrases in these files are SQL, names of voices, keys, words that users type, or messages for a programmer.
NOT_FOR_READING = (
    "rooms/http/sqlite_store.py", "formats/role_set.py", "formats/role_set_writer.py",
    "games/one_night/formats/record_reader.py", "speech/record.py",
)  # fmt: skip


def modules(part=""):
    """Yield each module's path within the package, with its syntax nodes other than the docstrings."""
    for path in sorted(PACKAGE.rglob("*.py")):
        name = path.relative_to(PACKAGE).as_posix()
        if name.startswith((f"{part}/", f"{part}.py")) or not part:
            yield name, nodes_in(path)


@cache
def nodes_in(path):
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return [node for node in nodes if not (isinstance(node, ast.Constant) and node in docstrings)]


def imports(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute, so that they can be checked"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def strings(nodes):
    return [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]


def identifiers(nodes):
    values = (getattr(node, key, None) for node in nodes for key in ("id", "attr", "name", "arg"))
    return {value for value in values if isinstance(value, str)}


@pytest.mark.parametrize("part", ["engine", "games"])
def test_the_rules_have_no_way_to_do_io_or_to_make_a_sentence(part):
    for module, nodes in modules(part):
        allowed = {"narrator", "random", *PURE_LIBRARIES, *(["importlib"] if module == "games/__init__.py" else [])}
        used = set(imports(nodes))
        assert {name.split(".")[0] for name in used} <= allowed, module
        assert not [n for n in used if re.match(r"narrator\.(system|wording|parsing\.yaml_tree(?!\.Node))", n)], module
        builtins = {node.id for node in nodes if isinstance(node, ast.Name)}
        assert not builtins & {"open", "print", "input", "eval", "exec", "breakpoint", "__import__"}, module
        attributes = {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)}
        assert {name for name in attributes if name.startswith("random.")} <= {"random.Random"}, module


def role_and_team_words():
    roles = {role for game in games.every() for role in game.roles}
    teams = {team.id for game in games.every() for team in game.teams}
    return (roles | teams | {"wolf", "wolves"}) - set(games.IDS) - EVERYDAY


def test_no_code_outside_the_definitions_names_a_role_or_a_team():
    words = "|".join(role_and_team_words()).replace("-", "[-_ ]")
    named = re.compile(rf"(?<![a-z])(?<!Ultimate )({words})(?![a-z]|-narrator| games)", re.I)
    teams = {team.id.upper() for game in games.every() for team in game.teams}
    for module, nodes in modules():
        if not module.startswith(DEFINITIONS):
            texts = [text for text in strings(nodes) if " " not in text or not module.startswith(GIVE_EXAMPLES)]
            texts = [text for text in texts if not text.startswith("piper:")]  # a voice's `medium` is its quality
            assert not [text for text in (*texts, *identifiers(nodes)) if named.search(text)], module
            assert not teams & identifiers(nodes), module


def test_no_page_but_the_icons_names_a_role_or_a_team():
    named = re.compile(rf"""["'`.]({"|".join(role_and_team_words())})\b""")
    for path in (PACKAGE / "rooms" / "pages").rglob("*.js"):
        code = re.sub(r"(?s)/\*.*?\*/|// [^\n]*", "", path.read_text("utf-8"))
        assert path.name == "icons.js" or not named.findall(code), path.name


@pytest.mark.parametrize(
    "part", ["engine", "games", "system", "formats", "userdata", "sound", "speech", "session", "terminal", "rooms"]
)
def test_no_sentence_is_written_in_code(part):
    for module, nodes in modules(part):
        sentences = [
            text for text in strings(nodes) if re.search(r"(?<![\w'-])(?!bold)[A-Za-z]+ [a-z]+(?![\w-])", text)
        ]
        assert module.startswith(NOT_FOR_READING) or not sentences, module


def test_every_text_that_the_code_asks_for_by_name_is_in_the_catalogue():
    prefixes = {"Message": "", "say": "", "words.text": "", "refused": "room.", "self._because": "reason."}
    asked = set()
    for _, nodes in modules():
        for call in (node for node in nodes if isinstance(node, ast.Call) and node.args):
            function, first = ast.unparse(call.func), call.args[0]
            keys = strings([first.body, first.orelse] if isinstance(first, ast.IfExp) else [first])
            asked |= {prefix + key for name, prefix in prefixes.items() if function.endswith(name) for key in keys}
            asked |= {f"key.{key}" for key in strings(call.args[1:]) if function == "key"}
            if function == "the" or re.search(r"reader\.(fields|keyed|lookup|choice)$", function):
                asked |= {f"what.{kind}" for kind in strings(call.args[function != "the" :][:1])}
    assert len(asked) > 600
    assert asked - set(built_in.language("en").texts) == set()


def test_the_pages_use_exactly_the_catalogues_page_texts():
    scripts = "".join(path.read_text("utf-8") for path in (PACKAGE / "rooms" / "pages").rglob("*.[jh]*"))
    texts = {key for key in built_in.language("en").texts if key.startswith("page.")}
    assert set(re.findall(r'["{](page\.[a-z.-]+)["}]', scripts)) == texts


@pytest.mark.parametrize(
    ("arguments", "unneeded"),
    [
        ("--help", "narrator.formats.languages"),
        ("script", "numpy"),
        ("roles", "numpy"),
        ("presets", "narrator.games.one_night.game"),
        ("check village-5", "narrator.games.village.scenes.flow"),
        ("render --discussion 0 -o a.wav", "rich"),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, unneeded):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "narrator", *arguments.split()], capture_output=True
    )
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0 and "click" in imported
    assert not imported & {unneeded, "starlette", "uvicorn", "onnxruntime", "pyttsx3", "miniaudio"}
