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


def test_at_dawn_the_players_who_left_are_counted_out_before_anyone_can_win():
    two_wolves = {"dealt": DEALT | {"Ben": "werewolf"}}
    first = {"left": ["Fay"], "night": {"Ada": "Dev"}}
    assert narrator.judge(record(first) | two_wolves)["winner"] == "werewolves"
    assert narrator.judge(record(first, {"left": ["Ben"]}) | two_wolves)["winner"] is None


def test_the_medium_learns_nothing_of_a_player_who_left_but_the_story_mentions_them(run, write):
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
def test_the_game_ends_and_can_be_restored_whoever_goes_home_and_whenever(seed):
    def shown(session):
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
            assert shown(saving.restored("", json.loads(json.dumps(saving.as_data(session))))) == shown(session)
        elif question := session.next_question():
            assert question.player in here or session.scene.name in ("shot", "heir")
            session.answer(question.player, chance.choice(question.choices).value)
        else:
            session.advance(here)
            assert session.scene.name != "day" or set(session.flow.settled.living) <= set(here)
    assert narrator.judge(saving.as_data(session, with_pending=False))["dead"] == session.flow.settled.dead
