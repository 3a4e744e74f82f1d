"""The rules for a player who goes home during a game, and for bringing them back."""

from collections.abc import Sequence

from narrator.engine.messages import Message, RuleError
from narrator.games.village.engine.next_phase import counted_out, ended
from narrator.games.village.model.basic_types import Phase
from narrator.games.village.model.state import Village


def without(village: Village, players: Sequence[str]) -> Village:
    """Return the state after these players have gone home. That can end the game, but has no other effect."""
    going = tuple(player for player in players if player in village.staying)
    if not going or village.phase is Phase.OVER:
        return village
    if village.tied and village.before:  # they took part in the tied vote, so it is held again
        before = village.before.but(picks={}, missed=village.missed, by_hand=village.by_hand)
        return without(before.but(cancelled_runoff=village), going)
    leaving = (*village.leaving, *going)
    if village.is_morning and village.phase is not Phase.SHOT and (over := ended(counted_out(village, leaving))):
        return over.but(before=village, cancelled_runoff=None)
    return counted_out(village, going) if village.phase is Phase.VOTE else village.but(leaving=leaving)


def may_return(village: Village) -> Sequence[str]:
    """Return the players who went home and have missed no vote, dawn, shot or intervention."""
    gone = village.left.get(village.day, ()) if village.phase is Phase.VOTE else village.leaving
    missed = (*village.missed, *(player for each in village.interventions for player in each.gone))
    return [player for player in gone if player not in missed]


def with_back(village: Village, player: str) -> Village:
    """Return the state as if this player had not gone home. Raise RuleError if it is too late for that."""
    if village.winner or player not in may_return(village):
        raise RuleError(Message("refusal.not-due"))
    if village.phase is not Phase.VOTE:
        return village.but(leaving=tuple(other for other in village.leaving if other != player))
    (table := village.table.copy()).put_back(player)
    runoff = village.cancelled_runoff
    if runoff and runoff.living == table.living:
        return runoff
    left = {day: tuple(other for other in gone if other != player) for day, gone in village.left.items()}
    sheriffs = [village.election.chosen, *village.heirs.values()] if village.election else [None]
    return village.but(
        table=table,
        cancelled_runoff=runoff if runoff and player in runoff.living else None,  # or they had no part in the tie
        left={day: gone for day, gone in left.items() if gone},
        out_together=tuple(tuple(other for other in group if other != player) for group in village.out_together),
        events=tuple(event for event in village.events if (event.kind, event.values.get("who")) != ("left", player)),
        sheriff=player if sheriffs[-1] == player else village.sheriff,
    )
