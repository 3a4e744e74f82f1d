"""The classic game in a room: sixteen phones, or a moderator's alone."""

import pytest

import narrator
from tests.rooms.local_server import NAMES, House


@pytest.fixture
def moderated(house):
    house.seat(["Mo", "Ada"], "classic-6").do("Mo", "moderate", on=True)
    house.do("Mo", "add", name="Ben")
    house.do("Mo", "start")
    return house


def key(house, *values):
    for value in values:
        question = house.view("Mo")["desk"]["question"]
        house.do("Mo", "key", **{"for": question["for"], "name": question["name"], "value": value})
        if value == "ready":
            house.wait(60)


def test_only_the_moderator_has_the_secrets_whoever_is_game_master(moderated):
    house = moderated
    assert [player["name"] for player in house.view("Ada")["players"]][:3] == ["Ada", "Ben", "Player 3"]
    key(house, "ready", "Ben")
    house.do("Mo", "hand-over", name="Ada")
    house.restart()
    house.do("Ada", "resume")
    assert house.view("Mo")["desk"]["seats"][1]["role"] == "Hunter"
    assert ("desk" in house.view("Ada"), house.view("Ada")["me"], house.view("Ada")["questions"]) == (False, None, {})
    for action in ("key", "undo", "send-home", "take-back", "go-on"):
        assert house.send("Ada", action, **{"for": "", "name": "ready", "value": "ready"}).status_code == 403


def test_a_second_tap_is_no_answer_to_the_next_question(moderated):
    key(moderated, "ready", "Ben", "ready", "Ada")
    again = moderated.send("Mo", "key", **{"for": "", "name": "holder-1", "value": "Ben"})
    assert (again.json()["code"], moderated.view("Mo")["desk"]["question"]["name"]) == ("already-answered", "attack")


def test_a_moderator_has_a_seat_beside_twenty_players(house):
    house.seat(["Mo"], "classic-20").do("Mo", "moderate", on=True)
    for number in range(20):
        house.do("Mo", "add", name=f"P{number}")
    assert (house.view("Mo")["faults"], house.send("Mo", "add", name="More").status_code) == ([], 409)


def test_the_game_waits_for_a_shot_which_the_game_master_may_give_or_take_back(home):
    house = House(home, narrator.load_role_set({"game": "village", "roles": "wolf, hunter, 3 villagers"}))
    house.seat(NAMES[:5]).do("Ada", "start")
    hunter = house.holder("hunter")
    master, other, *_ = [name for name in NAMES[:5] if name != hunter]
    house.do("Ada", "hand-over", name=master)
    house.to_the_vote()
    for _ in range(2):
        for name in NAMES[:5]:
            house.do(name, "vote", target=hunter, skip=name == hunter)
        house.wait(999)
        assert (house.view(other)["phase"], house.send(master, "go-on").status_code >= 400) == ("shot", True)
        assert house.send(other, "take-back").status_code == 403
        if len(house.view(other)["notices"]) < 2:
            house.do(master, "take-back")
            assert "took back the last result" in house.view(other)["notices"][-1][1]
    house.do(hunter, "leave")
    house.wait(999)
    shot = {"for": hunter, "name": "shot", "value": house.holder("werewolf")}
    assert house.send(other, "answer", **shot).status_code == 403
    house.do(master, "answer", **shot)
    assert house.view(other)["end"]["winner"] == "village"
    house.store.close()
