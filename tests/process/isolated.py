"""Running a command where it has no network, and recording its attempts to reach one.

`traced` runs this file in new namespaces. There it starts the command under strace, which also follows native code,
threads and child processes until the last has ended.
"""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tests.support.environment import missing, need, wait_until

UNSHARE = ["unshare", "--map-root-user", "--net", "--mount"]
_STRACE = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=connect,sendto,sendmsg,sendmmsg,execve"]
# Only these are passed on. Others, such as CI, HF_HUB_OFFLINE or a proxy's, could keep a library quieter than at home.
_PASSED_ON = ("PATH", "PYTHONPATH", "PYTHONPYCACHEPREFIX", "NARRATOR_VOICES", "PULSE_SERVER")


class Trace(NamedTuple):
    status: int
    output: str
    attempts: list[str]  # each system call that connects or sends to an IP address, even one on loopback


def traced(command, folder):
    """Run a command with no network, in this folder, which is also its user's home.

    If the command is `narrator host`, a client starts a game there, and then stops it.
    """
    if sys.platform != "linux":
        import pytest

        pytest.skip("needs Linux's namespaces")
    for program in ("unshare", "strace", "ip", "mount"):
        need(program)
    if subprocess.run([*UNSHARE, "true"], capture_output=True).returncode:
        missing("needs the right to make namespaces")
    environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    done = subprocess.run(
        [*UNSHARE, sys.executable, __file__, *command],
        env=environment | {"HOME": str(folder), "LANG": "C.UTF-8"},
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    assert (folder / "calls.txt").exists(), done.stdout
    calls = (folder / "calls.txt").read_text().splitlines()
    return Trace(done.returncode, done.stdout, [call for call in calls if "sa_family=AF_INET" in call])


def _isolate():
    """Bring up loopback, and make every look-up of a name a DNS query to it, which strace sees."""
    links = json.loads(subprocess.check_output(["ip", "-json", "link", "show", "up"]))
    assert not any(links), "this must run in a network namespace of its own"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    for name, text in {"resolv.conf": "nameserver 127.0.0.1\n", "nsswitch.conf": "hosts: files dns\n"}.items():
        Path(name).write_text(text)
        if Path("/etc", name).exists():
            subprocess.run(["mount", "--bind", name, f"/etc/{name}"], check=True)
    if Path("/run/nscd").is_dir():  # it would look names up on the command's behalf, outside the namespace
        subprocess.run(["mount", "-t", "tmpfs", "none", "/run/nscd"], check=True)


def _start_a_game(address):
    """Seat five players, wait for any names to be made, start the game, and fetch its sound."""
    import httpx

    with httpx.Client(base_url=address, timeout=300) as client:
        client.get("/").raise_for_status()
        seat = client.post("/api/create", json={"name": "Ada"}).json()
        for name in ("Ben", "Cleo", "Dev", "Eli"):
            client.post("/api/join", json={"room": seat["room"], "name": name}).raise_for_status()
        client.headers["Authorization"] = f"Bearer {seat['token']}"

        def names():
            return client.get("/api/view").json()["view"].get("spokenNames", [])

        wait_until(lambda: all(name["audio"] for name in names()), "the names", 120)
        client.post("/api/act", json={"action": "start", "id": "start", "step": 0}).raise_for_status()
        narration = wait_until(lambda: client.get("/api/view").json()["view"].get("narration"), "the game", 300)
        print(client.get(narration["audio"]).content[:4])


def _main(command):
    _isolate()
    strace = [*_STRACE, "--output=calls.txt", *command]
    if "host" not in command:
        return subprocess.call(strace)
    with subprocess.Popen(strace, stdout=subprocess.PIPE, text=True) as tracer:
        try:
            _start_a_game(re.search(r"http\S+", tracer.stdout.readline())[0])
        finally:
            os.kill(int(Path("calls.txt").read_text().split()[0]), signal.SIGINT)  # the first call starts the server
        tracer.communicate()
    return tracer.returncode


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1:]))
