"""Writing a role set for a person to read and change."""

from collections import Counter

from narrator.files.role_set import RoleSet
from narrator.reading.document import dump
from narrator.system.command import as_invoked
from narrator.text import duration

_OWN = ("voice", "speed", "ambience_volume", "rustles", "custom_roles", "lines", "pronounce")


def _value(value: object) -> str:
    return dump([value], one_line=True).strip()[1:-1]


def commented(role_set: RoleSet) -> str:
    deck, pacing = role_set.deck, role_set.pacing
    roles, words = deck.all_roles, role_set.words
    own = {key: role_set.source[key] for key in _OWN if role_set.source.get(key)}
    if role_set.sound.voice == role_set.language.voice:  # so that it follows a change of language
        own.pop("voice", None)
    counts = Counter(deck.cards)
    pauses = [f"  {_value(call)}: {duration(seconds)}" for call, seconds in pacing.pauses.items()]
    lines = [
        as_invoked("# A role set for werewolf-narrator. Try it with `narrator check FILE`, then `narrator play FILE`."),
        "",
        f"game: {role_set.game.id}",
        f"players: {_value(list(role_set.names) or deck.players)}  # a number, or names in clockwise order",
        "",
        "roles:",
        *(
            f"  {_value(role.id)}: {counts[role.id]}  # {words(role.summary)}"
            for role in roles.values()
            if role.id in counts
        ),
        *(f"{key}: {_value(value if isinstance(value, str) else list(value))}" for key, value in deck.extras().items()),
        "",
        f"discussion: {duration(pacing.discussion)}",
        f"style: {pacing.style}  # full explains everything; brief only calls the roles; quick is names only",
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
        lines += ["", dump(own, one_line=False).rstrip()]
    return "\n".join(lines) + "\n"
