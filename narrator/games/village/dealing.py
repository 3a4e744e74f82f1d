"""A game's first state: who holds what, what each is told, and what is drawn by lot."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace

from narrator.engine.roles import Rules
from narrator.engine.state import Event
from narrator.games.village.definitions import Roles
from narrator.games.village.plan import calls_for, face
from narrator.games.village.roles import FIRST_READING, RANDOM_WHITE
from narrator.games.village.state import SKIP, Phase, Picks, Village


def has_first_night(roles: Roles, rules: Rules, cards: Sequence[str]) -> bool:
    """Whether anyone has a choice to make before day one."""
    return bool(rules[FIRST_READING] and not rules[RANDOM_WHITE]) and any(roles[card].power.reads for card in cards)


def begun(roles: Roles, rules: Rules, dealt: Mapping[str, str]) -> Village:
    phase = Phase.FIRST_NIGHT if has_first_night(roles, rules, list(dealt.values())) else Phase.VOTE
    village = Village(roles, rules, dealt, phase)
    return village.after([event for player in dealt for event in _briefing(village, player)])


def _briefing(village: Village, player: str) -> list[Event]:
    role = village.role(player)
    events = [Event("deal", {"player": player, "role": face(village.roles, role.id).id}, (player,))]
    if role.creature or village.rules.get(role.told_the_pack_if):
        events.append(Event("pack", {"team": role.team.id, "players": village.pack(role.team)}, (player,)))
    return events


def deal(
    roles: Roles,
    rules: Rules,
    cards: Sequence[str],
    players: Sequence[str],
    chance: random.Random,
    held: Mapping[str, str] | None = None,
) -> Village:
    """Deal at random, or take the real cards that the players hold. Those show only their faces."""
    faces = [face(roles, card).id for card in cards]
    shown = dict(held or zip(players, chance.sample(faces, len(players)), strict=True))
    holders = {role: [player for player in players if shown[player] == role] for role in faces}
    dealt = {player: shown[player] for player in players}
    for role in dict.fromkeys(faces):
        hidden = [card for card in cards if roles[card].shown_as and face(roles, card).id == role]
        dealt |= zip(chance.sample(holders[role], len(hidden)), hidden, strict=True)
    numbers: dict[str, int] = {}
    for role in dict.fromkeys(call.role.id for call in calls_for(roles, cards) if call.number):
        numbers |= {player: n for n, player in enumerate(chance.sample(holders[role], len(holders[role])), 1)}
    village = replace(begun(roles, rules, dealt), numbers=numbers)
    if not rules[RANDOM_WHITE]:
        return village
    readers = [player for player in players if village.role(player).power.reads]
    return with_whites(village, {reader: chance.choice(whites(village, reader)) for reader in readers})


def whites(village: Village, reader: str) -> list[str]:
    """Whom a reading that is drawn by lot may name: anyone else who reads as innocent to this reader."""

    def is_white(other: str) -> bool:
        events = village.role(reader).power.on_pick(village, reader, other)
        return any(event.values.get("camp") == village.innocent.id for event in events)

    return [other for other in village.players if other != reader and is_white(other)]


def with_whites(village: Village, drawn: Picks) -> Village:
    events = []
    for reader, target in drawn.items():
        if target != SKIP:
            events += village.role(reader).power.on_pick(village, reader, target)
    return replace(village, first_night=drawn).after(events)
