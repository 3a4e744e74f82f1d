"""Taking apart one line of a list of cards. Each way to read it is tried, and counts only if it gives roles alone.

Words are passed over only where they cannot mean that a card is out: a wrong deck is worse than a refusal.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from narrator.parsing import list_markers
from narrator.parsing.role_names import RoleNames
from narrator.wording import built_in
from narrator.wording.grammar import ENGLISH

_LONGEST_ENTRY, _MOST_WORDS = 200, 130

_DIGITS = r"[(\[]? ?(?:[x×*] ?)?(?P<count>\d+)(?: ?[x×*](?![^\W\d]|-)| cards?| copies)?[)\]]?"
_IDLE_WORDS = re.compile(r"(?i)^(?:(?:town|village|sane|regular|vanilla|plain|simple|normal|basic) )+| cards?$")
_REMARK = re.compile(r"(?P<role>.+?) ?[(\[](?P<remark>[^()\[\]]+)[)\]]")

_JOINT = re.compile(r"(?i) (?:and|plus|vs\.?|versus) | \* (?!\d+\b(?! ?\w))| (?=\d{1,2}[.)] )|\[\*\]")
_PART = re.compile(r"(?:\([^()]{0,200}\)|[^,;/|+&•·●▪◦、，；\t])+")
_DASH, _FULL_STOP = re.compile(r" [-–—]+ "), re.compile(r"(?<=\w\w)\. ")

_TITLE = re.compile(
    r"(?i)\b(?:\d+[ -]?(?:players?|p)|roles?|cards|set-?up|deck|list|game|night|tonight|we|my|our|this|here)\b|\d:\d\d"
)
_COLUMN = re.compile(r"(?i)(?:\b(?:role|card|name)s?[\s|*]+)count\b|\bcount(?=[\s|*]+(?:role|card|name)s?\b)")
_TOTAL = re.compile(r"(?i)total\W*\d+\D{0,10}")
_SIDE = re.compile(r"(?i)\b(?:teams?|sides?|good|evil|bad|neutrals?|others?|solo|independent|third|cent(?:er|re))\b")
_LEFT_OUT = r"ban(?:ned)?|skip\w*|unused|remov\w+|exclud\w+|instead|optional\w*|maybe|sometimes|alternat\w+"
_DOUBTFUL_REMARK = re.compile(
    rf"(?i)\b(?:{_LEFT_OUT}|^or|we|i|too|left out|again|the box|not (?:us\w+|in|this|today|yet)"
    r"|\d+\+? ?(?:players|p))\b"
)
_DOUBTFUL_HEADING = re.compile(
    rf"(?i)\b(?:{_LEFT_OUT}|not?|never|without|except|out|if|or|add|swap|spare|avoid)\b|n['’]t\b"
)


class Entry(NamedTuple):
    role: str
    copies: str = ""


@cache
def _count_patterns(number_words: tuple[str, ...]) -> tuple[re.Pattern[str], ...]:
    """Return the patterns for a role with a count before or after it, in digits or in one of these words."""
    word = "|".join(map(re.escape, sorted(number_words, key=len, reverse=True)))  # "a pair of" before "a"
    return (
        re.compile(rf"(?i){_DIGITS} ?(?P<role>\D.*)"),
        re.compile(r"(?i)(?P<count>\d+)x(?P<role>\D.*)"),
        re.compile(rf"(?i)(?P<count>{word}) (?P<role>\D.*)"),
        re.compile(rf"(?i)(?P<role>.*?[^\d\s(:=*×-])(?:[-–—]|[\s:=,;|]*(?:[-–—] )?){_DIGITS}"),
        re.compile(rf"(?i)(?P<role>.+?) ?[(:=] ?(?P<count>{word})\)?"),
    )


def _begins_with_a_count(remark: str) -> bool:
    """Check for a digit, "both", or a number's English name. Words such as "a" and "no" begin ordinary remarks too."""
    names = {number: word for word, number in reversed([*built_in.numbers(ENGLISH).items()])}  # each number's first
    return bool(re.match(rf"(?i)\W*(?:[x×]? ?\d|(?:{'|'.join(names.values())}|both)\b)", remark))


def parts(line: str) -> list[str]:
    found = _PART.findall(_JOINT.sub(",", re.sub(r"(?i)\[/\w{1,8}\]|</\w{1,8}>", " ", line)))
    return [part.strip() for part in found if re.search(r"[^\W_]", part)]


def _above_bullets(lines: Sequence[str]) -> list[int]:
    """The places of the lines with no bullet, if each heads some that have. One alone may only have lost its own."""
    marked = [list_markers.is_marked(line) for line in lines]
    heads = [index for index, pair in enumerate(pairwise(marked)) if lines[index] and pair == (False, True)]
    return heads if marked.count(False) == len(heads) > 1 else []


class CardLineParser:
    def __init__(self, names: RoleNames, number_words: Iterable[str], alone: bool = False) -> None:
        self.names = names
        self._number_words = tuple(number_words)
        self._alone = alone  # the whole list is one line

    def stripped(self, lines: Sequence[str]) -> list[str]:
        """Without bullets. A heading that has no colon is given one."""
        if self._alone:
            return [list_markers.meant(line) for line in lines]
        texts = self._bare(lines)
        for index in _above_bullets(lines) or self._totals(texts):
            texts[index] = texts[index].rstrip(":") + ":"
        return texts

    def _totals(self, lines: Sequence[str]) -> list[int]:
        """The places of headings such as `Town (5)`, if each counts the cards under it."""
        heads = [index for index, line in enumerate(lines) if re.search(r"\(\d\d?\)$", line)]
        if len(heads) < 2 or heads[0] > 1:
            return []
        for head, end in pairwise((*heads, len(lines))):
            copies = [entry.copies or "1" for line in lines[head + 1 : end] for entry in self._cards(line)]
            if not lines[head].endswith(f"({sum(int(count[:3]) for count in copies if count.isdecimal())})"):
                return []
        return heads

    def _bare(self, items: Sequence[str]) -> list[str]:
        pairs = zip(items, list_markers.stripped(items), strict=True)
        return [item if bare and self.names.is_house_role(item) else bare for item, bare in pairs]

    def entries(self, line: str, first: bool) -> list[Entry]:
        """`first` is whether no card has been read yet. If no way works, the parts, so that the fault can be named."""
        if self.names.is_house_role(line):
            return [Entry(line)]
        head, colon, tail = (part.strip() for part in line.partition(":"))
        is_heading = bool(colon) and not _DOUBTFUL_HEADING.search(head) and (first or self._is_side(head))
        if not line or (is_heading and not tail.strip("*_ ")) or _TOTAL.fullmatch(line):
            return []
        if found := self._cards(line):
            return found
        if is_heading and self._has_cards(tail):
            line = tail
        elif first and self._is_title(line):
            return []
        found = self._cards(line) or self._described(line) or (self._run_together(line) if self._alone else [])
        return found or [self._entry(part) or self._readings(part)[0] for part in self._bare(parts(line)) if part]

    def _cards(self, line: str) -> list[Entry]:
        dashed = _DASH.split(line)  # two alone may be a role and its team
        translated = parts(self.names.with_commas(line))  # last, as a house role's name may hold it
        ways = (parts(line), [line], dashed if len(dashed) > 2 else [], _FULL_STOP.split(line), translated)
        return next(filter(None, map(self._every, ways)), [])

    def _every(self, items: Sequence[str]) -> list[Entry]:
        entries = []
        for item in filter(None, self._bare(items)):
            if (entry := self._entry(item)) is None:
                return []
            entries.append(entry)
        return entries

    def _has_cards(self, text: str) -> bool:
        return any(map(self._entry, self._bare(parts(text))))

    def _is_title(self, line: str) -> bool:
        words = _COLUMN.sub("", line)  # at the head of a table, Count is no vampire
        has_a_role = self._has_cards(words) or any(map(self.names.is_standard, words.split()))
        return not self._alone and bool(_TITLE.search(line)) and not (has_a_role or _DOUBTFUL_HEADING.search(line))

    def _is_side(self, heading: str) -> bool:
        """A team's or a box's."""
        name = re.sub(r"[\W\d]+$", "", heading[:_LONGEST_ENTRY])
        return bool(_SIDE.search(name) or self._entry(name) or (name[3:] and self.names.is_start_of_name(name)))

    def _entry(self, text: str) -> Entry | None:
        if self.names.is_standard(text):
            return Entry(text)
        readings = self._readings(text) if len(text) < _LONGEST_ENTRY else []
        for known in (self.names.is_standard, self.names.find):
            if entry := next((entry for entry in readings if known(entry.role)), None):
                return entry
        return None

    def _readings(self, text: str) -> list[Entry]:
        """What one entry may mean, the likeliest first."""
        if len(text) >= _LONGEST_ENTRY:
            return [Entry(text)]
        texts = [re.sub(r"(?:[^\w)\]]|_)+$", "", text) or text]
        if remarked := _REMARK.fullmatch(texts[0]):
            role, remark = remarked["role"], remarked["remark"]
            texts.append(role if self._is_aside(remark) else f"{remark} {role}")
        found = []
        for each in texts:
            counted = filter(None, (form.fullmatch(each) for form in _count_patterns(self._number_words)))
            found += [*(Entry(match["role"], match["count"]) for match in counted), Entry(each)]
        return found + [entry._replace(role=_IDLE_WORDS.sub("", entry.role)) for entry in found]

    def _is_aside(self, text: str) -> bool:
        """Some words about a card, that neither count it, nor name another, nor leave it out."""
        if _begins_with_a_count(text) or _DOUBTFUL_REMARK.search(text):
            return False
        return bool(" " in text.strip() or _SIDE.search(text)) and not self._has_cards(_DASH.sub(",", text))

    def _described(self, line: str) -> list[Entry]:
        for mark in re.finditer(r": | [-–—]+ |—", line[:_LONGEST_ENTRY]):
            if (entry := self._entry(list_markers.bare(line[: mark.start()]))) and self._is_aside(line[mark.end() :]):
                return [entry]
        return []

    def _run_together(self, line: str) -> list[Entry]:
        """With only spaces between them. Two names are not enough: "witch hunter" is some other game's role."""
        words, entries = line.split(), []
        # A bare number counts the name after it, if the line begins that way, or that name is a plural.
        is_unclear = not line[:1].isdigit() and re.search(r" \d+(?! \w+( \w+)?s\b)( |$)", line)
        if len(words) > _MOST_WORDS or len(parts(line)) > 1 or is_unclear:
            return []
        while words:
            spans = (size for size in range(min(4, len(words)), 0, -1) if not re.fullmatch(r"\d+x?", words[size - 1]))
            readings = ((size, entry) for size in spans for entry in self._readings(" ".join(words[:size])))
            if (found := next((each for each in readings if self.names.is_standard(each[1].role)), None)) is None:
                return []
            words = words[found[0] :]
            entries.append(found[1])
        return entries if len(entries) >= 3 else []
