"""Running the real program as a child process."""

import re
import subprocess
import sys

NARRATOR = [sys.executable, "-m", "narrator"]
WITHOUT_KOKORO = [
    sys.executable,
    "-c",
    "from narrator.speech.engines import kokoro; kokoro.installed = lambda: False; import narrator.cli as c; c.main()",
]


class Server:
    """A `narrator host` process that listens on loopback."""

    def __init__(self, command=NARRATOR, port=0, sets=()):
        self.process = subprocess.Popen(
            [*command, "host", *sets, "--bind", "127.0.0.1", "--port", str(port)],
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.address = re.search(r"http\S+", self.process.stdout.readline())[0]
        self.port = int(self.address.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
