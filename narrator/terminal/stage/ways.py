"""The ways of playing a night at one computer: how long each takes, which suits a table, and which needs sound."""

from collections.abc import Sequence

from narrator.engine.messages import Message, Value
from narrator.engine.scenes import Arrangement, Mode
from narrator.formats.role_set import RoleSet
from narrator.games.base import CAUTION
from narrator.text import duration

MODES = (Mode.ROUND, Mode.CALLS, Mode.MODERATOR)
_BIG_TABLE = 12  # players


def needs_sound(role_set: RoleSet, arrangement: Arrangement) -> bool:
    return not role_set.game.is_refereed and arrangement.mode is Mode.CALLS


def night_lengths(role_set: RoleSet) -> dict[Mode, str]:
    """Estimate an ordinary night in each way, as minutes and seconds. A deck with faults has no night."""
    from narrator import advice  # which `play` need not wait for before its first sound

    nights = {} if role_set.deck.faults() else role_set.deck.nights(role_set.pacing)
    return {mode: duration(advice.night_seconds(role_set, night)) for mode, night in nights.items()}


def layout_notes(layout: Sequence[tuple[Message, Value]], mode: Mode, real_cards: bool) -> list[tuple[Message, Value]]:
    """Return the rows after a layout's first that concern a table which plays in this way."""
    return [row for row in layout[1:] if (mode is not Mode.MODERATOR if row[0].key == CAUTION else real_cards)]


def wants_a_moderator(players: int, real_cards: bool) -> bool:
    """Check whether the table is too big for each player to enter their own real card."""
    return real_cards and players >= _BIG_TABLE


def moderator_advice(role_set: RoleSet, arrangement: Arrangement) -> Message | None:
    """Say why a table should have a moderator, if it wants one and has none."""
    has_a_choice = not role_set.game.is_refereed and arrangement.mode is not Mode.MODERATOR
    if not (has_a_choice and wants_a_moderator(role_set.deck.players, arrangement.real_cards)):
        return None
    lengths = {mode.value: length for mode, length in night_lengths(role_set).items()}
    return Message("way.advice", players=role_set.deck.players, **lengths) if lengths else None
