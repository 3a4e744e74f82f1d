"""The checks on a record that can be made without playing its night."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping

from narrator.engine.messages import Message, RoleName, RuleError
from narrator.engine.roles import built_in
from narrator.games.one_night.boxes import ARTIFACTS, GATHERINGS, MARKS
from narrator.games.one_night.boxes.teams import RECRUITS, TEAMS
from narrator.games.one_night.engine.deaths import may_point_at
from narrator.games.one_night.engine.draws import with_instructions
from narrator.games.one_night.model.cards_in_play import CardsInPlay
from narrator.games.one_night.model.effects import ARTIFACT, MEDDLE
from narrator.games.one_night.model.role import Role, Roles
from narrator.games.one_night.model.steps import CENTER, Target
from narrator.games.one_night.model.tokens import CLARITY, Token
from narrator.games.one_night.referee.record import Record

_IN_THE_CENTER = {Target.CENTER, Target.SEEN, Target.ANY}
_APART = {Target.EXTRA, Target.RESERVE}


def could_become(face: Role, roles: Roles, cards: Collection[str]) -> set[str]:
    """Return the roles that a card with this face could count as at dawn. It is empty for a card that cannot change."""
    present = [roles[card] for card in cards]
    turned = {built_in(roles, role.alarm.plain).id for role in present if role.alarm}
    if not face.copies:
        return {face.id, *turned} if face.changes else set()
    plain = [role for role in present if not role.copies]
    could = {role.id for role in plain} | {built_in(roles, TEAMS[0].plain).id}
    return could | turned if any(role.changes for role in plain) else could


def _could_have_become(record: Record, face: Role) -> set[str]:
    """Narrow `could_become` down by where the turned-up cards show that each face lay when this card looked at it."""
    roles, deck = record.roles, Counter(record.deck)
    held = Counter(card.face for card in record.revealed.values())
    steps = [step for card in deck for step in roles[card].possible_steps(record.drawn)]
    reached = {target for step in steps if step.effect.moves for target in step.targets}
    if reached & _IN_THE_CENTER:
        return could_become(face, roles, deck)
    extra_teams = {roles[card].team.id for card in deck if roles[card].extra}
    extras = [card for card in deck if roles[card].creature and roles[card].team.id in extra_teams]
    center, with_players = {*(deck - held), *extras}, set(deck if reached & _APART else held)

    if not face.copies:
        return could_become(face, roles, with_players)
    could, copiers = could_become(face, roles, ()), [face]
    for copier in copiers:  # the list grows, since copying a copier leads to whatever that one can see
        for seen in (roles[card] for card in (with_players if copier.mimics else center)):
            if not seen.copies:
                could |= {seen.id, *could_become(seen, roles, with_players)}
            elif seen not in copiers:
                copiers.append(seen)
    return could


def most_artifacts(cards_in_play: CardsInPlay, players: int) -> int:
    return min(cards_in_play.most_users(ARTIFACT.verb), len(ARTIFACTS), players)


def most_marks(cards_in_play: CardsInPlay, mark: Token) -> int:
    """Return the most players who could end a night with this mark."""
    roles = [cards_in_play.roles[kind] for kind in cards_in_play.kinds]
    each = max((len(step.forms[0]) for role in roles for step in role.steps if step.effect.mark == mark), default=0)
    by_a_pack = any(step.effect.mark == mark for role in roles for step in role.pack_steps)
    return by_a_pack + each * cards_in_play.most(lambda role: any(step.effect.mark == mark for step in role.steps))


def check_votes(record: Record) -> None:
    for player in record.players:
        if record.votes.get(player) not in may_point_at(record.players, player):
            key = "refusal.own-vote" if player in record.votes else "refusal.no-vote"
            raise RuleError(Message(key, player=player), about=("votes", player))


def check_cards(record: Record) -> None:
    """Check the turned-up cards, the artifacts, and as much of the deal as is stated."""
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
    """If the record lists a deck, check that it allows the changed cards and the number of artifacts."""
    if not record.deck:
        return
    _check_became(record, lambda face: could_become(face, record.roles, record.deck), "conflict.cannot-become")
    most = most_artifacts(CardsInPlay(record.roles, record.deck), len(record.players))
    if len(record.artifacts) > most:
        why = Message("conflict.too-many-artifacts", players=list(record.artifacts), count=most)
        raise RuleError(why, about=("artifacts",))


def check_sights(record: Record) -> None:
    """If the record lists a deck and every turned-up card, check that each changed card could see what it became."""
    if record.deck and len(record.revealed) == len(record.players):
        _check_became(record, lambda face: _could_have_become(record, face), "conflict.never-there")


def _check_became(record: Record, possible: Callable[[Role], Collection[str]], key: str) -> None:
    for player, (face, became, _) in record.revealed.items():
        if became and became not in possible(record.roles[face]):
            why = Message(key, player=player, face=RoleName(face), role=RoleName(became))
            raise RuleError(why, about=("revealed", player))


def check_marks(record: Record) -> None:
    """Check the turned-up marks and the recruits against the cards in play."""
    if not record.cards:
        return
    cards_in_play, marks = CardsInPlay(record.roles, record.cards), record.marks or {}
    for mark in (mark for mark in MARKS.values() if mark != CLARITY):
        holders = [player for player in marks if marks[player] == mark.id]
        if len(holders) > (most := most_marks(cards_in_play, mark) if holders else 0):
            why = Message("conflict.too-many-marks", players=holders, mark=mark.as_mark, count=most)
            raise RuleError(why, about=("marks",))
    roles = [record.roles[kind] for kind in cards_in_play.kinds]
    undrawn = any(role.pack_draw and role.pack_draw.key not in record.drawn for role in roles)
    if record.recruits and not undrawn and not any(role.recruits for role in roles):
        raise RuleError(Message("conflict.no-recruits", players=record.recruits), about=(RECRUITS,))


def check_seats(record: Record) -> None:
    """Check the actions that a player gets from their seat, whatever their card."""
    steps = {
        record.players[record.drawn[role.draw.key].seat - 1]: step
        for role, _, _ in GATHERINGS
        if role.draw and role.draw.key in record.drawn
        for step in with_instructions(role, record.drawn).steps
    }
    for player, account in record.night.items():
        places = account.did.get(MEDDLE.verb)
        if places and not (player in steps and steps[player].fit(places, player, record.players)):
            key = "refusal.meddles-wrongly" if player in steps else "refusal.not-the-seat"
            raise RuleError(Message(key, player=player, verb=MEDDLE.verb), about=("night", player))


def check_claims(record: Record) -> None:
    """If the record lists a deck, check that it has all the cards that the players say they were dealt."""
    if record.deck:
        claimed = {player: account.was for player, account in record.night.items() if account.was}
        _check_counts(record, claimed, "conflict.claimed-by")
        center = dict(zip(CENTER, record.center, strict=False)) or ({CENTER[-1]: record.extra} if record.extra else {})
        _check_counts(record, claimed | center, "conflict.dealt-to")


def _check_counts(record: Record, faces: Mapping[str, str], key: str) -> None:
    """Check that no role is in more places than the deck has copies of it."""
    for role in Counter(faces.values()) - Counter(record.deck):
        places = [place for place, face in faces.items() if face == role]
        count = record.deck.count(role) or Message("conflict.none")
        raise RuleError(Message(key, role=RoleName(role), places=places, count=count), about=("deck",))
