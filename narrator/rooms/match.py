"""What a game in a room has, whichever game it is."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from narrator.engine.cues import Script
from narrator.files import saved_games
from narrator.files.records import Outcome
from narrator.files.role_set import RoleSet
from narrator.rooms.limits import Data, Message, RefusedError, field, not_now, require_master
from narrator.rooms.narration import Narration
from narrator.sound.controls import Control
from narrator.speech.announcer import Announcer


class Match(ABC):
    phase: str

    def __init__(self, role_set: RoleSet, announcer: Announcer, now: float) -> None:
        self.role_set, self.announcer = role_set, announcer
        self.players = role_set.players
        self.name = saved_games.new_name()  # of its record in the history
        self.narration = self._narration(now)

    def _narration(self, now: float) -> Narration:
        return Narration(self._script(), self.role_set, self.announcer, now)

    def act(self, player: str, is_master: bool, action: str, message: Message, now: float) -> None:
        """Raises RefusedError, and then has changed nothing."""
        if action in ("pause", "resume"):
            require_master(is_master)
            if self.narration.paused == (action == "pause"):
                raise not_now()
            (self.narration.pause if action == "pause" else self.narration.resume)(now)
        elif action == "heard":
            require_master(is_master)
            if self.narration.recording.key in field(message, "audio", str):
                self.narration.fall_back(max(0, min(field(message, "milliseconds", int), 10**9)) / 1000, now)
        elif action == "control":
            require_master(is_master)
            if (control := field(message, "control", str)) not in self._controls():
                raise not_now()
            self.narration.steer(Control(control), now)
        elif self.narration.paused:
            raise RefusedError("The game is paused. Wait for the Game Master.")
        else:
            self._act(player, is_master, action, message, now)

    def view(self, player: str, is_master: bool, present: Collection[str]) -> Data:
        return {
            "phase": self.phase,
            "paused": self.narration.paused,
            "narration": self.narration.view(with_audio=is_master),
            "controls": list(self._controls()) if is_master else [],
            **self._view(player, is_master, present),
        }

    def as_data(self, now: float) -> Data:
        own = {"name": self.name, "phase": self.phase, "setup": dict(self.role_set.source)}
        return {**own, "narration": self.narration.as_data(now), **self._as_data()}

    def restore(self, data: Data, ran_on: float, now: float) -> None:
        self.name, self.phase = data["name"], data["phase"]
        self._restore(data)
        self.narration = self._narration(now)
        self.narration.restore(data["narration"], ran_on)

    @abstractmethod
    def advance(self, present: Collection[str], now: float) -> bool:
        """Move to the next phase if its time has come, and say whether it had. `present` players have a phone."""

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """For the history, once the game is decided."""

    @abstractmethod
    def _script(self) -> Script:
        """The present phase's narration."""

    @abstractmethod
    def _controls(self) -> tuple[Control, ...]: ...

    @abstractmethod
    def _act(self, player: str, is_master: bool, action: str, message: Message, now: float) -> None: ...

    @abstractmethod
    def _view(self, player: str, is_master: bool, present: Collection[str]) -> Data: ...

    @abstractmethod
    def _as_data(self) -> Data: ...

    @abstractmethod
    def _restore(self, data: Data) -> None: ...
