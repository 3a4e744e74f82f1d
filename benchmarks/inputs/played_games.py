"""Games that were played at random, and saved as the program saves them."""

import json
import os
import re
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from types import SimpleNamespace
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


def _name(hours_ago: int) -> str:
    return f"{_LAST_GAME - timedelta(hours=hours_ago):%Y-%m-%d-%H%M%S}-{hours_ago:04x}"


def _dated(path: Path | None, hours_ago: int) -> Path:
    assert path
    os.utime(path, (when := (_LAST_GAME - timedelta(hours=hours_ago)).timestamp(), when))
    return path


def _saved(outcome: Outcome, role_set: Data, hours_ago: int) -> Path:
    """Save a game through a stand-in for its session, since a real one takes ten times as long to play."""
    session = SimpleNamespace(name=_name(hours_ago), result=outcome, is_decided=True)
    session.flow, session.role_set = SimpleNamespace(outcome=outcome), SimpleNamespace(source=role_set)
    return _dated(saving.save(cast(Session, session)), hours_ago)


def village(chance: Random, players: list[str], hours_ago: int) -> Path:
    role_set = decks.village(chance, len(players)) | {"players": players}
    *_, (_, state) = random_play(narrator.load_role_set(role_set).deck.start(players, chance), chance)
    return _saved(Record(cast(Any, state).village), role_set, hours_ago)


def one_night(chance: Random, players: list[str], hours_ago: int) -> Path:
    """Save a game as the referee does: with the deck, everyone's account and the cards that were turned up."""
    game = RandomGame(chance.getrandbits(32), seats=len(players))
    record = re.sub(r"\bP(\d+)\b", lambda seat: players[int(seat[1])], json.dumps(game.backwards("deck")))
    try:
        outcome = records.judge(yaml_tree.from_data(json.loads(record), "record")).outcome
    except narrator.InputError:  # the referee would have asked for more
        return one_night(chance, players, hours_ago)
    return _saved(outcome, {"players": players, "roles": game.deck[: len(players) + 3], "rules": game.rules}, hours_ago)


def unfinished(role_set: Data, hours_ago: int) -> Path:
    """Save a game of Village that was left at its first question."""
    session = Session.begin(narrator.load_role_set(role_set), Arrangement())
    session.name = _name(hours_ago)
    while not session.next_question():
        session.advance(role_set["players"])
    return _dated(saving.save(session), hours_ago)


def _play(seed: int, folder: Path, number: int) -> None:
    chance, friends = Random(f"{seed} {number}"), decks.names(Random(seed), 30)
    game, players = (village, chance.randint(6, 12)) if number % 4 == 0 else (one_night, chance.randint(4, 9))
    path = game(chance, chance.sample(friends, players), number)
    path.rename(folder / path.name)


def history(trial: Trial, count: int) -> Path:
    """Return a folder of this many different games, a quarter of them Village, dated an hour apart."""
    if not (folder := trial.shared / f"games-{count}").exists():
        folder.mkdir()
        with ProcessPoolExecutor() as pool:
            list(pool.map(partial(_play, trial.seed, folder), range(count), chunksize=50))
    return folder


def bare_records(trial: Trial, count: int) -> Path:
    """Return the same games with no comments, in which the program may note what it need not work out again."""
    if not (folder := trial.shared / f"bare-{count}").exists():
        folder.mkdir()
        for path in history(trial, count).iterdir():
            (folder / path.name).write_bytes(re.sub(rb"(?m)^#.*\n", b"", path.read_bytes()))
    return folder


def install(folder: Path) -> None:
    """Make these the saved games of the program's present home."""
    saved_games.folder().parent.mkdir(parents=True, exist_ok=True)
    saved_games.folder().symlink_to(folder)
