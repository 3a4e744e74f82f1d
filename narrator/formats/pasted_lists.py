"""Rewriting a role set as YAML when it is a pasted list, or contains one. Every line keeps its number."""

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
_LONGEST_FILE = 2000  # in lines
_MOST_LINES = 100  # how many lines are examined to tell what kind of list it is
_KEY = re.compile(r"[*_]{0,3}([^\W\d][\w -]{0,30}?)(?: ?\(\d+\))?[*_]{0,3}:(?:\*\*|__)?(.*)")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_BRACKETS = re.compile(r"\s*(?:[{!]|&\w|\[(?!(?i:\*|list|[ xb]\]|\d+\])))")


def as_yaml(text: str, keys: Iterable[str]) -> tuple[str | None, bool]:
    """Return the rewritten text, and whether the cards were a bare list with no `roles` key above them.

    The text is None if there was nothing to rewrite. `keys` are the top-level keys that a role set may have.
    """
    before = yaml_repairs.lines(text)
    if len(before) > _LONGEST_FILE:
        return None, False
    parts = list(_blocks(_without_hashes(before), spellings(keys)))
    is_bare = not any(key == _ROLES for key, _ in parts)
    lines: list[str] = []
    needs_roles = is_bare
    for key, block in parts:
        if key in (_ROLES, _PLAYERS) and not (key == _PLAYERS and needs_roles and _has_value(block[0])):
            lines += block if _is_yaml(block) else _as_yaml_list(key, [_value(block[0]), *block[1:]])
            continue
        start = _lines_of_key(block) if key else 0
        if needs_roles and _names_a_role(block[start:]):
            block, needs_roles = [*block[:start], *_as_yaml_list(_ROLES, block[start:])], False
        elif not (key or is_bare) and all(_is_title(line) for line in block):
            block = [""] * len(block)
        lines += block
    return None if lines == before else "\n".join(lines), is_bare and not needs_roles


def _without_hashes(lines: list[str]) -> list[str]:
    """Rewrite the hashes that are not comments.

    `#1`, `#2` and `#3` number a list, and `##` begins a heading unless the next line is a key.
    """
    lines = [
        f"{line.strip('#: ')}:" if re.match(r"##+ \w", line) and not _KEY.fullmatch(below) else line
        for line, below in zip(lines, [*lines[1:], ""], strict=True)
    ]
    if all(any(line.lstrip().startswith(f"#{number} ") for line in lines) for number in (1, 2, 3)):
        return [re.sub(r"^(\s*)#(\d+) ", r"\1\2. ", line) for line in lines]
    return lines


def _blocks(lines: Sequence[str], keys: dict[str, str]) -> Iterator[tuple[str, list[str]]]:
    """Yield each top-level key with its lines. The lines above the first key come first, with an empty key."""
    key, block = "", list[str]()
    for line in lines:
        found = _KEY.fullmatch(line)
        if found and (spelling(found[1]) in keys or _is_misspelled_key(found, key, block)):
            yield key, block
            key, block = keys.get(spelling(found[1]), found[1]), []
        block.append(line)
    yield key, block


def _is_misspelled_key(line: re.Match[str], key: str, above: Sequence[str]) -> bool:
    """Check whether an unknown `word:` line is meant as a key, and not as a heading inside a list.

    It is a key if it has brackets, or if the list above it has clearly ended: that list was in brackets, all on its
    key's line, indented, or marked with dashes.
    """
    if _BRACKETS.match(line[2]) or (key and _BRACKETS.match(_value(above[0]))):
        return True
    if not key or (key == _ROLES and len(above) == 1):
        return bool(key) and _has_value(above[0])
    items = [item for item in above[1:_MOST_LINES] if _COMMENT.sub("", item).strip()]
    return bool(line[2].strip() and items) and all(item[0] in " \t-" for item in items)


def _value(line: str) -> str:
    """Return what follows the colon of a `key: value` line."""
    return found[2] if (found := _KEY.fullmatch(line)) else ""


def _has_value(line: str) -> bool:
    return bool(_COMMENT.sub("", _value(line)).strip())


def _lines_of_key(block: Sequence[str]) -> int:
    """Return how many of a block's lines belong to its key. A bare list of cards may follow them."""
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
    """Check whether a list is already written in YAML, and so should be read or refused as YAML."""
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
    """Check that a node is text, or a mapping from names to counts of one word."""
    if not isinstance(node.value, tuple):
        return not isinstance(node.value, list)
    return all(
        not str(key.value).isdigit()
        and (value.value is None or (isinstance(value.value, str) and " " not in value.value))
        for key, value in node.value
    )


def _as_yaml_list(key: str, lines: Sequence[str]) -> list[str]:
    """Rewrite pasted lines as a YAML list of quoted items under `key`, in the same number of lines."""
    items = [re.sub(r"^-(?=\d)", "", _COMMENT.sub("", line).strip()) for line in lines]
    rows = pasted_names(items) if key == _PLAYERS else [[item] for item in items]
    quoted = ["".join(f"{json.dumps(item, ensure_ascii=False)}," for item in row if item.strip()) for row in rows]
    quoted[0] = f"{key}: [{quoted[0]}"
    quoted[-1] += "]"
    return [quoted[0], *(f" {line}" for line in quoted[1:])]
