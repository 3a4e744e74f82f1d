"""The type that defines a mark or an artifact. The marks and artifacts themselves are in `boxes/`."""

from enum import Enum, auto
from typing import NamedTuple

from narrator.engine.messages import Message


class Charm(Enum):
    """What a token does to its holder."""

    FEAR = auto()  # the holder neither wakes nor acts once the marks have been looked at
    LOVE = auto()  # the holder dies if any other holder does
    DISEASE = auto()  # whoever points at the holder loses
    TREASON = auto()  # the holder wins only if a teammate dies
    DOOM = auto()  # the holder's death is another role's goal


class Token(NamedTuple):
    id: str
    makes: str = ""  # the role that its holder counts as
    charm: Charm | None = None

    @property
    def affects_verdict(self) -> bool:
        """Whether this token can change who dies or who wins."""
        return bool(self.makes) or self.charm not in (None, Charm.FEAR)

    @property
    def as_mark(self) -> Message:
        return Message(f"mark.{self.id}")


CLARITY = Token("clarity")  # the mark that everyone starts with
