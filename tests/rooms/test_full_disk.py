"""What cannot be saved is not done."""

import pytest

from tests.rooms.local_server import NAMES
from tests.rooms.stores import full_disk, refused_then_done

pytestmark = pytest.mark.filterwarnings("ignore:rooms cannot be saved")


def test_every_kind_of_change(house):
    def attempt(player, action, **details):
        refused_then_done(house, lambda: house.send(player, action, id=f"{player}{action}{details}", **details))

    refused_then_done(house, lambda: house.client.post("/api/create", json={"name": "Zed"}))
    house.seat(NAMES[:5])
    refused_then_done(house, lambda: house.join("Fay"))
    attempt("Ada", "remove", name="Fay")
    attempt("Ada", "move", name="Ben", to=3)
    attempt("Ada", "settings", changes={"discussion": "2m"})
    attempt("Ada", "start")
    attempt("Ben", "ready")
    attempt("Ada", "go-on")
    attempt("Ben", "lean", target="Ada")
    attempt("Ben", "pick", target="Cleo")
    attempt("Ada", "pause")
    attempt("Ada", "resume")
    house.lose("Eli")
    code = house.knock("Eli", "new")
    attempt("Ada", "agree", code=code)
    attempt("Ben", "agree", code=code)
    house.wait(200)
    attempt("Ada", "control", control="longer")
    for player in ("Ada", "Ben", "Cleo", "Dev", "new"):
        attempt(player, "leave")
    assert house.number not in house.hub.rooms


def test_a_half_told_account(house):
    house.seat(NAMES[:3], "starter-3").do("Ada", "start")
    house.wait(999)
    for answers in (("Ben", "Ada", "Ben"), ("werewolf", "robber", "seer")):
        for player, value in zip(NAMES, answers, strict=False):
            house.answer(player, player, value)
    refused_then_done(house, lambda: house.send("Ada", "answer", **{"for": "Ada", "value": "robber", "after": 0}))
    refused_then_done(house, lambda: house.send("Ada", "undo", **{"for": "Ada"}))


def test_a_timed_night_in_which_no_choice_could_be_saved_waits_and_starts_again(house):
    house.seat(NAMES[:5]).do("Ada", "start")
    house.everyone_ready()
    with full_disk(house):
        before = house.view("Ben")
        assert (house.send("Ben", "pick", target="Ada").status_code, house.view("Ben")) == (507, before)
        house.wait(200)
        house.wait(1)
        assert (house.view()["phase"], house.view()["unsaved"]) == ("night", True)
    house.wait(1)
    view = house.view()
    assert (view["phase"], view["unsaved"], view["paused"], view["narration"]["position"]) == ("night", False, True, 0)


def test_no_execution_is_announced_that_a_crash_would_take_back(house):
    house.seat(NAMES[:5]).do("Ada", "start")
    house.everyone_ready()
    house.wait(200)
    house.do("Ada", "control", control="vote")
    while house.view()["phase"] != "vote":
        house.wait(0.5)
    for player in NAMES[:5]:
        house.do(player, "vote", skip=True)
    with full_disk(house):
        house.wait(200)
        assert (house.view()["phase"], house.view()["unsaved"]) == ("vote", True)
    house.wait(1)
    assert (house.view()["phase"], house.view()["unsaved"]) == ("dusk", False)
