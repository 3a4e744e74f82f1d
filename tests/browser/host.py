"""Runs the program for a browser test: `python host.py CLOCK ARGUMENTS...`.

CLOCK is `real`, or a file that holds the rooms' time as one float, which only the test changes. With such a file
nothing times out, so the test can jump minutes ahead and a slow machine cannot make a phone seem to be away.
"""

import sys

import numpy as np

from narrator.cli import main
from narrator.rooms.common import languages, limits
from narrator.rooms.http import hosting
from narrator.speech.engines import kokoro

kokoro.installed = lambda: False  # so that the pages show the same with or without the extra
usual_narration = languages.usual_narration  # no voice can speak the made-up language, so its rooms speak English
languages.usual_narration = lambda: "en" if (name := usual_narration()) == "made-up.yaml" else name
if (clock := sys.argv.pop(1)) != "real":
    now = np.memmap(clock, float, "r")
    computer = hosting.computer
    hosting.computer = lambda *parts: computer(*parts)._replace(clock=lambda: float(now[0]))
    limits.AWAY_SECONDS = limits.UNHEARD_SECONDS = float("inf")
main()
