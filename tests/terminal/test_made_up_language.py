"""In a made-up language, no screen of the terminal shows any English."""

import random

import pytest

from narrator.formats.presets import presets
from narrator.terminal.lobby.adviser import SUGGEST
from narrator.terminal.lobby.pages.odds import ODDS
from tests.support.environment import wait_until
from tests.support.made_up_language import english_in, in_latin
from tests.support.programs import hurried

SETS = english_in(" ".join(presets()))  # their names are typed, so they stay
pytestmark = pytest.mark.usefixtures("made_up_language")


def test_the_screens_of_one_night(terminal):
    game = terminal(*hurried(100), "play", "alien-7", "--seed", "1", "--silent")
    for prompt, typed in (("Press Enter", "\r"), ("Who won", "1 3\r"), ("Tonight", "q")):
        wait_until(lambda prompt=prompt: prompt in in_latin(game.text), lambda: game.text)
        game.press(typed)
    assert game.ends() == 0 and "Oracle" in in_latin(game.raw)
    assert english_in(game.raw) - SETS == set()


@pytest.mark.parametrize(
    "arguments", ["village-5", "classic-8 --night moderator", "classic-6 --night moderator --deal cards"]
)
def test_the_screens_of_a_whole_village(terminal, arguments):
    game = terminal(*hurried(400), "play", *arguments.split(), "--silent")
    keys = iter("\r".join(random.Random(1).choices("12345678nn", k=40_000)))  # a repeating row could tie every vote

    def over():
        game.press(next(keys))
        return game.text is not None and not game.child.isalive()

    game.sees("[а-я]")
    wait_until(over, lambda: game.text, seconds=400)
    assert game.child.exitstatus == 0 and "The story" in in_latin(game.raw)
    assert english_in(game.raw) - SETS == set()


@pytest.mark.parametrize("keys", ["c", "c\t", "m", "p", "t", "s", ODDS, SUGGEST])
def test_the_lobbys_pages(terminal, keys):
    game = terminal(*hurried(1), "play", "--silent")
    game.sees("starter-5")
    for key in keys:
        before = game.text
        game.press(key)
        wait_until(lambda before=before: game.text != before, "the page")
    assert english_in(game.raw) - SETS == set()
