"""Finding the headings of a list of cards, and checking each against the cards below it."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from narrator.engine.messages import Message
from narrator.parsing.lists import markers
from narrator.parsing.lists.line import Line
from narrator.parsing.lists.markers import Mark
from narrator.parsing.lists.remarks import Remarks
from narrator.parsing.role_names import RoleNames
from narrator.text import quoted


class Headings:
    """The headings among some lines. Creating it marks the ones that have no colon."""

    def __init__(self, lines: Sequence[Line], names: RoleNames, remarks: Remarks) -> None:
        self._lines, self._names, self._remarks = lines, names, remarks
        self._mark_bare_headings()
        self._mark_markdown_headings()

    def below(self, line: Line, also_ending_at: Sequence[Line] = ()) -> list[Line]:
        """Return the lines between one line and the next heading."""
        after = self._lines[self._lines.index(line) + 1 :]
        return list(takewhile(lambda each: not each.is_heading and each not in also_ending_at, after))

    def is_harmless(self, line: Line) -> bool:
        """Check that a heading only names a team or a box, and is true of the cards below it."""
        heading, below = self._remarks.heading(line.item.text), self.below(line)
        if heading is None or markers.mark_of(line.item.prefix + line.typed) in (Mark.OUT, Mark.UNSURE):
            return False
        roles = [entry.role for each in below for entry in each.entries if entry.role]
        is_about_them = heading.role is None or any(
            role == heading.role or self._names.is_team_of(heading.role, role) for role in roles
        )
        return is_about_them and heading.total in (None, sum(each.size for each in below))

    def may_be_a_title(self, line: Line) -> bool:
        """Check whether the first line, such as `## Minion`, names a role and has no group of cards of its own."""
        heading, below = self._remarks.heading(line.item.text), self.below(line)
        is_unmarked = markers.mark_of(line.item.prefix + line.typed) is Mark.NONE
        has_a_group = bool(below) and (below[0].node is line.node or len(below) < len(self._lines) - 1)
        return bool(heading and heading.role and heading.total is None) and is_unmarked and not has_a_group

    def may_be_notes(self) -> list[Line]:
        """Return the lines such as `## Hunter` among plainer cards. Each may be a card, or one that was taken out."""
        cards = [line for line in self._lines if any(entry.role for entry in line.entries)]
        return [] if all(map(_has_hashes, cards)) else list(filter(_has_hashes, cards))

    def _mark_bare_headings(self) -> None:
        """Mark the lines that stand as a team's heading, such as `**Werewolves**`, `Town (5)` or `Evil`.

        One such line alone may be a card that has lost its bullet or is mistyped, so there must be two headings.
        """
        teams = [(line, below) for line, below in pairwise(self._lines) if self._names_a_team(line)]
        standing_out = [line for line, below in teams if _stands_out(line, below)]
        no_cards = [line for line, _ in teams if not line.entries[0].role or re.search(r"\(\d\d?\)$", line.typed)]
        with_colons = sum(line.is_heading for line in self._lines)
        for found in (standing_out, no_cards):
            if found and with_colons + len(found) > 1 and all(self._adds_up(line, found) for line in found):
                for line in found:
                    line.entries, line.is_heading = [], True
                return
        for line in (line for line in standing_out if line.entries[0].role and line.entries[0].copies):
            bulleted = takewhile(lambda each: each.item.prefix, self.below(line))
            if len(standing_out) > 1 or sum(each.size for each in bulleted) == line.size:
                line.doubt = Message("read.doubt.heading-or-card", typed=quoted(line.typed))

    def _mark_markdown_headings(self) -> None:
        """Mark a line such as `## Mayor` that begins the list or stands above bullets."""
        for line, below in pairwise(self._lines):
            is_a_name = len(line.entries) == 1 and line.entries[0].role and not line.entries[0].copies
            is_above_cards = not _has_hashes(below) and any(entry.role for entry in below.entries)
            if is_a_name and _has_hashes(line) and is_above_cards and (line is self._lines[0] or below.item.prefix):
                line.entries, line.is_heading = [], True

    def _names_a_team(self, line: Line) -> bool:
        if len(line.entries) != 1:
            return False
        role, text = line.entries[0].role, line.item.text
        is_named = self._names.names_a_team(role) if role else self._remarks.has(text, "heading")
        return is_named and self._remarks.heading(text) is not None

    def _adds_up(self, line: Line, others: Sequence[Line]) -> bool:
        """Check that a would-be heading has cards below it, and as many as it says."""
        heading, size = self._remarks.heading(line.item.text), sum(each.size for each in self.below(line, others))
        return heading is not None and size > 0 and heading.total in (None, size)


def _has_hashes(line: Line) -> bool:
    return str(line.node.value).lstrip().startswith("##")


def _stands_out(line: Line, below: Line) -> bool:
    """Check whether a line lacks the bullet of the one below it, or is emphasised while that one is not."""
    is_bold, next_is_bold = (markers.is_emphasised(str(each.node.value)) for each in (line, below))
    return (is_bold and not next_is_bold) or (bool(below.item.prefix) and not (line.item.prefix or _has_hashes(below)))
