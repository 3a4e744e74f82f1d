"""A role set into which lists were pasted as they came, or which is nothing but one, made into YAML line for line."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from narrator import games
from narrator.errors import InputError
from narrator.parsing import yaml_repairs, yaml_tree
from narrator.parsing.fields import spelling, spellings
from narrator.parsing.player_names import pasted_names
from narrator.parsing.role_names import RoleNames
from narrator.parsing.yaml_tree import Node

_ROLES, _PLAYERS = "roles", "players"
_LONGEST_FILE = 2000  # lines
_MOST_LINES = 100  # that are looked at, to tell what kind of list it is
_KEY = re.compile(r"[*_]{0,3}([^\W\d][\w -]{0,30}?)(?: ?\(\d+\))?[*_]{0,3}:(?:\*\*|__)?(.*)")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_BRACKETS = re.compile(r"\s*(?:[{!]|&\w|\[(?!(?i:\*|list|[ xb]\]|\d+\])))")


def as_yaml(text: str, keys: Iterable[str]) -> tuple[str | None, bool]:
    """None if nothing was pasted; and whether the cards had no `roles` to head them. `keys` are a role set's."""
    before = yaml_repairs.lines(text)
    if len(before) > _LONGEST_FILE:
        return None, False
    parts = list(_parts(_without_hashes(before), spellings(keys)))
    is_bare = not any(key == _ROLES for key, _ in parts)
    lines: list[str] = []
    wanted = is_bare
    for key, block in parts:
        if key in (_ROLES, _PLAYERS) and not (key == _PLAYERS and wanted and _has_value(block[0])):
            lines += block if _is_yaml(block) else _listed(key, [_value(block[0]), *block[1:]])
            continue
        start = _own_lines(block) if key else 0
        if wanted and _names_a_role(block[start:]):
            block, wanted = [*block[:start], *_listed(_ROLES, block[start:])], False
        elif not (key or is_bare) and all(_is_title(line) for line in block):
            block = [""] * len(block)
        lines += block
    return None if lines == before else "\n".join(lines), is_bare and not wanted


def _without_hashes(lines: list[str]) -> list[str]:
    """`#1`, `#2` and `#3` number a list, and `##` begins a heading, unless a key follows. Any other is a comment."""
    lines = [
        f"{line.strip('#: ')}:" if re.match(r"##+ \w", line) and not _KEY.fullmatch(below) else line
        for line, below in zip(lines, [*lines[1:], ""], strict=True)
    ]
    if all(any(line.lstrip().startswith(f"#{number} ") for line in lines) for number in (1, 2, 3)):
        return [re.sub(r"^(\s*)#(\d+) ", r"\1\2. ", line) for line in lines]
    return lines


def _parts(lines: Sequence[str], keys: dict[str, str]) -> Iterator[tuple[str, list[str]]]:
    """Each key with its lines, after those that come before any key."""
    key, block = "", list[str]()
    for line in lines:
        found = _KEY.fullmatch(line)
        if found and (spelling(found[1]) in keys or _is_misspelled_key(found, key, block)):
            yield key, block
            key, block = keys.get(spelling(found[1]), found[1]), []
        block.append(line)
    yield key, block


def _is_misspelled_key(line: re.Match[str], key: str, above: Sequence[str]) -> bool:
    """It has brackets; or the list above it was all on its key's line, or is indented, or has dashes."""
    if _BRACKETS.match(line[2]) or (key and _BRACKETS.match(_value(above[0]))):
        return True
    if not key or (key == _ROLES and len(above) == 1):
        return bool(key) and _has_value(above[0])
    items = [item for item in above[1:_MOST_LINES] if _COMMENT.sub("", item).strip()]
    return bool(line[2].strip() and items) and all(item[0] in " \t-" for item in items)


def _value(line: str) -> str:
    return found[2] if (found := _KEY.fullmatch(line)) else ""


def _has_value(line: str) -> bool:
    return bool(_COMMENT.sub("", _value(line)).strip())


def _own_lines(block: Sequence[str]) -> int:
    """How many lines belong to a key, when a bare list may follow it."""
    if _has_value(block[0]) and not _value(block[0]).strip().endswith((",", "[", "{")):
        return 1
    return next((index for index, line in enumerate(block) if index and line[:1].strip()), len(block))


@cache
def _every_name() -> list[RoleNames]:
    return [RoleNames(game.roles) for game in games.every()]


def _names_a_role(lines: Sequence[str]) -> bool:
    words = re.findall(r"[^\W\d_]+", " ".join(_COMMENT.sub("", line) for line in lines[:_MOST_LINES]))
    return any(each.exactly(word) for word in set(words) for each in _every_name())


def _is_title(line: str) -> bool:
    return ":" not in _COMMENT.sub("", line).rstrip(": *")


def _is_yaml(block: Sequence[str]) -> bool:
    """Whether a list is written in YAML, as it should be, and so is to be read and refused as that."""
    if re.match(r"\w+ *:", block[0]) is None:
        return False
    if _BRACKETS.match("\n".join(_COMMENT.sub("", line) for line in (_value(block[0]), *block[1:]))):
        return True
    if any(re.match(r"\s*- +&\w", line) for line in block):  # an anchor
        return True
    try:
        root = yaml_tree.parse("\n".join(block), "")
    except InputError:
        return False
    if not isinstance(root.value, tuple) or len(root.value) != 1:
        return False
    value = root.value[0][1]
    if isinstance(value.value, str):
        return not any(_COMMENT.sub("", line).strip() for line in block[1:]) and "\t" not in block[0]
    return all(map(_is_simple, value.value if isinstance(value.value, list) else [value]))


def _is_simple(node: Node) -> bool:
    """Text, or names that each have one word for a count."""
    if not isinstance(node.value, tuple):
        return not isinstance(node.value, list)
    return all(
        not str(key.value).isdigit()
        and (value.value is None or (isinstance(value.value, str) and " " not in value.value))
        for key, value in node.value
    )


def _listed(key: str, lines: Sequence[str]) -> list[str]:
    items = [re.sub(r"^-(?=\d)", "", _COMMENT.sub("", line).strip()) for line in lines]
    rows = pasted_names(items) if key == _PLAYERS else [[item] for item in items]
    quoted = ["".join(f"{json.dumps(item, ensure_ascii=False)}," for item in row if item.strip()) for row in rows]
    quoted[0] = f"{key}: [{quoted[0]}"
    quoted[-1] += "]"
    return [quoted[0], *(f" {line}" for line in quoted[1:])]
