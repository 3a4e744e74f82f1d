"""Finding the outline of a list of cards: its titles, totals, headings and table columns, and its lines of cards."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.parsing.fields import FieldReader
from narrator.parsing.lists import markers
from narrator.parsing.lists.entries import CardLineParser, Entry
from narrator.parsing.lists.headings import Headings
from narrator.parsing.lists.line import Line
from narrator.parsing.lists.markers import Item, Mark
from narrator.parsing.lists.remarks import Claim, Remarks
from narrator.parsing.lists.tables import Table
from narrator.parsing.role_names import RoleNames
from narrator.parsing.yaml_tree import Node
from narrator.text import plain, quoted

_COLON = re.compile(r":(?!\d\d)|(?<!\d):")  # not the one in a time
_EITHER_OR = re.compile(r"(?<![^,;/|()])([^,;/|()]+)[/|](?=([^,;/|()]+))")

_Row = tuple[Node, Node | None]  # a line of text, or a key of a mapping with its value


class Statement(NamedTuple):
    """A claim, with the line that makes it."""

    claim: Claim
    node: Node
    typed: str


class Outliner:
    """A reader of one list's outline."""

    def __init__(self, reader: FieldReader, names: RoleNames, remarks: Remarks) -> None:
        self._reader, self._names, self._remarks = reader, names, remarks
        self._statements: list[Statement] = []

    def read(self, node: Node, above: Sequence[Node]) -> tuple[list[Line], list[Statement]]:
        """Return the lines that have cards or unknown words, and what the other lines claim."""
        for title in (title for title in above if not str(title.value).startswith("# ")):
            if text := markers.alone(self._cleaned(title)).text:
                self._read_title(title, text)
        rows = self._unwrapped([row for row in self._rows(node) if not self._is_comment(row[0])])
        self._is_one_line = len(rows) == 1 and bool(rows[0][0].exact)
        self._parser = CardLineParser(self._names, self._reader.numbers, self._is_one_line)
        lines = list(self._lines(rows))
        self._doubt_alternatives(lines)
        return self._under_headings(lines), self._statements

    def _is_comment(self, node: Node) -> bool:
        return str(node.value).startswith("# ") and not node.is_literal and not self._remarks.may_leave_out(node.exact)

    def _cleaned(self, node: Node) -> str:
        text, struck = markers.without_markup(str(node.value))
        for each in struck:
            self._reader.set_aside(each)
        return text

    def _read_title(self, node: Node, text: str) -> None:
        if not self._claimed(node, text, self._remarks.title(text, is_set_apart=True, governs_cards=False)):
            self._reader.leave_out(node, text, Message("read.doubt.line", typed=quoted(text)))

    def _claimed(self, node: Node, text: str, claims: Sequence[Claim] | None) -> bool:
        """Keep a title's claims and set it aside. Return False if it was no title."""
        if claims is not None:
            self._statements += [Statement(claim, node, quoted(text)) for claim in claims]
            self._reader.set_aside(text)
        return claims is not None

    # From nodes to rows

    def _rows(self, node: Node) -> Iterator[_Row]:
        """Yield each line of text in a node. A mapping gives each key with its count."""
        if isinstance(node.value, str):
            lines = ["\t".join(map(plain, line.split("\t"))) for line in (node.exact or node.value).splitlines()]
            yield from ((node._replace(value=line), None) for line in lines if line.strip())
        elif isinstance(node.value, list):
            for item in node.value:
                yield from self._rows(item)
        else:
            for key, value in node.value or ():
                if isinstance(key.value, str) and not isinstance(value.value, list | tuple):
                    yield key, value
                else:
                    yield from self._rows(Node(f"{key.value}:", key.where) if value.value else key)
                    yield from self._rows(value)

    def _unwrapped(self, rows: Sequence[_Row]) -> list[_Row]:
        """Rejoin a comma-separated line that was wrapped in the middle of a role's name."""
        joined: list[_Row] = []
        for node, count in rows:
            _, comma, last = str(joined[-1][0].value).rpartition(",") if joined and not count else ("", "", "")
            first = str(node.value).partition(",")[0]
            if comma and last.strip() and first.strip() and self._names.standard(last + first):
                joined[-1] = joined[-1][0]._replace(value=f"{joined[-1][0].value} {node.value}"), None
            else:
                joined.append((node, count))
        return joined

    # From rows to lines

    def _lines(self, rows: Sequence[_Row]) -> Iterator[Line]:
        """Yield the rows as lines, except for the titles, the totals and a table's header."""
        texts = [str(n.value) if self._names.is_house_role(str(n.value)) else self._cleaned(n) for n, _ in rows]
        has_cards, counted = False, set[str | None]()
        table: Table | None = None
        last: Line | None = None
        for (node, count), typed, item in zip(rows, texts, markers.items(texts), strict=True):
            if self._names.is_house_role(typed) or (self._is_one_line and self._parser.cards(typed)):
                item = Item("", typed)
            line = Line(node, typed, item, has_cells=bool(re.search(r"[\t|;,] ?\d+\W*$|^\W*\d+ ?[\t|]", typed)))
            if count is not None:
                found = self._pair(line, count, counted)
            elif not item.text:
                line.is_heading = markers.mark_of(typed) is not Mark.NONE  # a cross above some cards
                found = [line] * line.is_heading
            elif not has_cards and (header := Table.headed_by(typed, self._names.vocabulary)):
                self._begin(table := header, line)
                found = []
            elif self._remarks.is_greeting(item.text) or self._describes(item.text, last):
                self._reader.set_aside(item.text)
                found = []
            elif table and not self._remarks.total(typed) and (entry := table.entry(line, self._parser)):
                found = [replace(line, entries=[entry], has_cells=True)]
            else:
                found = self._line(line, has_cards)
            has_cards |= any(entry.role for each in found for entry in each.entries)
            last = found[-1] if found else last
            yield from found

    def _describes(self, text: str, above: Line | None) -> bool:
        """Check whether a line with no card only describes the card above it, as "Looks at a card" does."""
        role = above.entries[0].role if above and len(above.entries) == 1 else None
        is_prose = re.match(r"\w+s [a-z]", text) and not (self._parser.cards(text) or self._remarks.heading(text))
        return bool(role and is_prose and ":" not in text and self._remarks.is_harmless(text, role, False))

    def _pair(self, line: Line, count: Node, counted: set[str | None]) -> list[Line]:
        """Read a mapping's key and value, which are usually a role and its count."""
        value, line.is_key = str(count.value), True
        if count.value is None:
            return self._line(line, has_cards=True)
        entries = self._parser.cards(line.item.text)
        is_count = value.lower() in self._reader.numbers or re.fullmatch(r"[-x×]? ?[\d.,]+ ?[x×]?", value)
        if len(entries) != 1 or entries[0].copies or not is_count:
            text = f"{line.item.text}: {value}"
            return self._line(Line(line.node, f"{line.typed}: {value}", Item(line.item.prefix, text)), has_cards=True)
        if entries[0].role in counted:
            self._reader.fault(line.node, Message("read.cards.twice", typed=quoted(line.typed)))
        counted.add(entries[0].role)
        line.entries = [entries[0]._replace(copies=value)]
        return [line]

    def _begin(self, table: Table, header: Line) -> None:
        if not table.is_clear:
            self._reader.fault(header.node, Message("read.doubt.columns", typed=quoted(plain(header.typed))))
            self._reader.finish()  # every row would be a fault too
        self._reader.set_aside(header.typed)

    def _line(self, line: Line, has_cards: bool) -> list[Line]:
        """Read one row as cards, a total, or a heading or title with any cards after its colon."""
        text = line.item.text
        head, *tails = (part.strip(" *_") for part in _COLON.split(text, maxsplit=1))
        tail = re.sub(r"^\[(.*)\]$", r"\1", tails[0]) if tails else ""
        after = Line(line.node, tail, Item("", tail), self._parser.cards(tail) or self._parser.pieces(tail))
        is_headed = bool(tails) and (not tail or any(entry.role for entry in after.entries))
        line.entries = self._parser.cards(text) if tail or not tails else []
        if line.entries and not (is_headed and line.entries[0].description and self._remarks.heading(head)):
            return [line]
        if not is_headed:
            return [] if self._claimed(line.node, text, self._remarks.total(text)) else self._unknown(line, has_cards)
        is_unmarked = markers.mark_of(line.item.prefix) is Mark.NONE
        may_be_title = is_unmarked and not has_cards and not self._remarks.heading(head)
        if may_be_title and self._claimed(line.node, head, self._remarks.title(head, True, governs_cards=True)):
            return [after] * bool(tail)
        return [Line(line.node, head, Item(line.item.prefix, head), is_heading=True), *[after] * bool(tail)]

    def _unknown(self, line: Line, has_cards: bool) -> list[Line]:
        """Read a row that is not just cards, and has no colon. If it is no title, split it to find what is unknown."""
        text, is_set_apart = line.item.text, markers.is_emphasised(str(line.node.value))
        line.entries = self._parser.pieces(text)
        if not self._is_one_line and not any(entry.role and not self._is_titled(entry) for entry in line.entries):
            heading = self._remarks.heading(text)
            is_labelled = bool(heading) and self._remarks.has(text, "team", "cards", "game")
            is_team = bool(heading) and self._remarks.has(text, "heading") and not self._remarks.has(text, "title")
            may_be_title = not (has_cards or is_labelled or is_team)
            if may_be_title and self._claimed(line.node, text, self._remarks.title(text, is_set_apart, True)):
                return []
            if is_set_apart or is_labelled:
                return [Line(line.node, line.typed, line.item, is_heading=True)]
        line.entries = [e for e in line.entries if e.role or not self._claimed(line.node, e.typed, self._total(e))]
        if not any(entry.role for entry in line.entries) and self._remarks.is_like_a_setting(text):
            line.doubt = Message("read.doubt.line", typed=quoted(text))
        return [line]

    def _is_titled(self, entry: Entry) -> bool:
        """Check whether an entry may be just the game's name in a title, as in `Werewolf, Friday`."""
        return not entry.copies and self._names.names_a_team(str(entry.role))

    def _total(self, entry: Entry) -> list[Claim] | None:
        return self._remarks.total(entry.typed)

    # The lines together

    def _under_headings(self, lines: Sequence[Line]) -> list[Line]:
        """Set the harmless headings aside, and return the other lines. Those under any other heading are in doubt."""
        headings = Headings(lines, self._names, self._remarks)
        found = [line for line in lines if line.is_heading]
        for line in found:
            below, refusal = headings.below(line), Message("read.doubt.heading", typed=quoted(line.typed))
            if headings.is_harmless(line):
                is_alone = found == lines[:1]  # then a word such as "Village" may name the game
                self._claimed(line.node, line.typed, self._remarks.games(line.item.text) if is_alone else [])
            elif line is lines[0] and headings.may_be_a_title(line) and self._claimed_as_title(line):
                continue
            elif not below:
                self._reader.leave_out(line.node, line.typed, refusal)
            else:
                for each in below:
                    each.doubt, each.doubt_node = refusal, line.node
        for line in headings.may_be_notes():
            if self._claimed_as_title(line):
                line.entries, line.is_heading = [], True
            else:
                line.doubt = Message("read.doubt.heading-or-card", typed=quoted(line.typed))
        return [line for line in lines if not line.is_heading]

    def _claimed_as_title(self, line: Line) -> bool:
        return self._claimed(line.node, line.typed, self._remarks.title(line.item.text, True, governs_cards=True))

    def _doubt_alternatives(self, lines: Sequence[Line]) -> None:
        """Doubt `Drunk/Insomniac`, which may be one card or the other, unless the list mostly uses slashes."""
        listed = [line for line in lines if len(line.entries) > 1]
        slashed = [(line, pair) for line in listed for pair in _EITHER_OR.findall(line.item.text)]
        if 2 * len(slashed) >= sum(len(line.entries) for line in lines) - 1:
            return
        for line, (one, other) in slashed:
            if one.strip().casefold() != other.strip().casefold() and not self._names.is_house_role(one + other):
                line.doubt = Message("read.doubt.either", typed=quoted(f"{one}/{other}".strip()))
