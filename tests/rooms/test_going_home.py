"""Someone leaves a room during a game."""

import yaml

from tests.rooms.local_server import NAMES


def cast(house):
    """The werewolf, and two others who are not the Game Master."""
    wolf = house.holder("werewolf")
    house.do("Ada", "hand-over", name=(master := next(name for name in NAMES[:5] if name != wolf)))
    return master, wolf, *[name for name in NAMES[:5] if name not in (wolf, master)]


def test_by_day_they_are_out_at_once_and_only_votes_for_them_are_cast_again(house):
    house.seat(NAMES[:5]).do("Ada", "start")
    house.to_the_vote()
    master, wolf, goes, stays, _ = cast(house)
    house.do(master, "vote", target=goes)
    house.do(stays, "vote", target=wolf)
    house.do(goes, "leave")
    view = house.view(stays)
    assert (view["gone"], view["fates"], view["me"]["pick"]) == ([goes], {goes: "gone home before day 1's vote"}, wolf)
    assert master in view["waiting"] and view["notices"][-1][1] == f"{goes} has gone home, and is out of the game."
    house.do(master, "remove", name=wolf)
    view = house.view(stays)
    assert (view["end"]["winner"], "sun is up" in str(view["narration"]["lines"])) == ("village", False)
    assert yaml.safe_load(next((house.home / "games").iterdir()).read_bytes())["days"] == [{"left": [goes, wolf]}]


def test_in_a_runoff_the_vote_is_held_again(house):
    house.seat(NAMES[:5]).do("Ada", "start")
    house.to_the_vote()
    master, wolf, goes, tied, last = cast(house)
    for voter, target in ((master, goes), (tied, goes), (wolf, tied), (goes, tied)):
        house.do(voter, "vote", target=target)
    house.do(master, "go-on")
    house.do(wolf, "vote", target=tied)
    house.do(goes, "leave")
    house.restart()
    view = house.view(last)
    assert (view["phase"], view["tied"], len(view["waiting"]), view["narration"]["countdown"]) == ("vote", [], 4, None)
    assert view["news"][-1].endswith("the vote is held again.") and len(view["log"]) == 1


def test_at_night_it_counts_from_the_next_dawn(house):
    house.seat(NAMES[:5]).do("Ada", "start")
    master, wolf, *_ = cast(house)
    house.everyone_ready()
    house.do(wolf, "leave")
    house.restart()
    house.do(master, "resume")
    assert (house.view(master)["phase"], house.view(master)["gone"]) == ("night", [wolf])
    house.wait(200)
    assert house.view(master)["end"]["winner"] == "village"


def test_in_one_night_their_card_stays_and_the_game_master_answers_for_it(house):
    house.seat(NAMES[:3], "starter-3").do("Ada", "start")
    house.do("Ben", "leave")
    house.wait(999)
    assert (house.view()["gone"], list(house.view()["questions"])) == (["Ben"], NAMES[:3])
