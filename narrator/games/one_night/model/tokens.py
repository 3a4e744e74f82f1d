"""What a mark or an artifact is made of. `boxes/` has the marks and artifacts themselves."""

from enum import Enum, auto
from typing import NamedTuple

from narrator.engine.messages import Message


class Charm(Enum):
    """What a token does to its holder."""

    FEAR = auto()  # neither wakes nor acts, once the marks have been looked at
    LOVE = auto()  # dies with any other holder
    DISEASE = auto()  # whoever points at them loses
    TREASON = auto()  # wins only by a teammate's death
    DOOM = auto()  # their death is someone's goal


class Token(NamedTuple):
    id: str
    makes: str = ""  # the role that its holder counts as
    charm: Charm | None = None

    @property
    def bears(self) -> bool:
        """On who dies or who wins."""
        return bool(self.makes) or self.charm not in (None, Charm.FEAR)

    @property
    def as_mark(self) -> Message:
        return Message(f"mark.{self.id}")


CLARITY = Token("clarity")  # the mark that everyone starts with
