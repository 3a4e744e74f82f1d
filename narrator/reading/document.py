"""The one place where YAML is read: any common encoding in, a tree of text that remembers its lines out.

Every scalar stays text, so a player called `No` or `007` keeps that name and `1:30` is not turned into 90 early.
"""

import codecs
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import yaml

from narrator.errors import InputError
from narrator.text import plain

MOST_BYTES, MOST_DEPTH, MOST_VALUES = 256 * 1024, 20, 10_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"nested more than {MOST_DEPTH} levels deep: check the brackets"
_NOTHING = ("", "~", "null")


class Where(NamedTuple):
    """Where a value came from: a file and line, or a flag. A form that shows its own faults needs no source."""

    source: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}" if self.line else self.source

    def said(self, message: str) -> str:
        return f"{self}: {message}" if self.source else message


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | tuple[tuple[Node, Node], ...] | None"  # a tuple holds a mapping's pairs
    where: Where


def from_data(data: object, source: str, depth: int = 0) -> Node:
    """The tree for values that come from a flag, a browser or a Python caller."""
    where = Where(source)
    if depth > MOST_DEPTH:
        raise InputError(where.said(_TOO_DEEP))
    if isinstance(data, Mapping):
        pairs = ((Node(plain(str(key)), where), from_data(value, source, depth + 1)) for key, value in data.items())
        return Node(tuple(pairs), where)
    if isinstance(data, list | tuple):
        return Node([from_data(item, source, depth + 1) for item in data], where)
    return Node(None if data is None else plain(str(data)), where)


def to_data(node: Node) -> object:
    if isinstance(node.value, tuple):
        return {key.value: to_data(value) for key, value in node.value}
    if isinstance(node.value, list):
        return [to_data(item) for item in node.value]
    return node.value


def dump(data: Mapping[str, object]) -> str:
    return yaml.safe_dump(dict(data), sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


def load(path: Path) -> Node:
    name = plain(str(path))
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else error.strerror
        raise InputError(f"cannot read {name}: {reason}. Check the file's name") from error
    if len(raw) > MOST_BYTES:
        raise InputError(f"{name} is larger than {MOST_BYTES // 1024} KB: check that it is the right file")
    return parse(_decode(raw, name), name)


def _decode(raw: bytes, name: str) -> str:
    if raw.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise InputError(f"{name} is a word processor's document: save it as plain text")
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif raw.count(0) > len(raw) / 4:
        encodings = ["utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError(f"{name} is not a text file: save it as plain text, in UTF-8")


def _tidy(text: str, tab_width: int) -> str:
    """Undo what editors, chat programs and a missed space bar do to YAML, keeping every line where it is."""
    text = re.sub(r"\r\n?", "\n", text).rstrip("\x1a")
    text = re.sub("[\u00a0\u2000-\u200a\u202f\u3000\u0085\u2028\u2029]", " ", re.sub("[\u200b\ufeff]", "", text))
    text = re.sub(r"(?m)^```\w* *$", "", text.expandtabs(tab_width))
    text = re.sub(r"(?m)^( *)(?:[\u2013\u2014\u2022] |-(?=[^\W\d]))", r"\1- ", text)
    text = re.sub(r"(?m)^( *[^\W\d][\w.-]*):(?=[\w\[{\"'])", r"\1: ", text)
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", "\ufffd", text)


def parse(text: str, name: str) -> Node:
    """A tab among spaces was as wide as the writer's editor showed it, so each usual width is tried."""
    for tab_width in (2, 4, 8) if "\t" in text else ():
        with suppress(InputError):
            return _parse(_tidy(text, tab_width), name)
    return _parse(_tidy(text, 2), name)


def _parse(text: str, name: str) -> Node:
    try:
        documents = _Builder(yaml.parse(text, Loader=_LOADER), name).documents()
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_fault(error, text, name)) from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{name} is not YAML ({plain(str(error))}): save it as plain text") from error
    if not documents:
        raise InputError(f"{name} is empty: `narrator new` writes a role set to start from")
    if len(documents) > 1:
        raise InputError(f"{documents[1].where}: a second document starts here: keep one in each file")
    return documents[0]


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, name: str) -> str:
    unfinished = error.context_mark is not None and re.search("flow|quoted|simple key", error.context or "")
    mark = error.context_mark if unfinished else error.problem_mark
    lines = text.split("\n")
    number = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting depth" in (error.problem or ""):  # the parser reads ahead, and may meet its own limit first
        return f"{name}, line {number + 1}: {_TOO_DEEP}"
    line = lines[number]
    if unfinished:
        advice = "close its brackets and quotes, or if it is a setting, write it as `name: value`"
    elif re.search(r": +[{\[@`*%]|: .*: ", line):
        advice = "put quotes round the text after the first colon"
    else:
        advice = "indent it, and the line above it, like the lines that they belong with, under a heading that has no #"
    return f"{name}, line {number + 1}: cannot make sense of '{plain(line)[:60]}': {advice}"


class _Builder:
    """Builds nodes from the parser's events, and stops at the first limit passed."""

    def __init__(self, events: Iterator[yaml.Event], name: str) -> None:
        self._events = events
        self._name = name
        self._values = 0
        self._deepest = 0
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # each with its count of values and its depth

    def documents(self) -> list[Node]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        nodes = (self._node(next(self._events), 0) for _ in starts)
        return [node for node in nodes if node.value is not None]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        where = Where(self._name, event.start_mark.line + 1 if event.start_mark else 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InputError(f"{where}: *{event.anchor} refers to nothing above it: put quotes round it")
            node, values, height = self._anchors[event.anchor]
            self._count(values, depth + height, where)
            return node
        values_before, deepest_before, self._deepest = self._values, self._deepest, 0
        self._count(1, depth + isinstance(event, yaml.CollectionStartEvent), where)
        node = self._scalar(event, where) if isinstance(event, yaml.ScalarEvent) else self._group(event, depth, where)
        if isinstance(event, yaml.NodeEvent) and event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _count(self, values: int, depth: int, where: Where) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MOST_DEPTH:
            raise InputError(f"{where}: {_TOO_DEEP}")
        if self._values > MOST_VALUES:
            raise InputError(f"{where}: more than {MOST_VALUES:,} values, counting aliases: make the file smaller")

    @staticmethod
    def _scalar(event: yaml.ScalarEvent, where: Where) -> Node:
        if event.style:
            return Node(plain(event.value), where)
        curly = re.fullmatch("[“„]([^“”]*)[”“]|‘([^‘]*)’", event.value)
        text = (curly[1] or curly[2] or "") if curly else event.value
        return Node(None if text in _NOTHING else plain(text), where)

    def _group(self, start: yaml.Event, depth: int, where: Where) -> Node:
        items = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            items.append(self._node(event, depth + 1))
        if isinstance(start, yaml.SequenceStartEvent):
            return Node(items, where)
        pairs = list(zip(items[::2], items[1::2], strict=True))
        for key, merged in [pair for pair in pairs if pair[0].value == "<<" and isinstance(pair[1].value, tuple)]:
            pairs.remove((key, merged))
            own = [name.value for name, _ in pairs]
            pairs += [pair for pair in merged.value or () if isinstance(pair, tuple) and pair[0].value not in own]
        return Node(tuple(pairs), where)
