"""Games that were played at random, as the text of their saved files."""

import json
import os
import re
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, cast

import narrator
from benchmarks.inputs import decks
from benchmarks.inputs.files import Data
from benchmarks.rows import Trial
from narrator.engine.reports import Outcome
from narrator.engine.scenes import Arrangement
from narrator.engine.state import random_play
from narrator.formats import records
from narrator.games.village.formats.record import Record
from narrator.parsing import yaml_tree
from narrator.session import saving
from narrator.session.session import Session
from narrator.userdata import saved_games
from tests.oracles.random_games import RandomGame

_LAST_GAME = datetime(2025, 1, 1, 20)
_PLAYED = f"{_LAST_GAME:%Y-%m-%d %H:%M}"


def _saved(outcome: Outcome, role_set: Data) -> str:
    return yaml_tree.dump(records.as_data(outcome, role_set) | {"played": _PLAYED, "setup": role_set})


def village(chance: Random, players: list[str]) -> str:
    role_set = decks.village(chance, len(players)) | {"players": players}
    *_, (_, state) = random_play(narrator.load_role_set(role_set).deck.start(players, chance), chance)
    return _saved(Record(cast(Any, state).village), role_set)


def one_night(chance: Random, players: list[str]) -> str:
    """Return a game as the referee saves it: with the deck, everyone's account and the cards that were turned up."""
    game = RandomGame(chance.getrandbits(32), seats=len(players))
    record = re.sub(r"\bP(\d+)\b", lambda seat: players[int(seat[1])], json.dumps(game.backwards("deck")))
    try:
        outcome = records.judge(yaml_tree.from_data(json.loads(record), "record")).outcome
    except narrator.InputError:  # the referee would have asked for more
        return one_night(chance, players)
    return _saved(outcome, {"players": players, "roles": game.deck[: len(players) + 3], "rules": game.rules})


def unfinished(chance: Random, players: int) -> str:
    """Return a game of Village that was left at its first question."""
    role_set = narrator.load_role_set(decks.seated(chance, decks.village, players))
    session = Session.begin(role_set, Arrangement())
    while not session.next_question():
        session.advance(role_set.players)
    return yaml_tree.dump(saving.as_data(session))


def _play(seed: int, folder: Path, number: int) -> None:
    chance, friends = Random(f"{seed} {number}"), decks.names(Random(seed), 30)
    game, players = (village, chance.randint(6, 12)) if number % 4 == 0 else (one_night, chance.randint(4, 9))
    add(folder, game(chance, chance.sample(friends, players)), hours_ago=number)


def history(trial: Trial, count: int) -> Path:
    """Return a folder of this many different games, a quarter of them Village, dated an hour apart."""
    if not (folder := trial.shared / f"games-{count}").exists():
        folder.mkdir()
        with ProcessPoolExecutor() as pool:
            list(pool.map(partial(_play, trial.seed, folder), range(count), chunksize=50))
    return folder


def add(folder: Path, game: str, hours_ago: int) -> Path:
    when = _LAST_GAME - timedelta(hours=hours_ago)
    path = folder / f"{when:%Y-%m-%d-%H%M%S}-{hours_ago:04x}.yaml"
    path.write_text(game.replace(_PLAYED, f"{when:%Y-%m-%d %H:%M}"), encoding="utf-8")
    os.utime(path, (when.timestamp(), when.timestamp()))
    return path


def install(folder: Path) -> None:
    """Make these the saved games of the program's present home."""
    saved_games.folder().parent.mkdir(parents=True, exist_ok=True)
    saved_games.folder().symlink_to(folder)
