"""Games that were saved, or written by hand, under the first edition of the rulings keep their results."""

import json
import random

import pytest
import yaml

import narrator
from narrator.formats import records
from narrator.parsing import yaml_tree
from narrator.session import saving
from tests.games.village.tables import restored, session_with, to_scene
from tests.support.environment import ROOT
from tests.support.village_bots import Bots

FOLDER = ROOT / "tests" / "data" / "earlier-rulings" / "village"  # random games that release 814f70c played and saved
SEEN = json.loads((FOLDER / "as-the-tables-saw-them.json").read_text("utf-8"))
DEALT = {"Ada": "werewolf", "Ben": "cupid", "Cleo": "wild-child"} | dict.fromkeys(("Dev", "Eli", "Fay"), "villager")


def result(record):
    village = records.judge(yaml_tree.from_data(record, "record")).outcome.village
    verdict, roles = narrator.judge(record), {player: village.role(player).id for player in village.players}
    return {key: verdict[key] for key in ("dead", "winner", "winners")} | {"roles": roles}


@pytest.mark.parametrize("name", SEEN)
def test_a_released_game_opens_as_its_table_saw_it(name):
    record = yaml.safe_load((FOLDER / name).read_bytes())
    assert result(record) == SEEN[name] != result(record | {"rulings": 2})


def test_a_released_room_plays_on_and_is_saved_with_the_rulings_that_it_began_with():
    session = saving.restored("game", json.loads((FOLDER / "unfinished-room.json").read_bytes()))
    assert result(saving.as_data(session)) == SEEN["unfinished-room.json"]
    bots = Bots(session, random.Random(0))
    while not session.is_decided:
        bots.step()
    assert narrator.judge(saving.save(session)) == session.flow.outcome.as_json()


@pytest.mark.parametrize(
    ("key", "dead", "role"), [({}, ["Dev", "Eli"], "werewolf"), ({"rulings": 2}, ["Dev"], "wild-child")]
)
def test_in_a_hand_written_record_the_key_decides_whether_the_night_kills_one_who_left(key, dead, role):
    record = {"game": "village", "players": list(DEALT), "dealt": DEALT, **key}
    record["first_night"] = {"Ben": ["Dev", "Eli"], "Cleo": "Dev"}
    found = result(record | {"days": [{"night": {"Ada": "Dev"}}, {"left": ["Dev"]}]})
    assert (found["dead"], found["roles"]["Cleo"]) == (dead, role)


def test_a_game_that_the_rulings_have_not_touched_has_no_key_and_goes_on_by_the_latest():
    session = session_with("phones", DEALT)
    to_scene(session, "dusk")
    assert "rulings" not in saving.as_data(session)
    session = restored(session)
    to_scene(session, "night")
    session.answer("Ada", "Dev")
    session.leave("Dev")
    to_scene(session, "day")
    assert restored(session).flow.settled.fates["Dev"].cause == "left"


def test_an_edition_that_this_program_does_not_know_is_refused():
    with pytest.raises(narrator.InputError, match=r"rulings is .3.: give a number from 1 to 2"):
        narrator.judge({"game": "village", "players": list(DEALT), "dealt": DEALT, "rulings": 3})
