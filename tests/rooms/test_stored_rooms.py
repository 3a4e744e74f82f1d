"""Rooms that were stored in each released format still open, whole."""

import json
import re
from contextlib import closing

import pytest

from narrator.wording import built_in
from tests.rooms.stores import opened
from tests.support.stored_files import FORMAT_1, FORMAT_2, rows


def test_rooms(home):
    house = opened(home, (FORMAT_1 / "rooms.sql").read_text("utf-8"), 1)
    with closing(house.store):
        views = {house.peek("Ben", room)["game"]: house.peek("Ben", room) for room in house.hub.rooms.values()}
    assert (views["village"]["phase"], views["village"]["me"]["pick"]) == ("night", "Ada")
    assert [player["won"] for player in views["one-night"]["end"]["cast"]] == [True, False, False]
    assert "robs Ben" in views["one-night"]["end"]["story"][-1]


def holds(now, then):
    """Whether everything in a view as it was then is still in it."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return now == then


def in_todays_words(view):
    text = json.dumps(view)
    for old, new in (
        ("Choose any player. It does nothing.", "Choose any player. It is only for show."),
        ("Choose a player to divine.", "Choose a player, and learn whether they are a Werewolf."),
        ("Ada chose Cleo.", "Ada has tapped Cleo, but has not confirmed."),
        ('["Choose a player to guard."], "confirmed": true', '["You chose to guard Ada."], "confirmed": true'),
        ("reads as village", "is not a Werewolf"),
    ):
        text = text.replace(old, new)
    return json.loads(text)


@pytest.mark.parametrize(
    ("version", "row"),
    [
        (version, row)
        for version, folder in ((1, FORMAT_1), (2, FORMAT_2))
        for row in rows(folder / "room-scenes.jsonl")
    ],
    ids=lambda value: value["name"] if isinstance(value, dict) else value,
)
def test_a_room_in_any_scene_shows_each_phone_all_that_it_did(home, version, row):
    house = opened(home, row["state"], version)
    for _ in range(2):  # as it was stored, and as it is stored again
        room = house.hub.rooms["1000"]
        for player, then in in_todays_words(row["views"]).items():
            now = json.loads(json.dumps(house.peek(player, room)))
            lines = [re.sub(r" \(\d\)", "", line) for _, line in now["narration"]["lines"]]  # less seat numbers
            now["narration"] = [line for line in lines if not line.startswith("Too few of you")][:3]
            if row["name"] == "narration":  # the lesson has grown, so it goes on from earlier, and misses no call
                assert then["narration"][-1] in lines
                then["narration"] = now["narration"]
            if reasons := then.get("end", {}).get("reasons"):  # there may be a note after them
                now["end"]["reasons"] = now["end"]["reasons"][: len(reasons)]
            if "end" in then:  # a finished game is no longer paused
                then["paused"] = False
            now["log"] = [
                line for line in now.get("log", ()) if not re.search("It takes more than half|tied again", line)
            ]
            assert [key for key in then if not holds(now[key], then[key])] == []
        house.store.save("1000", room.as_data(house.now))
        house.restart()
    house.store.close()


def test_a_room_with_visitors_and_players_who_went_home(home):
    stored = json.loads((FORMAT_2 / "room-with-visitors.json").read_bytes())
    house = opened(home, stored["state"], 2)
    with closing(house.store):
        room = house.hub.rooms["1000"]
        assert holds(json.loads(json.dumps(house.peek("Ada", room))), stored["view"])
        assert (len(room.match.session.flow.village.leaving), room.settings.times["discussion"]) == (1, "2m")


def test_a_classic_game_in_a_room_between_two_rounds(home):
    stored = json.loads((FORMAT_2 / "room-classic.json").read_bytes())
    house = opened(home, stored["state"], 2)
    with closing(house.store):
        for player, then in stored["me"].items():
            assert holds(json.loads(json.dumps(house.peek(player, house.hub.rooms["1000"])["me"])), then)


def test_a_rooms_notice_that_names_cards(home):
    house = opened(home, json.loads((FORMAT_2 / "room-with-a-notice.json").read_bytes())["state"], 2)
    with closing(house.store):
        [notice] = house.hub.rooms["1000"].seating.notices
        assert built_in.english().words(notice.message).endswith("Cleo. It was: Villager, None.")
        assert "Aldeano" in built_in.language("es").words(notice.message)
