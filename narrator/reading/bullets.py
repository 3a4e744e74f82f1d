"""What forums, chats and word processors put round the items of a list."""

import re
from collections.abc import Sequence

_MARKUP = re.compile(
    r"(?i)\[/?(?:\*|[biu]|list|li|[uo]l|color|size|quote|spoiler)(?:=[^\]]{0,20})?\]"
    r"|</?(?:[biup]|li|[uo]l|br|strong|em) ?/?>|\[[ x]\]|(?<!\S):[a-z_]{2,30}:(?!\S)|\*\*|__|`"
)
_TICKED, _UNTICKED = re.compile(r"(?i)\[x\]|[☑☒✅✓✔]"), re.compile(r"\[ \]|[☐⬜]")
_STRUCK_OUT = re.compile(r"(?i)~~|\[s\]|<(?:s|del)>|[❌❎✗✘🚫]")
_SIGNS = re.compile(r"(?:(?!-\d)[^\w(\[]|_|o(?= ))*")  # a minus is left on its number, to be refused
_NUMBER = re.compile(r"\d{1,2}(?:\.\)?|\))(?!\d+(?![\dx×]))")
_MAYBE_NUMBER = re.compile(r"(?i)[(\[]?(\d{1,2})(?:([)\]:]| ?[-–—] |\ufe0f?\u20e3) ?|\s(?![x×*] |players?\b))(?=.)")
_LETTER = re.compile(r"(?i)\(?(?:[a-z]|[ivx]{2,5})[.)] ")


def bare(item: str) -> str:
    """Without its markup, its bullet, and a number such as `1.` that cannot be a count."""
    item = _without(_SIGNS, _MARKUP.sub(" ", item))
    return _without(_SIGNS, _without(_NUMBER, item)).strip()


def _without(start: re.Pattern[str], item: str) -> str:
    return item[found.end() :] if (found := start.match(item)) else item


def stripped(items: Sequence[str]) -> list[str]:
    """Each item bare, and without the numbers or letters that only the whole list shows to be no part of it.

    An item that is struck out, or is unticked among ticked ones, becomes empty.
    """
    ticks = any(map(_TICKED.search, items))
    kept = ("" if _STRUCK_OUT.search(item) or (ticks and _UNTICKED.search(item)) else item for item in items)
    items = [bare(re.sub(r"^[\u2460-\u2473\u2776-\u2793]", "", item)) for item in kept]
    if 2 * sum(bool(_LETTER.match(item)) for item in items) > sum(map(bool, items)) >= 3:
        return [_without(_LETTER, item) for item in items]
    return [bare(_without(_MAYBE_NUMBER, item)) for item in items] if _are_numbered(items) else items


def _are_numbered(items: Sequence[str]) -> bool:
    """`1 seer, 2 werewolves, 3 villagers` has counts. A longer run, or one that repeats itself, has numbers."""
    marks = [mark for item in items if (mark := _MAYBE_NUMBER.match(item))]
    if [int(mark[1]) for mark in marks] != list(range(1, len(marks) + 1)):
        return False
    repeats = len({mark.string[mark.end() :].casefold() for mark in marks}) < len(marks)
    return len(marks) >= (4 if repeats or all(mark[2] for mark in marks) else 6)
