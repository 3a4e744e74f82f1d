"""The changes to a room's role set that take more than one value: the wake order, house roles and a saved file."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import NamedTuple

from narrator.engine.messages import Message, Value
from narrator.engine.wake_order import ORDER
from narrator.errors import InputError
from narrator.formats import role_set_edits, role_set_reader
from narrator.formats.role_set import RoleSet
from narrator.formats.role_set_edits import Changes, HouseRole
from narrator.parsing import text_files, yaml_tree
from narrator.parsing.player_names import seat_names
from narrator.rooms.common import languages
from narrator.rooms.common.refusals import Request, field, refused
from narrator.rooms.lobby.catalogue import choices
from narrator.wording import built_in

_SET_HOUSE_ROLE, _REMOVE_HOUSE_ROLE = "houseRole", "removeHouseRole"
KEYS = (ORDER, _SET_HOUSE_ROLE, _REMOVE_HOUSE_ROLE)


@contextmanager
def refusing(role_set: RoleSet | None = None) -> Iterator[None]:
    """Turn the reader's faults into a refusal. `role_set` is the room's, if the faults may name roles that it lacks."""
    try:
        yield
    except InputError as error:
        reasons = [_sayable(reason, error, role_set) if role_set else reason for reason in error.reasons]
        faults = [Message("sentence", text=reason) for reason in reasons]
        raise refused("faults", HTTPStatus.BAD_REQUEST, faults=faults) from error


def _sayable(reason: Value, error: InputError, role_set: RoleSet) -> Value:
    """Return the reason, already in words if it names a house role that the room's words do not know."""
    try:
        role_set.words(reason)
    except KeyError:
        return (error.words or role_set.words).on_phones(reason)
    return reason


def edit(role_set: RoleSet, key: str, changes: Request) -> Changes:
    """Return what changes in the role set for one of the `KEYS` among a browser's changes, or refuse."""
    with refusing(role_set):
        if key == ORDER:
            return role_set_edits.in_order(role_set, list(map(str, field(changes, key, list))))
        if key == _REMOVE_HOUSE_ROLE:
            return role_set_edits.without_house_role(role_set, _house_role(role_set, field(changes, key, str)))
        form = {"id": "", **HouseRole("")._asdict(), **field(changes, key, dict)}
        house = HouseRole._make(field(form, name, type(empty)) for name, empty in HouseRole("")._asdict().items())
        replacing = field(form, "id", str)
        return role_set_edits.with_house_role(role_set, house, replacing and _house_role(role_set, replacing))


def _house_role(role_set: RoleSet, role: str) -> str:
    if role not in role_set_edits.house_roles(role_set):
        raise refused("no-such-role", HTTPStatus.BAD_REQUEST)
    return role


def _text(file: Request, name: str) -> str:
    """Return a file's text. A browser sends its bytes instead if they are not UTF-8."""
    if "base64" not in file:
        return field(file, "text", str)
    try:
        raw = b64decode(field(file, "base64", str), validate=True)
    except ValueError as error:
        raise refused("bad-field", HTTPStatus.BAD_REQUEST, key="base64") from error
    return text_files.decoded(raw, name)


class File(NamedTuple):
    role_set: RoleSet
    is_a_list: bool  # it has no settings

    @property
    def names(self) -> tuple[str, ...]:
        players = self.role_set.players
        return () if players == seat_names(len(players)) else players


def from_file(file: Request, current: RoleSet) -> File:
    """Read a role set that a browser sent, or refuse it.

    It must not reach the host's files, so each key that could name one keeps its current value, unless the file has a
    value that rooms offer.
    """
    name = field(file, "name", str)
    with refusing(current):
        document = role_set_reader.parse(_text(file, name), name)
        safe = {"voice": built_in.english().voice}  # which stands for any language's usual voice
        beds = {bed: bed for bed in choices()["ambience"]}
        for key, offered in (("ambience", beds), ("language", languages.spoken())):
            own = (node := yaml_tree.part(document.root, key)) and node.value
            safe[key] = offered.get(str(own)) or str(current.source[key])
        role_set = role_set_reader.read(document, {key: yaml_tree.from_data(value, "") for key, value in safe.items()})
    settings = set(role_set_reader.KEYS).union(role_set.game.set_keys) - {"game", "players", "roles"}
    return File(role_set, not any(yaml_tree.part(document.root, key) for key in settings))
