"""The play position in the narration. A speaker pulls samples from it, and the screen reads how far it has got."""

import threading

from narrator.engine.cues import Script
from narrator.sound.ambience import Ambience
from narrator.sound.controls import Control, steer
from narrator.sound.mixer import Mixer
from narrator.sound.samples import Samples
from narrator.sound.timeline import LEAD_IN, Timeline
from narrator.sound.timing import RATE


class Player:
    def __init__(self, timeline: Timeline, ambience: Ambience | None, volume: float = 1.0) -> None:
        self.paused = False
        self.position = 0  # in samples; it runs on past the timeline's end, where only the ambience is heard
        self._ambience = ambience
        self._volume = volume
        self._mixer = Mixer(timeline, ambience)
        self._clock = 0  # all the samples played, including those while paused
        self._lock = threading.Lock()

    @property
    def timeline(self) -> Timeline:
        return self._mixer.timeline

    @property
    def finished(self) -> bool:
        return self.position >= self.timeline.length

    @property
    def lead_in(self) -> float:
        """The seconds that a sleeping speaker may still need to wake. Any ambience so far has counted towards them."""
        return max(0, LEAD_IN.seconds - self._clock / RATE) if self._ambience else LEAD_IN.seconds

    def load(self, timeline: Timeline, position: int = 0) -> None:
        mixer = Mixer(timeline, self._ambience)
        with self._lock:
            self._mixer, self.position = mixer, position

    def steer(self, control: Control, script: Script) -> None:
        with self._lock:
            timeline, self.position = steer(control, script, self.timeline, self.position)
            if timeline is not self.timeline:
                self._mixer = Mixer(timeline, self._ambience)

    def peek(self, count: int) -> Samples:
        """Return the next `count` samples without moving the position."""
        return self._mixer.mix(self.position, count, self._clock, self.paused) * self._volume

    def advance(self, count: int) -> None:
        """Move on by `count` samples without mixing them."""
        with self._lock:
            self._move(count, self.paused)

    def read(self, count: int) -> Samples:
        """Return the next `count` samples, and move on. While paused, only the ambience moves on."""
        with self._lock:
            held = self.paused
            samples = self._mixer.mix(self.position, count, self._clock, held)
            self._move(count, held)
        samples *= self._volume
        return samples

    def _move(self, count: int, held: bool) -> None:
        self._clock += count
        self.position += 0 if held else count
