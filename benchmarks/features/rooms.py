"""Rooms: the slowest tap at one table, and the delay of updates when many tables play at once."""

import asyncio
import os
import statistics
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random
from unittest import mock

from benchmarks import machine, room_players
from benchmarks.inputs import decks
from benchmarks.inputs.files import Data
from benchmarks.phones import Room, request, room_of
from benchmarks.rows import Case, Figure, Row, Target, Trial, Unit
from benchmarks.timing import RESPONSIVE, slowest_of
from tests.support.programs import Server

_MOST_TAPS = 170  # in one game: with 40 players, the deal, a night and a vote
_TAPS_OF_ACCOUNTS = 15
_TAPS_IN_A_CROWD = 28  # in each room
_THINKING = (0.2, 0.6)  # seconds between two taps in each room of a crowd
_SECOND_OF_SOUND = 48_000  # bytes
# `narrator host`, which believes a phone that says it has reached the end, so that a game need not be sat through.
_HURRIED = """
from narrator.cli import main
from narrator.rooms.match import narration_clock
narration_clock._DRIFT *= 10_000
main()
"""

_Scenario = Callable[[Room, Data], Awaitable[list[float]]]


def _host(plays: bool) -> Server:
    """Start a server. One on which games are played has no speech model, so that none waits for its players' names."""
    with mock.patch.dict(os.environ, {"HF_HUB_CACHE": str(Path("no-models").absolute())} if plays else {}):
        return Server([sys.executable, "-c", _HURRIED])


async def _lobby(room: Room, role_set: Data) -> list[float]:
    await room_players.tour_the_lobby(room, role_set)
    return room.taps


async def _lobby_during_odds(room: Room, role_set: Data) -> list[float]:
    asking = asyncio.create_task(room_players.keep_asking_for_odds(room))
    await room_players.tour_the_lobby(room, role_set)
    asking.cancel()
    return room.taps


async def _start(room: Room, role_set: Data) -> list[float]:
    """Return the time until the game's first screen."""
    await room_players.load(room, role_set)
    await room.lead("start")
    return room.taps[-1:]


async def _start_is_shown(room: Room, role_set: Data) -> list[float]:
    await room_players.load(room, role_set)
    seen, tapped = len(room.master.arrivals), time.perf_counter()
    await room.lead("start")
    return [room.master.arrivals[seen] - tapped]


async def _first_audio(room: Room, role_set: Data) -> list[float]:
    await _start(room, role_set)
    asked = time.perf_counter()
    await request(room.master.port, room.master.view["narration"]["audio"], most=_SECOND_OF_SOUND)
    return [time.perf_counter() - asked]


async def _game(room: Room, role_set: Data) -> list[float]:
    await _start(room, role_set)
    room.taps.clear()
    await room_players.play(room, _MOST_TAPS)
    return room.taps


async def _accounts(room: Room, role_set: Data) -> list[float]:
    """Have the players say what they did at night. They say it at random, which is the referee's hardest case."""
    await _game(room, role_set)
    room.taps.clear()
    await room_players.play(room, _TAPS_OF_ACCOUNTS, until="over")
    return room.taps


def _one_table(scenario: _Scenario, draw: decks.Draw, players: int, trial: Trial) -> Figure:
    chance = trial.chance

    async def run(port: int) -> list[float]:
        async with room_of(port, decks.names(chance, players), chance.sample(decks.LANGUAGES, 2), chance) as room:
            return await scenario(room, draw(chance, players))

    with _host(scenario in (_game, _accounts)) as server:
        delays = asyncio.run(run(server.port))
        return slowest_of(delays) | {Unit.MEGABYTES: machine.peak_megabytes(server.process.pid)}


async def _play_in_a_crowd(port: int, tables: int, players: int, with_odds: bool, chance: Random) -> list[float]:
    names = decks.names(chance, players)

    async def play(room: Room) -> None:
        await asyncio.sleep(room.chance.uniform(0, 2))
        await room.lead("start")
        room.updates.clear()
        await room_players.play(room, _TAPS_IN_A_CROWD, listening=True)

    async with AsyncExitStack() as stack:
        rooms = []
        for _ in range(tables):
            rooms.append(
                await stack.enter_async_context(room_of(port, names, ["en"], Random(chance.random()), _THINKING))
            )
        await asyncio.gather(*(room_players.load(room, decks.village(chance, players)) for room in rooms))
        if with_odds:
            stack.callback(asyncio.create_task(room_players.keep_asking_for_odds(rooms.pop())).cancel)
        await asyncio.gather(*map(play, rooms))
    return [delay for room in rooms for delay in room.updates]


def _crowd(tables: int, players: int, with_odds: bool, trial: Trial) -> Figure:
    with _host(plays=True) as server:
        delays = asyncio.run(_play_in_a_crowd(server.port, tables, players, with_odds, trial.chance))
        return {
            Unit.MILLISECONDS: 1000 * statistics.quantiles(delays, n=20)[-1],
            Unit.MEDIAN: 1000 * statistics.median(delays),
            Unit.MEGABYTES: machine.peak_megabytes(server.process.pid),
        }


def _crowd_of(tables: int, players: int, with_odds: bool = False) -> Case:
    return Case(f"{tables * players} phones", partial(_crowd, tables, players, with_odds), tables * players <= 300)


_IN_A_CROWD = [Target(Unit.MILLISECONDS, 20)]

ROWS = [
    *(
        Row(
            feature,
            "room",
            [Case(label, partial(_one_table, scenario, draw, players)) for label, draw, players in decks.TABLES],
            () if scenario in (_start, _first_audio) else RESPONSIVE,
        )
        for feature, scenario in (
            ("The slowest tap, in the lobby", _lobby),
            ("The slowest tap, during the odds", _lobby_during_odds),
            ("The tap on Start", _start_is_shown),
            ("From Start to the game's first screen", _start),
            ("The first second of audio", _first_audio),
            ("The slowest tap, in a game", _game),
        )
    ),
    Row(
        "The slowest tap, in accounts of the night",
        "room",
        [*(Case(f"{n} players", partial(_one_table, _accounts, decks.one_night, n)) for n in (5, 10, 30))],
        RESPONSIVE,
    ),
    Row("95% of updates", "room", [_crowd_of(2, 8), _crowd_of(20, 15), _crowd_of(20, 40)], _IN_A_CROWD),
    Row("95% of updates, during the odds", "room", [None, _crowd_of(20, 15, with_odds=True), None], _IN_A_CROWD),
]
