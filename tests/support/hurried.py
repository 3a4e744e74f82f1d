"""Runs the program with faster clocks: `python hurried.py PACE ARGUMENTS...`."""

import sys
import time
from functools import partial

from narrator.cli import main

pace = float(sys.argv.pop(1))
if "host" in sys.argv:
    from narrator.rooms.common import limits
    from narrator.rooms.http import routes
    from narrator.speech.engines import kokoro

    kokoro.installed = lambda: False  # so that the pages show the same with or without the extra
    routes.Hub = partial(routes.Hub, clock=lambda: time.monotonic() * pace)
    limits.AWAY_SECONDS *= pace  # a browser's own timers are not hurried
    limits.UNHEARD_SECONDS *= pace
main()
