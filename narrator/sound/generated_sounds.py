"""The synthesised sounds: beds, decoys and the chime.

A texture is endless and never repeats. Each of its seconds is drawn from a seed and that second's number, so any
stretch can be had without making what comes before it. All are cut from a few pools of noise, for speed.
"""

import random
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import numpy as np

from narrator.sound.samples import RATE, Samples, frames, silence

Events = Iterator[tuple[int, Samples]]  # sounds at their offsets, all over within two seconds
Recipe = Callable[[random.Random, int], Events]


class Texture:
    def __init__(self, recipe: Recipe, seed: int) -> None:
        @lru_cache(maxsize=3)
        def begun_in(second: int) -> Samples:
            sound = silence(2 * RATE)
            for offset, event in recipe(random.Random(f"{recipe.__name__} {seed} {second}"), second):
                sound[offset : offset + len(event)] += event
            return sound

        self._begun_in = begun_in

    def __call__(self, start: int, count: int) -> Samples:
        out = silence(count)
        for second in range(start // RATE - 1, (start + count - 1) // RATE + 1):
            add(out, second * RATE - start, self._begun_in(second))
        return out


def add(out: Samples, offset: int, sound: Samples) -> None:
    """Mix in whatever part of `sound` falls within `out`."""
    first, last = max(offset, 0), min(offset + len(sound), len(out))
    if first < last:
        out[first:last] += sound[first - offset : last - offset]


@cache
def _pool(low_hz: float, high_hz: float, order: int, size: int = 1 << 16) -> Samples:
    """Noise between two frequencies, with an RMS of 1."""
    hz = np.linspace(1, RATE / 2, size // 2 + 1, dtype=np.float32)
    shape = 1 / np.sqrt((1 + (low_hz / hz) ** 4) * (1 + (hz / high_hz) ** (2 * order)))
    spectrum = np.frombuffer(random.Random(size).randbytes(size + 2), np.int8).astype(np.float32).view(np.complex64)
    noise = np.fft.irfft(spectrum * shape).astype(np.float32)
    return noise / np.float32(noise.std())


def _cut(chance: random.Random, pool: Samples, count: int) -> Samples:
    start = chance.randrange(len(pool) - count)
    return pool[start : start + count]


@cache
def _window() -> Samples:
    """Overlapping by half, these keep the power of unrelated noise even."""
    return np.sin(np.linspace(0, np.pi, 2 * RATE, dtype=np.float32))


def _wash(chance: random.Random, low_hz: float, high_hz: float, gusts: float) -> tuple[int, Samples]:
    pool = _pool(low_hz, high_hz, 1, 1 << 18)
    grain = _cut(chance, pool, 2 * RATE) - _cut(chance, pool, 2 * RATE)
    grain += _cut(chance, pool, 2 * RATE)
    grain *= _window()
    grain *= chance.uniform(1 - gusts, 1 + gusts) / 3**0.5
    return 0, grain


@cache
def _decay(milliseconds: int) -> Samples:
    return np.geomspace(1, 0.0025, frames(milliseconds / 1000), dtype=np.float32)


def _tick(chance: random.Random, pool: Samples, milliseconds: int, level: float) -> Samples:
    decay = _decay(milliseconds)
    return _cut(chance, pool, len(decay)) * decay * np.float32(level)


@cache
def _chirp(hz: int, pulses: int) -> Samples:
    time = np.arange(frames(pulses * 0.045), dtype=np.float32) / RATE
    swell = np.square(np.square(np.sin(np.pi * time / 0.045)))  # `** 4` takes ten times as long
    return np.asarray(np.sin(2 * np.pi * hz * time) * swell, np.float32)


def night(chance: random.Random, second: int) -> Events:
    """Wind in the trees, and crickets."""
    yield _wash(chance, 120, 700, 0.25)
    for _ in range(chance.randint(1, 4)):
        chirp = _chirp(chance.randrange(3900, 4700, 50), chance.randint(3, 6))
        yield chance.randrange(RATE), chirp * np.float32(chance.uniform(0.15, 0.6))


def rain(chance: random.Random, second: int) -> Events:
    yield _wash(chance, 250, 3000, 0.1)
    for _ in range(chance.randint(8, 16)):
        yield chance.randrange(RATE), _tick(chance, _pool(900, 5000, 2), chance.randint(6, 20), chance.uniform(0.5, 2))


def fire(chance: random.Random, second: int) -> Events:
    yield _wash(chance, 80, 400, 0.2)
    for _ in range(chance.randint(3, 14)):
        yield (
            chance.randrange(RATE),
            _tick(chance, _pool(900, 5000, 2), chance.randint(3, 14), chance.uniform(0.4, 2.4)),
        )


def rustles(chance: random.Random, second: int) -> Events:
    """Cards sliding on a table, some ending in a tap. No two seconds running are empty."""
    for _ in range(chance.choice((1, 1, 2) if second % 2 else (0, 0, 1, 2))):
        start, count, level = chance.randrange(RATE), frames(chance.uniform(0.15, 0.6)), chance.uniform(0.4, 1)
        roughness = [0, *(chance.uniform(0.3, 1) * level for _ in range(chance.randint(4, 14))), 0]
        swell = np.interp(np.arange(count), np.linspace(0, count, len(roughness)), roughness).astype(np.float32)
        yield start, _cut(chance, _pool(*chance.choice(((900, 5000, 2), (2000, 8000, 2)))), count) * swell
        if chance.random() < 0.6:
            yield start + count, _tick(chance, _pool(200, 2000, 2), chance.randint(25, 50), 2 * level)


def clicks(chance: random.Random, second: int) -> Events:
    """Keys going down and coming up."""
    for _ in range(chance.randint(1, 4)):
        start, level = chance.randrange(RATE), chance.uniform(0.8, 2)
        yield start, _tick(chance, _pool(900, 5000, 2), chance.randint(10, 18), level)
        yield start, _tick(chance, _pool(200, 2000, 2), chance.randint(20, 35), level / 2)
        yield start + frames(chance.uniform(0.06, 0.13)), _tick(chance, _pool(2000, 8000, 2), 9, level / 2)


BED_RECIPES: dict[str, Recipe] = {"night": night, "rain": rain, "fire": fire}
BED_LEVELS = {"night": 1.13, "rain": 2.40, "fire": 0.08}  # in LUFS; measuring them would slow every start


@cache
def chime(seconds: float) -> Samples:
    """Two bell notes, pitched above voices so that they carry over an argument."""
    bell = silence(frames(seconds))
    time = np.arange(len(bell)) / RATE
    for start, hz in ((0.0, 1568), (0.18, 2093)):
        note = sum(np.sin(2 * np.pi * hz * overtone * time) / overtone**2 for overtone in (1, 2, 2.76))
        add(bell, frames(start), (note * np.exp(-5 * time) * np.minimum(1, time / 0.004)).astype(np.float32))
    bell *= np.minimum(1, (seconds - time) / 0.2).astype(np.float32)
    return bell * np.float32(0.5 / np.abs(bell).max())
