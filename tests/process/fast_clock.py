"""The real program with a fast clock and no sound, for tests in a real terminal. Run it in place of `narrator`."""

import sys

from narrator.cli import commands, main
from narrator.sound.speakers import Speaker
from narrator.terminal.device.computer import Clock, Computer

FAST_NARRATOR = [sys.executable, __file__]
PACE = 100


class FastClock(Clock):
    def now(self):
        return super().now() * PACE


class FastComputer(Computer):
    def open_silence(self):
        return Speaker(PACE)

    def open_speaker(self, library, device):
        speaker = Speaker(PACE / 10)  # slower, so that a test has time to answer a call
        speaker.audible = True  # a night of calls is refused without sound
        return speaker


if __name__ == "__main__":
    commands.narrator.context_settings["obj"] = FastComputer(FastClock())
    main()
