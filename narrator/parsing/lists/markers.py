"""The bullets, numbers, ticks and markup that forums, chats and word processors put round a list's items."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from string import ascii_lowercase
from typing import NamedTuple


class Mark(Enum):
    """What the signs on an item say about it. If it has several, the first of these counts."""

    OUT = auto()
    UNSURE = auto()
    TICKED = auto()
    UNTICKED = auto()
    NONE = auto()


# Each pattern matches the Unicode name of a sign, or the name that a chat shows between colons.
_SIGN_NAMES = {
    Mark.OUT: r"CROSS MARK|BALLOT X|MULTIPLICATION X|NO ENTRY|PROHIBITED|^X$",
    Mark.UNSURE: r"QUESTION|SHRUG|THINKING|WARNING|THUMBS ?DOWN"
    r"|OCTAGONAL|STOP SIGN|WASTEBASKET|HEAVY MINUS|HOURGLASS|NO GOOD|DOUBLE VERTICAL BAR|^SOON",
    Mark.TICKED: r"CHECK|BALLOT BOX WITH X",
    Mark.UNTICKED: r"^BALLOT BOX$|^WHITE (\w+ )?SQUARE$",
}
_USUAL_SIGN = {Mark.OUT: "❌", Mark.UNSURE: "❓", Mark.TICKED: "☑", Mark.UNTICKED: "☐", Mark.NONE: " "}
_TYPED_SIGNS = (
    (re.compile(r"(?i)\[x\]|\(x\)|\[[✓✔]\]"), "☑"),
    (re.compile(r"\[ ?\]|\( \)"), "☐"),
    (re.compile(r"\[[-?/~]\]|\(\?\)"), "❓"),
    (re.compile(r"[✖✕❌]\ufe0f?(?= ?\d+$)|(?<=\d)[✖✕]\ufe0f?"), "×"),
)
_SHORTCODE = re.compile(r"(?<!\S):([a-z_]{1,30}):(?!\S)")
_MARKUP = re.compile(
    r"(?i)\[/?(?:[biu]|list|[uo]l|color|size|quote|spoiler)(?:=[^\]]{0,20})?\]|\[/(?:\*|li)\]"
    r"|</?(?:[biup]|[uo]l|br|strong|em) ?/?>|</li>|\*\*|__|`|\(edited\)"
)
_ITEM_TAG = re.compile(r"(?i)\[(?:\*|li)\]|<li>")
_EMPHASIS = re.compile(r"(?i)\s*(?:#+ |(\*\*|__)[^*_]+\1:?\s*$|\[[bu]\]|<(?:b|u|strong)>)")
_SENDER = re.compile(r"^\[[^\]]{0,20}\d:\d\d[^\]]{0,20}\] [^:]{1,40}: ")
_STRUCK_OUT = re.compile(
    r"(?i)(~~?)[^~]{1,80}\1|\[([s-])\].{1,80}?\[/\2\]|<(s|del|strike)>.{1,80}?</\3>"
    r"|/\*.{0,200}?\*/|<!--.{0,200}?-->|^[-*•\s]*//.*|(?:[^\u0336]\u0336){2,}"
)
_SIGNS = r"(?:(?!-\d)[^\w(\[]|_|o(?=\s)|[\u2460-\u2473\u2776-\u2793])*"  # keeps the minus of -1
_PREFIX = re.compile(rf"{_SIGNS}(?:\d{{1,2}}\\?(?:\.\)?|\))(?!\d+(?![\dx×])))?{_SIGNS}")
_BULLETS = re.compile(r"(?<!-)-(?!-)|[\s\d.)\\*•◦·–—>▪‣⁃o→|_#\"'“„«\uf0b7\ufe0f\u2460-\u2473\u2776-\u2793]")
_MAYBE_NUMBER = re.compile(r"(?i)[(\[]?(\d{1,2})(?:([)\]:,]| ?[-–—] |\ufe0f?\u20e3) ?|\s(?![x×*] |players?\b))(?=.)")
_LETTER = re.compile(r"(?i)\(?([a-z]{1,5})[.)] ")
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()  # noqa: SIM905
_ONE_OF_SEVERAL = re.compile(r"(?i)([^\W\d][^\d]{0,40}?[^\W\dx]) ?\(?(\d|\b[a-e])\)?")


class Item(NamedTuple):
    """An item of a list, with the bullet, number or sign before it split off."""

    prefix: str
    text: str

    @property
    def sign(self) -> str:
        """The part of the prefix that is not an ordinary bullet or number."""
        return _BULLETS.sub("", self.prefix)


def without_markup(line: str) -> tuple[str, list[str]]:
    """Return a line with no markup or chat sender, and the texts that were struck out of it or commented out."""
    line = _SENDER.sub("", line)
    struck = [found[0].strip() for found in _STRUCK_OUT.finditer(line)]
    line = _ITEM_TAG.sub(" • ", _MARKUP.sub(" ", _STRUCK_OUT.sub(" ", line)))
    line = _SHORTCODE.sub(lambda code: _USUAL_SIGN[_mark_named(code[1].upper().replace("_", " "))], line)
    for typed, sign in _TYPED_SIGNS:
        line = typed.sub(sign, line)
    return re.sub(" +", " ", line).strip(" "), struck


def is_emphasised(line: str) -> bool:
    """Check whether a whole line is in bold, underlined, or a Markdown heading."""
    return bool(_EMPHASIS.match(line))


def _mark_named(name: str) -> Mark:
    return next((mark for mark, names in _SIGN_NAMES.items() if re.search(names, name)), Mark.NONE)


def mark_of(text: str) -> Mark:
    """Return what the signs anywhere in a text say."""
    marks = {_mark_named(unicodedata.name(sign, "")) for sign in re.findall(r"[?¿]|[^\w\x00-\xff]", text)}
    return next(mark for mark in Mark if mark in marks) if marks else Mark.NONE


def _split(item: Item) -> Item:
    """Move the signs at the start of an item's text to its prefix."""
    end = found.end() if (found := _PREFIX.match(item.text)) else 0
    return Item(item.prefix + item.text[:end], item.text[end:].strip(" "))


def _without_number(item: Item, number: re.Pattern[str]) -> Item:
    """Put a bullet in the place of an item's number or letter."""
    return _split(Item(f"{item.prefix}•", item.text[found.end() :])) if (found := number.match(item.text)) else item


def alone(text: str) -> Item:
    """Split off the prefix of a text, without regard to any list."""
    return _split(Item("", text))


def items(texts: Sequence[str]) -> list[Item]:
    """Split off each text's prefix, including numbers or letters that only the whole list shows to be numbering."""
    found = list(map(alone, texts))
    if len(found) < 2:
        return found
    if _are_lettered([item.text for item in found]):
        return [_without_number(item, _LETTER) for item in found]
    if _are_numbered([item.text for item in found]):
        found = [_without_number(item, _MAYBE_NUMBER) for item in found]
    return _without_copy_numbers(found)


def _are_lettered(texts: Sequence[str]) -> bool:
    """Check whether at least three items are marked a, b, c or i, ii, iii."""
    letters = [mark[1].lower() for text in texts if (mark := _LETTER.match(text))]
    return len(letters) >= 3 and letters in (list(ascii_lowercase[: len(letters)]), _ROMAN[: len(letters)])


def _are_numbered(texts: Sequence[str]) -> bool:
    """Check whether the items' leading numbers are positions in the list, and not counts.

    In `1 seer, 2 robbers, 3 drunks` they are counts. A run of six is numbering. So is a run of four, if it repeats a
    name or each number has punctuation after it.
    """
    marks = [mark for text in texts if (mark := _MAYBE_NUMBER.match(text))]
    if [int(mark[1]) for mark in marks] != list(range(1, len(marks) + 1)):
        return False
    names = [mark.string[mark.end() :].casefold() for mark in marks]
    repeats = len(set(names)) < len(names) and not any(name.endswith("s") for name in names)
    return len(marks) >= (4 if repeats or all(mark[2] for mark in marks) else 6)


def _without_copy_numbers(found: list[Item]) -> list[Item]:
    """Remove the numbers or letters from `Mason 1, Mason 2`, which are two cards and not three."""
    marks = [_ONE_OF_SEVERAL.fullmatch(item.text) for item in found]
    numbers = defaultdict(list)
    for mark in filter(None, marks):
        numbers[mark[1].casefold()].append(int(mark[2]) if mark[2].isdecimal() else ord(mark[2].lower()) - ord("a") + 1)
    runs = {name for name, run in numbers.items() if len(run) > 1 and run == list(range(1, len(run) + 1))}
    return [
        item._replace(text=mark[1]) if mark and mark[1].casefold() in runs else item
        for item, mark in zip(found, marks, strict=True)
    ]
