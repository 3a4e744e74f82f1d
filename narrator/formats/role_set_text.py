"""Splitting a role set's text into its YAML and its pasted lists.

The text's shape decides which is which, before anything is read. So a fault in YAML or JSON is reported as that fault.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from narrator.engine.wake_order import ORDER
from narrator.errors import InputError
from narrator.parsing import yaml_repairs, yaml_tree
from narrator.parsing.fields import spelling
from narrator.parsing.yaml_tree import Location, Node

_ROLES, _PLAYERS = "roles", "players"
_LONGEST_FILE = 2000  # in lines
_KEY = re.compile(
    r"""[*_"']{0,3}(?P<key>[^\W\d][\w -]{0,30}?)(?P<count> ?\(\d+\))?[*_"']{0,3}"""
    r" ?(?:(?<!\d):|:(?!\d\d)|：|=(?=.))(?:\*\*|__)?(?P<value>.*)"
)
_BRACKETS = re.compile(
    r"""\s*(?:[{!]|(?:~|null)\s*$|(["'])(?!.*\1 ?, ?\1)"""
    r"""|[|>][-+]?\s*(?:\n|$)|&\w|\[(?!(?i:\*|list|[ x?biu-]?\]|\d+\])))"""
)
# A role set that the program wrote has all of these. Its players' names were typed one by one, so none has a remark.
_WRITTEN_KEYS = ("\ngame: ", "\nplayers: [", "\nstyle: ", "\nambience: ", "\nlanguage: ", "\nrules:\n")


class Document(NamedTuple):
    root: Node
    above: Sequence[Node] = ()  # the lines above the first key, and the counts beside keys, as in `Players (5):`
    is_bare: bool = False  # whether the cards had no `roles` key


class _Block(NamedTuple):
    """A top-level key with its lines. The lines above the first key are a block with an empty key."""

    key: str
    start: int
    lines: list[str]

    @property
    def value(self) -> str:
        """The text after the key's colon."""
        found = _KEY.fullmatch(self.lines[0]) if self.key else None
        return yaml_repairs.without_comment(found["value"]).strip() if found else ""


def parse(text: str, name: str, as_key: Callable[[str], str | None], names_a_role: Callable[[str], bool]) -> Document:
    """Parse a role set. `name` is the file's name in messages, and `as_key` gives the top-level key that words mean."""
    lines = _numbered(_dedented(yaml_repairs.lines(text)))
    content = next((line for line in lines if re.match(r"(?!\s*(?:#|//))[\s-]*[^\s-]", line)), "")
    if len(lines) > _LONGEST_FILE or re.match(r"\s*(?:{|%YAML|\? \w+$|\[(?:\s*$|\s*[\"']|.*,.*\]\s*$))", content):
        whole = yaml_tree.parse(text, name)
        typed = [key for key, _ in whole.value] if isinstance(whole.value, tuple) else []
        is_list = isinstance(whole.value, list) or (bool(typed) and names_a_role(_text(typed)))
        if is_list and not any(as_key(str(key.value)) for key in typed):
            return _with_lists(None, {_ROLES: whole}, (), is_bare=True)
        return Document(whole)
    blocks = list(_blocks(lines, as_key))
    is_bare = not any(block.key == _ROLES for block in blocks)
    lists: dict[str, Node] = {}
    above: list[Node] = []
    loose: list[Node] = []
    for block in blocks:
        end = block.start + len(block.lines)
        if found := block.key and _KEY.fullmatch(block.lines[0]):
            lines[block.start] = _as_yaml(found)
            above += [Node(f"{found['key']}{found['count']}", Location(name, block.start + 1))] * bool(found["count"])
        is_list = block.key == _ROLES or (block.key == _PLAYERS and not (is_bare and _ends_on_its_line(block)))
        if is_list and block.key not in lists and not _is_yaml(lines[block.start : end]):
            lists[block.key] = _pasted(block, name)
            lines[block.start : end] = [""] * len(block.lines)
        elif not is_list and (is_bare or not block.key):
            own = block.start + _lines_of_key(block)
            rest = _nodes(lines[own:end], own, name)
            if is_bare and not loose and not names_a_role(_text(rest)) and block.key:
                continue
            if is_bare or not any(
                _KEY.fullmatch(line) and not line.rstrip(" *").endswith(":") for line in lines[own:end]
            ):
                (loose if is_bare else above).extend(rest)
                lines[own:end] = [""] * (end - own)
    if is_bare and not names_a_role(_text(loose)):
        return Document(yaml_tree.parse(text, name))
    if is_bare:
        lists[_ROLES] = Node(loose, loose[0].where)
    has_yaml = any(yaml_repairs.without_comment(line).strip(" \t-.") for line in lines)
    root = yaml_tree.parse("\n".join(lines), name) if has_yaml else None
    if root and all(key in text for key in _WRITTEN_KEYS):
        root = yaml_tree.literal(root)
    return _with_lists(root, lists, above, is_bare)


def _text(nodes: Sequence[Node]) -> str:
    return " ".join(yaml_repairs.without_comment(str(node.value)) for node in nodes)


def _with_lists(root: Node | None, lists: Mapping[str, Node], above: Sequence[Node], is_bare: bool) -> Document:
    if root and not isinstance(root.value, tuple):
        return Document(root)
    pairs = (*(root.value if root and isinstance(root.value, tuple) else ()), *(
        (Node(key, node.where), node) for key, node in lists.items()
    ))  # fmt: skip
    pairs = tuple(sorted(pairs, key=lambda pair: pair[0].where.line)) if lists else pairs
    return Document(Node(pairs, root.where if root else pairs[0][0].where), above, is_bare)


def _dedented(lines: list[str]) -> list[str]:
    """Remove the indentation that all lines share, apart from comments."""
    indents = [re.sub(r"\S.*", "", line) for line in lines if yaml_repairs.without_comment(line).strip()]
    shared = min(indents, key=len, default="")
    return [line.removeprefix(shared) for line in lines] if all(each.startswith(shared) for each in indents) else lines


def _blocks(lines: Sequence[str], as_key: Callable[[str], str | None]) -> Iterator[_Block]:
    block, matches = _Block("", 0, []), [_KEY.fullmatch(line) for line in lines]
    is_bare = not any(found and spelling(found["key"]) == _ROLES for found in matches)
    for number, (line, found) in enumerate(zip(lines, matches, strict=True)):
        key = as_key(found["key"]) if found else None
        # "Order:" is also a heading that people write above their cards.
        is_heading = key == ORDER and (is_bare or (block.key == _ROLES and not _has_items(block)))
        if found and ((key and not is_heading) or _is_unknown_key(found, block)):
            yield block
            block = _Block(key or found["key"], number, [])
        block.lines.append(line)
    yield block


def _has_items(block: _Block) -> bool:
    return bool(block.value) or any(yaml_repairs.without_comment(line).strip() for line in block.lines[1:])


def _is_unknown_key(line: re.Match[str], above: _Block) -> bool:
    """Check whether an unknown `word:` line is meant as a key, and not as a heading inside a list.

    It is a key if it has brackets, or if the list above it has clearly ended: that list was in brackets, all on its
    key's line, indented, or marked with dashes.
    """
    if _BRACKETS.match(line["value"]) or _BRACKETS.match(above.value):
        return True
    items = [item for item in above.lines[1:] if yaml_repairs.without_comment(item).strip()]
    if above.key == _ROLES and not items:
        return bool(above.value)
    return bool(above.key and line["value"].strip() and items) and all(item[0] in " \t-" for item in items)


def _as_yaml(key_line: re.Match[str]) -> str:
    """Rewrite a line such as `**Players (5):** ...` or `game = village` as a YAML key."""
    is_yaml = re.match(r"""["']?[\w -]+["']? *:""", key_line[0])
    return key_line[0] if is_yaml else f"{key_line['key']}: {key_line['value']}"


def _ends_on_its_line(block: _Block) -> bool:
    return bool(block.value) and not block.value.endswith((",", "[", "{"))


def _lines_of_key(block: _Block) -> int:
    """Return how many of a block's lines belong to its key. A bare list of cards may follow them."""
    if not block.key or _ends_on_its_line(block):
        return 1 if block.key else 0
    return next((at for at, line in enumerate(block.lines) if at and line[:1].strip(" \t-]}")), len(block.lines))


def _is_yaml(lines: Sequence[str]) -> bool:
    """Check whether a list is written in YAML, and so must be read or refused as YAML."""
    value = "\n".join(map(yaml_repairs.without_comment, (lines[0].partition(":")[2], *lines[1:])))
    if not value.strip() or _BRACKETS.match(value) or re.search(r"""(?m)^\s*- +(?:&\w|["'{])""", value):
        return True
    if not any(re.match(r"##+ ", line) and not below.startswith(" ") for line, below in pairwise(lines)):
        with suppress(InputError):
            root = yaml_tree.parse("\n".join(lines), "")
            items = root.value[0][1].value if isinstance(root.value, tuple) and len(root.value) == 1 else None
            if isinstance(items, list | tuple) and not re.search(r"(?m)^\s*- +[!?]", value):
                return all(map(_is_simple, items if isinstance(items, list) else [Node(items, root.where)]))
    return False


def _is_simple(node: Node) -> bool:
    """Check that a node is one line of text, or a mapping whose keys are not a list's numbers or `:emoji:` names."""
    if isinstance(node.value, tuple):
        return all(not re.match(r"\d+$|:", str(key.value)) and _is_simple(value) for key, value in node.value)
    return not isinstance(node.value, str) or bool(node.exact)


def _pasted(block: _Block, name: str) -> Node:
    """Return the node for a list that is pasted after a key. Names come as one text, and cards as a list of lines."""
    found = _KEY.fullmatch(block.lines[0])
    lines, where = [found["value"] if found else "", *block.lines[1:]], Location(name, block.start + 1)
    if block.key == _PLAYERS:
        return Node.of(
            "\n".join(re.sub(r"^[-.=_]{3,}$", "", yaml_repairs.without_comment(x).strip()) for x in lines), where
        )
    nodes = _nodes(lines, block.start, name)
    return Node(nodes, where)


def _numbered(lines: list[str]) -> list[str]:
    """Rewrite `#1`, `#2` and `#3` at the starts of lines, which number a list and are not comments."""
    has_yaml_list = any(re.match(r"(?i)roles *: *\S", line) for line in lines)
    if not has_yaml_list and all(any(line.lstrip().startswith(f"#{n} ") for line in lines) for n in (1, 2, 3)):
        return [re.sub(r"^(\s*)#(\d+) ", r"\1\2. ", line) for line in lines]
    return lines


def _nodes(lines: Sequence[str], start: int, name: str) -> list[Node]:
    """Return a node for each pasted line, without comments. One straight above text stays, as it may be a heading."""
    nodes = []
    for number, line in enumerate(lines, start + 1):
        below = next(filter(str.strip, lines[number - start :]), "#")
        is_heading = re.match(r"#+ \w", line) and not below.lstrip().startswith("#")
        text = (
            line if is_heading or line.startswith("|") else re.sub(r"(?:^\s*#|\s#(?!\d)|(?<![^\W\d])\s#).*", "", line)
        )
        if re.search(r"[^\s.=-]", text):
            nodes.append(Node.of(re.sub(r"^ *-(?=\d)", "", text).strip(" "), Location(name, number)))
    return nodes
