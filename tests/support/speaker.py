"""A virtual speaker, and functions that analyse what it played."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.environment import wait_until


class VirtualSpeaker:
    """A private PulseAudio server, with a null sink whose sound can be recorded."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.socket = self.folder / "socket"
        self.environment = {"PULSE_SERVER": f"unix:{self.socket}"}
        self._server = None

    def _child_environment(self):
        return {**os.environ, **self.environment, "HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)}

    def start(self):
        protocol = f"module-native-protocol-unix socket={self.socket} auth-anonymous=1"
        sink = "module-null-sink sink_name=room rate=24000 channels=1 sink_properties=device.description=Room"
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", protocol, "-L", sink]
        self._server = subprocess.Popen(command, env=self._child_environment(), stderr=subprocess.DEVNULL)
        wait_until(lambda: "room" in self.control("list", "short", "sinks"), "PulseAudio")

    def control(self, *arguments):
        return subprocess.run(
            ["pactl", *arguments], env=self._child_environment(), capture_output=True, text=True
        ).stdout.strip()

    def stop(self):
        self._server.kill()
        self._server.wait()
        self.socket.unlink(missing_ok=True)

    @contextmanager
    def recording(self, sink="room"):
        """Record a sink during the block. Yield a function that returns the samples heard so far."""
        import numpy as np

        path = self.folder / f"{sink}.raw"
        command = [
            "parec",
            "-d",
            f"{sink}.monitor",
            "--format=s16le",
            "--rate=24000",
            "--channels=1",
            "--latency-msec=50",
        ]
        with path.open("wb") as file, subprocess.Popen(command, env=self._child_environment(), stdout=file) as recorder:
            try:
                wait_until(lambda: path.stat().st_size, "the recorder")
                yield lambda: np.fromfile(path, "<i2").astype(np.float32) / 32768
            finally:
                recorder.terminate()


@contextmanager
def virtual_speaker():
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        speaker = VirtualSpeaker(folder)
        speaker.start()
        try:
            yield speaker
        finally:
            speaker.stop()


def find(clip, recording):
    """Return the position where a clip best matches a recording, and how alike the two are there, from 0 to 1."""
    import numpy as np

    size = 1 << (len(recording) + len(clip)).bit_length()
    overlap = np.fft.irfft(np.fft.rfft(recording, size) * np.conj(np.fft.rfft(clip, size)))
    at = int(overlap[: len(recording) - len(clip) + 1].argmax())
    return at, float(overlap[at] / (np.linalg.norm(clip) * np.linalg.norm(recording[at : at + len(clip)]) + 1e-9))


def longest_silence(samples):
    """Return the length of the longest run of zeros, in samples."""
    import numpy as np

    sounding = np.flatnonzero(np.concatenate(([1], samples, [1])))
    return int(np.diff(sounding).max()) - 1
