"""Removing the bullets, numbers and markup that forums, chats and word processors put round a list's items."""

import re
from collections import defaultdict
from collections.abc import Sequence
from string import ascii_lowercase

_MARKUP = re.compile(
    r"(?i)\[/?(?:\*|[biu]|list|li|[uo]l|color|size|quote|spoiler)(?:=[^\]]{0,20})?\]"
    r"|</?(?:[biup]|li|[uo]l|br|strong|em) ?/?>|\[[ x]\]|(?<!\S):[a-z_]{2,30}:(?!\S)|\*\*|__|`|\(edited\)"
)
_SENDER = re.compile(r"^\[[^\]]{0,20}\d:\d\d[^\]]{0,20}\] [^:]{1,40}: ")
_TICKED, _UNTICKED = re.compile(r"(?i)\[x\]|[☑☒✅✓✔]"), re.compile(r"\[ \]|[☐⬜]")
_CROSSED = re.compile("[❌❎✗✘🚫]")
_STRUCK_OUT = re.compile(r"(?i)(~~?)[^~]{1,80}\1|\[([s-])\].{1,80}?\[/\2\]|<(s|del)>.{1,80}?</\3>")
_SIGNS = re.compile(r"(?:(?!-\d)[^\w(\[]|_|o(?= )|[\u2460-\u2473\u2776-\u2793])*")  # keeps the minus of -1
_NUMBER = re.compile(r"\d{1,2}\\?(?:\.\)?|\))(?!\d+(?![\dx×]))")
_MAYBE_NUMBER = re.compile(r"(?i)[(\[]?(\d{1,2})(?:([)\]:,]| ?[-–—] |\ufe0f?\u20e3) ?|\s(?![x×*] |players?\b))(?=.)")
_LETTER = re.compile(r"(?i)\(?([a-z]{1,5})[.)] ")
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()  # noqa: SIM905
_ONE_OF_SEVERAL = re.compile(r"(?i)([^\W\d][^\d]{0,40}[^\W\dx]) ?[#(]?(\d)\)?")


def bare(item: str) -> str:
    """Remove an item's markup, its bullet, and a number such as `1.` that cannot be a count."""
    item = _remove_prefix(_SIGNS, _MARKUP.sub(" ", item))
    return _remove_prefix(_SIGNS, _remove_prefix(_NUMBER, item)).strip()


def without_noise(line: str) -> str:
    """Remove struck-out text, and the time and sender at the start of a chat message."""
    return _STRUCK_OUT.sub(" ", _SENDER.sub("", line))


def is_marked(item: str) -> bool:
    """Check whether an item begins with a bullet or a list number."""
    item = item.replace("**", "").replace("__", "").strip()
    return not item.startswith(bare(item)[:3])


def _remove_prefix(start: re.Pattern[str], item: str) -> str:
    """Remove whatever the pattern matches at the start of the item."""
    return item[found.end() :] if (found := start.match(item)) else item


def stripped(items: Sequence[str]) -> list[str]:
    """Remove each item's markers, including numbers or letters that only the whole list shows to be markers.

    An item becomes empty if it is struck out, crossed, or unticked in a list that has ticks.
    """
    ticks = any(map(_TICKED.search, items))

    def kept(item: str) -> str:
        item = without_noise(item)
        if not (_CROSSED.search(item) or (ticks and _UNTICKED.search(item))):
            return bare(item)
        return ",".join(stripped(item.split(","))) if "," in item else ""

    items = [kept(item) for item in items]
    if _are_lettered(items):
        return [_remove_prefix(_LETTER, item) for item in items]
    if _are_numbered(items):
        items = [bare(_remove_prefix(_MAYBE_NUMBER, item)) for item in items]
    return _without_copy_numbers(items)


def _are_lettered(items: Sequence[str]) -> bool:
    """Check whether at least three items are marked a, b, c or i, ii, iii."""
    letters = [mark[1].lower() for item in items if (mark := _LETTER.match(item))]
    return len(letters) >= 3 and letters in (list(ascii_lowercase[: len(letters)]), _ROMAN[: len(letters)])


def _are_numbered(items: Sequence[str]) -> bool:
    """Check whether the items' leading numbers are positions in the list, and not counts.

    In `1 seer, 2 robbers, 3 drunks` they are counts. A run of six is numbering. So is a run of four, if it repeats a
    name or each number has punctuation after it.
    """
    marks = [mark for item in items if (mark := _MAYBE_NUMBER.match(item))]
    if [int(mark[1]) for mark in marks] != list(range(1, len(marks) + 1)):
        return False
    names = [mark.string[mark.end() :].casefold() for mark in marks]
    repeats = len(set(names)) < len(names) and not any(name.endswith("s") for name in names)
    return len(marks) >= (4 if repeats or all(mark[2] for mark in marks) else 6)


def _without_copy_numbers(items: list[str]) -> list[str]:
    """Remove the numbers from `Mason 1, Mason 2`, which are two cards and not three."""
    marks = [_ONE_OF_SEVERAL.fullmatch(item) for item in items]
    numbers = defaultdict(list)
    for mark in filter(None, marks):
        numbers[mark[1].casefold()].append(int(mark[2]))
    runs = {name for name, run in numbers.items() if len(run) > 1 and run == list(range(1, len(run) + 1))}
    return [mark[1] if mark and mark[1].casefold() in runs else item for item, mark in zip(items, marks, strict=True)]
