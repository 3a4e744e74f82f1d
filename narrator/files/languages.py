"""Language files, and a role set's changes to their lines."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from narrator import games
from narrator.engine.cues import Say, Style
from narrator.engine.roles import BaseRole
from narrator.reading import document
from narrator.reading.document import Node
from narrator.reading.reader import Reader, spelling, spellings, suggestion
from narrator.text import listed, quoted
from narrator.wording import built_in
from narrator.wording.built_in import ENGLISH
from narrator.wording.house import with_house_roles
from narrator.wording.language import LIST, Language, Noun, blanks
from narrator.wording.words import text_blanks

_ROLE_BLANKS = {"role", "the_role"}
_KEYS = ("name", "code", "phonemes", "voice", "roles", "pronounce", "lines", "styles", "texts")
# A file for an earlier release may have these.
_UNUSED_TEXTS = (
    "page.error.no-seat", "page.village.watching", "box.extra", "reason.helpers-lose", "village.won-by", "keyname.some",
    "keyname.seat", "key.vote", "screen.you-chose", "page.village.skip",
)  # fmt: skip

HouseRoles = Mapping[str, Mapping[str, BaseRole]]  # a game's roles with its house roles, by the game's id


def read_language(reader: Reader, node: Node | None, folder: Path) -> tuple[Language, str]:
    """The language that a role set names, and its code or full path."""
    english = built_in.language(ENGLISH), ENGLISH
    if node is None or (text := reader.name_or_path(node, "the language")) is None:
        return english
    codes = built_in.codes()
    if (code := re.sub("[-_][a-z]{2}$", "", text.lower())) in codes:
        return built_in.language(code), code
    if path := reader.existing(node, folder):
        return read_file(reader, path), str(path)
    names = spellings(codes) | {spelling(built_in.language(code).name): code for code in codes}
    names |= {"spanish": "es", "french": "fr"}
    if known := names.get(spelling(text)):
        return built_in.language(known), known
    advice = f"use {listed(codes, 'or')}, or the path of a language file"
    reader.fault(node, f"no language called {quoted(text)}: {suggestion(text, names, advice)}")
    return english


def role_lines(house: HouseRoles) -> list[Say]:
    return [say for game in games.every() for say in game.role_lines(house.get(game.id, game.roles))]


def _english_lines(house: HouseRoles) -> dict[str, str]:
    """Every key that can be given a line, with the English line that it stands in for."""
    english = built_in.language(ENGLISH)
    for roles in house.values():
        english = with_house_roles(english, roles, {})
    return {**english.lines, **{say.key: english.lines[say.otherwise] for say in role_lines(house)}}


def _flattened(reader: Reader, node: Node | None, prefix: str = "") -> Iterator[tuple[Node, Node]]:
    """`seer: {wake: ...}` is `seer.wake: ...`."""
    for key, value in reader.pairs(node, "lines"):
        name = f"{prefix}{key.value}"
        if isinstance(value.value, tuple) and all(inner.value is not None for _, inner in value.value):
            yield from _flattened(reader, value, f"{name}.")
        else:
            yield Node(name, key.where), value


def read_lines(reader: Reader, node: Node | None, house: HouseRoles) -> dict[str, str]:
    if node is None:
        return {}
    english = _english_lines(house)
    flat = Node(tuple(_flattened(reader, node)), node.where)
    lines = {}
    advice = "`narrator script --keys` lists them"
    for key, value in reader.keyed(flat, "line", spellings(english), advice, careful=True).items():
        if (text := reader.text(value, f"the line {key}")) is not None:
            allowed = blanks(english[key])
            allowed |= _ROLE_BLANKS if allowed & _ROLE_BLANKS else set()
            _check_blanks(reader, value, f"the line {key}", blanks(text), allowed)
            lines[key] = text
    return lines


def _read_texts(reader: Reader, node: Node | None) -> dict[str, str]:
    english, texts = built_in.language(ENGLISH).texts, {}
    keys = spellings((*english, *_UNUSED_TEXTS))
    for key, value in reader.keyed(node, "text", keys, "the English file has them all", careful=True).items():
        if key in english and (text := reader.text(value, f"the text {key}")) is not None:
            _check_blanks(reader, value, f"the text {key}", text_blanks(text), text_blanks(english[key]))
            texts[key] = text
    return texts


def _check_blanks(reader: Reader, node: Node, what: str, used: set[str], allowed: set[str]) -> None:
    for blank in sorted(used - allowed):
        known = f"use {listed((f'{{{name}}}' for name in sorted(allowed)), 'or')}" if allowed else "take it out"
        reader.fault(node, f"{what} has no blank {{{blank}}}: {known}, or write {{{{{blank}}}}} for braces")


def read_mapping(reader: Reader, node: Node | None, what: str) -> dict[str, str]:
    """A mapping from any text to any text."""
    texts: dict[str, str] = {}
    for key, value in reader.pairs(node, what):
        name, text = reader.text(key, f"a key in {what}"), reader.text(value, f"{key.value} in {what}")
        if name in texts:
            reader.fault(key, f"{quoted(str(name))} is given twice: keep one")
        elif name and text:
            texts[name] = text
    return texts


def _nouns(reader: Reader, node: Node | None) -> dict[str, Noun]:
    nouns = {}
    roles = spellings(built_in.language(ENGLISH).roles)
    for role, value in reader.keyed(node, "role", roles, "`narrator roles` lists them", careful=True).items():
        if noun := Noun.parse(reader.text(value, role) or ""):
            nouns[role] = noun
        else:
            reader.fault(value, f"cannot read the name of {role}: write it like `the [Seer] / the [Seers]`")
    return nouns


def read_file(reader: Reader, path: Path) -> Language:
    """English is the pattern for every other language."""
    root = document.load(path)
    fields = reader.fields(root, "key", _KEYS)
    if "code" not in fields:
        reader.fault(root, "the language has no code: add one, such as `code: de`")
    code = reader.text(fields.get("code"), "code") or ENGLISH
    roles = _nouns(reader, fields.get("roles"))
    styles = reader.fields(fields.get("styles"), "style", map(str, Style))
    own = Language(
        name=reader.text(fields.get("name"), "name") or code,
        code=code,
        phonemes=reader.text(fields.get("phonemes"), "phonemes") or code,
        voice=reader.text(fields.get("voice"), "voice") or "system",
        roles=roles,
        lines=read_lines(reader, fields.get("lines"), {}),
        pronounce=read_mapping(reader, fields.get("pronounce"), "pronounce"),
        texts=_read_texts(reader, fields.get("texts")),
        shown_roles=roles,
        styles={style: read_lines(reader, lines, {}) for style, lines in styles.items()},
    )
    english = built_in.language(ENGLISH)
    missing = [role for role in english.roles if role not in own.roles]
    missing += [key for key in english.lines if key not in own.lines and not key.startswith(LIST)]
    if missing:
        reader.warn(root, f"{len(missing)} names and lines stay in English, such as {missing[0]}")
    return built_in.completed(own)
