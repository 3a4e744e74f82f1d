"""Reading `custom_roles`, the house roles that a table invents, and placing them in the wake order."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Generic, NamedTuple, Protocol

from narrator.engine.messages import Message
from narrator.engine.roles import R, displaced
from narrator.parsing.fields import LONGEST_PAUSE, FieldReader, spelling, spellings, the
from narrator.parsing.player_names import LONGEST_NAME
from narrator.parsing.role_names import RoleNames, read_role
from narrator.parsing.yaml_tree import Node
from narrator.text import quoted, slug

_MOST_ROLES = 100
_KEYS = ("like", "team", "after", "before", "says", "pause")
# These names already mean something under `pauses` or `lines`. Adding one would break files with a role of that name.
_RESERVED = ("default", "between", "active", "any", "dawn")


class HouseTeam(NamedTuple):
    """A team that a house role may join."""

    id: str
    nicknames: tuple[str, ...]
    creature: str  # the key, such as `werewolf`, that makes a house role one of the team's creatures; or empty


class HouseRules(Protocol[R]):
    """The part of a game that defines which house roles are possible."""

    @property
    def roles(self) -> Mapping[str, R]:
        """The game's built-in roles."""

    @property
    def teams(self) -> tuple[HouseTeam, ...]:
        """The teams that a house role may join. The first is the default."""

    def invented(self, role: str, title: str, team: str, creature: bool, wakes: bool) -> R:
        """Make a role that is not based on a built-in one."""

    def modelled(self, role: str, title: str, model: R) -> R | None:
        """Make a role with the rules of `model`. Return None if that role cannot be copied."""

    def arranged(self, roles: Mapping[str, R]) -> Mapping[str, R]:
        """Return the roles with any last changes that depend on their final wake order."""


class HouseRoles(NamedTuple, Generic[R]):
    """All of a game's roles, including the house roles, with the wake lines and pauses that those define."""

    roles: Mapping[str, R]
    says: dict[str, str]
    pauses: dict[str, float]


def read_house_roles(reader: FieldReader, node: Node | None, game: HouseRules[R]) -> HouseRoles[R]:
    """Read `custom_roles`, and return the game's roles in wake order with the house roles among them."""
    house = HouseRoles(game.roles, {}, {})
    own: dict[str, R] = {}
    entries: dict[str, dict[str, Node]] = {}
    keys = (*_KEYS, *(team.creature for team in game.teams if team.creature))
    for key, value in _definitions(reader, node):
        if (title := reader.text(key, Message("what.custom-name"))) is None:
            continue
        role = slug(title)
        if fault := _name_fault(title, role, own):
            reader.fault(key, fault)
            continue
        fields = entries[role] = reader.fields(value, "custom-role-key", keys)
        title = title.replace("-", " ").replace("_", " ").title() if title.islower() else title
        own[role] = _role(reader, game, role, title, fields)
        _warn_if_an_alias(reader, key, own[role], game.roles)
        if says := reader.text(fields.get("says"), "says"):
            house.says[role] = says
        if (pause := reader.time(fields.get("pause"), the("pause"), LONGEST_PAUSE)) is not None:
            house.pauses[role] = pause
    if not own:
        return house
    roles = {role.id: role for role in (*_built_in_roles(game.roles, own), *own.values())}
    return house._replace(roles=game.arranged(_in_wake_order(reader, roles, entries)))


def _definitions(reader: FieldReader, node: Node | None) -> list[tuple[Node, Node]]:
    pairs = reader.pairs(node, "custom_roles")
    if len(pairs) > _MOST_ROLES:
        reader.fault(pairs[_MOST_ROLES][0], Message("read.house.too-many", most=_MOST_ROLES))
    return pairs[:_MOST_ROLES]


def _name_fault(title: str, role: str, own: Mapping[str, object]) -> Message | None:
    if not role or len(title) > LONGEST_NAME:
        return Message("read.house.bad-name", typed=quoted(title), most=LONGEST_NAME)
    if role in _RESERVED or spelling(role) in spellings(own):
        return Message("read.house.name-taken", typed=quoted(title))
    return None


def _warn_if_an_alias(reader: FieldReader, node: Node, role: R, built_in: Mapping[str, R]) -> None:
    """Warn that a house role takes an alias from a built-in role, unless it has the rules of a role with that alias."""
    if not any(each.aliases for each in built_in.values()):
        return
    names = RoleNames(built_in)
    if (owner := names.exactly(role.title, fillers=False)) and (alias := names.alias(owner, role.title)):
        sharing = [each for each in built_in.values() if alias in each.aliases]
        if all(each.id != role.like for each in sharing):
            reader.warn(node, Message("read.alias.house", typed=quoted(role.title), role=sharing[0].name))


def _built_in_roles(built_in: Mapping[str, R], own: Mapping[str, R]) -> Iterator[R]:
    """Yield the built-in roles. One whose id a house role has taken gets a new id, since the rules may need it."""
    for role in built_in.values():
        yield replace(role, id=displaced(role.id), like=role.id, nicknames=(), aliases=()) if role.id in own else role


def _role(reader: FieldReader, game: HouseRules[R], role: str, title: str, fields: Mapping[str, Node]) -> R:
    if "after" in fields and "before" in fields:
        reader.fault(fields["before"], Message("read.house.both-sides", role=title))
    placed = "after" in fields or "before" in fields
    made = _modelled(reader, game, role, title, fields) or _invented(reader, game, role, title, fields, placed)
    if placed and not made.wakes:
        side = "after" if "after" in fields else "before"
        reader.fault(fields[side], Message("read.house.no-call", role=title, side=side))
    elif "says" in fields and not made.wakes:
        reader.warn(fields["says"], Message("read.house.never-called", role=title))
    return made


def _modelled(reader: FieldReader, game: HouseRules[R], role: str, title: str, fields: Mapping[str, Node]) -> R | None:
    """Make a role from its `like` key. Return None if it has none, or if that cannot be read."""
    if (model := read_role(reader, fields.get("like"), RoleNames(game.roles))) is None:
        return None
    for key in ("team", *(team.creature for team in game.teams)):
        if key in fields:
            reader.fault(fields[key], Message("read.house.own-team", role=title, model=model, key=key))
    if (made := game.modelled(role, title, game.roles[model])) is None:
        reader.fault(fields["like"], Message("read.house.no-model", model=model))
    return made


def _invented(
    reader: FieldReader, game: HouseRules[R], role: str, title: str, fields: Mapping[str, Node], wakes: bool
) -> R:
    """Make a role from its `team` key, and from any key such as `werewolf: true`."""
    names = {spelling(name): team.id for team in game.teams for name in (team.id, *team.nicknames)}
    team = reader.lookup(fields.get("team"), "team", names)
    for own in game.teams:
        if own.creature and reader.yes_no(fields.get(own.creature), own.creature, False):
            if team not in (None, own.id):
                reader.fault(
                    fields["team"],
                    Message("read.house.wrong-team", role=title, creature=own.creature, team=team, right=own.id),
                )
            return game.invented(role, title, own.id, True, wakes)
    return game.invented(role, title, team or game.teams[0].id, False, wakes)


def _in_wake_order(
    reader: FieldReader, roles: Mapping[str, R], entries: Mapping[str, Mapping[str, Node]]
) -> dict[str, R]:
    """Return the roles in wake order. A house role goes where `after` or `before` says, or else after its model."""
    names = RoleNames(roles)
    anchors: dict[str, tuple[str, str]] = {}
    for role, fields in entries.items():
        side = "after" if "after" in fields else "before"
        if (anchor := read_role(reader, fields.get(side), names)) is None:
            if like := roles[role].like:
                anchors[role] = "after", displaced(like) if like in entries else like
        elif roles[anchor].wakes:
            anchors[role] = side, anchor
        else:
            reader.fault(fields[side], Message("read.house.sleeping-anchor", role=anchor))

    def around(anchor: str) -> Iterator[str]:
        for role in anchors:
            if anchors[role] == ("before", anchor):
                yield from around(role)
        yield anchor
        followers = [role for role in anchors if anchors[role] == ("after", anchor)]
        for role in sorted(followers, key=lambda role: "after" in entries[role]):  # roles with only `like` come first
            yield from around(role)

    order = [placed for role in roles if role not in anchors for placed in around(role)]
    if circle := [role for role in anchors if role not in order]:
        where = entries[circle[0]][anchors[circle[0]][0]]
        reader.fault(where, Message("read.house.circle", roles=list(circle)))
    placed = {role: replace(roles[role], beside=anchors[role][1]) if role in anchors else roles[role] for role in order}
    return placed | {role: roles[role] for role in circle}
