"""Laying out reports and tables as plain text."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import TextIO

from rich.cells import cell_len

from narrator.engine.reports import Block
from narrator.wording.words import Words

_GAP = 2  # spaces before each column


def _width(stream: TextIO | None = None) -> int | None:
    """Return the width to wrap to, or None for a pipe, whose lines are not wrapped."""
    return shutil.get_terminal_size().columns - 1 if (stream or sys.stdout).isatty() else None


def wrap_words(text: str, width: int) -> list[str]:
    """Break text into lines between words. A word that is wider than `width` gets a line to itself."""
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and cell_len(f"{lines[-1]} {word}") > width:
            lines.append(word)
        else:
            lines[-1] += f" {word}" if lines[-1] else word
    return lines


def wrapped(line: str, indent: int, stream: TextIO | None = None) -> str:
    """Wrap a line to the terminal's width, indenting the lines after the first by `indent`."""
    if (width := _width(stream)) is None or cell_len(line) <= width:
        return line
    text = line.lstrip()
    lead = line.removesuffix(text)
    return lead + f"\n{' ' * indent}".join(wrap_words(text, width - max(indent, len(lead))))


def _column_widths(columns: Sequence[Sequence[str]], width: int | None) -> list[int] | None:
    """Return the columns' widths, narrowing the widest until all fit, or None if their longest words do not fit."""
    widths = [max(map(cell_len, column)) for column in columns]
    if width is None or (excess := sum(widths) + _GAP * len(widths) - width) <= 0:
        return widths
    least = [max(cell_len(word) for cell in set(column) for word in cell.split(" ")) for column in columns]
    for _ in range(excess):
        if not (loose := [index for index, each in enumerate(widths) if each > least[index]]):
            return None
        widths[max(loose, key=lambda index: (widths[index], index))] -= 1
    return widths


def grid(rows: Sequence[Sequence[str]]) -> str:
    if (widths := _column_widths(list(zip(*rows, strict=True)), _width())) is None:
        return "\n".join(wrapped(" " * _GAP + "  ".join(row), 2 * _GAP) for row in rows)
    lines = []
    for row in rows:
        cells = ([cell] if cell_len(cell) <= w else wrap_words(cell, w) for cell, w in zip(row, widths, strict=True))
        for parts in zip_longest(*cells, fillvalue=""):
            padded = (" " * _GAP + part + " " * (w - cell_len(part)) for part, w in zip(parts, widths, strict=True))
            lines.append("".join(padded).rstrip())
    return "\n".join(lines)


def report(blocks: Iterable[Block], words: Words) -> str:
    return "\n\n".join(_block(block, words) for block in blocks)


def _block(block: Block, words: Words) -> str:
    lines = [words(line) for line in block.lines]
    if block.heading:
        lines = [words(block.heading), *(wrapped(f"  {line}", 4) for line in lines)]
    else:
        lines = [wrapped(line, 2) for line in lines]
    if block.rows:
        lines.append(grid([[words(cell) for cell in row] for row in block.rows]))
    return "\n".join(lines)
