"""Reading a list of cards, as it is typed or pasted: with counts, any separator, headings and remarks."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from narrator.reading import bullets
from narrator.reading.document import Node
from narrator.reading.people import MOST_PLAYERS
from narrator.reading.reader import Reader
from narrator.reading.role_names import RoleNames, read_role
from narrator.text import plain, quoted

_MOST_CARDS, _MOST_ENTRIES, _LONGEST_ENTRY, _LONGEST_LIST = MOST_PLAYERS + 3, 400, 200, 20_000

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNT_WORDS = {
    **{word: number for number, word in enumerate(_NUMBERS, 1)},
    **dict.fromkeys(("a pair of", "pair of", "both"), 2),
    **dict.fromkeys(("a", "an", "true", "yes"), 1),
    **dict.fromkeys(("no", "false", "none"), 0),
}
_WORD = "|".join(_COUNT_WORDS)
_DIGITS = r"[(\[]? ?(?:[x×*] ?)?(?P<count>\d+)(?: ?[x×*](?![^\W\d]))?[)\]]?"
_COUNTED = (
    re.compile(rf"(?i){_DIGITS} ?(?P<role>\D.*)"),
    re.compile(r"(?i)(?P<count>\d+)x(?P<role>\D.*)"),
    re.compile(rf"(?i)(?P<count>{_WORD}) (?P<role>\D.*)"),
    re.compile(rf"(?i)(?P<role>.*?[^\d\s(:=*×-])(?:[-–—]|[\s:=,;|]*(?:[-–—] )?){_DIGITS}"),
    re.compile(rf"(?i)(?P<role>.+?) ?[(:=] ?(?P<count>{_WORD})\)?"),
)
_REMARK = re.compile(r"(?P<role>.+?) ?[(\[](?P<remark>[^()\[\]]+)[)\]]")
_JOINT = re.compile(r"(?i) (?:and|plus|vs\.?|versus) | \* (?!\d+\b(?! ?\w))| (?=\d{1,2}[.)] )")
_PART = re.compile(r"(?:\([^()]{0,200}\)|[^,;/|+&•·●▪◦、，；\t])+")
_DASH, _FULL_STOP = re.compile(r" [-–—]+ "), re.compile(r"(?<=\w\w)\. ")
_TITLE_WORDS = r"\d+[ -]?(?:players?|p)|roles?|cards?|set-?up|deck|list|game|count|number|qty|quantity|for"
_TITLE = re.compile(rf"(?i)(?:\W*\b(?:{_TITLE_WORDS})\b)+\W*")
_SIDE = re.compile(r"(?i)\b(?:teams?|sides?|good|evil|bad|neutrals?|others?|solo|independent|third|cent(?:er|re))\b")


class _Entry(NamedTuple):
    role: str
    copies: str = "1"


def read_cards(reader: Reader, node: Node, names: RoleNames, spare: int = 0) -> tuple[str, ...]:
    """A list of roles, some with counts, or a mapping from role to count."""
    too_many = f"more than {_MOST_CARDS} cards: the most is {MOST_PLAYERS} players, so take some out"
    items = _items(node)
    text = ",".join(item.value if isinstance(item.value, str) else "1" for item in items)
    if len(text) > _LONGEST_LIST or len(_parts(text)) > _MOST_ENTRIES:
        reader.fault(node, too_many)
        return ()
    cards: list[str] = []
    for role, count in _counts(reader, items, _Lines(names, alone=len(items) == 1 and bool(items[0].exact))):
        cards += [role] * count
        if len(cards) > _MOST_CARDS + spare:
            reader.fault(node, too_many)
            break
    return tuple(cards)


def _items(node: Node) -> list[Node]:
    """One for each line of text, with its tabs."""
    items = []
    for item in node.value if isinstance(node.value, list) else [node]:
        if isinstance(item.value, str):
            lines = ("\t".join(map(plain, line.split("\t"))) for line in (item.exact or item.value).splitlines())
            items += [Node(line, item.where, item.exact) for line in lines if line.strip()]
        elif item.value is not None:
            items.append(item)
    return items


def _counts(reader: Reader, items: Sequence[Node], lines: "_Lines") -> Iterator[tuple[str, int]]:
    texts = lines.stripped([item.value if isinstance(item.value, str) else "" for item in items])
    for index, (item, text) in enumerate(zip(items, texts, strict=True)):
        if isinstance(item.value, tuple):
            yield from _mapped(reader, item.value, lines.names)
        elif isinstance(item.value, list):
            reader.text(item, "the role")
        for entry in lines.entries(text, first=not any(texts[:index])):
            if role := read_role(reader, Node(entry.role, item.where), lines.names):
                yield role, _count(reader, Node(entry.copies, item.where))


def _mapped(reader: Reader, pairs: Sequence[tuple[Node, Node]], names: RoleNames) -> Iterator[tuple[str, int]]:
    seen = set()
    for key, value in pairs[:_MOST_ENTRIES]:
        if value.value is None:
            yield from _counts(reader, _items(key), _Lines(names))
            continue
        text = key.value if not isinstance(key.value, str) or names.is_own(key.value) else bullets.bare(key.value)
        role, count = read_role(reader, Node(text or key.value, key.where), names), _count(reader, value)
        if role in seen:
            reader.fault(key, f"{quoted(str(key.value))} is given twice: keep one, with the whole count")
        elif role:
            seen.add(role)
            yield role, count


def _count(reader: Reader, node: Node) -> int:
    text = (reader.text(node, "the count") or "0").lower()
    if text in _COUNT_WORDS:
        return _COUNT_WORDS[text]
    if (digits := re.fullmatch(r"[x×]? ?0*(\d{1,2})(?:\.0| ?[x×])?", text)) and int(digits[1]) <= _MOST_CARDS:
        return int(digits[1])
    reader.fault(node, f"the count is {quoted(text)}: give a whole number from 0 to {_MOST_CARDS}")
    return 0


def _parts(line: str) -> list[str]:
    return [part.strip() for part in _PART.findall(_JOINT.sub(",", line)) if re.search(r"[^\W_]", part)]


class _Lines:
    """Takes lines apart. Each way of reading one is tried in turn, and counts only if it gives nothing but roles."""

    def __init__(self, names: RoleNames, alone: bool = False) -> None:
        self.names = names
        self._alone = alone  # the whole list is one line

    def stripped(self, lines: Sequence[str]) -> list[str]:
        if self._alone:
            return list(lines)
        pairs = zip(lines, bullets.stripped(lines), strict=True)
        return [line if bare and self.names.is_own(line) else bare for line, bare in pairs]

    def entries(self, line: str, first: bool) -> list[_Entry]:
        """If no way works, the parts, so that those that are no role can be named."""
        if self.names.is_own(line):
            return [_Entry(line)]
        head, colon, tail = (part.strip() for part in line.partition(":"))
        if colon and (first or self._is_side(head)) and not tail.strip("*_ "):
            return []
        if not line or (_TITLE.fullmatch(line[:_LONGEST_ENTRY]) and not self._alone):
            return []
        for parts in (_parts(line), [line], _DASH.split(line), _FULL_STOP.split(line)):
            if found := self._every(parts):
                return found
        if colon and (first or self._is_side(head)) and self._has_cards(tail):
            return self.entries(tail, first=False)
        if found := self._described(line) or (self._run_together(line) if self._alone else []):
            return found
        return [self._entry(part) or self._readings(part)[0] for part in self._stripped(_parts(line)) if part]

    def _stripped(self, parts: Sequence[str]) -> list[str]:
        return _Lines(self.names).stripped(parts[:_MOST_ENTRIES])

    def _every(self, parts: Sequence[str]) -> list[_Entry]:
        entries = []
        for part in filter(None, self._stripped(parts)):
            if (entry := self._entry(part)) is None:
                return []
            entries.append(entry)
        return entries

    def _has_cards(self, text: str) -> bool:
        return any(map(self._entry, self._stripped(_parts(text))))

    def _is_side(self, heading: str) -> bool:
        """Not a heading such as "Optional", whose cards may not be meant."""
        return bool(_SIDE.search(heading) or self._entry(heading) or (heading[3:] and self.names.begins_one(heading)))

    def _entry(self, text: str) -> _Entry | None:
        if self.names.is_usual(text):
            return _Entry(text)
        readings = self._readings(text) if len(text) < _LONGEST_ENTRY else []
        for known in (self.names.is_usual, self.names.find):
            if entry := next((entry for entry in readings if known(entry.role)), None):
                return entry
        return None

    def _readings(self, text: str) -> list[_Entry]:
        """What one entry may mean, the likeliest first."""
        if len(text) >= _LONGEST_ENTRY:
            return [_Entry(text)]
        texts = [re.sub(r"(?:[^\w)\]]|_)+$", "", text) or text]
        if remarked := _REMARK.fullmatch(texts[0]):
            role, remark = remarked["role"], remarked["remark"]
            is_aside = (_is_prose(remark, 2) and not self._has_cards(remark)) or remark.lower() == "optional"
            texts.append(role if is_aside else f"{remark} {role}")
        found = []
        for each in texts:
            found += [_Entry(m["role"], m["count"]) for form in _COUNTED if (m := form.fullmatch(each))] + [
                _Entry(each)
            ]
        return found + [entry._replace(role=re.sub(r"(?i) cards?$", "", entry.role)) for entry in found]

    def _described(self, line: str) -> list[_Entry]:
        """A card, and then what it does."""
        for mark in re.finditer(r": | [-–—]+ |—", line[:_LONGEST_ENTRY]):
            rest = line[mark.end() :]
            entry = _is_prose(rest, 3) and self._entry(bullets.bare(line[: mark.start()]))
            if entry and not self._has_cards(_DASH.sub(",", rest)):
                return [entry]
        return []

    def _run_together(self, line: str) -> list[_Entry]:
        """With only spaces between them. Two names are not enough: "witch hunter" is some other game's role."""
        words, entries = line.split(), []
        if len(words) > 4 * _MOST_CARDS or len(_parts(line)) > 1 or re.search(r" \d+(?! \w+( \w+)?s\b)( |$)", line):
            return []
        while words:
            spans = (size for size in range(min(4, len(words)), 0, -1) if not re.fullmatch(r"\d+x?", words[size - 1]))
            readings = ((size, entry) for size in spans for entry in self._readings(" ".join(words[:size])))
            if (found := next((each for each in readings if self.names.is_usual(each[1].role)), None)) is None:
                return []
            words = words[found[0] :]
            entries.append(found[1])
        return entries if len(entries) >= 3 else []


def _is_prose(text: str, least: int) -> bool:
    """Some words that do not begin with a count."""
    words = text.lower().split()
    return len(words) >= least and not re.match(rf"\W*(?:[x×]? ?\d|(?:{'|'.join(_NUMBERS)}|both|none)\b)", text.lower())
