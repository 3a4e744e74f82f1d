"""`narrator history`, and the tables that it and the referee print."""

import json
import re
from datetime import datetime, timedelta

import pytest
import yaml

from narrator.terminal.prompts import reports

PLAYERS = ["Ada", "Ben", "Cleo"]


@pytest.fixture
def games(home):
    votes = {"Ada": "Ben", "Ben": "Ada", "Cleo": "Ben"}
    village = {"dealt": {"Ada": "werewolf", "Ben": "knight", "Cleo": "villager"}, "game": "village"}
    (home / "games").mkdir(parents=True)
    for number, (hours, record) in enumerate(
        [
            (30, {"revealed": {"Ada": "seer", "Ben": "werewolf", "Cleo": "tanner"}, "votes": votes}),
            (3, {"revealed": {"Ada": "werewolf", "Ben": "seer", "Cleo": "minion"}, "votes": votes}),
            (2, {"winners": ["Ben"]}),
            (1, {"players": 3, "winners": ["Player 1"]}),
            (1, {**village, "days": [{"votes": {"Ada": "Ben", "Ben": "Ada", "Cleo": "Ada"}}]}),
            (0, village),
        ]
    ):
        played = f"{datetime.now() - timedelta(hours=hours):%Y-%m-%d %H:%M}"
        (home / "games" / f"{number}.yaml").write_text(yaml.safe_dump({"players": PLAYERS, **record, "played": played}))


def scores(run, *flags):
    found = json.loads(run("history", "--json", *flags).out)
    return len(found["games"]), {
        (game, kind): [tuple(score.values()) for score in ranked]
        for game, kinds in found["scores"].items()
        for kind, ranked in kinds.items()
    }


def test_history_scores_each_game_apart(run, games):
    count, found = scores(run)
    assert count == 6
    assert found["one-night", "players"] == [("Ada", 2, 3), ("Ben", 1, 3), ("Cleo", 1, 3)]
    assert found["one-night", "teams"] == [("village", 1, 2), ("werewolves", 1, 2), ("tanner", 0, 1)]
    assert found["one-night", "roles"] == [("minion", 1, 1), ("seer", 1, 2), ("werewolf", 1, 2), ("tanner", 0, 1)]
    assert found["village", "players"] == [("Ben", 1, 1), ("Cleo", 1, 1), ("Ada", 0, 1)]
    assert found["village", "roles"] == [("knight", 1, 1), ("villager", 1, 1), ("werewolf", 0, 1)]  # not the unfinished
    count, found = scores(run, "--tonight", "--game", "One Night")
    assert (count, found["one-night", "players"]) == (3, [("Ada", 1, 2), ("Ben", 1, 2), ("Cleo", 1, 2)])
    said = run("history").out
    assert re.search(r"One Night: 4 games[\s\S]*Werewolves +1 +2[\s\S]*Village: 2 games[\s\S]*unfinished", said)
    assert said.count("Player 1") == 1
    assert run("history", "--game", "chess").status == 2


def test_history_tells_no_secret_of_an_unfinished_game(run, games):
    assert json.loads(run("history", "--json").out)["games"][-1]["roles"] == {}


@pytest.mark.parametrize("name", ["Bartholomew Featherstonehaugh", "W" * 40, "李" * 12])
def test_tables_fit_80_columns_and_break_no_word(monkeypatch, name):
    monkeypatch.setattr(reports, "_width", lambda *_: 79)
    role, votes = "Paranormal Investigator, on the Doppelganger's card", f"3 ({name}, Maximiliana, {name})"
    rows = [("Player", "Counts as", "Result", "Votes"), (f"10 {name}", role, "loses, dead", votes)]
    lines = reports.grid(rows).splitlines()
    assert max(map(reports.cell_len, lines)) <= 79
    assert sorted(" ".join(lines).split()) == sorted(" ".join(cell for row in rows for cell in row).split())
