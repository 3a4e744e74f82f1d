"""Functions for tests to run in a worker, which finds a function by importing its module."""

import os
import subprocess
import sys
import time
from pathlib import Path

from narrator.engine.messages import Message
from narrator.speech.engines import worker_child
from narrator.speech.errors import NotDownloadedError


def crash(*_):
    os._exit(9)


def hang(*_):
    time.sleep(600)


def refuse():
    raise NotDownloadedError(Message("voice.not-downloaded", name="ef_dora"))


def count_to(last):
    for number in range(1, last + 1):
        worker_child.report(number)
    return "done"


def make_noise():
    for stream in (1, 2):
        os.write(stream, b"noise")
    return sys.stdin.read()


def hold(lock):
    """Hang while holding a lock on a file, which the system frees only when this process ends."""
    from filelock import FileLock

    with FileLock(lock):
        worker_child.report(0)
        while True:  # as a compiled library would, take no notice of being interrupted
            try:
                hang()
            except KeyboardInterrupt:
                continue


def wait_for(path):
    worker_child.report(0)
    Path("waiting").touch()
    while not Path(path).exists():
        time.sleep(0.01)


def leave_a_service(*_):
    service = "import os, time\nwhile os.path.exists('wanted'): time.sleep(0.05)"
    subprocess.Popen([sys.executable, "-c", service])
    return False
