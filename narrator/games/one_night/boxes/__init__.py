"""The definitions, with one module for each box. No other One Night code names a role or a team."""

from narrator.games.one_night.boxes import alien, base, bonus, daybreak, vampire, villains
from narrator.games.one_night.model.role import Roles

_ALL = (*base.ROLES, *daybreak.ROLES, *vampire.ROLES, *alien.ROLES, *villains.ROLES, *bonus.ROLES)

ROLES: Roles = {role.id: role for role in sorted(_ALL, key=lambda role: role.order)}
BOXES = tuple(dict.fromkeys(role.box for role in _ALL))
GATHERINGS = (*vampire.GATHERINGS, *alien.GATHERINGS)
MARKS = {mark.id: mark for mark in vampire.MARKS}
ARTIFACTS = {token.id: token for token in (*daybreak.ARTIFACTS, *vampire.ARTIFACTS, *alien.ARTIFACTS)}
USUAL_ARTIFACTS = tuple(token.id for token in daybreak.ARTIFACTS)
EXTRA_KEYS = tuple(role.extra.key for role in ROLES.values() if role.extra)  # each chooses a card that a role brings
ARTIFACTS_KEY = "artifacts"  # the key under which a role set lists the artifacts in use
# The roles that a record with no deck is assumed to be limited to, unless it mentions something from a later box.
FIRST_ROLES = frozenset(("copycat", *(role.id for role in (*base.ROLES, *daybreak.ROLES, *bonus.FIRST_ROLES))))
