"""Play ten minutes of a game at a terminal through a virtual speaker, and compare the sound with its timeline.

python benchmarks/playback.py
"""

import os
import time
from pathlib import Path

import psutil
from harness import report, scratch

import narrator
from narrator.sound.samples import RATE
from narrator.sound.timeline import framed
from narrator.speech.announcer import Announcer
from narrator.system.reporter import Reporter
from tests.support.programs import NARRATOR
from tests.support.pseudo_terminal import PseudoTerminal
from tests.support.speaker import find, longest_silence, virtual_speaker

ROLE_SET = "roles: doppelganger, 2 werewolves, minion, 2 masons, seer, robber, troublemaker, drunk, insomniac"


def main():
    with scratch(), virtual_speaker() as speaker, speaker.recording() as heard:
        os.environ.update(speaker.environment)
        Path("set.yaml").write_text(ROLE_SET)
        role_set = narrator.load_role_set("set.yaml")
        plan = Announcer.aloud(role_set, Reporter()).timeline(framed(role_set.scripts()[""]))

        game = PseudoTerminal([*NARRATOR, "play", "set.yaml"])
        game.sees("Press Enter")
        process, started = psutil.Process(game.child.pid), time.monotonic()
        before = sum(process.cpu_times()[:2])
        game.press("\r")
        while time.monotonic() < started + plan.length / RATE + 2:
            assert "The speaker has gone" not in game.text
            time.sleep(0.2)
        load = (sum(process.cpu_times()[:2]) - before) / (time.monotonic() - started)
        memory = process.memory_info().rss / 1e6
        game.press("q")
        game.ends()
        recording = heard()

    first_start, first_clip = plan.clips[0]
    origin = find(first_clip, recording[: 30 * RATE])[0] - first_start
    errors, likenesses = [], []
    for start, clip in plan.clips:
        at, likeness = find(clip, recording[origin + start - RATE : origin + start + len(clip) + RATE])
        errors.append(abs(at - RATE) * 1000 / RATE)
        likenesses.append(likeness)
    gap = longest_silence(recording[origin + RATE : origin + plan.length]) * 1000 / RATE

    print(f"       {plan.length / RATE:.0f} s, {len(plan.clips)} clips, the least alike at {min(likenesses):.3f}")
    report("dropouts", f"the longest digital silence is {gap:.2f} ms", gap < 2 and min(likenesses) > 0.95)
    report("cues", f"at most {max(errors):.1f} ms from the plan (at most 50)", max(errors) <= 50)
    report("processor", f"{load:.1%} of a core (under 5%), in {memory:.0f} MB", load < 0.05)


if __name__ == "__main__":
    main()
