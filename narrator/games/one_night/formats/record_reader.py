"""Reading a One Night record."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from narrator.engine.messages import Message
from narrator.games.base import Origin
from narrator.games.one_night.boxes import ARTIFACTS, EXTRA_KEYS, MARKS, ROLES
from narrator.games.one_night.boxes.teams import RECRUITS, SETTINGS
from narrator.games.one_night.formats.draws_reader import with_draws
from narrator.games.one_night.model.cards_in_play import plain_extra, reserve_of
from narrator.games.one_night.model.effects import ARTIFACT, EFFECTS, SHIFT, TAP
from narrator.games.one_night.model.role import Roles
from narrator.games.one_night.model.steps import CENTER, CENTER_CARDS, DIRECTIONS, OTHER_DIRECTIONS, RESERVE, SIDES
from narrator.games.one_night.referee.declared_result import WINNERS, DeclaredResult
from narrator.games.one_night.referee.record import Account, Card, Record
from narrator.games.one_night.referee.record_checks import could_become
from narrator.games.one_night.referee.record_writer import UNSAID
from narrator.parsing.card_lists import MOST_CARDS, read_card, read_cards
from narrator.parsing.fields import FieldReader, spelling, spellings
from narrator.parsing.record_players import RecordPlayers
from narrator.parsing.role_names import RoleNames, read_role
from narrator.parsing.yaml_tree import Node
from narrator.text import quoted

KEYS = (
    "center", "night", "untold", "revealed", "artifacts", "votes", "deck", "drawn", "answers", "marks", RECRUITS,
    WINNERS, *EXTRA_KEYS,
)  # fmt: skip

_PLACES = spellings((*CENTER, RESERVE)) | {f"centercard{place[-1]}": place for place in CENTER}
_PLACES |= {
    form.format(side): place
    for place, sides in zip(CENTER, SIDES, strict=False)
    for side in sides
    for form in ("{}", "{}card", "{}center", "center{}", "{}centercard")
}
_DIRECTIONS = {
    spelling(form.format(name)): direction
    for direction, names in zip(DIRECTIONS, OTHER_DIRECTIONS, strict=True)
    for name in (direction, *names)
    for form in ("{}", "to-the-{}")
}
_MARK_NAMES = {spelling(form.format(name)): name for name in MARKS for form in ("{}", "mark of {}", "mark of the {}")}
_NOBODY = ("nobody", "noone", "none", "skip", "pass", "abstain", "novote", "center", "middle", "x", "-")


def declared(reader: FieldReader, root: Node, fields: Mapping[str, Node]) -> DeclaredResult:
    seats = RecordPlayers.read(reader, root, fields)
    if others := [f"`{key}`" for key in KEYS if key in fields and key != WINNERS] + ["`dealt`"] * ("dealt" in fields):
        reader.fault(fields[WINNERS], Message("record.winners-alone", key=WINNERS, keys=list(others)))
    nobody = dict.fromkeys(("nobody", "noone", "none"), "")
    winners = {seats.player(item, nobody) for item in seats.listed(fields[WINNERS], WINNERS)}
    reader.finish()
    return DeclaredResult(seats.players, tuple(player for player in seats.players if player in winners))


def _with_optional_taps(roles: Roles) -> Roles:
    """Return the roles with every tap optional, because a game that an earlier release saved may leave one out."""
    tappers = (role for role in roles.values() if role.uses(TAP.verb))
    relaxed = {
        role.id: replace(role, steps=tuple(step._replace(must=False) for step in role.steps)) for role in tappers
    }
    return {**roles, **relaxed}


@cache
def _usual_roles_with_optional_taps() -> Roles:
    return _with_optional_taps(ROLES)


class RecordReader:
    def __init__(
        self, reader: FieldReader, root: Node, fields: Mapping[str, Node], roles: Roles, names: RoleNames
    ) -> None:
        self._reader, self._root, self._fields, self._roles, self._names = reader, root, fields, roles, names
        self._seats = RecordPlayers.read(reader, root, fields)

    def read(self, origin: Origin) -> Record:
        reader, fields, seats = self._reader, self._fields, self._seats
        self._check_keys()
        dealt = seats.roles(fields.get("dealt"), self._names)
        shown = (seats.each if dealt else seats.everyone)(fields.get("revealed"), "revealed")
        revealed = {player: self._card(node) for player, node in shown.items()}
        deck = read_cards(reader, fields["deck"], self._names, spare=2) if "deck" in fields else ()
        held = [*dealt.values()] or [card.face for card in revealed.values()]
        extra = self._extra()
        center = self._center(fields["center"], [*held, *deck], bool(dealt), extra) if "center" in fields else ()
        night = {
            player: self._account(player, node) for player, node in seats.each(fields.get("night"), "night").items()
        }
        untold = self._untold(night)
        if origin.saved and origin.format == 1:  # format 1 could not state these two
            untold = tuple(player for player in seats.players if night and player not in night)
            extra = plain_extra(self._roles, deck)
        roles = self._roles
        if origin.saved:
            roles = _usual_roles_with_optional_taps() if roles is ROLES else _with_optional_taps(roles)
        record = Record(
            seats.players,
            roles,
            reader.rules(fields.get("rules"), Message("game.one-night"), SETTINGS),
            {p: self._vote(p, node) for p, node in seats.everyone(fields.get("votes"), "votes").items()},
            dealt=dealt,
            center=center,
            night=night,
            untold=untold,
            revealed=revealed,
            artifacts=self._artifacts(fields.get("artifacts")),
            deck=deck,
            extra=center[-1] if len(center) == len(CENTER) else extra if self._may_have_extra(deck) else None,
            marks=self._marks(fields["marks"]) if "marks" in fields else None,
            recruits=self._players(RECRUITS) if RECRUITS in fields else None,
        )
        if deck and not reader.faults:
            record = record._replace(deck=self._with_reserve(deck))
        reader.finish()
        return with_draws(reader, self._root, fields, record)

    def _with_reserve(self, deck: tuple[str, ...]) -> tuple[str, ...]:
        """Check the deck's size, and return the deck with the reserve's card, which a record may leave out."""
        cards = len(self._seats.players) + CENTER_CARDS + bool(plain_extra(self._roles, deck))
        if reserve := reserve_of(self._roles, deck):
            if len(deck) == cards:
                return (*deck, reserve)
            if len(deck) == cards + 1 and reserve in deck:
                return deck
        if len(deck) != cards:
            self._reader.fault(self._fields["deck"], Message("record.deck-size", count=len(deck), wanted=cards))
        return deck

    def _marks(self, node: Node) -> dict[str, str]:
        advice = Message("read.use", choices=list(MARKS))
        held = self._seats.each(node, "marks").items()
        return {player: self._reader.lookup(mark, "mark", _MARK_NAMES, advice) or "" for player, mark in held}

    def _players(self, key: str) -> tuple[str, ...]:
        named = {self._seats.player(item) for item in self._seats.listed(self._fields[key], key)}
        return tuple(player for player in self._seats.players if player in named)

    def _check_keys(self) -> None:
        reader, root, fields = self._reader, self._root, self._fields
        if "votes" not in fields:
            reader.fault(root, Message("record.no-votes"))
        if not any(key in fields and fields[key].value for key in ("dealt", "revealed")):
            reader.fault(root, Message("record.no-cards"))
        elif "dealt" in fields and "center" not in fields:
            reader.fault(fields["dealt"], Message("record.no-center"))

    def _may_have_extra(self, deck: tuple[str, ...]) -> bool:
        return bool(plain_extra(self._roles, deck)) if deck else "dealt" not in self._fields

    def _fits_extra(self, card: str) -> bool:
        teams = [role.team.id for role in self._roles.values() if role.extra]
        return self._roles[card].creature and self._roles[card].team.id in teams

    def _extras(self) -> list[str]:
        return [role.team.plain for role in ROLES.values() if role.extra]

    def _extra(self) -> str | None:
        for key in EXTRA_KEYS:
            if card := read_role(self._reader, self._fields.get(key), self._names):
                if not self._fits_extra(card):
                    self._reader.fault(
                        self._fields[key], Message("record.wrong-extra", card=card, extras=self._extras())
                    )
                return card
        return None

    def _center(self, node: Node, cards: list[str], whole_deal: bool, extra: str | None) -> tuple[str, ...]:
        faults_before = len(self._reader.faults)
        center = read_cards(self._reader, self._left_to_right(node), self._names)
        plain = plain_extra(self._roles, [*cards, *center])
        if plain and len(center) == CENTER_CARDS:
            return (*center, extra or plain)
        with_extra = len(center) == len(CENTER) and self._fits_extra(center[-1]) and (plain or not whole_deal)
        if len(center) != CENTER_CARDS and not with_extra and len(self._reader.faults) == faults_before:
            bringers = [role.id for role in self._roles.values() if role.extra]
            self._reader.fault(
                node, Message("record.center", count=len(center), bringers=bringers, extras=self._extras())
            )
        elif with_extra and extra not in (None, center[-1]):
            self._reader.fault(node, Message("record.two-extras", card=center[-1], extra=extra))
        return center

    def _left_to_right(self, node: Node) -> Node:
        """Return the center's cards as a list, converting them if they are given by place."""
        pairs = node.value if isinstance(node.value, tuple) else ()
        by_place = {_PLACES.get(spelling(str(place.value))): card for place, card in pairs}
        places = CENTER[: len(pairs)]
        return Node([by_place[p] for p in places], node.where) if pairs and set(by_place) == set(places) else node

    def _vote(self, player: str, node: Node) -> str:
        typed = spelling(str(node.value))
        if node.value is not None and (typed not in _NOBODY or typed in map(spelling, self._seats.players)):
            return self._seats.player(node) or ""
        self._reader.fault(node, Message("record.votes-for-nobody", player=player))
        return ""

    def _card(self, node: Node) -> Card:
        parts = re.split(r"(?i)[ _-]as[ _-]", node.value, maxsplit=2) if isinstance(node.value, str) else [node.value]
        face, *became = (read_card(self._reader, Node(part, node.where), self._names) for part in parts)
        if not face or not became or not all(became):
            return Card(face or "")
        via = became[0] if len(became) > 1 else None
        is_chain = via is None or (self._roles[face].copies and self._roles[via].copies and via != face)
        if not is_chain or became[-1] not in could_become(self._roles[face], self._roles, self._roles):
            changers = [role.id for role in self._roles.values() if role.changes]
            self._reader.fault(
                node, Message("record.cannot-become", typed=quoted(str(node.value)), roles=list(changers))
            )
        return Card(face, became[-1], via)

    def _artifacts(self, node: Node | None) -> dict[str, str]:
        artifacts: dict[str, str] = {}
        for player, value in self._seats.each(node, "artifacts").items():
            artifact = self._reader.choice(value, "artifact", ARTIFACTS) or ""
            if artifact and artifact in artifacts.values():
                self._reader.fault(value, Message("record.same-artifact", artifact=artifact, player=player))
            artifacts[player] = artifact
        return artifacts

    def _untold(self, night: Mapping[str, Account]) -> tuple[str, ...]:
        untold = set()
        for item in self._seats.listed(self._fields.get("untold"), "untold"):
            player = self._seats.player(item)
            if player and player in night and night[player].says_anything:
                self._reader.fault(item, Message("record.untold-and-told", player=player))
            untold.add(player)
        return tuple(player for player in self._seats.players if player in untold)

    def _neighbors(self, player: str) -> dict[str, str]:
        players = self._seats.players
        seat = players.index(player)
        neighbors = dict(zip(DIRECTIONS, (players[(seat + 1) % len(players)], players[seat - 1]), strict=True))
        return {name: neighbors[direction] for name, direction in _DIRECTIONS.items()}

    def _account(self, player: str, node: Node) -> Account:
        reader = self._reader
        if isinstance(node.value, str) and node.value.lower() in ("none", "nothing", "skip", "pass"):
            return Account()
        fields = reader.fields(node, "action", (*EFFECTS, "saw", "was"))
        did: dict[str, tuple[str, ...]] = {}
        for verb in (verb for verb in EFFECTS if verb in fields):
            if verb == SHIFT.verb:
                did[verb] = (reader.lookup(fields[verb], "direction", _DIRECTIONS) or "",)
            elif verb == ARTIFACT.verb:
                did[verb] = tuple(part for pair in self._artifacts(fields[verb]).items() for part in pair)
            else:
                also = self._neighbors(player) if verb == TAP.verb else _PLACES
                did[verb] = tuple(
                    self._seats.player(item, also) or "" for item in self._seats.listed(fields[verb], verb)
                )
        saw = self._saw(fields["saw"]) if "saw" in fields else ()
        return Account(
            {verb: p for verb, p in did.items() if p}, saw, read_role(reader, fields.get("was"), self._names)
        )

    def _saw(self, node: Node) -> tuple[str | None, ...]:
        faces: list[str | None] = []
        items = [node] if isinstance(node.value, tuple) else self._reader.items(node, "saw")
        for item in items:
            if len(faces) > MOST_CARDS or len(items) > MOST_CARDS:
                self._reader.fault(node, Message("record.saw-too-many", most=MOST_CARDS))
                break
            faces += [None] if item.value == UNSAID else read_cards(self._reader, Node([item], item.where), self._names)
        return tuple(faces)
