"""Reading `custom_roles`, and fitting them into the wake order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from narrator.files import languages
from narrator.files.people import LONGEST_NAME, RoleNames, read_role
from narrator.games.one_night.powers import FREE_HAND
from narrator.games.one_night.roles import HOUSE, MOVE, ROLES, Copied, Role, Roles, Team
from narrator.reading.document import Node
from narrator.reading.reader import LONGEST_PAUSE, Reader, spelling, spellings
from narrator.text import listed, quoted, slug
from narrator.wording.language import Language, Noun, verbatim

_MOST_ROLES = 100
_KEYS = ("team", "werewolf", "after", "before", "says", "pause")
_TEAMS = spellings((Team.VILLAGE, Team.WEREWOLVES, Team.TANNER)) | {"werewolf": "werewolves", "villagers": "village"}


@dataclass(frozen=True)
class House:
    """A game's roles, with what its own add to the lines and the pauses."""

    roles: Roles
    says: dict[str, str]
    pauses: dict[str, float]

    def names(self, language: Language | None = None) -> RoleNames:
        return RoleNames({role.id: role.name for role in self.roles.values()}, language)

    def added_to(self, language: Language) -> Language:
        own = (role for role in self.roles.values() if role.box == HOUSE)
        nouns = {role.id: Noun((role.name, role.name), (role.name, role.name)) for role in own}
        lines = {f"{role}.wake": verbatim(text) for role, text in self.says.items()}
        return replace(language, roles={**language.roles, **nouns}, lines={**language.lines, **lines})


def read_house(reader: Reader, node: Node | None) -> House:
    house = House(ROLES, {}, {})
    roles = dict(ROLES)
    entries: dict[str, dict[str, Node]] = {}
    for key, value in _definitions(reader, node):
        if (title := reader.text(key, "a custom role's name")) is None:
            continue
        role = slug(title)
        if fault := _name_fault(title, role, roles):
            reader.fault(key, fault)
            continue
        fields = entries[role] = reader.fields(value, "custom role key", _KEYS)
        roles[role] = _role(reader, role, title, fields)
        if says := reader.text(fields.get("says"), "says"):
            house.says[role] = says
        if (pause := reader.time(fields.get("pause"), "the pause", LONGEST_PAUSE)) is not None:
            house.pauses[role] = pause
    return replace(house, roles=_ordered(reader, roles, entries)) if entries else house


def _definitions(reader: Reader, node: Node | None) -> list[tuple[Node, Node]]:
    pairs = reader.pairs(node, "custom_roles")
    if len(pairs) > _MOST_ROLES:
        reader.fault(pairs[_MOST_ROLES][0], f"more than {_MOST_ROLES} custom roles: take out those not in play")
    return pairs[:_MOST_ROLES]


def _name_fault(title: str, role: str, roles: Roles) -> str | None:
    if not role or len(title) > LONGEST_NAME:
        return f"{quoted(title)} cannot name a role: use 1 to {LONGEST_NAME} letters"
    reserved = role in ("default", "between", "active") or f"{role}.wake" in languages.line_keys()
    if reserved or spelling(role) in spellings(roles):
        return f"the name {quoted(title)} is taken: choose another, or use `lines` to reword a built-in role"
    return None


def _role(reader: Reader, role: str, title: str, fields: dict[str, Node]) -> Role:
    werewolf = reader.yes_no(fields.get("werewolf"), "werewolf", False)
    team = Team(reader.lookup(fields.get("team"), "team", _TEAMS) or (Team.WEREWOLVES if werewolf else Team.VILLAGE))
    if werewolf and team is not Team.WEREWOLVES:
        reader.fault(fields["team"], f"{title} is a werewolf on the team '{team}': write `team: werewolves`")
    if "after" in fields and "before" in fields:
        reader.fault(fields["before"], f"{title} has both `after` and `before`: keep one")
    wakes = "after" in fields or "before" in fields
    if "says" in fields and not wakes:
        reader.warnings.append(f"{fields['says'].where}: {title} is never called: add `after:` or `before:` a role")
    title = title.replace("-", " ").replace("_", " ").title() if title.islower() else title
    sleeper = Role(role, HOUSE, "A house role.", team=team, werewolf=werewolf, title=title)
    return replace(sleeper, pause=MOVE, copied=Copied.WITH, steps=FREE_HAND) if wakes else sleeper


def _ordered(reader: Reader, roles: Roles, entries: dict[str, dict[str, Node]]) -> Roles:
    names = House(roles, {}, {}).names()
    anchors: dict[str, tuple[str, str]] = {}
    for role, fields in entries.items():
        side = "after" if "after" in fields else "before"
        if (anchor := read_role(reader, fields.get(side), names)) is None:
            continue
        if roles[anchor].wakes:
            anchors[role] = side, anchor
        else:
            reader.fault(
                fields[side], f"the {roles[anchor].name} is never called: name a role that wakes, such as seer"
            )

    def around(anchor: str) -> Iterator[str]:
        for side in ("before", "after"):
            if side == "after":
                yield anchor
            for role in anchors:
                if anchors[role] == (side, anchor):
                    yield from around(role)

    order = [placed for role in roles if role not in anchors for placed in around(role)]
    if circle := [role for role in anchors if role not in order]:
        where = entries[circle[0]][anchors[circle[0]][0]]
        reader.fault(
            where, f"the order of {listed(circle)} goes in a circle: put one after a built-in role, such as seer"
        )
    early = order[: order.index("doppelganger")]  # called before she has copied anyone
    return {
        role: replace(roles[role], copied=Copied.NEVER) if role in entries and role in early else roles[role]
        for role in (*order, *circle)
    }
