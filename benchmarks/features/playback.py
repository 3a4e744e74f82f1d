"""Playing at a terminal with the live screen. What a virtual speaker got is compared with the rendered file."""

import time
from functools import partial

import numpy as np
import psutil
import soundfile

import narrator
from benchmarks import machine
from benchmarks.inputs import decks
from benchmarks.inputs.files import written
from benchmarks.rows import Case, Figure, Row, Target, Trial, Unit
from narrator.sound.samples import Samples
from narrator.sound.timing import RATE
from tests.support.programs import NARRATOR
from tests.support.pseudo_terminal import PseudoTerminal
from tests.support.speaker import find, longest_silence

_SPEECH = 0.1  # the least peak of a second that has speech in it


def _drift(planned: Samples, heard: Samples) -> float:
    """Return how many samples the spoken seconds are from their places, counting from the first of them."""
    starts = [at for at in range(0, len(heard) - 6 * RATE, RATE) if np.abs(planned[at : at + RATE]).max() > _SPEECH]
    places = [(at, *find(planned[at : at + RATE], heard[max(0, at - 3 * RATE) : at + 6 * RATE])) for at in starts]
    offsets = [max(0, at - 3 * RATE) + place - at for at, place, likeness in places if likeness > 0.8]
    assert len(offsets) > len(starts) / 2, "the speaker played something else"
    return float(max(offsets) - min(offsets))


def _play(seconds: int, trial: Trial) -> Figure:
    role_set = written(decks.night_of(trial.chance, 9) | {"discussion": "5m"})
    narrator.render(narrator.load_role_set(role_set), "planned.wav", seed=0)
    with machine.speaker() as heard:
        game = PseudoTerminal([*NARRATOR, "play", role_set, "--seed", "0"])
        try:
            game.sees("Press Enter")
            process, started, origin = psutil.Process(game.child.pid), time.monotonic(), len(heard())
            before = sum(process.cpu_times()[:2])
            game.press("\r")
            while time.monotonic() < started + seconds:
                assert "The speaker has gone" not in game.text
                time.sleep(0.2)
            load = (sum(process.cpu_times()[:2]) - before) / (time.monotonic() - started)
            memory, recording = machine.peak_megabytes(process.pid), heard()[origin:]
        finally:
            game.child.close(force=True)
    return {
        Unit.PROCESSOR: load,
        Unit.DRIFT: _drift(soundfile.read("planned.wav", dtype="float32")[0], recording) * 1000 / RATE,
        Unit.DROPOUT: longest_silence(recording[2 * RATE :]) * 1000 / RATE,
        Unit.MEGABYTES: memory,
    }


ROWS = [
    Row(
        "Playback",
        "command line",
        [Case("20 seconds", partial(_play, 20)), None, None],
        [Target(Unit.PROCESSOR, 0.05), Target(Unit.DRIFT, 50), Target(Unit.DROPOUT, 2)],
    )
]
