"""Parsing users' YAML into a tree of text values with line numbers, and writing YAML that parses back exactly.

Every scalar stays text, so a player called `No` or `007` keeps that name, and `1:30` does not become 90 too early.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from narrator.engine.messages import Message, Value
from narrator.errors import InputError
from narrator.parsing import yaml_repairs
from narrator.parsing.text_files import read_text
from narrator.text import fold, plain, shortened

MOST_BYTES = 256 * 1024
_MOST_CHARACTERS, MOST_DEPTH, MOST_VALUES = 512 * 1024, 20, 20_000  # once aliases are expanded. A whole language fits

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = Message("file.too-deep", most=MOST_DEPTH)
_NULLS = ("", "~", "null")
_SAVED_GAME_KEYS = ("\nplayed: ", "\nsetup:\n")
_UNDECODED_BYTE = re.compile(r"\\u[dD][cC]")  # a path's escaped byte, which PyYAML's C parser refuses


class Location(NamedTuple):
    """The origin of a value: a file and line, or a flag. The source is empty for a form that shows its own errors."""

    source: str = ""
    line: int = 0

    def prefixed(self, what: Value) -> Value:
        """Return the message with this location in front of it, if there is a source."""
        where = Message("where.line", source=self.source, line=self.line) if self.line else self.source
        return Message("where.said", where=where, what=what) if self.source else what


class Node(NamedTuple):
    """One value of a document: text, a list, a mapping, or None for an empty value."""

    value: "str | list[Node] | tuple[tuple[Node, Node], ...] | None"  # a tuple holds a mapping's pairs
    where: Location
    exact: str = ""  # the text before its spaces and accents were normalised; empty if YAML joined several lines
    is_literal: bool = False  # whether it was in quotes or came from a program, so that no sign in it is a remark

    @classmethod
    def of(cls, text: str, where: Location, is_literal: bool = False) -> "Node":
        """Make a text node, with normalised spaces and accents, that also keeps the text as it was typed."""
        return cls(plain(text), where, text, is_literal)


def from_data(data: object, source: str, depth: int = 0) -> Node:
    """Build a tree from plain values that come from a flag, a browser or a Python caller."""
    where = Location(source)
    if depth > MOST_DEPTH:
        raise InputError(where.prefixed(_TOO_DEEP))
    if isinstance(data, Mapping):
        pairs = ((_text(key, where), from_data(value, source, depth + 1)) for key, value in data.items())
        return Node(tuple(pairs), where)
    if isinstance(data, list | tuple):
        return Node([from_data(item, source, depth + 1) for item in data], where)
    return Node(None, where) if data is None else _text(data, where)


def _text(value: object, where: Location) -> Node:
    try:
        return Node.of(str(value), where, is_literal=True)
    except ValueError as error:  # Python refuses to convert an integer of thousands of digits
        raise InputError(where.prefixed(Message("file.huge-number"))) from error


def part(root: Node, key: str) -> Node | None:
    """Return the value of one top-level key without checking the others, or None if it is missing or empty."""
    pairs, wanted = root.value if isinstance(root.value, tuple) else (), fold(key)
    same = (value for name, value in pairs if fold(str(name.value)) == wanted)
    return next((value for value in same if value.value is not None), None)


def literal(node: Node) -> Node:
    """Return a tree with all its text marked as literal."""
    if isinstance(node.value, tuple):
        return node._replace(value=tuple((key, literal(value)) for key, value in node.value))
    if isinstance(node.value, list):
        return node._replace(value=[literal(item) for item in node.value])
    return node._replace(is_literal=True)


def to_data(node: Node) -> object:
    """Turn a tree back into plain dicts, lists and strings."""
    if isinstance(node.value, tuple):
        return {key.value: to_data(value) for key, value in node.value}
    if isinstance(node.value, list):
        return [to_data(item) for item in node.value]
    return node.value


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Put text in double quotes if the repairs made on reading would otherwise change it."""
        style = None if yaml_repairs.is_safe_unquoted(data) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        """Escape all non-ASCII characters of a text that has an unprintable one, so that the repairs keep it."""
        self.allow_unicode = text.isprintable()
        super().write_double_quoted(text, split)
        self.allow_unicode = True


_Dumper.add_representer(str, _Dumper.represent_str)


def dump(data: object, one_line: bool | None = None) -> str:
    """Return YAML that `parse` reads back exactly.

    By default only the innermost lists and mappings are written on one line. `one_line` makes it all or none.
    """
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": MOST_BYTES}
    return str(yaml.dump(data, Dumper=_Dumper, default_flow_style=one_line, **options))


def load(path: Path, most_bytes: int = MOST_BYTES) -> Node:
    return parse(read_text(path, most_bytes), shortened(path))


def parse(text: str, name: str) -> Node:
    """Parse YAML after repairing common typing mistakes. `name` is the file's name in error messages.

    A saved game is first parsed without repairs, which could change a player's name. It is repaired only if that fails,
    as it may after someone has edited it.
    """
    if all(line in text for line in _SAVED_GAME_KEYS):
        with suppress(InputError):
            return _parse(text, name, typed=False)
    # A tab among spaces is as wide as its writer's editor showed it, so no single width opens all users' files.
    for tab_width in (2, 4, 8) if "\t" in text else ():
        with suppress(InputError):
            return _parse(yaml_repairs.repaired(text, tab_width), name)
    return _parse(yaml_repairs.repaired(text), name, mixed_indents=yaml_repairs.mixes_tabs_and_spaces(text))


def _parse(text: str, name: str, typed: bool = True, mixed_indents: bool = False) -> Node:
    loader = yaml.SafeLoader if _UNDECODED_BYTE.search(text) else _LOADER
    try:
        documents = _Builder(yaml.parse(text, Loader=loader), name, typed).documents()
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_fault(error, text, name, mixed_indents)) from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(Message("file.not-yaml", path=name, why=plain(str(error)))) from error
    if not documents:
        raise InputError(Message("file.empty", path=name))
    if len(documents) > 1:
        raise InputError(documents[1].where.prefixed(Message("file.second-document")))
    return documents[0]


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, name: str, mixed_indents: bool) -> Value:
    """Turn a YAML syntax error into a message with the line and the likeliest fix."""
    unfinished = error.context_mark is not None and re.search("flow|quoted|simple key", error.context or "")
    mark = error.context_mark if unfinished else error.problem_mark
    lines = text.split("\n")
    number = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting depth" in (error.problem or ""):  # the parser reads ahead, so it may hit its own limit before ours
        return Location(name, number + 1).prefixed(_TOO_DEEP)
    line = lines[number]
    first = next(at for at, each in enumerate([*lines, "-"]) if yaml_repairs.without_comment(each).strip())
    if first < number and "mapping values" in (error.problem or "") and not re.search(r":(\s|$)", lines[first]):
        number, line, advice = first, lines[first], Message("file.syntax.no-key")  # a title above the first key
    elif unfinished and error.problem_mark and text.lstrip().startswith("{") and text.rstrip().endswith("}"):
        number = min(error.problem_mark.line, len(lines) - 1)
        line, advice = lines[number], Message("file.syntax.comma")
    elif unfinished:
        advice = Message("file.syntax.unfinished")
    elif re.search(r": +[{\[@`*%]|: .*: ", line):
        advice = Message("file.syntax.colon")
    else:
        advice = Message("file.syntax.tabs" if mixed_indents else "file.syntax.indent")
    return Location(name, number + 1).prefixed(Message("file.syntax", line=plain(line)[:60], advice=advice))


class _Builder:
    """A builder of nodes from the YAML parser's events. It raises InputError once a size limit is passed."""

    def __init__(self, events: Iterator[yaml.Event], name: str, typed: bool) -> None:
        self._events = events
        self._typed = typed  # whether a person typed the text, and so may have used curly quotes as quotes
        self._where = Location(name, 1)  # the latest value's, which others on its line share
        self._values = self._characters = 0
        self._deepest = 0
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}  # node, values, characters and depth

    def documents(self) -> list[Node]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        nodes = (self._node(next(self._events), 0) for _ in starts)
        return [node for node in nodes if node.value is not None]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        where, line = self._where, event.start_mark.line + 1 if event.start_mark else 1
        if line != where.line:
            where = self._where = Location(where.source, line)
        if isinstance(event, yaml.ScalarEvent):
            self._add_size(1, len(event.value), depth, where)
            node = self._scalar(event, where)
            if event.anchor:
                self._anchors[event.anchor] = node, 1, len(event.value), 0
            return node
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InputError(where.prefixed(Message("file.no-anchor", anchor=str(event.anchor))))
            node, values, characters, height = self._anchors[event.anchor]
            self._add_size(values, characters, depth + height, where)
            return node
        values, characters, deepest, self._deepest = self._values, self._characters, self._deepest, 0
        self._add_size(1, 0, depth + 1, where)
        node = self._collection(event, depth, where)
        if isinstance(event, yaml.NodeEvent) and event.anchor:
            size = self._values - values, self._characters - characters, self._deepest - depth
            self._anchors[event.anchor] = node, *size
        self._deepest = max(self._deepest, deepest)
        return node

    def _add_size(self, values: int, characters: int, depth: int, where: Location) -> None:
        """Add to the document's totals, and check them against the limits."""
        self._values += values
        self._characters += characters
        if depth > self._deepest:
            self._deepest = depth
        if depth > MOST_DEPTH:
            raise InputError(where.prefixed(_TOO_DEEP))
        if self._values > MOST_VALUES:
            raise InputError(where.prefixed(Message("file.too-many-values", most=MOST_VALUES)))
        if self._characters > _MOST_CHARACTERS:
            raise InputError(where.prefixed(Message("file.too-much", most=_MOST_CHARACTERS // 1024)))

    def _scalar(self, event: yaml.ScalarEvent, where: Location) -> Node:
        if event.style:
            return Node.of(event.value, where, is_literal=True)
        text = yaml_repairs.unquoted(event.value) if self._typed else event.value
        if event.end_mark and event.end_mark.line + 1 != where.line:
            return Node(plain(text), where)
        return Node(None, where) if text in _NULLS else Node.of(text, where, text != event.value or not self._typed)

    def _collection(self, start: yaml.Event, depth: int, where: Location) -> Node:
        """Build a list, or a mapping with its `<<` merge keys expanded."""
        items: list[Node] = []
        merging = set()  # the positions of the merge keys among the items
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if isinstance(event, yaml.ScalarEvent) and event.value == "<<" and not event.style:
                merging.add(len(items))
            items.append(self._node(event, depth + 1))
        if isinstance(start, yaml.SequenceStartEvent):
            return Node(items, where)
        written = tuple(zip(items[::2], items[1::2], strict=True))
        if not merging:
            return Node(written, where)
        pairs: list[tuple[Node, Node]] = []
        merged: list[tuple[tuple[Node, Node], ...]] = []
        for at, (key, value) in enumerate(written):
            if 2 * at in merging and isinstance(value.value, tuple):
                merged.append(value.value)
            else:
                pairs.append((key, value))
        taken = {str(key.value) for key, _ in pairs}
        for more in merged:
            pairs += [pair for pair in more if str(pair[0].value) not in taken]
            taken.update(str(key.value) for key, _ in more)
        return Node(tuple(pairs), where)
