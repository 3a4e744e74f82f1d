"""Someone goes home from a game of Village: in a record, in the engine, and in a room."""

import json
import random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import narrator
from narrator.engine.scenes import Arrangement, Mode
from narrator.session import saving
from narrator.session.session import Session
from tests.support.house import NAMES
from tests.support.random_decks import village_set

DEALT = {"Ada": "werewolf", "Ben": "medium", "Cleo": "knight", "Dev": "villager", "Eli": "villager", "Fay": "villager"}
OUT = dict.fromkeys(("Ada", "Ben", "Cleo"), "Dev")


def record(*days):
    return {"game": "village", "players": list(DEALT), "dealt": DEALT, "days": list(days)}


@pytest.mark.parametrize(
    ("days", "dead", "winner"),
    [
        ([{"left": ["Eli"]}], ["Eli"], None),
        ([{"left": "ada"}], ["Ada"], "village"),
        ([{"left": ["Ada"], "votes": {}}], ["Ada"], "village"),
        ([{"votes": OUT}], [], None),  # three of six are too few,
        ([{"left": ["Eli"], "votes": OUT}], ["Eli", "Dev"], None),  # and three of five are not
        (
            [{"left": ["Eli"], "votes": OUT, "night": {"Ada": "Ben"}}, {"left": ["Fay"]}],
            ["Eli", "Dev", "Ben", "Fay"],
            "werewolves",
        ),
        ([{"night": {"Ada": "Ben"}}, {"left": ["Ben", "Eli"]}], ["Ben", "Eli"], None),
        ([{"left": ["Ben", "Cleo", "Dev", "Eli", "Ada"]}], ["Ben", "Cleo", "Dev", "Eli", "Ada"], "village"),
    ],
)
def test_a_record(days, dead, winner):
    verdict = narrator.judge(record(*days))
    assert (verdict["dead"], verdict["winner"]) == (dead, winner)


def test_at_dawn_they_are_counted_out_before_anyone_can_win():
    two_wolves = {"dealt": DEALT | {"Ben": "werewolf"}}
    first = {"left": ["Fay"], "night": {"Ada": "Dev"}}
    assert narrator.judge(record(first) | two_wolves)["winner"] == "werewolves"
    assert narrator.judge(record(first, {"left": ["Ben"]}) | two_wolves)["winner"] is None


def test_the_medium_learns_nothing_of_them_and_is_in_the_story(run, write):
    assert narrator.judge(record({"left": ["Eli"], "night": {}}))["learned"] == {}
    told = run(
        "judge",
        write(yaml.safe_dump(record({"left": ["Eli"], "votes": OUT, "night": {"Ada": "Cleo"}}, {"left": "Ada"}))),
    ).out
    told = " ".join(told.split())
    assert (
        "gone home before day 1's vote" in told and "Ben, the Medium, learns about Dev and finds no Werewolf." in told
    )


@pytest.mark.parametrize(
    ("days", "why"),
    [
        ([{"left": ["Zed"]}], "no player called"),
        ([{"left": ["Eli"], "votes": {"Eli": "Ada"}}], "Eli has gone home, and cannot vote"),
        ([{"left": ["Eli"], "votes": {"Ada": "Eli"}}], "cannot vote for Eli"),
        ([{"left": ["Eli"]}, {"left": ["Eli"]}], "Eli was already out"),
        ([{"left": ["Ada"], "votes": {"Ben": "Cleo"}}], "already won"),
        ([{"left": ["Ada"]}, {"left": ["Ben"]}], "already won"),
    ],
)
def test_a_record_that_cannot_be_true(days, why):
    with pytest.raises(narrator.InputError, match=why):
        narrator.judge(record(*days))


@given(st.integers(0, 10**9))
def test_whoever_goes_whenever_the_game_ends_and_each_step_can_be_restored(seed):
    def standing(session):
        views = [session.flow.own_view(player, session.leanings()) for player in role_set.players]
        return role_set.words.throughout([session.scene.name, session.flow.phone_view(), views])

    chance = random.Random(seed)
    role_set = village_set(chance)
    session, here = Session.begin(role_set, Arrangement(Mode.PHONES)), list(role_set.players)
    while not session.is_decided:
        if here and chance.random() < 0.06:
            waits, player = session.flow.settled.phase not in ("vote", "runoff"), here.pop(chance.randrange(len(here)))
            was_alive = player in session.flow.settled.living
            session.leave(player)
            assert session.is_decided or (player in session.flow.settled.living) == (was_alive and waits)
            assert standing(saving.restored("", json.loads(json.dumps(saving.as_data(session))))) == standing(session)
        elif question := session.next_question():
            assert question.player in here or session.scene.name in ("shot", "heir")
            session.answer(question.player, chance.choice(question.choices).value)
        else:
            session.advance(here)
            assert session.scene.name != "day" or set(session.flow.settled.living) <= set(here)
    assert narrator.judge(saving.as_data(session, with_pending=False))["dead"] == session.flow.settled.dead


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
