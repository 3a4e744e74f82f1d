"""The rules for a player who shows their card by day, and has a second vote from then on."""

from narrator.engine.messages import Message, RuleError
from narrator.engine.state import Event
from narrator.games.village.model.basic_types import YES, Phase
from narrator.games.village.model.state import Village

SHOW = "show"  # the name of that player's answer


def holder(village: Village) -> str | None:
    """Return the player, dead or alive, whose card may be shown. A living one comes first."""
    return next((player for player in (*village.living, *village.fates) if village.role(player).shows_card), None)


def is_time(village: Village) -> bool:
    """Check whether a card could be shown now, whoever holds it: the day's first vote has not begun."""
    return village.phase is Phase.VOTE and not village.picks and not village.shown


def shown(village: Village, player: str, value: str) -> Village:
    """Return the state after a player has shown their card. A runoff that was called off cannot come back then."""
    if not (is_time(village) and player in village.living and village.role(player).shows_card):
        raise RuleError(Message("refusal.not-due"))
    if value != YES:
        raise RuleError(Message("refusal.no-such-choice"))
    return village.but(shown=player, cancelled_runoff=None)


def untold(village: Village) -> list[Event]:
    """Return the event of a card that was shown today. It joins the game's events when the vote is counted."""
    if village.phase is not Phase.VOTE or village.shown not in village.living or any(d.has_shown for d in village.days):
        return []
    return [Event("shown", {"who": village.shown, "role": village.role(village.shown).id})]
