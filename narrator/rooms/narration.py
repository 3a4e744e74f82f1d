"""A room's one clock: a position in the narration, which the Game Master's device plays as a single audio file."""

import secrets
from dataclasses import dataclass
from functools import cached_property

from narrator.engine.cues import Kind, Script, Wait, announcement
from narrator.files.role_set import RoleSet
from narrator.rooms.limits import Data
from narrator.sound.ambience import ambience
from narrator.sound.controls import Control, steer
from narrator.sound.mixer import Mixer
from narrator.sound.samples import RATE, frames
from narrator.sound.timeline import Timeline, framed
from narrator.speech.announcer import Announcer


@dataclass(frozen=True)
class Recording:
    """One audio file. Its samples are made when a browser asks for them."""

    key: str  # in its address, and the seed of its bed
    timeline: Timeline
    role_set: RoleSet

    @cached_property
    def mixer(self) -> Mixer:
        return Mixer(self.timeline, ambience(self.role_set.sound, int(self.key[:8], 16)))

    @cached_property
    def outline(self) -> Data:
        """What every phone needs to follow along by itself."""
        timeline = self.timeline
        calls = [(n, section) for n, section in enumerate(timeline.sections) if section.kind is Kind.CALL]
        countdown = timeline.countdown()
        return {
            "length": timeline.length / RATE,
            "lines": [(round(caption.start / RATE, 2), caption.text) for caption in timeline.captions],
            "calls": [(section.name, *(round(at / RATE, 2) for at in timeline.extent(n))) for n, section in calls],
            "countdown": countdown and (countdown.start / RATE, countdown.end / RATE),
        }


class Narration:
    def __init__(self, script: Script, role_set: RoleSet, announcer: Announcer, now: float) -> None:
        self._script = script = script or (announcement("quiet", Wait(0)),)
        self._steered: list[tuple[str, int]] = []  # the controls so far, from which the timeline is rebuilt
        self.recording = Recording(secrets.token_hex(12), announcer.timeline(framed(script)), role_set)
        self._position = 0.0
        self._since: float | None = now  # None while paused

    @property
    def timeline(self) -> Timeline:
        return self.recording.timeline

    @property
    def paused(self) -> bool:
        return self._since is None

    def position(self, now: float) -> float:
        return self._position if self._since is None else self._position + now - self._since

    def is_heard(self, up_to: Kind | None, now: float) -> bool:
        """To its end, or to the start of its section of this kind."""
        timeline, end = self.timeline, self.timeline.length
        if up_to is not None:
            end, _ = timeline.extent([section.kind for section in timeline.sections].index(up_to))
        return not self.paused and frames(self.position(now)) >= end

    def pause(self, now: float) -> None:
        self._position, self._since = self.position(now), None

    def resume(self, now: float) -> None:
        self._position, self._since = self.position(now), now

    def fall_back(self, position: float, now: float) -> None:
        """The audio was slow to start, and the clock waits for it rather than have words skipped."""
        if not self.paused and self._position <= position < self.position(now):
            self._position, self._since = position, now

    def steer(self, control: Control, now: float) -> None:
        self._steer(control, frames(self.position(now)))
        self._since = None if self.paused else now

    def _steer(self, control: Control, at: int) -> None:
        timeline, position = steer(control, self._script, self.timeline, at)
        self._position = position / RATE
        if timeline is not self.timeline:
            self._steered.append((control.value, at))
            self.recording = Recording(secrets.token_hex(12), timeline, self.recording.role_set)

    def view(self, with_audio: bool) -> Data:
        audio = f"/api/audio/{self.recording.key}.wav" if with_audio else None
        return {**self.recording.outline, "position": self._position, "since": self._since, "audio": audio}

    def as_data(self, now: float) -> Data:
        return {"steered": self._steered, "position": self.position(now), "paused": self.paused}

    def restore(self, data: Data, ran_on: float) -> None:
        """Comes back paused, where it was when the server was last seen alive, `ran_on` seconds after the save."""
        for control, at in data["steered"]:
            self._steer(Control(control), at)
        self._position, self._since = data["position"] + (0 if data["paused"] else ran_on), None
