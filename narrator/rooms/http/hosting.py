"""Putting the store, the voices and the routes together, and serving them."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import closing

from narrator.rooms.common.ports import AnnouncerSource, Machine, Pace, RoomStore
from narrator.rooms.http import server
from narrator.rooms.http.routes import application
from narrator.rooms.http.saved_games_archive import SavedGamesArchive
from narrator.rooms.http.sqlite_store import SqliteStore
from narrator.rooms.http.voice_pool import VoicePool
from narrator.rooms.http.warm_up import warm_up
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.service.api import RoomApi
from narrator.rooms.service.hub import Hub
from narrator.system.awake import kept_awake
from narrator.system.paths import data_folder
from narrator.system.reporter import Reporter
from narrator.system.responsive import short_pauses


async def _rest() -> None:
    """Give the event loop enough turns for a tap to reach every phone. A timed sleep would take 15 ms on Windows."""
    for _ in range(30):
        await asyncio.sleep(0)


_PACE = Pace(0.002, _rest)


def computer(store: RoomStore, voices: AnnouncerSource, reporter: Reporter) -> Machine:
    return Machine(store, SavedGamesArchive(), voices, reporter, asyncio.to_thread, _PACE, time.monotonic)


def serve(
    listener: socket.socket, address: str, reporter: Reporter, ready: Callable[[], None], catalogue: Catalogue
) -> None:
    """Serve rooms until the program is stopped. `ready` is called once phones can connect."""
    with closing(SqliteStore(data_folder() / "rooms.sqlite3")) as store, kept_awake():
        served = application(RoomApi(Hub(computer(store, VoicePool(reporter), reporter), catalogue)), address)
        ready()  # a phone that connects before the server runs waits in the listener's queue
        warm_up(catalogue)
        with short_pauses():
            server.run(served, listener)
