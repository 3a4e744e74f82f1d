"""What the definitions of both games share: a role, a setting under `rules`, and a game's roles by id."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from narrator.engine.messages import Message, RoleName


@dataclass(frozen=True)
class BaseRole:
    id: str
    pause: float | None = None  # seconds to act in its call; None for a role that has no call of its own
    nicknames: tuple[str, ...] = ()
    title: str = ""  # a house role's name. A built-in role's is in the language files
    like: str = ""  # the built-in role whose rules it has, if it is not that role itself

    @property
    def kind(self) -> str:
        """The built-in role whose rules it has, or nothing. Definitions refer to one another by this."""
        return self.like or ("" if self.title else self.id)

    @property
    def name(self) -> RoleName:
        return RoleName(self.id)

    @property
    def wakes(self) -> bool:
        return self.pause is not None

    @property
    def summary(self) -> Message:
        return Message(f"{self.kind or 'house'}.summary")


R = TypeVar("R", bound=BaseRole)


def displaced(role: str) -> str:
    """The id under which a built-in role stays in the game when a house role has taken its own."""
    return f"built-in-{role}"


def built_in(roles: Mapping[str, R], kind: str) -> R:
    """The role that a definition means by `kind`."""
    return roles[displaced(kind)] if roles[kind].title else roles[kind]


class Setting(NamedTuple):
    """A key under `rules`."""

    key: str
    usual: bool | str
    choices: tuple[str, ...] = ()  # none for a switch


class OpenRule(NamedTuple):
    """A setting on which tables differ, so that a host is asked about it."""

    setting: Setting
    printed: bool | str  # the box's answer, which need not be the usual one here
    roles: tuple[RoleName, ...] = ()  # those in a deck that it bears on

    @property
    def question(self) -> Message:
        return Message(f"lobby.ask.{self.setting.key}", roles=self.roles)

    @property
    def answers(self) -> dict[bool | str, Message]:
        values: tuple[bool | str, ...] = self.setting.choices or (False, True)
        return {value: Message(f"lobby.ask.{self.setting.key}.{str(value).lower()}") for value in values}


def setting(key: str) -> Message:
    """A setting as it is named to a host: by its key, or on a phone by its label."""
    return Message("setting", key=key, label=Message(f"rule.{key}.label"))


Rules = Mapping[str, bool | str]  # every setting of a game, by key
