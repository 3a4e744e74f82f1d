"""Players who give random legal answers, for the tests that play whole games."""

import random

import pytest

from narrator import games
from tests.support.truthful_games import told_truthfully

EVERY_GAME = pytest.mark.parametrize("game", games.IDS)


def seeded(monkeypatch, seed):
    """Make sessions deal from this seed, so that a failure can be repeated, and return the generator."""
    chance = random.Random(seed)
    monkeypatch.setattr(random, "SystemRandom", lambda: chance)
    return chance


class Players:
    """Players who answer at random. After a night with real cards, they describe a game that fits the narration."""

    def __init__(self, role_set, chance):
        self.role_set, self.chance, self.truth, self.winners = role_set, chance, None, None

    def answer(self, session, player, name, values):
        if not self.role_set.game.is_refereed or session.scene.asks:
            return self.chance.choice(values)
        if self.truth is None:
            played, self.truth = told_truthfully(self.role_set, self.chance, session.flow)
            self.winners = played.winners
        return self.truth[player].get(name, "")
