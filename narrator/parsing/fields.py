"""Reading text, numbers, times and choices from a document's nodes, while collecting every fault."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from narrator.engine.messages import Message, Value
from narrator.engine.roles import Rules, Setting
from narrator.errors import InputError
from narrator.parsing.misspellings import resembles
from narrator.parsing.yaml_tree import Location, Node, to_data
from narrator.system import paths
from narrator.text import duration, fold, plain, quoted
from narrator.wording import built_in, current
from narrator.wording.grammar import ENGLISH

LONGEST_LINE, LONGEST_PAUSE, LONGEST_DISCUSSION = 500, 600, 7200
MOST_FAULTS = 20

# What is being read, for error messages. A string such as "role" stands for the text `what.role`.
Kind = str | Message

_YES, _NO = ("true", "yes", "on", "y", "1"), ("false", "no", "off", "n", "0")
_NUMBER = r"(?:\d+(?:[.,]\d+)?|\.\d+)"
_UNITS = {
    **dict.fromkeys(("ms", "millisecond", "milliseconds"), 0.001),
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
    # Spanish, French and German
    **dict.fromkeys(("seg", "segundo", "segundos", "seconde", "secondes", "sek", "sekunde", "sekunden"), 1),
    **dict.fromkeys(("minuto", "minutos", "minuten"), 60),
    **dict.fromkeys(("hora", "horas", "heure", "heures", "std", "stunde", "stunden"), 3600),
}


def parse_time(text: str) -> float | None:
    """Return the seconds in a time such as `90`, `90s`, `1m30s`, `1:30`, `2 min` or `1.5m`, or else None."""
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
    """Normalise a key or a name, so that different ways of typing it compare equal."""
    return fold(text).replace("centre", "center")


def suggestion(text: str, names: Mapping[str, str], otherwise: Value = "", careful: bool = False) -> Value:
    """Return advice for a word that is not in `names`, which maps each spelling to its proper name.

    The advice is "did you mean" if one name is close, or else `otherwise`, or else the list of names. Pass `careful` if
    the names include roles. Then only a clear misspelling counts as close, so that the hint cannot lead to a different
    role.
    """
    import difflib

    typed = spelling(text)[:80]
    if careful:
        near = [name for name in names if resembles(typed, name)]
    else:
        near = difflib.get_close_matches(typed, names, 1, 0.6)
    if len({names[name] for name in near}) == 1:
        return Message("read.did-you-mean", name=names[near[0]])
    return otherwise or Message("read.use", choices=list(dict.fromkeys(names.values())))


def _kind(what: Kind) -> Message:
    return Message(f"what.{what}") if isinstance(what, str) else what


def the(what: Kind) -> Message:
    """Return a message such as "the pause", for use inside an error message."""
    return Message("what.the", what=_kind(what))


def unknown(what: Kind, typed: str, advice: Value) -> Message:
    """Return the error message for a name that is not known, such as "no role called 'sage'"."""
    return Message("read.unknown", what=_kind(what), typed=quoted(typed), advice=advice)


def spellings(names: Iterable[str]) -> dict[str, str]:
    """Map each name's normalised spelling to the name."""
    return {_kept_spelling(name): name for name in names}


_kept_spelling = lru_cache(maxsize=8192)(spelling)  # the same keys and names are looked through for every document


class Question(NamedTuple):
    """A doubt about some typed words, put to a person. The answer is a count, or else 1 for yes and 0 for no."""

    text: Message
    wants_count: bool = False


class DoubtError(InputError):
    """The input can be read only once a person has answered `question`."""

    question: Question


class FieldReader:
    """A reader of a document's values that collects faults, so that one run reports up to MOST_FAULTS.

    A method that meets a bad value records a fault and returns None or an empty result. `finish` raises them all.

    Pass `answers` if a person is there to settle doubts. Reading then stops with DoubtError at the first doubt that has
    no answer, and the caller reads again with one more.
    """

    def __init__(self, answers: Sequence[int] | None = None, is_saved: bool = False) -> None:
        self.is_saved = is_saved  # whether a game was played with these values, so that none can be a slip
        self._answers = None if answers is None else iter(answers)
        self.ignored: list[str] = []  # the words that were set aside as harmless, or as left out on purpose
        self.words = current.words()  # until the document names a language of its own
        self.faults: list[tuple[Location, Value]] = []
        self.warnings: list[Value] = []

    @property
    def numbers(self) -> Mapping[str, int]:
        """The words that count cards or players: those of every built-in language, and of the document's own."""
        return {**built_in.all_numbers(), **self.words.numbers}

    def fault(self, node: Node, message: Value) -> None:
        """Record a fault at a node. If there are too many already, raise them at once."""
        if (node.where, message) in self.faults:
            return
        if len(self.faults) == MOST_FAULTS:
            self.finish(Message("read.more-faults"))
        self.faults.append((node.where, message))

    @property
    def can_ask(self) -> bool:
        return self._answers is not None

    def ask(self, node: Node, refusal: Message, question: Question) -> int | None:
        """Return the answer to a doubt. With nobody to ask, record `refusal` as a fault and return None."""
        if self._answers is None:
            self.fault(node, refusal)
            return None
        if (answer := next(self._answers, None)) is None:
            error = DoubtError(node.where.prefixed(refusal), words=self.words)
            error.question = question
            raise error
        return answer

    def leave_out(self, node: Node, typed: str, refusal: Message) -> None:
        """Ask whether to go on without some words that are not understood. If not, record `refusal` as a fault."""
        answer = self.ask(node, refusal, Question(Message("read.ask.leave-out", typed=quoted(typed))))
        if answer == 0:
            self.fault(node, refusal)

    def set_aside(self, typed: str) -> None:
        self.ignored.append(plain(typed))

    def warn(self, node: Node, message: Value) -> None:
        if len(self.warnings) < MOST_FAULTS and (warning := node.where.prefixed(message)) not in self.warnings:
            self.warnings.append(warning)

    def finish(self, *afterwords: Value) -> None:
        """Raise InputError with the faults in line order and then `afterwords`, if there are any faults."""
        if self.faults:
            in_order = sorted(self.faults, key=lambda fault: fault[0].line)
            raise InputError(*(where.prefixed(message) for where, message in in_order), *afterwords, words=self.words)

    def text(self, node: Node | None, what: Value) -> str | None:
        """Return a node's text, which must be one value of at most LONGEST_LINE characters."""
        if node is None:
            return None
        if not isinstance(node.value, str) or not node.value:
            self.fault(node, Message("read.not-one-value" if node.value else "read.no-value", what=what))
            return None
        if len(node.value) > LONGEST_LINE:
            self.fault(node, Message("read.too-long", what=what, count=len(node.value), most=LONGEST_LINE))
            return None
        return node.value

    @staticmethod
    def data(node: Node) -> object:
        """Return a node as plain values, for a field that can have several shapes."""
        return to_data(node)

    def name_or_path(self, node: Node | None, what: Value) -> str | None:
        """Return a node's text with no limit on its length, since a path may be long."""
        return node.value if node and node.value and isinstance(node.value, str) else self.text(node, what)

    def lookup(
        self, node: Node | None, what: Kind, names: Mapping[str, str], otherwise: Value = "", careful: bool = False
    ) -> str | None:
        """Return the proper name for a node's text. `names` maps each spelling to its proper name."""
        if node is None or (text := self.text(node, the(what))) is None:
            return None
        if (name := names.get(spelling(text))) is None:
            careful |= self.words.code != ENGLISH  # German `spieler` is not a typo for `speed`
            self.fault(node, unknown(what, text, suggestion(text, names, otherwise, careful)))
        return name

    def choice(self, node: Node | None, what: Kind, options: Iterable[str]) -> str | None:
        return self.lookup(node, what, spellings(options))

    def pairs(self, node: Node | None, what: Value) -> list[tuple[Node, Node]]:
        """Return a mapping's keys and values. A list of mappings is read as one mapping."""
        if node is None or node.value is None:
            return []
        parts = node.value if isinstance(node.value, list) else [node]
        if not all(isinstance(part.value, tuple) for part in parts):
            found = quoted(node.value) if isinstance(node.value, str) else Message("what.list")
            self.fault(node, Message("read.not-a-mapping", what=what, found=found))
            return []
        return [pair for part in parts if isinstance(part.value, tuple) for pair in part.value]

    def keyed(
        self, node: Node | None, what: Kind, names: Mapping[str, str], otherwise: Value = "", careful: bool = False
    ) -> dict[str, Node]:
        """Return a mapping's values by their keys' proper names. Each key must be in `names`, at most once."""
        found: dict[str, Node] = {}
        for key, value in self.pairs(node, Message("what.section", what=_kind(what))):
            if (name := self.lookup(key, what, names, otherwise, careful)) in found:
                self.fault(key, Message("read.twice", typed=quoted(str(key.value))))
            elif name:
                found[name] = value if isinstance(value.value, str) else Node(value.value, key.where)
        return found

    def fields(self, node: Node | None, what: Kind, keys: Iterable[str]) -> dict[str, Node]:
        """Return a mapping's values by key, without the empty ones. Each key must be one of `keys`."""
        return {key: value for key, value in self.keyed(node, what, spellings(keys)).items() if value.value is not None}

    def items(self, node: Node | None, what: str) -> list[Node]:
        """Return the items of a list, or of one line that separates them with commas or `and`."""
        if node is None or node.value is None:
            return []
        if isinstance(node.value, str):
            return [Node(part.strip(), node.where) for part in re.split("[,;]| and | & ", node.value) if part.strip()]
        if isinstance(node.value, tuple):
            self.fault(node, Message("read.not-a-list", what=what))
            return []
        return node.value

    @staticmethod
    def existing(node: Node | None, folder: Path, is_folder: bool = False) -> Path | None:
        """Return the full path that a node names, relative to `folder`, or None if there is no such file or folder."""
        if node is None or not isinstance(node.value, str):
            return None
        for text in filter(None, (node.exact, node.value)):  # as typed, and then with normalised spaces and accents
            with suppress(OSError, RuntimeError, ValueError):
                path = folder / paths.typed(text)
                if path.is_dir() if is_folder else path.is_file():
                    return path.resolve()
        return None

    def yes_no(self, node: Node | None, what: str, default: bool) -> bool:
        if node is None or (text := self.text(node, what)) is None:
            return default
        if text.lower() not in _YES + _NO:
            self.fault(node, Message("read.not-a-switch", what=what, typed=quoted(text)))
        return text.lower() in _YES

    def rules(self, node: Node | None, game: Message, settings: Sequence[Setting]) -> Rules:
        """Return the value of each of a game's house rules, with the default for any that is not given."""
        fields = self.fields(node, Message("what.rule", name=game), (setting.key for setting in settings))
        rules: dict[str, bool | str] = {}
        for key, usual, choices in settings:
            if choices:
                rules[key] = self.choice(fields.get(key), Message("what.rule", name=key), choices) or usual
            else:
                rules[key] = self.yes_no(fields.get(key), key, bool(usual))
        return rules

    def number(self, node: Node | None, what: Value, least: float, most: float, unit: str = "") -> float | None:
        if node is None or (text := self.text(node, what)) is None:
            return None
        digits = re.fullmatch(rf"({_NUMBER}) ?(?:{unit})?", text.lower())
        if not digits or not least <= (number := float(digits[1].replace(",", "."))) <= most:
            self.fault(
                node, Message("read.not-a-number", what=what, typed=quoted(text), least=f"{least:g}", most=f"{most:g}")
            )
            return None
        return number

    def whole_number(self, node: Node | None, what: Value, least: int, most: int) -> int | None:
        number = self.number(node, what, least, most)
        if node and number and number % 1:
            self.fault(
                node, Message("read.not-whole", what=what, typed=quoted(str(node.value)), least=least, most=most)
            )
            return None
        return None if number is None else int(number)

    def time(self, node: Node | None, what: Value, most: float, slip_under: float = 0.03) -> float | None:
        """Return a time in seconds. Milliseconds, up to `slip_under` seconds, are taken for a slip in the unit."""
        if node is None or (text := self.text(node, what)) is None:
            return None
        if (seconds := parse_time(text)) is None:
            self.fault(node, Message("read.not-a-time", what=what, typed=quoted(text)))
        elif seconds > most:
            self.fault(node, Message("read.time-too-long", what=what, typed=quoted(text), most=duration(most)))
            return None
        elif (slip := re.fullmatch(r"(?i)([1-9]\d?) ?ms", text)) and seconds <= slip_under and not self.is_saved:
            self.fault(node, Message("read.milliseconds", what=what, typed=quoted(text), number=slip[1]))
        return seconds
