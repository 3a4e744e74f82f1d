"""Choosing among the players, or any short list, with one key."""

from collections.abc import Iterable, Mapping, Sequence

from narrator.terminal import screen
from narrator.terminal.screen import MARKED, Row

SEAT_KEYS = "1234567890abcdefghij"  # one key each, and none that is a control


def seat_for(key: str, players: Sequence[str]) -> str | None:
    return dict(zip(SEAT_KEYS, players, strict=False)).get(key)


def seat_list(
    players: Sequence[str], labels: Mapping[str, str], marked: str | None = None, lines: int = 7
) -> list[Row]:
    """Those players who have a label, each under their own key."""
    items = [
        (f"{'>' if player == marked else ' '} [{key}] {labels[player]}", MARKED * (player == marked))
        for key, player in zip(SEAT_KEYS, players, strict=False)
        if player in labels
    ]
    return screen.columns(items, lines)


def by_name(players: Iterable[str]) -> dict[str, str]:
    return {player: player for player in players}
