"""What the hub needs from the machine that it runs on. `http/` provides these on the host's computer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from narrator.engine.flow import Data
from narrator.engine.scenes import Arrangement
from narrator.formats.role_set import RoleSet
from narrator.speech.announcer import Announcer


class StoreError(Exception):
    """The store could not be written, for instance because the disk is full."""


@dataclass(frozen=True)
class StoredRoom:
    number: str
    state: str  # as JSON
    saved_at: float  # in seconds since the epoch
    ran_on: float  # for how many seconds its narration kept playing after it was saved


class RoomStore(Protocol):
    """A place where rooms outlast a restart. A method that fails to write raises StoreError."""

    @property
    def notices(self) -> Sequence[str]:
        """What the host should be told about the store, such as that it was repaired."""

    def rooms(self) -> Iterable[StoredRoom]: ...

    def save(self, number: str, state: Data) -> None: ...

    def mark_running(self, numbers: Sequence[str]) -> None:
        """Record that these rooms' narrations are still playing, which adds to their `ran_on`."""

    def delete(self, number: str) -> None: ...


class AnnouncerSource(Protocol):
    """A maker of announcers, each of which has every clip that its game could need."""

    async def announcer(self, role_set: RoleSet, arrangement: Arrangement) -> Announcer:
        """Prepare an announcer without holding up the other rooms."""

    def blocking_announcer(self, role_set: RoleSet, arrangement: Arrangement) -> Announcer:
        """Prepare an announcer in this thread. That can be slow, so it is for restoring rooms at start-up."""

    def keep_only(self, role_sets: Iterable[RoleSet]) -> None:
        """Free the voices that none of these role sets uses."""
