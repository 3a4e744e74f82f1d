"""The wait for the first word when speech has to be made, with the model downloaded and nothing in the cache.

The time includes the two seconds in which a Bluetooth speaker wakes.
"""

import asyncio
import time
from functools import partial

import numpy as np

from benchmarks import machine, room_players
from benchmarks.inputs import decks
from benchmarks.inputs.files import written
from benchmarks.phones import room_of
from benchmarks.rows import Case, Figure, Row, Target, Trial, Unavailable, Unit
from narrator.sound.timing import RATE
from narrator.wording import built_in
from tests.support.environment import wait_until
from tests.support.programs import NARRATOR, Server
from tests.support.pseudo_terminal import PseudoTerminal

_SYNTHESISED = ("es", "fr")
_LOUD = 0.02
_NO_MODEL = Unavailable("Kokoro's model, and its Spanish and French voices")


def _at_a_terminal(draw: decks.Draw, players: int, trial: Trial) -> Figure:
    """Press Enter as soon as it is offered, and count from the start of the process."""
    role_set, language = written(decks.seated(trial.chance, draw, players)), trial.chance.choice(_SYNTHESISED)
    start = built_in.language(language).words.text("key.start")
    with machine.speaker() as heard:
        origin = len(heard())
        game = PseudoTerminal([*NARRATOR, "play", role_set, "--language", language, "--ambience", "none"])
        try:
            if game.sees(rf" {start}  |\[\w/\w\]")[0].startswith("["):  # it asks whether to download
                raise _NO_MODEL
            game.press("\r")
            wait_until(lambda: game.text and np.abs(heard()[origin:]).max(initial=0) > _LOUD, "the first word")
            memory = machine.megabytes_with_children(game.child.pid)
        finally:
            game.child.close(force=True)
        return {Unit.SECONDS: int(np.argmax(np.abs(heard()[origin:]) > _LOUD)) / RATE, Unit.MEGABYTES: memory}


async def _from_start(port: int, draw: decks.Draw, players: int, trial: Trial) -> float:
    chance, language = trial.chance, trial.chance.choice(_SYNTHESISED)
    async with room_of(port, decks.names(chance, players), [language], chance) as room:
        await room_players.load(room, draw(chance, players) | {"language": language})
        if "download" in room.master.view:
            raise _NO_MODEL
        started = time.perf_counter()
        await room.lead("start")
        async with asyncio.timeout(60):
            while not (narration := room.master.view.get("narration", {})).get("lines"):
                await asyncio.sleep(0.01)
        return float(room.master.arrivals[-1] - narration["position"] + narration["lines"][0][0] - started)


def _in_a_room(draw: decks.Draw, players: int, trial: Trial) -> Figure:
    with Server() as server:
        seconds = asyncio.run(_from_start(server.port, draw, players, trial))
        return {Unit.SECONDS: seconds, Unit.MEGABYTES: machine.megabytes_with_children(server.process.pid)}


ROWS = [
    Row(
        "The first word, synthesised",
        interface,
        [Case(label, partial(measure, draw, players)) for label, draw, players in decks.TABLES],
        [Target(Unit.SECONDS, 5)],
    )
    for interface, measure in (("command line", _at_a_terminal), ("room", _in_a_room))
]
