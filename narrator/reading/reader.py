"""Reading a document's nodes as people type them, while collecting every fault."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from narrator.engine.roles import Rules, Setting
from narrator.errors import InputError
from narrator.reading.document import Node, Where, to_data
from narrator.reading.slips import resembles
from narrator.system import paths
from narrator.text import duration, fold, listed, quoted

LONGEST_LINE, LONGEST_PAUSE, LONGEST_DISCUSSION = 500, 600, 7200
MOST_FAULTS = 20

_YES, _NO = ("true", "yes", "on", "y", "1"), ("false", "no", "off", "n", "0")
_NUMBER = r"(?:\d+(?:[.,]\d+)?|\.\d+)"
_UNITS = {
    **dict.fromkeys(("ms", "millisecond", "milliseconds"), 0.001),
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
}


def parse_time(text: str) -> float | None:
    """Seconds, from `90`, `90s`, `1m30s`, `1:30`, `2 min` or `1.5m`."""
    text = re.sub(r"\band\b|, |\s+(?!\d)|\.$", "", text.lower().strip())
    if len(text) > 40 or re.search(r",\d{3}", text):  # 1,000 could be a thousand or one
        return None
    text = text.replace(",", ".")
    if re.fullmatch(_NUMBER, text):
        return float(text)
    if re.fullmatch(r"\d+(:[0-5]\d){1,2}(\.\d+)?", text):
        return sum((float(part) * 60.0**power for power, part in enumerate(reversed(text.split(":")))), 0.0)
    text = re.sub(r"^(\d+m(?:in)? ?\d+)$", r"\1s", text)
    if not re.fullmatch(rf"(?:{_NUMBER}[a-z]+ ?)+", text):
        return None
    parts = re.findall(rf"({_NUMBER})([a-z]+)", text)
    if any(unit not in _UNITS for _, unit in parts):
        return None
    return round(sum(float(number) * _UNITS[unit] for number, unit in parts), 3)


def spelling(text: str) -> str:
    """The form in which two ways of typing a key or a role are equal."""
    return fold(text).replace("centre", "center")


def suggestion(text: str, names: Mapping[str, str], otherwise: str = "", careful: bool = False) -> str:
    """The next step after a word that is not in `names`, which maps each spelling to its proper name.

    Be `careful` where the names hold roles: then only a plain misspelling gets a hint, lest it lead to another role.
    """
    import difflib

    typed = spelling(text)[:80]
    if careful:
        near = [name for name in names if resembles(typed, name)]
    else:
        near = difflib.get_close_matches(typed, names, 1, 0.6)
    if len({names[name] for name in near}) == 1:
        return f"did you mean {names[near[0]]}?"
    return otherwise or f"use {listed(dict.fromkeys(names.values()), 'or')}"


def spellings(names: Iterable[str]) -> dict[str, str]:
    return {spelling(name): name for name in names}


class Reader:
    """Each method notes a fault and gives back None or nothing, so that one run reports up to MOST_FAULTS."""

    def __init__(self) -> None:
        self.faults: list[tuple[Where, str]] = []
        self.warnings: list[str] = []

    def fault(self, node: Node, message: str) -> None:
        if len(self.faults) == MOST_FAULTS:
            self.finish("there are more faults: mend these first")
        self.faults.append((node.where, message))

    def warn(self, node: Node, message: str) -> None:
        if len(self.warnings) < MOST_FAULTS and (warning := node.where.said(message)) not in self.warnings:
            self.warnings.append(warning)

    def finish(self, *afterwords: str) -> None:
        if self.faults:
            in_order = sorted(dict.fromkeys(self.faults), key=lambda fault: fault[0].line)
            raise InputError(*(where.said(message) for where, message in in_order), *afterwords)

    def text(self, node: Node | None, what: str) -> str | None:
        if node is None:
            return None
        if not isinstance(node.value, str) or not node.value:
            found = "nothing" if not node.value else "a list or a mapping"
            hint = " (text that has a colon or starts with a brace needs quotes)" if node.value else ""
            self.fault(node, f"{what} is {found}: give one value{hint}")
            return None
        if len(node.value) > LONGEST_LINE:
            self.fault(node, f"{what} has {len(node.value)} characters: shorten it to {LONGEST_LINE} or fewer")
            return None
        return node.value

    @staticmethod
    def data(node: Node) -> object:
        """As plain values, for what has no one shape."""
        return to_data(node)

    def name_or_path(self, node: Node | None, what: str) -> str | None:
        """Text that may be longer than a line."""
        return node.value if node and node.value and isinstance(node.value, str) else self.text(node, what)

    def lookup(
        self, node: Node | None, what: str, names: Mapping[str, str], otherwise: str = "", careful: bool = False
    ) -> str | None:
        """The proper name of what the node spells."""
        if node is None or (text := self.text(node, f"the {what}")) is None:
            return None
        if (name := names.get(spelling(text))) is None:
            self.fault(node, f"no {what} called {quoted(text)}: {suggestion(text, names, otherwise, careful)}")
        return name

    def choice(self, node: Node | None, what: str, options: Iterable[str]) -> str | None:
        return self.lookup(node, what, spellings(options))

    def pairs(self, node: Node | None, what: str) -> list[tuple[Node, Node]]:
        """A mapping's entries. A list of one-entry mappings counts as one."""
        if node is None or node.value is None:
            return []
        parts = node.value if isinstance(node.value, list) else [node]
        if not all(isinstance(part.value, tuple) for part in parts):
            found = quoted(node.value) if isinstance(node.value, str) else "a list"
            self.fault(node, f"{what} is {found}: write it as `name: value` lines, with a space after each colon")
            return []
        return [pair for part in parts if isinstance(part.value, tuple) for pair in part.value]

    def keyed(
        self, node: Node | None, what: str, names: Mapping[str, str], otherwise: str = "", careful: bool = False
    ) -> dict[str, Node]:
        """A mapping whose keys are `names`, each at most once."""
        found: dict[str, Node] = {}
        for key, value in self.pairs(node, f"the {what} section"):
            if (name := self.lookup(key, what, names, otherwise, careful)) in found:
                self.fault(key, f"{quoted(str(key.value))} is given twice: keep one")
            elif name:
                found[name] = value if isinstance(value.value, str) else Node(value.value, key.where)
        return found

    def fields(self, node: Node | None, what: str, keys: Iterable[str]) -> dict[str, Node]:
        """Settings by key. One that is left empty is left out."""
        return {key: value for key, value in self.keyed(node, what, spellings(keys)).items() if value.value is not None}

    def items(self, node: Node | None, what: str) -> list[Node]:
        """A list, or one line with commas or `and`."""
        if node is None or node.value is None:
            return []
        if isinstance(node.value, str):
            return [Node(part.strip(), node.where) for part in re.split("[,;]| and | & ", node.value) if part.strip()]
        if isinstance(node.value, tuple):
            self.fault(node, f"{what} is a mapping: write a list, such as [a, b]")
            return []
        return node.value

    @staticmethod
    def existing(node: Node | None, folder: Path, is_folder: bool = False) -> Path | None:
        """The full path of a file or folder that the node names, starting from `folder`."""
        if node is None or not isinstance(node.value, str):
            return None
        for text in filter(None, (node.exact, node.value)):  # as given, or else as it looks
            with suppress(OSError, RuntimeError, ValueError):
                path = folder / paths.typed(text)
                if path.is_dir() if is_folder else path.is_file():
                    return path.resolve()
        return None

    def yes_no(self, node: Node | None, what: str, default: bool) -> bool:
        if node is None or (text := self.text(node, what)) is None:
            return default
        if text.lower() not in _YES + _NO:
            self.fault(node, f"{what} is {quoted(text)}: write true or false")
        return text.lower() in _YES

    def rules(self, node: Node | None, what: str, settings: Sequence[Setting]) -> Rules:
        fields = self.fields(node, what, (setting.key for setting in settings))
        rules: dict[str, bool | str] = {}
        for key, usual, choices in settings:
            if choices:
                rules[key] = self.choice(fields.get(key), f"{key} rule", choices) or usual
            else:
                rules[key] = self.yes_no(fields.get(key), key, bool(usual))
        return rules

    def number(self, node: Node | None, what: str, least: float, most: float, unit: str = "") -> float | None:
        if node is None or (text := self.text(node, what)) is None:
            return None
        digits = re.fullmatch(rf"({_NUMBER}) ?(?:{unit})?", text.lower())
        if not digits or not least <= (number := float(digits[1].replace(",", "."))) <= most:
            self.fault(node, f"{what} is {quoted(text)}: give a number from {least:g} to {most:g}")
            return None
        return number

    def time(self, node: Node | None, what: str, most: float) -> float | None:
        if node is None or (text := self.text(node, what)) is None:
            return None
        if (seconds := parse_time(text)) is None:
            self.fault(node, f"{what} is {quoted(text)}, which is not a time: write it like 10s, 2m or 1:30")
        elif seconds > most:
            self.fault(node, f"{what} is {quoted(text)}, which is too long: the most is {duration(most)}")
            return None
        return seconds
