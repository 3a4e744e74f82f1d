"""What follows from a counted vote: a Sheriff is elected, a tie is broken, or the day ends with its execution."""

from collections import Counter

from narrator.engine.messages import Message, RuleError
from narrator.engine.state import Decision, Event
from narrator.games.village.engine import ballots, death_phases, deaths, intervention_effects, shown_card
from narrator.games.village.model import house_rules
from narrator.games.village.model.basic_types import SKIP, Ballot, Day, Phase, Picks
from narrator.games.village.model.role import Role
from narrator.games.village.model.state import Village
from narrator.games.village.model.table import Table


def closed(village: Village, ballot: Ballot) -> Village:
    """Return the state after a vote is counted. If a tie is still to be broken, that state has the `tied` players."""
    hands = ballots.count_hands(village, ballot)
    top = ballots.leaders(village, ballot, hands)
    if village.phase is Phase.ELECTION:
        return _elected(village.with_events(_count(village, ballot, hands)), ballot, top)
    is_first_tie = village.phase is Phase.VOTE and len(top) > 1
    village = _recorded(village, ballot).with_events(_count(village, ballot, hands))
    blamed = blamed_for_a_tie(village.table) if is_first_tie else None
    if is_first_tie and not blamed and (tie := village.rules[house_rules.TIE]) != house_rules.NOBODY:
        is_for_the_sheriff = tie == house_rules.SHERIFF and village.sheriff in village.living
        return village.but(phase=Phase.SETTLE if is_for_the_sheriff else Phase.RUNOFF, tied=tuple(top))
    chosen = top[0] if len(top) == 1 else blamed
    if ballot.chosen not in (None, chosen or SKIP):
        key = "village.refusal.other-result" if chosen else "village.refusal.no-result"
        raise RuleError(Message(key, chosen=village.seated([chosen]), target=ballot.chosen or ""))
    facts = {"counted": ballot.is_counted, "chose": hands.total(), "voters": len(ballots.voters(village)), "top": top}
    blame = {"who": blamed, "role": village.role(blamed).id} if blamed else {}
    return _executed(village, chosen, **facts, **blame)


def blamed_for_a_tie(table: Table[Role]) -> str | None:
    """Return the player who is executed if a day's first vote is tied, if there is one."""
    return next((player for player in table.living if table.role[player].takes_the_blame), None)


def _count(village: Village, ballot: Ballot, hands: Counter[str]) -> list[Event]:
    """Return the event that tells how everyone voted, unless only the result is known."""
    if not ballot.is_counted:
        return []
    absent = [] if ballot.totals is not None else [p for p in ballots.voters(village) if p not in (ballot.votes or {})]
    values = {"day": village.day, "phase": village.phase, "ballot": ballot, "absent": absent}
    extra = ballots.extra_votes(village)
    weighed = {"tally": ballots.tally(ballot, hands, extra), "extra": extra}
    return [Event("election" if village.phase is Phase.ELECTION else "ballot", values | weighed)]


def _elected(village: Village, ballot: Ballot, top: list[str]) -> Village:
    here = [player for player in top if player in village.staying] or top
    chosen = ballot.chosen or village.lots(Phase.ELECTION).choice(here)
    if chosen not in top:
        raise RuleError(Message("village.refusal.not-elected", target=chosen, top=top))
    event = Event("elected", {"who": chosen, "by_lot": len(top) > 1})
    return village.with_events([event]).but(election=ballot._replace(chosen=chosen), sheriff=chosen)


def _recorded(village: Village, ballot: Ballot) -> Village:
    """Return the state with a vote added to `days`, and with the events of what led up to a day's first vote."""
    ballot = ballot._replace(chosen=None) if ballot.is_counted else ballot
    if village.tied:
        return _with_today(village, village.days[-1]._replace(runoff=ballot))
    events = shown_card.untold(village)
    nominees = None if village.nominees is None else tuple(ballots.candidates(village))
    day = Day(ballot, village.by_hands, bool(events), nominees)
    events += [Event("nominated", {"players": nominees})] if nominees else []
    return village.with_events(events).but(days=(*village.days, day))


def _with_today(village: Village, day: Day) -> Village:
    return village.but(days=(*village.days[:-1], day))


def _executed(village: Village, chosen: str | None, **how: object) -> Village:
    """End the day's voting. `how` has the facts that tell the table why this player, or nobody, is executed."""
    is_pardoned = chosen in intervention_effects.pardoned(village)
    is_spared = deaths.execute(table := village.table_to_change(), None if is_pardoned else chosen) or is_pardoned
    rule = {"rule": village.rules[house_rules.VOTE], "again": bool(village.tied), "nominees": village.days[-1].nominees}
    events = [Event("execution", {"day": village.day, "chosen": chosen, "spared": is_spared} | rule | how)]
    if is_pardoned:
        events.append(Event("pardoned", {"who": chosen}))
    elif chosen and is_spared:
        role = village.role(chosen)
        events.append(Event("spared", {"who": chosen, "role": role.id, "votes": role.keeps_vote}))
    village = _with_today(village, village.days[-1]._replace(executed=table.executed))
    return death_phases.with_deaths(village.but(tied=(), nominees=None).with_events(events), table)


# The Sheriff's choice among the tied


def decision(village: Village, player: str) -> Decision | None:
    name = f"{Phase.SETTLE}-{village.day}"
    return Decision(player, name, Phase.SETTLE.value, village.tied) if player == village.sheriff else None


def objection(village: Village, player: str, target: str) -> Message:
    """Explain why a player cannot settle the tie against this target."""
    if player != village.sheriff or player in village.picks:
        return Message("refusal.not-due")
    if target not in village.players:
        return Message("refusal.no-such-choice")
    return Message("village.refusal.settle-tied", player=player, target=target, tied=village.tied)


def settled(village: Village, picks: Picks) -> Village:
    """Return the state after the Sheriff's choice, which cannot be skipped."""
    if (chosen := picks.get(village.sheriff)) is None:
        raise RuleError(Message("village.refusal.no-settle", player=village.sheriff))
    village = _with_today(village, village.days[-1]._replace(settled=chosen))
    return _executed(village, chosen, counted=False, top=village.tied, sheriff=village.sheriff)
