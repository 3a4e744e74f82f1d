"""Reports as plain text."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from narrator.engine.reports import Block
from narrator.wording.words import Words


def _wrapped(line: str, indent: int) -> str:
    """Only for a terminal: a pipe gets each line whole."""
    width = shutil.get_terminal_size().columns - 1
    if not sys.stdout.isatty() or width - indent < 20:
        return line
    return textwrap.fill(line, width, subsequent_indent=" " * indent, break_on_hyphens=False)


def grid(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(cell_len, column)) + 2 for column in zip(*rows, strict=True)]
    lines = ("  " + "".join(c + " " * (w - cell_len(c)) for c, w in zip(row, widths, strict=True)) for row in rows)
    return "\n".join(_wrapped(line.rstrip(), 2 + sum(widths[:-1])) for line in lines)


def report(blocks: Iterable[Block], words: Words) -> str:
    return "\n\n".join(_block(block, words) for block in blocks)


def _block(block: Block, words: Words) -> str:
    lines = [words(line) for line in block.lines]
    if block.heading:
        lines = [words(block.heading), *(_wrapped(f"  {line}", 4) for line in lines)]
    if block.rows:
        lines.append(grid([[words(cell) for cell in row] for row in block.rows]))
    return "\n".join(lines)
