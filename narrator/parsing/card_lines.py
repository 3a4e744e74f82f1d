"""Splitting one line of a list of cards into roles and counts.

Several ways of reading a line are tried, and a way is accepted only if it yields nothing but known roles. Other words
are ignored only where they cannot mean that a card is left out, because a wrong deck is worse than a refusal.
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
_FILLER_WORDS = re.compile(r"(?i)^(?:(?:town|village|sane|regular|vanilla|plain|simple|normal|basic) )+| cards?$")
_REMARK = re.compile(r"(?P<role>.+?) ?[(\[](?P<remark>[^()\[\]]+)[)\]]")

_SEPARATOR = re.compile(r"(?i) (?:and|plus|vs\.?|versus) | \* (?!\d+\b(?! ?\w))| (?=\d{1,2}[.)] )|\[\*\]")
_PART = re.compile(r"(?:\([^()]{0,200}\)|[^,;/|+&•·●▪◦、，；\t])+")
_DASH, _FULL_STOP = re.compile(r" [-–—]+ "), re.compile(r"(?<=\w\w)\. ")

_TITLE = re.compile(
    r"(?i)\b(?:\d+[ -]?(?:players?|p)|roles?|cards|set-?up|deck|list|game|night|tonight|we|my|our|this|here)\b|\d:\d\d"
)
_COUNT_COLUMN = re.compile(r"(?i)(?:\b(?:role|card|name)s?[\s|*]+)count\b|\bcount(?=[\s|*]+(?:role|card|name)s?\b)")
_TOTAL = re.compile(r"(?i)total\W*\d+\D{0,10}")
_TEAM = re.compile(r"(?i)\b(?:teams?|sides?|good|evil|bad|neutrals?|others?|solo|independent|third|cent(?:er|re))\b")
_LEFT_OUT = r"ban(?:ned)?|skip\w*|unused|remov\w+|exclud\w+|instead|optional\w*|maybe|sometimes|alternat\w+"
_DOUBTFUL_REMARK = re.compile(
    rf"(?i)\b(?:{_LEFT_OUT}|^or|we|i|too|left out|again|the box|not (?:us\w+|in|this|today|yet)"
    r"|\d+\+? ?(?:players|p))\b"
)
_DOUBTFUL_HEADING = re.compile(
    rf"(?i)\b(?:{_LEFT_OUT}|not?|never|without|except|out|if|or|add|swap|spare|avoid)\b|n['’]t\b"
)


class Entry(NamedTuple):
    """A role's name and its count, both as typed. The count is empty if none was given."""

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
    """Split a line at commas, `and` and the other separators."""
    found = _PART.findall(_SEPARATOR.sub(",", re.sub(r"(?i)\[/\w{1,8}\]|</\w{1,8}>", " ", line)))
    return [part.strip() for part in found if re.search(r"[^\W_]", part)]


def _headings_above_bullets(lines: Sequence[str]) -> list[int]:
    """Return the indexes of the unbulleted lines, if each is a heading above a bulleted line.

    There must be at least two, since a single one may be a card that has lost its bullet.
    """
    marked = [list_markers.is_marked(line) for line in lines]
    heads = [index for index, pair in enumerate(pairwise(marked)) if lines[index] and pair == (False, True)]
    return heads if marked.count(False) == len(heads) > 1 else []


class CardLineParser:
    """A parser for the lines of one list of cards."""

    def __init__(self, names: RoleNames, number_words: Iterable[str], alone: bool = False) -> None:
        self.names = names
        self._number_words = tuple(number_words)
        self._is_single_line = alone  # true if the whole list is one line

    def stripped(self, lines: Sequence[str]) -> list[str]:
        """Remove the lines' bullets, and add a colon to each heading that lacks one."""
        if self._is_single_line:
            return [list_markers.without_noise(line) for line in lines]
        texts = self._without_bullets(lines)
        for index in _headings_above_bullets(lines) or self._headings_with_totals(texts):
            texts[index] = texts[index].rstrip(":") + ":"
        return texts

    def _headings_with_totals(self, lines: Sequence[str]) -> list[int]:
        """Return the indexes of headings such as `Town (5)`, if each number equals the cards under it."""
        heads = [index for index, line in enumerate(lines) if re.search(r"\(\d\d?\)$", line)]
        if len(heads) < 2 or heads[0] > 1:
            return []
        for head, end in pairwise((*heads, len(lines))):
            copies = [entry.copies or "1" for line in lines[head + 1 : end] for entry in self._cards(line)]
            if not lines[head].endswith(f"({sum(int(count[:3]) for count in copies if count.isdecimal())})"):
                return []
        return heads

    def _without_bullets(self, items: Sequence[str]) -> list[str]:
        """Remove each item's bullet, unless the item as it stands is a house role's name."""
        pairs = zip(items, list_markers.stripped(items), strict=True)
        return [item if bare and self.names.is_house_role(item) else bare for item, bare in pairs]

    def entries(self, line: str, first: bool) -> list[Entry]:
        """Return the cards on a line. `first` is true until a card has been read from the list.

        If the line cannot be read, return its parts anyway, so that the caller can name the unknown one.
        """
        if self.names.is_house_role(line):
            return [Entry(line)]
        head, colon, tail = (part.strip() for part in line.partition(":"))
        is_heading = bool(colon) and not _DOUBTFUL_HEADING.search(head) and (first or self._is_team_heading(head))
        if not line or (is_heading and not tail.strip("*_ ")) or _TOTAL.fullmatch(line):
            return []
        if found := self._cards(line):
            return found
        if is_heading and self._has_cards(tail):
            line = tail
        elif first and self._is_title(line):
            return []
        found = (
            self._cards(line)
            or self._card_with_description(line)
            or (self._space_separated(line) if self._is_single_line else [])
        )
        return found or [
            self._entry(part) or self._readings(part)[0] for part in self._without_bullets(parts(line)) if part
        ]

    def _cards(self, line: str) -> list[Entry]:
        """Try each way of splitting a line, and return the first that yields only known roles."""
        dashed = _DASH.split(line)  # just two parts may be a role and its team
        translated = parts(self.names.with_commas(line))  # tried last: a house role's name may have an "and"
        ways = (parts(line), [line], dashed if len(dashed) > 2 else [], _FULL_STOP.split(line), translated)
        return next(filter(None, map(self._all_or_none, ways)), [])

    def _all_or_none(self, items: Sequence[str]) -> list[Entry]:
        """Return an entry for each item, or an empty list if any item is not a known role."""
        entries = []
        for item in filter(None, self._without_bullets(items)):
            if (entry := self._entry(item)) is None:
                return []
            entries.append(entry)
        return entries

    def _has_cards(self, text: str) -> bool:
        return any(map(self._entry, self._without_bullets(parts(text))))

    def _is_title(self, line: str) -> bool:
        words = _COUNT_COLUMN.sub("", line)  # in a table's header, "Count" is not the role
        has_a_role = self._has_cards(words) or any(map(self.names.is_standard, words.split()))
        return (
            not self._is_single_line
            and bool(_TITLE.search(line))
            and not (has_a_role or _DOUBTFUL_HEADING.search(line))
        )

    def _is_team_heading(self, heading: str) -> bool:
        """Check whether a heading names a team or a box."""
        name = re.sub(r"[\W\d]+$", "", heading[:_LONGEST_ENTRY])
        return bool(_TEAM.search(name) or self._entry(name) or (name[3:] and self.names.is_start_of_name(name)))

    def _entry(self, text: str) -> Entry | None:
        """Return the first reading of the text that is a known role. A standard name beats a misspelling."""
        if self.names.is_standard(text):
            return Entry(text)
        readings = self._readings(text) if len(text) < _LONGEST_ENTRY else []
        for known in (self.names.is_standard, self.names.find):
            if entry := next((entry for entry in readings if known(entry.role)), None):
                return entry
        return None

    def _readings(self, text: str) -> list[Entry]:
        """Return the ways to split one item into a role and a count, the likeliest first."""
        if len(text) >= _LONGEST_ENTRY:
            return [Entry(text)]
        texts = [re.sub(r"(?:[^\w)\]]|_)+$", "", text) or text]
        if remarked := _REMARK.fullmatch(texts[0]):
            role, remark = remarked["role"], remarked["remark"]
            texts.append(role if self._is_harmless_remark(remark) else f"{remark} {role}")
        found = []
        for each in texts:
            counted = filter(None, (form.fullmatch(each) for form in _count_patterns(self._number_words)))
            found += [*(Entry(match["role"], match["count"]) for match in counted), Entry(each)]
        return found + [entry._replace(role=_FILLER_WORDS.sub("", entry.role)) for entry in found]

    def _is_harmless_remark(self, text: str) -> bool:
        """Check that a remark about a card does not count it, name another card, or leave it out."""
        if _begins_with_a_count(text) or _DOUBTFUL_REMARK.search(text):
            return False
        return bool(" " in text.strip() or _TEAM.search(text)) and not self._has_cards(_DASH.sub(",", text))

    def _card_with_description(self, line: str) -> list[Entry]:
        """Read a line such as `Robber - swaps cards`: one card, followed by a description."""
        for mark in re.finditer(r": | [-–—]+ |—", line[:_LONGEST_ENTRY]):
            if (entry := self._entry(list_markers.bare(line[: mark.start()]))) and self._is_harmless_remark(
                line[mark.end() :]
            ):
                return [entry]
        return []

    def _space_separated(self, line: str) -> list[Entry]:
        """Read cards that are separated only by spaces.

        There must be at least three, because two names such as "witch hunter" may be one role of another game.
        """
        words, entries = line.split(), []
        # A bare number counts the name after it only if the line begins with a number, or that name is a plural.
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
