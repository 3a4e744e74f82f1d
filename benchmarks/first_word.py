"""Time the first word and nightfall at a terminal, with the models downloaded and no speech in the cache.

python benchmarks/first_word.py [LANGUAGE]...

Enter is pressed as soon as it is offered, and both times count from the start of the process. The first word is found
in the sound of a virtual speaker. With a lesson, nightfall comes no sooner than the lesson's end, so the wait that is
given is the time for which the table was asked to wait.
"""

import os
import sys
import time

import numpy as np
from harness import report, scratch

from narrator.sound.samples import RATE
from narrator.wording import built_in
from tests.support.programs import NARRATOR
from tests.support.pseudo_terminal import PseudoTerminal
from tests.support.speaker import virtual_speaker

NAMES = "Ada,Ben,Cleo,Dev,Eve,Finn,Gus"
GAMES = [
    ("starter-5",),
    ("starter-5", "--style", "brief"),
    ("mixed-10",),
    ("village-7", "--players", NAMES, "--night", "moderator", "--deal", "cards"),
]
_LONGEST = 900  # seconds


def measure(speaker, language, arguments):
    """Return the seconds to the first word, to nightfall, and of waiting."""
    words = built_in.language(language).words
    start, waiting = words.text("key.start"), words.text("screen.made-once")[:40]
    night = [
        built_in.language(language).lines[key][:30]
        for key in ("nightfall", "village.how-moderator", "village.night-calls")
    ]
    with scratch(), speaker.recording() as heard:
        origin, started, waited = len(heard()), time.monotonic(), 0.0
        game = PseudoTerminal([*NARRATOR, "play", *arguments, "--language", language, "--ambience", "none"])
        game.sees(start)
        game.press("\r")
        while not any(line in game.text for line in night):
            before = time.monotonic()
            assert game.child.isalive() and before < started + _LONGEST, game.text
            time.sleep(0.25)
            if waiting in game.text:
                waited += time.monotonic() - before
            elif "moderator" in arguments and words.text("village.ask.all-have-looked")[:30] in game.text:
                game.press("\r")
        dark = time.monotonic() - started
        game.child.close(force=True)
        return int(np.argmax(np.abs(heard()[origin:]) > 0.02)) / RATE, dark, waited


def main():
    with virtual_speaker() as speaker:
        os.environ.update(speaker.environment)
        for language in sys.argv[1:] or ("en", "es", "fr", "de"):
            for arguments in GAMES:
                first, dark, waited = measure(speaker, language, arguments)
                figures = f"{first:.1f} s (at most 5); nightfall at {dark:.0f} s, after {waited:.0f} s of waiting"
                report(f"first word of {' '.join(arguments[:3:2])} in {language}", figures, 0 < first <= 5)


if __name__ == "__main__":
    main()
