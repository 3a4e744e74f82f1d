"""Holding a night's outcome against the cards that were turned up."""

from collections import Counter
from collections.abc import Iterable, Mapping

from narrator.errors import RuleError
from narrator.games.one_night.night import Night
from narrator.games.one_night.record import Card, Record
from narrator.games.one_night.roles import COPIERS
from narrator.text import listed


def counts_as(card: Card) -> str:
    """A card that could have copied, and never did, is a Villager."""
    role = card.became or card.face
    return "villager" if role in COPIERS else role


def misplaced(record: Record, player: str, expected: str, speakers: Iterable[str]) -> str:
    """The conflict between what `speakers` say and the card that `player` holds."""
    holds = f"{player} would hold {expected}, and {player} holds {record.the(record.revealed[player].face)}"
    if claims := [record.claim(speaker) for speaker in dict.fromkeys(speakers)]:
        return f"{listed(claims)}, but then {holds}"
    return f"nobody says that they moved {player}'s card, but then {holds}"


def check_outcome(night: Night) -> None:
    record = night.record
    conflicts: dict[str, str] = {}
    for player, shown in record.revealed.items():
        card = night.card(player)
        if card.face != shown.face:
            conflicts[player] = misplaced(record, player, record.the(card.face), night.table.movers(player))
        elif shown.became and counts_as(card) != shown.became:
            owner = night.table.origin[player]
            cause = record.claim(owner) if record.night.get(owner) else "nobody says that they used it"
            conflicts[player] = (
                f"{player}'s {record.roles[card.face].name} is said to count as {record.the(shown.became)}, "
                f"but {cause}, which makes it {record.the(counts_as(card))}"
            )
    for player, artifact in record.artifacts.items():
        if night.artifacts.get(player) != artifact:
            conflicts.setdefault(player, f"{player} has the {artifact}, but no Curator says that they put it there")
    if conflicts:
        raise RuleError(*conflicts.values(), about=("revealed", next(iter(conflicts))))


def check_deck(record: Record, faces: Mapping[str, str | None], how: str) -> None:
    """No role may be in more places than the deck has cards for."""
    for role in Counter(filter(None, faces.values())) - Counter(record.deck) if record.deck else ():
        places, held = listed(place for place, face in faces.items() if face == role), record.deck.count(role)
        raise RuleError(f"{record.the(role)} {how} {places}, but the deck has {held or 'none'}", about=("deck",))
