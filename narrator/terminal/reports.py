"""Verdicts and stories as plain text."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from narrator.games.one_night.referee import Verdict
from narrator.games.village import story
from narrator.games.village.game import Game
from narrator.games.village.roles import ROLES
from narrator.text import listed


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


def paragraph(heading: str, lines: Iterable[str]) -> str:
    return "\n".join((heading, *(_wrapped(f"  {line}", 4) for line in lines)))


def verdict(verdict: Verdict) -> str:
    rows = [("Player", "Counts as", "Result", "Votes")]
    for seat, player in enumerate(verdict.record.players, 1):
        voters = verdict.voters(player)
        result = ("wins" if player in verdict.winners else "loses") + (", dead" if player in verdict.dead else "")
        votes = f"{len(voters)} ({', '.join(voters)})" if voters else "0"
        rows.append((f"{seat} {player}", verdict.counts_as(player), result, votes))
    summary = f"Dead: {listed(verdict.dead)}\nWinners: {listed(verdict.winners)}"
    return "\n\n".join((grid(rows), paragraph("Why", verdict.reasons), summary))


def night(verdict: Verdict) -> str:
    told = paragraph("The night", verdict.story or ["Nobody woke."])
    return f"{told}\n\nThe cards\n{grid([('Place', 'Dealt', 'At dawn'), *verdict.journeys])}"


def village(game: Game) -> str:
    players = enumerate(game.players, 1)
    rows = [(f"{seat} {player}", ROLES[game.dealt[player]].name, story.fate(game, player)) for seat, player in players]
    told = paragraph("The story", story.whole_story(game) or ["Nothing has happened yet."])
    return "\n\n".join((grid([("Player", "Role", "Fate"), *rows]), told, story.result(game)))


def village_so_far(game: Game) -> str:
    """For a saved game that may yet be resumed: only what the whole table knows."""
    told = paragraph("So far", story.public_story(game) or ["Nobody has voted yet."])
    return f"{told}\n\n{story.result(game)}\nIts secrets are not shown. Go on with: narrator play --resume"
