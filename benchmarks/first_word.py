"""Time the first word and nightfall at a terminal, with the models downloaded and no speech in the cache.

python benchmarks/first_word.py [--word-only] [LANGUAGE]...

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


def until_nightfall(game, words):
    """Play a game up to nightfall, and return the seconds for which the table was asked to wait."""
    deal, waited, deadline = "", 0.0, time.monotonic() + _LONGEST
    while True:
        before = time.monotonic()
        time.sleep(0.25)
        title = (screen := game.text).partition("\n")[0]
        assert game.child.isalive() and before < deadline, screen
        if words.text("screen.made-once")[:40] in screen:
            waited += time.monotonic() - before
        elif words.text("village.ask.all-have-looked")[:30] in screen:
            deal = title
            game.press("\r")
        elif words.text("heading.nightfall") in title or deal not in ("", title):
            return waited


def measure(speaker, language, arguments, word_only):
    """Return the seconds to the first word, and a description of the wait for nightfall."""
    words = built_in.language(language).words
    with scratch(), speaker.recording() as heard:
        origin, started = len(heard()), time.monotonic()
        game = PseudoTerminal([*NARRATOR, "play", *arguments, "--language", language, "--ambience", "none"])
        game.sees(words.text("key.start"))
        game.press("\r")
        night = ""
        if not word_only:
            waited = until_nightfall(game, words)
            night = f"; nightfall at {time.monotonic() - started:.0f} s, after {waited:.0f} s of waiting"
        while not (loud := np.abs(heard()[origin:]) > 0.02).any():  # with no lesson, nightfall has the first word
            time.sleep(0.25)
        game.child.close(force=True)
        return int(np.argmax(loud)) / RATE, night


def main():
    languages = [argument for argument in sys.argv[1:] if argument != "--word-only"]
    with virtual_speaker() as speaker:
        os.environ.update(speaker.environment)
        for language in languages or ("en", "es", "fr", "de"):
            for arguments in GAMES:
                first, night = measure(speaker, language, arguments, "--word-only" in sys.argv)
                figures = f"{first:.1f} s (at most 5){night}"
                report(f"first word of {' '.join(arguments[:3:2])} in {language}", figures, first <= 5)


if __name__ == "__main__":
    main()
