"""Putting the store, the voices and the routes together, and serving them."""

import socket
from collections.abc import Callable
from contextlib import closing

from narrator.rooms.common import languages
from narrator.rooms.http import server
from narrator.rooms.http.routes import application
from narrator.rooms.http.sqlite_store import SqliteStore
from narrator.rooms.http.voice_pool import VoicePool
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.service.hub import Hub
from narrator.system.awake import kept_awake
from narrator.system.paths import data_folder
from narrator.system.reporter import Reporter


def serve(
    listener: socket.socket, address: str, reporter: Reporter, ready: Callable[[], None], catalogue: Catalogue
) -> None:
    """Serve rooms until the program is stopped. `ready` is called once phones can connect."""
    with closing(SqliteStore(data_folder() / "rooms.sqlite3")) as store, kept_awake():
        served = application(Hub(store, VoicePool(reporter), catalogue, reporter), address)
        catalogue.view(languages.chosen(""))  # made before the first phone waits for it
        ready()  # a phone that connects before the server runs waits in the listener's queue
        server.run(served, listener)
