"""Start-up, rendering, judging and memory, each as a whole process, in turns with what it is compared to.

python benchmarks/speed.py
"""

import compileall
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import yaml
from harness import report, scratch, support
from huggingface_hub import hf_hub_download

import narrator

ROUNDS = 11
FLOOR = [sys.executable, "-c", "import numpy, soundfile, click, yaml"]
NINE_CALLS = "doppelganger, 2 werewolves, minion, 2 masons, seer, robber, troublemaker, drunk, insomniac"
# `narrator play`, ended the moment that the device has been handed its first samples.
FIRST_SAMPLE = """
import os
from narrator.cli import main
from narrator.sound.player import Player
read = Player.read
Player.read = lambda self, count: (read(self, count), os._exit(0))
main()
"""
# ru_maxrss would count this process's memory too, since a child starts as a copy of it.
PEAK = """
import atexit, sys
from narrator.cli import main
atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], file=sys.stderr))
main()
"""
PLAYERS = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
REVEALED = "werewolf, troublemaker, doppelganger as robber, seer, robber, villager, witch, tanner, hunter, minion"
RECORD = {  # worked backwards, which is the slower way
    "players": PLAYERS,
    "revealed": dict(zip(PLAYERS, REVEALED.split(", "), strict=True)),
    "night": {
        "Ada": {"copy": "Eli", "swap": "Cleo"},
        "Dev": {"look": ["center-1", "center-2"], "saw": ["mason", "mason"]},
        "Gus": {"look": "center-3", "swap": "Fay"},
        "Ben": {"swap": ["Ivy", "Jo"]},
    },
    "votes": dict.fromkeys(PLAYERS, "Ada") | {"Ada": "Ben"},
}


def seconds(command):
    started = time.perf_counter()
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def peak_megabytes(*arguments):
    done = subprocess.run([sys.executable, "-c", PEAK, *arguments], check=True, capture_output=True, text=True)
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def piper_command():
    voice = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    model, _ = (hf_hub_download("rhasspy/piper-voices", name) for name in (voice, f"{voice}.json"))
    lines = narrator.get_script(narrator.load_role_set({"roles": NINE_CALLS, "discussion": 0}))["lines"]
    Path("lines.txt").write_text("\n".join(lines))
    return [sys.executable, "-m", "piper", "-m", model, "-i", "lines.txt", "-f", "piper.wav"]


def main():
    compileall.compile_dir(Path(narrator.__file__).parent, quiet=1)  # as installing does
    with scratch(), support.virtual_speaker() as speaker, speaker.recording():
        os.environ.update(speaker.environment)
        Path("record.yaml").write_text(yaml.safe_dump(RECORD))
        commands = {
            "floor": FLOOR,
            "render": [*support.NARRATOR, "render", "--roles", NINE_CALLS, "--discussion", "0", "-o", "night.wav"],
            "play": [sys.executable, "-c", FIRST_SAMPLE, "play"],
            "judge": [*support.NARRATOR, "judge", "record.yaml"],
        }
        rounds = [{name: seconds(command) for name, command in commands.items()} for _ in range(ROUNDS)]
        took = {name: statistics.median(times[name] for times in rounds) for name in commands}
        piper = statistics.median(seconds(piper_command()) for _ in range(3))

        print(f"       the import: {took['floor']:.3f} s")
        for name, most in (("render", 3), ("play", 2.5), ("judge", 1)):
            ratio = took[name] / took["floor"]
            report(name, f"{took[name]:.3f} s, {ratio:.2f} times the import (at most {most})", ratio <= most)
        lead = piper / took["render"]
        report("render against Piper", f"{piper:.1f} s for Piper, {lead:.1f} times as long (at least 8)", lead >= 8)
        for ending in ("wav", "mp3"):
            short, long = (peak_megabytes("render", "--discussion", d, "-o", f"a.{ending}") for d in ("5m", "50m"))
            even = max(short, long) < 120 and abs(long / short - 1) <= 0.15
            report(f"peak memory, {ending}", f"{short:.0f} MB for 5 minutes, {long:.0f} MB for 50", even)


if __name__ == "__main__":
    main()
