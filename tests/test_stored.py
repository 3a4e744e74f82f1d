"""What users stored in each released format still opens, whole. The files in `stored/` are never edited."""

import shutil
import sqlite3
import time
from contextlib import closing

import numpy as np
import soundfile
from support import ROOT
from test_rooms import House

import narrator
from narrator.files import saved_games
from narrator.games.village.game import Phase
from narrator.session import progress
from narrator.sound.samples import RATE

FORMAT_1 = ROOT / "tests" / "stored" / "format-1"


def test_a_refereed_game():
    verdict = saved_games.read(FORMAT_1 / "one-night.yaml").outcome
    assert (verdict.winners, verdict.story[-1]) == (("Ada",), "Ada, the Robber, robs Ben and now holds the Werewolf.")


def test_an_unfinished_village_game():
    role_set, saved = progress.resume(saved_games.read(FORMAT_1 / "village.yaml"), {})
    game = saved.game
    assert (game.phase, game.tied, game.picks) == (Phase.RUNOFF, ["Ada", "Ben"], {"Ada": "Ben", "Ben": None})
    assert (saved.night, saved.done, game.numbers, role_set.pacing.discussion) == (
        "calls",
        ["count"],
        {"Ben": 2, "Cleo": 1},
        120,
    )


def test_judging_a_saved_game_that_is_still_being_played_shows_no_secret(run):
    result = run("judge", FORMAT_1 / "village.yaml")
    assert (result.status, "--resume" in result.out, "Werewolf" in result.out) == (0, True, False)


def test_a_role_set():
    script = narrator.get_script(narrator.load_role_set(FORMAT_1 / "role-set.yaml"))
    assert [(call["name"], call["pause"]) for call in script["calls"]] == [
        ("werewolf", 8),
        ("seer", 12),
        ("gravedigger", 6),
    ]


def test_rooms(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "rooms.sqlite3")) as database:
        database.executescript((FORMAT_1 / "rooms.sql").read_text("utf-8"))
        database.execute("UPDATE rooms SET saved_at = ?1, alive_at = ?1", (time.time(),))
        database.commit()
    house = House(home)
    with closing(house.storage):
        views = {room.settings.game: room.view("Ben") for room in house.hub.rooms.values()}
    assert (views["village"]["phase"], views["village"]["me"]["pick"]) == ("night", "Ada")
    assert [player["won"] for player in views["one-night"]["end"]["cast"]] == [True, False, False]
    assert "robs Ben" in views["one-night"]["end"]["story"][-1]


def test_a_folder_of_recordings(run, tmp_path):
    (tmp_path / "me").mkdir()
    soundfile.write("take.wav", np.sin(np.arange(RATE // 4) / 10) * np.hanning(RATE // 4), RATE)
    for name in (FORMAT_1 / "recordings.txt").read_text().split():
        shutil.copy("take.wav", tmp_path / "me" / name)
    result = run("render", "double-trouble", "--voice", "me", "-o", "night.wav")
    assert (result.status, result.err) == (0, "")
