"""Reading players' names, for role sets, records and the lobby alike.

Any text can be a name. But a list may also cross a player off, or say that one is unsure to come, and that must not
become part of a name. A name in quotes, or one that the program stored, is taken just as it stands.
"""

import re
from collections.abc import Iterator, Sequence

from narrator.engine.messages import UNNAMED, Message
from narrator.parsing.fields import LONGEST_LINE, FieldReader, Question, spelling
from narrator.parsing.lists import markers
from narrator.parsing.lists.markers import Mark
from narrator.parsing.vocabulary import Vocabulary, words_of
from narrator.parsing.yaml_tree import Location, Node
from narrator.text import plain, quoted
from narrator.wording import built_in

MOST_PLAYERS, LONGEST_NAME = 40, 40

_LONGEST_LIST = 5000  # characters
_WORDS = Vocabulary({})
_USUAL_SEPARATOR = r"(?:[,;]| and | & |(?<=[^\W\d])\t)(?![^()]*\))"
_OTHER_SEPARATOR = r"[\t/|+•·](?!\d)| [-–—*] | (?=\d{1,2}[.)] |@)"
_BULLETS = (
    re.compile(r"^(?:[^\w\s]{1,3} |[-*•·]) ?(?=.)"),
    re.compile(r"^(?:\(?\d{1,2}(?:\\?[.):]| -| )|[a-z][.)] ) ?(?=.)"),
    re.compile(r"^@(?=.)"),
)
_COUNT = re.compile(r"([-+]?)0*(\d+?)(?:\.0)?(?: (\w+))?")
_COUNT_AND_NAMES = (
    re.compile(r"(?s)(?P<count>\d\d?)(?: [^\W\d]+)? ?(?:\((?P<names>.*,.*)\)|(?::| [-–—=]) (?P<others>[^\d]*,[^\d]*))"),
    re.compile(r"(?s)(?P<names>[^()]*,[^()]*) \((?P<count>[3-9]|\d\d)(?: [^\W\d]+)?\)(?P<others>)"),
)
_REMARK = re.compile(r"(?P<name>.+?)(?: ?[(\[]| [-–—] |: | // )(?P<remark>.+)")
_GUESTS = re.compile(r"(?i)(?P<name>.+?) ?\(?(?:\+ ?| [x×])\d\)?")


def seat_names(count: int) -> tuple[str, ...]:
    """Return names for players who are only counted. Records store them, so they are the same in every language."""
    return tuple(f"{UNNAMED}{number}" for number in range(1, count + 1))


def name_fault(name: str) -> Message | None:
    """Return the reason why a player cannot have this name, or None if they can."""
    if len(name) > LONGEST_NAME:
        return Message("read.players.long-name", typed=quoted(name), most=LONGEST_NAME)
    if re.fullmatch(r"skip|center\d+", spelling(name)):
        return Message("read.players.reserved", typed=quoted(name))
    return None


def read_players(reader: FieldReader, node: Node | None, seats: int | None = None) -> int | tuple[str, ...] | None:
    """Return the players' names, or their number if they are only counted. Return None if missing or unreadable.

    `seats` is the number of players that the cards are for, if that is known.
    """
    if node is None:
        return None
    too_many = Message("read.players.too-many", most=MOST_PLAYERS)
    if (number := _number(reader, node)) is not None:
        if number > MOST_PLAYERS:
            reader.fault(node, Message("read.players.number", typed=quoted(str(node.value)), why=too_many))
        return number if number <= MOST_PLAYERS else None
    if isinstance(node.value, str) and len(node.value) > _LONGEST_LIST:
        reader.fault(node, too_many)
        return None
    faults_before = len(reader.faults)
    stated, items = _count_and_items(reader, node)
    if len(items) > 2 * MOST_PLAYERS:
        reader.fault(node, too_many)
        return None
    items = _apart(reader, node, list(_playing(reader, items)), seats)
    if len(items) > MOST_PLAYERS:
        reader.fault(node, too_many)
    elif stated not in (None, len(items)) and len(reader.faults) == faults_before:
        reader.fault(node, Message("read.players.miscounted", stated=str(stated), count=len(items)))
    names: dict[str, str] = {}
    for item in items[:MOST_PLAYERS]:
        if (name := reader.text(item, Message("what.players-name"))) is None:
            continue
        if fault := name_fault(name):
            reader.fault(item, fault)
        elif name.casefold() in names:
            reader.fault(item, Message("read.players.same-name", typed=quoted(name)))
        names[name.casefold()] = name
    return tuple(names.values()) if len(reader.faults) == faults_before else None


def _number(reader: FieldReader, node: Node) -> int | None:
    """Return the number in `5`, `five` or `5 players`, or None if the node is anything else."""
    if not isinstance(node.value, str):
        return None
    count = _COUNT.fullmatch(node.value[:LONGEST_LINE])
    if count and (not count[3] or _WORDS.has(words_of(count[3]), "players")):
        return int(count[1] + count[2])
    number = reader.numbers.get(node.value.lower(), 0)
    return number if number > 2 else None  # "An" is a name


def _count_and_items(reader: FieldReader, node: Node) -> tuple[int | None, list[Node]]:
    """Return the number of players that a node states beside their names, if any, and a node for each name."""
    if not isinstance(node.value, str):
        return None, reader.items(node, "players")
    text, stated = node.exact or node.value, None
    if found := next(filter(None, (form.fullmatch(text.strip()) for form in _COUNT_AND_NAMES)), None):
        text, stated = found["names"] or found["others"], int(found["count"])
    elif found := re.match(r"(\d\d?)\n", text):
        text, stated = text[found.end() - 1 :], int(found[1])
    rows = _split(re.sub(r"((?:, | and )[^\W\d]{3,})\.\s*$", r"\1", text).splitlines())  # a sentence's full stop
    source, line = node.where
    return stated, [_name(name, Location(source, line and line + at)) for at, row in enumerate(rows) for name in row]


def _name(text: str, where: Location) -> Node:
    in_quotes = re.fullmatch('["“„]([^"“”]+)["”“]', text)
    return Node(in_quotes[1], where, is_literal=True) if in_quotes else Node(text, where)


def _split(lines: Sequence[str]) -> list[list[str]]:
    """Return the names on each line of a list.

    A name may contain a slash or begin with a dash, so a prefix counts as a bullet only if every name has it.
    """
    texts = [line for line in lines if line.strip()]
    has_commas = len(texts) > 1 or any(re.search(_USUAL_SEPARATOR, line) for line in texts)
    rows = [re.split(_USUAL_SEPARATOR if has_commas else _OTHER_SEPARATOR, line) for line in lines]
    rows = [[name.replace("[*]", "• ") for name in map(plain, row) if name] for row in rows]
    for bullet in _BULLETS:
        if all(_has_bullet(name, bullet) for row in rows for name in row):
            rows = [[bullet.sub("", name) for name in row] for row in rows]
    return rows


def _has_bullet(name: str, bullet: re.Pattern[str]) -> bool:
    """Check for a bullet that says nothing about the player, and is not the start of emphasis as in `**Ada**`."""
    found, is_emphasised = bullet.match(name), re.fullmatch(r"(\*\*?)[^*\s].*\1", name)
    return bool(found and markers.mark_of(found[0]) is Mark.NONE and not is_emphasised)


def _playing(reader: FieldReader, items: Sequence[Node]) -> Iterator[Node]:
    """Yield the players who are in, without the markup and ticks round their names."""
    texts = [_without_markup(item) for item in items]
    marks = [markers.mark_of(text) if re.search(r"\w", text) else Mark.NONE for text in texts]
    for item, text, mark in zip(items, texts, marks, strict=True):
        if not isinstance(item.value, str) or item.is_literal:
            yield item
        elif not text or mark is Mark.OUT or (mark is Mark.UNTICKED and Mark.TICKED in marks):
            reader.set_aside(item.value)
        elif _is_nobody(text):
            reader.leave_out(item, item.value, Message("read.doubt.nobody", typed=quoted(item.value)))
        else:
            name = text if mark is Mark.NONE else _without_marks(text)
            bare, typed = _without_doubtful_words(name, texts), quoted(item.value)
            is_sure = bare == name and mark is not Mark.UNSURE and (mark is Mark.TICKED or Mark.TICKED not in marks)
            question = Question(Message("read.ask.playing", typed=typed, player=bare))
            if is_sure or reader.ask(item, Message("read.doubt.player", typed=typed, name=bare), question):
                yield Node(bare, item.where)


def _without_markup(item: Node) -> str:
    if not isinstance(item.value, str) or item.is_literal:
        return ""
    text = markers.without_markup(item.value)[0]
    return re.sub(r"^([*_])(\w.*)\1$", r"\2", text)


def _without_marks(text: str) -> str:
    return "".join(sign for sign in text if markers.mark_of(sign) is Mark.NONE).strip(" \ufe0f")


def _is_nobody(text: str) -> bool:
    """Check for words that stand for no one player, such as `etc.`, `2 more` or `Dev or Eli`."""
    words = [word for word in words_of(text) if not word.isdecimal()]
    inner = [word for word in text.split()[1:-1] if word.islower()]
    return bool(words and not _WORDS.without(words, "nobody")) or _WORDS.has(inner, "or")


def _without_doubtful_words(name: str, everyone: Sequence[str]) -> str:
    """Return a name without any words that may say that its player is not coming, or is more than one player.

    A remark belongs to the name if it is as short as an initial, says who the player is, or tells namesakes apart.
    """
    kinds = ("out", "not", "if", "change")
    if found := _GUESTS.fullmatch(name) or re.fullmatch(r"\((?P<name>[^()]+)\)", name):
        return found["name"]
    if found := _REMARK.fullmatch(name):
        words = words_of(found["remark"])
        has_namesake = sum(other.startswith(found["name"]) for other in everyone) > 1
        is_tag = has_namesake or len("".join(words)) < 2 or _WORDS.has(words, "person")
        return name if is_tag and not _WORDS.has(words, *kinds) else found["name"]
    # Outside a remark, such a word counts only in lower case beside a capital, since "No" and "Kim Sin" are names.
    capitals = [word for word in name.split() if not word.islower()]
    lower = words_of(" ".join(word for word in name.split() if word.islower()))
    return " ".join(capitals) if capitals and _WORDS.has(lower, *kinds) else name


def _apart(reader: FieldReader, node: Node, items: list[Node], seats: int | None) -> list[Node]:
    """Split the names on one line at the language's word for "and", unless it is inside a name.

    "Ortega y Gasset" is one player if the cards need it to be. At the end of a list it is otherwise two. Anywhere else,
    a person is asked if there is one.
    """
    if not isinstance(node.value, str) or "\n" in node.exact.strip():
        return items
    parts = [
        [Node(part, item.where) for part in reader.words.with_commas(str(item.value)).split(", ")] for item in items
    ]
    if len(items) == seats and any(len(each) > 1 for each in parts):
        reader.warn(node, Message("read.players.joined", count=seats))
        return items
    if items and seats == len(items) + 1 and len(parts[-1]) == 1:  # the list may be in another language
        last = str(items[-1].value)
        splits = (built_in.names_only(code).words.with_commas(last).split(", ") for code in built_in.codes())
        parts[-1] = [Node(part, items[-1].where) for part in max(splits, key=len)]
    names = []
    for item, apart in zip(items, parts, strict=True):
        question = Message("read.ask.one-player", typed=quoted(str(item.value)))
        is_doubtful = len(apart) > 1 and reader.can_ask and (item is items[0] or item is not items[-1])
        names += [item] if is_doubtful and reader.ask(item, question, Question(question)) else apart
    return names
