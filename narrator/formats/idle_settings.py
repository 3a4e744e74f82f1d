"""The settings that outlive their card when it is taken out in a picker."""

from collections.abc import Mapping
from typing import Any

from narrator.formats.role_set import RoleSet


def without_idle_settings(role_set: RoleSet, data: Mapping[str, Any]) -> dict[str, Any]:
    """Return the data that a role set was read from, without the pauses and extra settings that no card uses."""
    deck = role_set.deck
    idle_calls = set(role_set.game.pause_keys(deck.all_roles)) - set(deck.pause_keys())
    pauses = {call: time for call, time in data.get("pauses", {}).items() if call not in idle_calls}
    return {key: value for key, value in data.items() if key not in deck.idle_extras()} | {"pauses": pauses}
