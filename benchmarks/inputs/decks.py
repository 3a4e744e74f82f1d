"""Random role sets of both games, as the mappings that their files hold."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

import narrator
from benchmarks.inputs.files import Data
from tests.oracles.plain_roles import BOXES

Draw = Callable[[Random, int], Data]

_ONE_NIGHT_CARDS = [card for cards in BOXES.values() for card in cards]
_USUAL_TABLE = 10  # the most players that One Night seats without `any_deck`
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def names(chance: Random, count: int) -> list[str]:
    return [(first + chance.choice(_SYLLABLES) + "n").title() for first in chance.sample(_SYLLABLES, count)]


def _playable(draw: Callable[[], Data]) -> Data:
    for _ in range(1000):
        with suppress(narrator.InputError):
            narrator.load_role_set(role_set := draw())
            return role_set
    narrator.load_role_set(role_set)  # to say what is wrong
    return role_set


def one_night(chance: Random, players: int) -> Data:
    """Draw cards from all the boxes."""
    rules = {"rules": {"any_deck": True}} if players > _USUAL_TABLE else {}
    return _playable(lambda: {"roles": chance.sample(_ONE_NIGHT_CARDS, players + 3), **rules})


def night_of(chance: Random, calls: int) -> Data:
    """Draw a One Night set with this many calls, and no discussion."""
    while True:
        role_set = one_night(chance, chance.randint(max(3, calls - 4), max(5, calls)))
        if len(narrator.get_script(narrator.load_role_set(role_set), seed=0)["calls"]) == calls:
            return role_set | {"discussion": 0}


def village(chance: Random, players: int) -> Data:
    """Draw a set in which a fifth of the players are werewolves, and up to half have another role."""
    special = sorted(set(narrator.load_role_set("village-5").game.roles) - {"villager", "werewolf"})

    def draw() -> Data:
        cards = ["werewolf"] * (players // 5) + chance.sample(special, min(players // 2, len(special) * 2 // 3))
        cards += ["mason"] * ("mason" in cards)
        cards += ["villager"] * (players + 2 * ("thief" in cards) - len(cards))
        return {"game": "village", "roles": cards}

    return _playable(draw)


def seated(chance: Random, draw: Draw, players: int) -> Data:
    return draw(chance, players) | {"players": names(chance, players)}


GAMES: dict[str, tuple[Draw, int]] = {"One Night": (one_night, 30), "Village": (village, 40)}  # with the most players
TABLES: list[tuple[str, Draw, int]] = [
    ("One Night for 5", one_night, 5),
    ("One Night for 30", one_night, 30),
    ("Village for 40", village, 40),
]
LANGUAGES = ("en", "es", "fr", "de")
