"""Writing a role set for a person to read and change."""

from collections import Counter
from dataclasses import asdict

import yaml

from narrator.files.role_set import RoleSet
from narrator.games.one_night.deck import OneNightDeck
from narrator.games.village.roles import ROLES as VILLAGE_ROLES
from narrator.text import duration

_RULES = {
    "lone_wolf": "a werewolf who is alone may look at a center card",
    "lone_minion": "how a Minion with no werewolf wins: survives, or another_dies",
    "any_deck": "play a deck that would be refused, such as one with a lone Mason",
    "first_day_divination": "fortune tellers divine once before day one",
    "random_white": "that first divination names a random player who reads as village",
    "madman_knows_wolves": "the Madman is told who the Werewolves are",
}


def _value(value: object) -> str:
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, width=10_000).strip()[1:-1]


def commented(role_set: RoleSet) -> str:
    deck, pacing = role_set.deck, role_set.pacing
    roles = deck.roles if isinstance(deck, OneNightDeck) else VILLAGE_ROLES
    counts = Counter(deck.cards)
    pauses = [f"  {call}: {duration(seconds)}" for call, seconds in pacing.pauses.items()]
    lines = [
        "# A role set for werewolf-narrator. Try it with `narrator check FILE`, then `narrator play FILE`.",
        "",
        f"game: {role_set.game}",
        f"players: {_value(list(role_set.names) or deck.players)}  # a number, or names in clockwise order",
        "",
        "roles:",
        *(f"  {role.id}: {counts[role.id]}  # {role.summary}" for role in roles.values() if role.id in counts),
        "",
        f"discussion: {duration(pacing.discussion)}",
        f"style: {'full' if pacing.full else 'brief'}  # full explains everything; brief only calls the roles",
        f"ambience: {_value(str(role_set.sound.ambience))}  # night, rain, fire, none, or an audio file",
        f"language: {_value(role_set.source['language'])}",
        "",
        "# Time to act. A call that is not named here gets the default, or a time that suits it.",
        *(["pauses:", *pauses] if pauses else ["# pauses:", "#   default: 8s", "#   werewolf: 6s"]),
        "",
        "rules:",
        *(f"  {rule}: {_value(value)}  # {_RULES[rule]}" for rule, value in asdict(deck.rules).items()),
    ]
    return "\n".join(lines) + "\n"
