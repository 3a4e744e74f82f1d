"""Language files, and a role set's changes to their lines."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from narrator.engine.cues import Say
from narrator.games.one_night import script as one_night_script
from narrator.games.one_night.roles import ROLES, Roles
from narrator.games.village import script as village_script
from narrator.reading import document
from narrator.reading.document import Node
from narrator.reading.reader import Reader, spelling, spellings, suggestion
from narrator.system.paths import bundled
from narrator.text import listed, quoted
from narrator.wording.language import Language, Noun, blanks

ENGLISH = "en"
_NOUN = re.compile(r"([^\[\]/]*)\[([^\[\]]+)\] */ *([^\[\]/]*)\[([^\[\]]+)\]")
_ROLE_BLANKS = {"role", "the_role"}
_KEYS = ("name", "code", "phonemes", "voice", "roles", "pronounce", "lines")


def codes() -> list[str]:
    return sorted(path.stem for path in bundled("scripts", "languages").glob("*.yaml"))


@cache
def built_in(code: str) -> Language:
    path = bundled("scripts", "languages", f"{code}.yaml")
    reader = Reader()
    language = _read(reader, document.load(path), None if code == ENGLISH else built_in(ENGLISH))
    reader.finish()
    return language


def read_language(reader: Reader, node: Node | None, folder: Path) -> tuple[Language, str]:
    """The language that a role set names, and its code or full path."""
    english = built_in(ENGLISH), ENGLISH
    if node is None or (text := reader.text(node, "the language")) is None:
        return english
    if (code := re.sub("[-_][a-z]{2}$", "", text.lower())) in codes():
        return built_in(code), code
    if path := reader.existing(text, folder):
        return _read(reader, document.load(path), built_in(ENGLISH)), str(path)
    names = spellings(codes()) | {spelling(built_in(code).name): code for code in codes()}
    names |= {"spanish": "es", "french": "fr"}
    if known := names.get(spelling(text)):
        return built_in(known), known
    advice = f"use {listed(codes(), 'or')}, or the path of a language file"
    reader.fault(node, f"no language called {quoted(text)}: {suggestion(text, names, advice)}")
    return english


def role_lines(roles: Roles = ROLES) -> list[Say]:
    return [*one_night_script.role_lines(roles), *village_script.role_lines()]


def line_keys(roles: Roles = ROLES) -> dict[str, str]:
    """Every key that can be given a line, with the key of the English line that it stands in for."""
    english = built_in(ENGLISH).lines
    return {key: key for key in english} | {say.key: say.otherwise for say in role_lines(roles)}


def _flattened(reader: Reader, node: Node | None, prefix: str = "") -> Iterator[tuple[Node, Node]]:
    """`seer: {wake: ...}` is `seer.wake: ...`."""
    for key, value in reader.pairs(node, "lines"):
        name = f"{prefix}{key.value}"
        if isinstance(value.value, tuple) and all(inner.value is not None for _, inner in value.value):
            yield from _flattened(reader, value, f"{name}.")
        else:
            yield Node(name, key.where), value


def read_lines(reader: Reader, node: Node | None, roles: Roles = ROLES) -> dict[str, str]:
    if node is None:
        return {}
    keys = line_keys(roles)
    flat = Node(tuple(_flattened(reader, node)), node.where)
    lines = {}
    for key, value in reader.keyed(flat, "line", spellings(keys), "`narrator script --keys` lists them").items():
        if (text := reader.text(value, f"the line {key}")) is None:
            continue
        allowed = blanks(built_in(ENGLISH).lines[keys[key]])
        if allowed & _ROLE_BLANKS:
            allowed |= _ROLE_BLANKS
        for blank in sorted(blanks(text) - allowed):
            known = f"use {listed((f'{{{name}}}' for name in sorted(allowed)), 'or')}" if allowed else "take it out"
            reader.fault(
                value, f"the line {key} has no blank {{{blank}}}: {known}, or write {{{{{blank}}}}} for braces"
            )
        lines[key] = text
    return lines


def read_texts(reader: Reader, node: Node | None, what: str) -> dict[str, str]:
    """A mapping from any text to any text."""
    texts: dict[str, str] = {}
    for key, value in reader.pairs(node, what):
        name, text = reader.text(key, f"a key in {what}"), reader.text(value, f"{key.value} in {what}")
        if name in texts:
            reader.fault(key, f"{quoted(str(name))} is given twice: keep one")
        elif name and text:
            texts[name] = text
    return texts


def _nouns(reader: Reader, node: Node | None, english: Language | None) -> dict[str, Noun]:
    names = spellings(english.roles if english else (str(key.value) for key, _ in reader.pairs(node, "roles")))
    nouns = {}
    for role, value in reader.keyed(node, "role", names).items():
        if form := _NOUN.fullmatch(reader.text(value, role) or ""):
            nouns[role] = Noun((form[2], form[4]), (form[1] + form[2], form[3] + form[4]))
        else:
            reader.fault(value, f"cannot read the name of {role}: write it like `the [Seer] / the [Seers]`")
    return nouns


def _read(reader: Reader, root: Node, english: Language | None) -> Language:
    """English is the pattern for every other language, and fills its gaps so that an older file keeps working."""
    fields = reader.fields(root, "key", _KEYS)
    if "code" not in fields:
        reader.fault(root, "the language has no code: add one, such as `code: de`")
    code = reader.text(fields.get("code"), "code") or ENGLISH
    lines = fields.get("lines")
    language = Language(
        name=reader.text(fields.get("name"), "name") or code,
        code=code,
        phonemes=reader.text(fields.get("phonemes"), "phonemes") or code,
        voice=reader.text(fields.get("voice"), "voice") or "system",
        roles=_nouns(reader, fields.get("roles"), english),
        lines=read_lines(reader, lines) if english else read_texts(reader, lines, "lines"),
        pronounce=read_texts(reader, fields.get("pronounce"), "pronounce"),
    )
    if english is None:
        return language
    if missing := [*_absent(english.roles, language.roles), *_absent(english.lines, language.lines)]:
        reader.warnings.append(f"{root.where}: {len(missing)} names and lines stay in English, such as {missing[0]}")
    return replace(language, roles={**english.roles, **language.roles}, lines={**english.lines, **language.lines})


def _absent(wanted: Mapping[str, object], present: Mapping[str, object]) -> list[str]:
    return [key for key in wanted if key not in present]
