"""Test signals and short narrations for the sound and speech tests."""

import math

import numpy as np

from narrator.sound.timing import RATE
from tests.support.examples import examples

# Options of `narrator render` for a narration of about 20 seconds, in which only the Werewolves are called.
CARDS = "2 werewolves, 3 villagers, tanner"
SHORT = ("--roles", CARDS, "--style", "brief", "--pause", "default=1s", "--discussion", "0", "--seed", "1")
NOISE = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)


def tone(hz=440, seconds=2.0, rate=RATE, height=0.3):
    return (height * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def sample_of(items):
    """Return all the items in the full run, and every tenth in the quick one. The test needs the mark `sampled`."""
    items = list(items)
    return items[:: math.ceil(len(items) / examples(len(items)))]
