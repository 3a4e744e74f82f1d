"""Drawing the odds as bar charts."""

from collections.abc import Iterator

from rich.cells import cell_len

from narrator.engine.odds import Odds
from narrator.formats.role_set import RoleSet
from narrator.terminal.prompts.reports import wrapped
from narrator.wording.words import Words

_BAR = 20


def bar(share: float, width: int = _BAR) -> str:
    filled = round(width * share)
    return "█" * filled + "░" * (width - filled)


def rows(odds: Odds, words: Words) -> Iterator[tuple[str, list[tuple[str, str, str]]]]:
    """Yield each chart's heading and rows. A row is a label, padded to a common width, a bar and a figure."""
    labels = {id(s): words.text("capital", text=s.label) for chart in odds.charts for s in chart.shares}
    width = max(map(cell_len, labels.values()))
    for heading, shares in odds.charts:
        padded = (labels[id(share)] + " " * (width - cell_len(labels[id(share)])) for share in shares)
        yield words(heading), [(label, bar(s.value), words(s.figure)) for label, s in zip(padded, shares, strict=True)]


def report(role_set: RoleSet, odds: Odds) -> str:
    words, deck = role_set.words, role_set.deck
    title = words.text("odds.title", game=role_set.game.title, players=deck.players, cards=deck.counted())
    charts = ("\n  ".join((heading, *map("  ".join, lines))) for heading, lines in rows(odds, words))
    return "\n\n".join((wrapped(title, 2), *charts, wrapped(words(odds.notes, ".spaces"), 0)))
