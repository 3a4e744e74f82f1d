"""Undoing a pack's passing of cards. Accounts do not mention it, so who passed must be worked out from the cards."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from narrator.games.one_night.engine.night import LostRing, Night
from narrator.games.one_night.referee.audit.clues import Clues


def before_the_passing(night: Night, ring: LostRing, clues: Clues) -> Iterator[Clues]:
    """Yield the clues about the faces before a pass, once for each set of players who may have taken part."""

    def may_have_passed(player: str) -> bool:
        """Check for a pack's card at this place, since the pack passes its own cards unless some had been moved."""
        if any(ring.before[other] != other for other in night.players):
            return True
        role = night.roles.get(clues.faces.get(ring.after[player], ""))
        return role is None or role.copies or role.is_with(ring.team)

    likely = list(filter(may_have_passed, ring.unknown))
    most = night.setup.cards_in_play.most(lambda role: role.is_with(ring.team)) - len(ring.known)
    seen = []
    for count in range(min(most, len(likely)) + 1):
        for others in combinations(likely, count):
            passers = [player for player in night.players if player in (*ring.known, *others)]
            found = _undo_passing(night, ring, clues, passers if ring.clockwise else passers[::-1])
            if found and _fits(night, ring, found, others) and found.faces not in seen:
                seen.append(found.faces)
                yield found


def _undo_passing(night: Night, ring: LostRing, clues: Clues, passers: Sequence[str]) -> Clues | None:
    takers = dict(zip(passers, (*passers[1:], *passers[:1]), strict=True))
    for player in (*ring.known, *ring.unknown):
        card, later = ring.before[player], ring.after[takers.get(player, player)]
        if later in clues.faces:
            if not clues.allows(night, card, clues.faces[later]):
                return None
            if card not in clues.faces:
                clues = clues.knowing(card, clues.faces[later], clues.sources[later])
    return clues


def _fits(night: Night, ring: LostRing, clues: Clues, passers: Sequence[str]) -> bool:
    """Return whether, going by the cards dealt, exactly these uncertain players could have woken with the pack."""
    for player in ring.unknown:
        if (role := night.roles.get(clues.faces.get(player, ""))) and not role.copies:
            is_member = role.is_with(ring.team)
            if is_member != (player in passers) and not (is_member and player in night.table.may_fear):
                return False
    return True
