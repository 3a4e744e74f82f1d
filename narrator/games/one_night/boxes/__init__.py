"""The definitions: the only One Night code that names a role or a team. Each box has a module."""

from collections.abc import Mapping

from narrator.games.one_night.boxes import base, bonus, daybreak
from narrator.games.one_night.definitions import Roles

_ALL = (*base.ROLES, *daybreak.ROLES, *bonus.ROLES)

ROLES: Roles = {role.id: role for role in sorted(_ALL, key=lambda role: role.order)}
BOXES = tuple(dict.fromkeys(role.box for role in _ALL))
ARTIFACTS: Mapping[str, str | None] = daybreak.ARTIFACTS
