"""Sounds that are generated from noise and sine waves: background beds, decoy sounds and the chime.

A recipe is a function that yields the sounds which begin in one second. For speed, all noise is cut from a few cached
buffers.
"""

import random
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import numpy as np

from narrator.sound.samples import Samples, silence
from narrator.sound.timing import RATE, Clip, frames

Events = Iterator[tuple[int, Samples]]  # (offset, sound) pairs; each sound must end within two seconds of offset 0
Recipe = Callable[[random.Random, int], Events]


class EndlessSound:
    """A sound that never ends or repeats. Call it with a start position and a count to get those samples.

    Each second has its own random generator, seeded from `seed`, the second's number and the recipe's name. Any part
    can therefore be made without the parts before it, and renaming a recipe changes its sound.
    """

    def __init__(self, recipe: Recipe, seed: int) -> None:
        @lru_cache(maxsize=3)
        def begun_in(second: int) -> list[tuple[int, Samples]]:
            return list(recipe(random.Random(f"{recipe.__name__} {seed} {second}"), second))

        self._begun_in = begun_in

    def __call__(self, start: int, count: int) -> Samples:
        out = silence(count)
        for second in range(start // RATE - 1, (start + count - 1) // RATE + 1):
            for offset, event in self._begun_in(second):
                add(out, second * RATE + offset - start, event)
        return out


def add(out: Samples, offset: int, sound: Clip) -> None:
    """Mix in whatever part of `sound` falls within `out`."""
    first, last = max(offset, 0), min(offset + len(sound), len(out))
    if first < last:
        out[first:last] += sound[first - offset : last - offset]


@cache
def _noise(low_hz: float, high_hz: float, order: int, size: int = 1 << 16) -> Samples:
    """Return noise between two frequencies, with an RMS of 1."""
    hz = np.linspace(1, RATE / 2, size // 2 + 1, dtype=np.float32)
    shape = 1 / np.sqrt((1 + (low_hz / hz) ** 4) * (1 + (hz / high_hz) ** (2 * order)))
    spectrum = np.frombuffer(random.Random(size).randbytes(size + 2), np.int8).astype(np.float32).view(np.complex64)
    noise = np.fft.irfft(spectrum * shape).astype(np.float32)
    return noise / np.float32(noise.std())


def _random_piece(rng: random.Random, noise: Samples, count: int) -> Samples:
    start = rng.randrange(len(noise) - count)
    return noise[start : start + count]


@cache
def _window() -> Samples:
    """Return a two-second sine window. Pieces of unrelated noise that overlap by half under it keep an even power."""
    return np.sin(np.linspace(0, np.pi, 2 * RATE, dtype=np.float32))


def _background_noise(rng: random.Random, low_hz: float, high_hz: float, gusts: float) -> tuple[int, Samples]:
    """Return two seconds of noise that fades in and out, at offset 0. `gusts` is how much its level may vary."""
    noise = _noise(low_hz, high_hz, 1, 1 << 18)
    grain = _random_piece(rng, noise, 2 * RATE) - _random_piece(rng, noise, 2 * RATE)
    grain += _random_piece(rng, noise, 2 * RATE)
    grain *= _window()
    grain *= rng.uniform(1 - gusts, 1 + gusts) / 3**0.5
    return 0, grain


@cache
def _decay(milliseconds: int) -> Samples:
    return np.geomspace(1, 0.0025, frames(milliseconds / 1000), dtype=np.float32)


def _tick(rng: random.Random, noise: Samples, milliseconds: int, level: float) -> Samples:
    decay = _decay(milliseconds)
    return _random_piece(rng, noise, len(decay)) * decay * np.float32(level)


@cache
def _chirp(hz: int, pulses: int) -> Samples:
    time = np.arange(frames(pulses * 0.045), dtype=np.float32) / RATE
    swell = np.square(np.square(np.sin(np.pi * time / 0.045)))  # `** 4` takes ten times as long
    return np.asarray(np.sin(2 * np.pi * hz * time) * swell, np.float32)


def night(rng: random.Random, second: int) -> Events:
    """Yield one second of wind in the trees, and crickets."""
    yield _background_noise(rng, 120, 700, 0.25)
    for _ in range(rng.randint(1, 4)):
        chirp = _chirp(rng.randrange(3900, 4700, 50), rng.randint(3, 6))
        yield rng.randrange(RATE), chirp * np.float32(rng.uniform(0.15, 0.6))


def rain(rng: random.Random, second: int) -> Events:
    yield _background_noise(rng, 250, 3000, 0.1)
    for _ in range(rng.randint(8, 16)):
        yield rng.randrange(RATE), _tick(rng, _noise(900, 5000, 2), rng.randint(6, 20), rng.uniform(0.5, 2))


def fire(rng: random.Random, second: int) -> Events:
    yield _background_noise(rng, 80, 400, 0.2)
    for _ in range(rng.randint(3, 14)):
        yield (
            rng.randrange(RATE),
            _tick(rng, _noise(900, 5000, 2), rng.randint(3, 14), rng.uniform(0.4, 2.4)),
        )


def rustles(rng: random.Random, second: int) -> Events:
    """Yield the sounds of cards sliding on a table, some ending in a tap. Every odd second has at least one."""
    for _ in range(rng.choice((1, 1, 2) if second % 2 else (0, 0, 1, 2))):
        start, count, level = rng.randrange(RATE), frames(rng.uniform(0.15, 0.6)), rng.uniform(0.4, 1)
        roughness = [0, *(rng.uniform(0.3, 1) * level for _ in range(rng.randint(4, 14))), 0]
        swell = np.interp(np.arange(count), np.linspace(0, count, len(roughness)), roughness).astype(np.float32)
        yield start, _random_piece(rng, _noise(*rng.choice(((900, 5000, 2), (2000, 8000, 2)))), count) * swell
        if rng.random() < 0.6:
            yield start + count, _tick(rng, _noise(200, 2000, 2), rng.randint(25, 50), 2 * level)


def clicks(rng: random.Random, second: int) -> Events:
    """Yield the sounds of keys being pressed and released."""
    for _ in range(rng.randint(1, 4)):
        start, level = rng.randrange(RATE), rng.uniform(0.8, 2)
        yield start, _tick(rng, _noise(900, 5000, 2), rng.randint(10, 18), level)
        yield start, _tick(rng, _noise(200, 2000, 2), rng.randint(20, 35), level / 2)
        yield start + frames(rng.uniform(0.06, 0.13)), _tick(rng, _noise(2000, 8000, 2), 9, level / 2)


BED_RECIPES: dict[str, Recipe] = {"night": night, "rain": rain, "fire": fire}
BED_LEVELS = {"night": 1.13, "rain": 2.40, "fire": 0.08}  # in LUFS; measuring them would slow every start


@cache
def chime(seconds: float) -> Samples:
    """Return two bell notes, pitched above voices so that they can be heard over an argument."""
    bell = silence(frames(seconds))
    time = np.arange(len(bell)) / RATE
    for start, hz in ((0.0, 1568), (0.18, 2093)):
        note = sum(np.sin(2 * np.pi * hz * overtone * time) / overtone**2 for overtone in (1, 2, 2.76))
        add(bell, frames(start), (note * np.exp(-5 * time) * np.minimum(1, time / 0.004)).astype(np.float32))
    bell *= np.minimum(1, (seconds - time) / 0.2).astype(np.float32)
    return bell * np.float32(0.5 / np.abs(bell).max())
