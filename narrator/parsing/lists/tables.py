"""Reading cards from a table that has a header, as a spreadsheet or Markdown gives it."""

import re
from typing import NamedTuple

from narrator.parsing.lists import markers
from narrator.parsing.lists.entries import CardLineParser, Entry
from narrator.parsing.lists.line import Line
from narrator.parsing.lists.markers import Mark
from narrator.parsing.vocabulary import Vocabulary, words_of

_BORDER = re.compile(r"[\t|;,]")
_ROLE, _COUNT, _ORDER, _REMARK = "column.role", "column.count", "column.order", "column.remark"


class Table(NamedTuple):
    border: str
    columns: tuple[str | None, ...]  # each column's kind, or None if its header is not understood

    @classmethod
    def headed_by(cls, line: str, vocabulary: Vocabulary) -> "Table | None":
        """Return the table that a line is the header of, or None if it has no column of roles beside another."""
        if not (border := _BORDER.search(line)):
            return None
        cells = [words_of(cell) for cell in line.split(border[0])]
        columns = tuple(_kind(words, vocabulary) for words in cells)
        return cls(border[0], columns) if _ROLE in columns and sum(map(bool, cells)) > 1 else None

    @property
    def is_clear(self) -> bool:
        return None not in self.columns and self.columns.count(_ROLE) == 1 and self.columns.count(_COUNT) <= 1

    def entry(self, line: Line, parser: CardLineParser) -> Entry | None:
        """Return a row's entry, with its other cells as remarks. Return None if the line is not a row of cards."""
        texts = [cell.strip(' "') for cell in line.typed.split(self.border)]
        cells = list(zip((*self.columns, *[_REMARK] * len(texts)), texts, strict=False))
        name, count = (next((text for kind, text in cells if kind == wanted), "") for wanted in (_ROLE, _COUNT))
        entries = parser.cards(name) or parser.pieces(name)
        if len(entries) != 1 or (count and entries[0].copies):
            return None
        is_numbering = self.columns[0] == _COUNT and "•" in line.item.prefix  # a first column that runs 1, 2, 3...
        is_count = re.search(r"\w", count) and markers.mark_of(count) is Mark.NONE and not is_numbering
        remark = r"[^\W\d]" if _COUNT in self.columns else r"\w"  # with no count, any number may be one
        remarks = tuple(text for kind, text in cells if kind == _REMARK and re.search(remark, text))
        entry = entries[0]
        copies = count if is_count else entry.copies
        return entry._replace(typed=line.typed, copies=copies, remarks=entry.remarks + remarks)


def _kind(words: list[str], vocabulary: Vocabulary) -> str | None:
    if words and not vocabulary.without(words, _ROLE):
        return _ROLE
    return next((kind for kind in (_COUNT, _ORDER, _REMARK) if vocabulary.has(words, kind)), None if words else _REMARK)
