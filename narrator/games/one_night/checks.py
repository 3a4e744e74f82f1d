"""What can be held against the deck without playing the night."""

from collections import Counter
from collections.abc import Collection, Mapping

from narrator.engine.messages import Message, RoleName, RuleError
from narrator.engine.roles import built_in
from narrator.games.one_night.boxes import ARTIFACTS
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.deaths import may_point_at
from narrator.games.one_night.definitions import Role, Roles
from narrator.games.one_night.effects import ARTIFACT
from narrator.games.one_night.record import Record
from narrator.games.one_night.steps import CENTER
from narrator.games.one_night.stock import Stock


def could_become(face: Role, roles: Roles, cards: Collection[str]) -> set[str]:
    """What a card with this face can count as at dawn, in a deck of these cards."""
    present = [roles[card] for card in cards]
    turned = {built_in(roles, role.team.plain).id for role in present if role.alarming}
    if not face.copies:
        return {face.id, *turned} if face.changes else set()
    plain = [role for role in present if not role.copies]
    could = {role.id for role in plain} | {built_in(roles, TEAMS[0].plain).id}
    return could | turned if any(role.changes for role in plain) else could


def most_artifacts(stock: Stock, players: int) -> int:
    return min(stock.most_users(ARTIFACT.verb), len(ARTIFACTS), players)


def check_votes(record: Record) -> None:
    for player in record.players:
        if record.votes.get(player) not in may_point_at(record.players, player):
            key = "refusal.own-vote" if player in record.votes else "refusal.no-vote"
            raise RuleError(Message(key, player=player), about=("votes", player))


def check_cards(record: Record) -> None:
    """The cards and artifacts that were turned up, and the deal as far as it is stated."""
    holders = [
        player for player, artifact in record.artifacts.items() if list(record.artifacts.values()).count(artifact) > 1
    ]
    if holders:
        raise RuleError(Message("conflict.same-artifact", players=holders), about=("artifacts",))
    if not record.deck:
        return
    _check_counts(record, {**record.dealt, **dict(zip(CENTER, record.center, strict=False))}, "conflict.dealt-to")
    _check_counts(record, {player: card.face for player, card in record.revealed.items()}, "conflict.turned-up-by")


def check_changes(record: Record) -> None:
    """What the cards are said to have become, and the artifacts, against a listed deck."""
    if not record.deck:
        return
    for player, card in record.revealed.items():
        if card.became and card.became not in could_become(record.roles[card.face], record.roles, record.deck):
            why = Message("conflict.cannot-become", player=player, face=RoleName(card.face), role=RoleName(card.became))
            raise RuleError(why, about=("revealed", player))
    most = most_artifacts(Stock(record.roles, record.deck), len(record.players))
    if len(record.artifacts) > most:
        why = Message("conflict.too-many-artifacts", players=list(record.artifacts), count=most)
        raise RuleError(why, about=("artifacts",))


def check_claims(record: Record) -> None:
    """The cards that the players say they were dealt."""
    if record.deck:
        claimed = {player: account.was for player, account in record.night.items() if account.was}
        _check_counts(record, claimed, "conflict.claimed-by")
        center = dict(zip(CENTER, record.center, strict=False)) or ({CENTER[-1]: record.extra} if record.extra else {})
        _check_counts(record, claimed | center, "conflict.dealt-to")


def _check_counts(record: Record, faces: Mapping[str, str], key: str) -> None:
    """No role may be in more places than the deck has cards for."""
    for role in Counter(faces.values()) - Counter(record.deck):
        places = [place for place, face in faces.items() if face == role]
        count = record.deck.count(role) or Message("conflict.none")
        raise RuleError(Message(key, role=RoleName(role), places=places, count=count), about=("deck",))
