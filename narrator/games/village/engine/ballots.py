"""Who may vote for whom, and how a vote, a runoff or an election is counted. `verdicts.py` has what follows."""

from collections import Counter
from collections.abc import Sequence

from narrator.engine.messages import Message, RuleError
from narrator.engine.state import Decision
from narrator.games.village.model import house_rules
from narrator.games.village.model.basic_types import SKIP, Ballot, Phase
from narrator.games.village.model.state import Village

PHASES = (Phase.ELECTION, Phase.VOTE, Phase.RUNOFF)
VOTE = "vote"  # the kind of a voter's decision


def voters(village: Village) -> list[str]:
    spared = village.spared
    return [player for player in village.living if player not in spared] if spared else [*village.living]


def candidates(village: Village) -> Sequence[str]:
    nominees = village.nominees
    return village.tied or (village.living if nominees is None else [p for p in village.living if p in nominees])


def with_nominees(village: Village, players: Sequence[str]) -> Village:
    """Return the state in which only these players can be voted for today."""
    if out := [player for player in players if player not in village.living]:
        raise RuleError(Message("village.refusal.is-out", target=out[0]))
    return village.but(nominees=tuple(village.seated(players)))


def objection(village: Village, player: str, target: str) -> Message | None:
    """Explain why a player cannot vote for this target, or return None if they can."""
    verb = Message("village.task.vote.verb")
    if player in village.fates:
        has_left = village.table.has_left(player)
        return Message("village.refusal.gone-votes" if has_left else "village.refusal.dead-votes", player=player)
    if player in village.spared:
        return Message("village.refusal.no-vote", player=player)
    if target in village.fates:
        return Message("village.refusal.dead-target", player=player, verb=verb, target=target)
    if target not in (*village.living, SKIP):
        return Message("refusal.no-such-choice")
    if target == SKIP or village.phase is Phase.ELECTION:
        return None
    if target == player:
        return Message("village.refusal.self", player=player, verb=verb)
    if target not in candidates(village):
        if not village.tied:
            return Message("village.refusal.not-nominated", player=player, target=target)
        return Message("village.refusal.not-tied", player=player, target=target, tied=village.tied)
    is_barred = target == village.table.lover_of(player) and not village.by_hands
    return Message("village.refusal.lover", player=player, target=target) if is_barred else None


def no_candidate(village: Village, target: str) -> Message:
    """Explain why nobody can vote for a player who is not among the `candidates`."""
    if target in village.fates:
        return Message("village.refusal.is-out", target=target)
    key = "village.refusal.no-candidate" if village.tied else "village.refusal.no-nominee"
    return Message(key, target=target, among=candidates(village))


def decision(village: Village, player: str) -> Decision | None:
    if player not in voters(village):
        return None
    lover = None if village.by_hands else village.table.lover_of(player)
    barred = () if village.phase is Phase.ELECTION else (player, lover)
    targets = [other for other in candidates(village) if other not in barred]
    return Decision(player, f"{village.phase}-{village.day}", VOTE, (*targets, SKIP))


def count_hands(village: Village, ballot: Ballot) -> Counter[str]:
    """Count the votes for each player, with every voter counted once. Raise RuleError for an impossible ballot."""
    cast = Counter(target for target in (ballot.votes or {}).values() if target != SKIP)
    hands = cast if ballot.totals is None else +Counter({p: ballot.totals.get(p, 0) for p in village.players})
    allowed = (*candidates(village), SKIP)
    if strangers := [target for target in (*hands, ballot.chosen or SKIP) if target not in allowed]:
        raise RuleError(no_candidate(village, strangers[0]))
    if hands.total() > len(voters(village)):
        raise RuleError(Message("village.refusal.too-many-hands", count=hands.total(), voters=len(voters(village))))
    if uncounted := [target for target, votes in cast.items() if votes > hands[target]]:
        raise RuleError(Message("village.refusal.too-few-hands", target=uncounted[0]))
    return hands


def with_a_title(village: Village) -> list[str]:
    """Return the voters whom everyone knows to have a second vote, once for each such vote."""
    if village.rules[house_rules.VOTE] == house_rules.MAJORITY:
        return []
    return [player for player in (village.sheriff, village.shown) if player and player in voters(village)]


def extra_votes(village: Village) -> Counter[str]:
    """Count the votes that each player has beyond the first. A shown card gives none once it has lost its power."""
    extra, shown = Counter(with_a_title(village)), village.shown
    is_void = shown and not (village.role(shown).shows_card and village.table.has_power(shown))
    return extra - Counter([shown]) if is_void else extra


def tally(ballot: Ballot, hands: Counter[str], extra: Counter[str]) -> Counter[str]:
    """Count the votes for each player, from the results of `count_hands` and `extra_votes`."""
    again = ((ballot.votes or {}).get(voter, SKIP) for voter in extra.elements())
    return hands + Counter(target for target in again if target != SKIP) if extra else hands


def _stands(village: Village, hands: Counter[str]) -> bool:
    if village.phase is Phase.ELECTION:
        return True
    rule = village.rules[house_rules.VOTE]
    if rule == house_rules.PLURALITY:
        return bool(hands)
    agreed = max(hands.values(), default=0) if rule == house_rules.MAJORITY else hands.total()
    return 2 * agreed > len(voters(village))


def leaders(village: Village, ballot: Ballot, hands: Counter[str] | None = None) -> list[str]:
    """Return the players with the most votes, or an empty list if the vote does not stand."""
    if not ballot.is_counted:
        return village.seated([ballot.chosen])
    hands = count_hands(village, ballot) if hands is None else hands
    votes, stands = tally(ballot, hands, extra_votes(village)), _stands(village, hands)
    most = max(votes.values(), default=0)
    return [player for player in village.living if stands and votes[player] == most]
