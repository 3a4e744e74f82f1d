"""The parts of a role's definition that both games have, and the settings under a role set's `rules`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from narrator.engine.messages import Message, RoleName


@dataclass(frozen=True)
class BaseRole:
    id: str
    pause: float | None = None  # seconds to act in its call; None for a role that has no call of its own
    nicknames: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()  # the ids of the other names that it can be called by, aloud and on screens
    title: str = ""  # a house role's name. A built-in role's is in the language files
    like: str = ""  # the id of another built-in role, whose rules this role copies
    gives_way: bool = False  # it came after the first release, so a name or a list that meant something else still does
    beside: str = ""  # the id of the role that a house role is called straight after or before
    is_carried: bool = False  # it has the rank of that role, since the table's own order names only that one

    @property
    def kind(self) -> str:
        """The id of the built-in role whose rules apply, by which definitions refer to one another.

        It is empty for a house role that copies no built-in role.
        """
        return self.like or ("" if self.title else self.id)

    @property
    def name(self) -> RoleName:
        return RoleName(self.id)

    @property
    def team_names(self) -> tuple[str, ...]:
        """The id of its team, and the team's nicknames."""
        return ()

    @property
    def wakes(self) -> bool:
        return self.pause is not None

    @property
    def summary(self) -> Message:
        return Message(f"{self.kind or 'house'}.summary")


R = TypeVar("R", bound=BaseRole)


def displaced(role: str) -> str:
    """Return the id that a built-in role gets when a house role has taken its usual id."""
    return f"built-in-{role}"


def anchors_of(roles: Mapping[str, R], role: str) -> Iterator[str]:
    """Yield the role that this one is called beside, then the role that that one is called beside, and so on."""
    while role := roles[role].beside:
        yield role


def built_in(roles: Mapping[str, R], kind: str) -> R:
    """Return the built-in role with this id, even if a house role has displaced it."""
    return roles[displaced(kind)] if roles[kind].title else roles[kind]


class Setting(NamedTuple):
    """A key under `rules`."""

    key: str
    usual: bool | str
    choices: tuple[str, ...] = ()  # empty for a setting that is true or false


class OpenRule(NamedTuple):
    """A setting that tables play in different ways, so the lobby asks the host about it."""

    setting: Setting
    printed: bool | str  # the value in the printed rules, which may differ from our default
    roles: tuple[RoleName, ...] = ()  # the roles in the deck that the setting affects

    @property
    def question(self) -> Message:
        return Message(f"lobby.ask.{self.setting.key}", roles=self.roles)

    @property
    def answers(self) -> dict[bool | str, Message]:
        values: tuple[bool | str, ...] = self.setting.choices or (False, True)
        return {value: Message(f"lobby.ask.{self.setting.key}.{str(value).lower()}") for value in values}


def setting(key: str) -> Message:
    """Name a setting for the host: by its key at the terminal, and by its label on a phone."""
    return Message("setting", key=key, label=Message(f"rule.{key}.label"))


Rules = Mapping[str, bool | str]  # every setting of a game, by key
