"""The speaker and the player that feeds it. They need little else, so the sound can start before the game is loaded."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from narrator.engine.cues import Wait, announcement
from narrator.errors import NarratorError
from narrator.formats.role_set import RoleSet
from narrator.sound.ambience import ambience
from narrator.sound.player import Player
from narrator.sound.speakers import NoSpeakerError, Speaker
from narrator.sound.timeline import Speech, Timeline
from narrator.system.reporter import Reporter
from narrator.terminal.device.computer import Computer

IDLE = announcement("idle", Wait(0))


class SoundOptions(NamedTuple):
    """The command line's choices about sound."""

    silent: bool = False
    library: str = "miniaudio"
    device: str | None = None
    volume: float = 1.0
    seed: int | None = None


class AudioOutput:
    """One audio stream for a whole run of the program.

    If there is no speaker, it goes on silently and reports the text whose key is `without_sound`.
    """

    def __init__(
        self,
        role_set: RoleSet,
        options: SoundOptions,
        reporter: Reporter,
        computer: Computer,
        without_sound: str = "sound.read-aloud",
    ) -> None:
        self.computer, self._options = computer, options
        seed = random.getrandbits(32) if options.seed is None else options.seed
        sounds = None if options.silent else ambience(role_set.sound, seed)
        self.player = Player(Timeline([IDLE], lambda _: Speech("", 0, ())), sounds, options.volume)
        try:
            self.speaker = self._open(options.silent)
        except NoSpeakerError as error:
            reporter.notice(role_set.words.text(without_sound, why=str(error)))
            self.speaker = self._open(silent=True)

    def _open(self, silent: bool) -> Speaker:
        computer, options = self.computer, self._options
        return computer.open_silence() if silent else computer.open_speaker(options.library, options.device)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Keep the stream open and the computer awake until the block ends."""
        self.speaker.start(self.player)
        try:
            with self.computer.kept_awake():
                yield
        finally:
            self.speaker.close()

    def reopen(self, silent: bool) -> bool:
        """Close a lost speaker, and return whether another could be opened. The caller starts that one."""
        self.speaker.close()
        try:
            self.speaker = self._open(silent or self._options.silent)
        except NarratorError:
            return False
        return True
