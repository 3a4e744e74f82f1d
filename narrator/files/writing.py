"""Writing a role set for a person to read and change."""

from collections import Counter

import yaml

from narrator.files.role_set import RoleSet
from narrator.text import duration

_OWN = ("custom_roles", "lines", "pronounce")


def _value(value: object) -> str:
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, width=10_000).strip()[1:-1]


def commented(role_set: RoleSet) -> str:
    deck, pacing = role_set.deck, role_set.pacing
    roles, words = deck.all_roles, role_set.words
    own = {key: role_set.source[key] for key in _OWN if role_set.source.get(key)}
    counts = Counter(deck.cards)
    pauses = [f"  {call}: {duration(seconds)}" for call, seconds in pacing.pauses.items()]
    lines = [
        "# A role set for werewolf-narrator. Try it with `narrator check FILE`, then `narrator play FILE`.",
        "",
        f"game: {role_set.game.id}",
        f"players: {_value(list(role_set.names) or deck.players)}  # a number, or names in clockwise order",
        "",
        "roles:",
        *(f"  {role.id}: {counts[role.id]}  # {words(role.summary)}" for role in roles.values() if role.id in counts),
        *(f"{key}: {role}" for key, role in deck.extras().items()),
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
        *(f"  {rule}: {_value(value)}  # {words.text(f'rule.{rule}')}" for rule, value in deck.rules.items()),
    ]
    if own:
        lines += ["", yaml.safe_dump(own, allow_unicode=True, sort_keys=False, width=10_000).rstrip()]
    return "\n".join(lines) + "\n"
