"""Someone goes home from a game of Village: in a record, in the engine, and in a room."""

import json
import random

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

import narrator
from narrator.engine.messages import RuleError
from narrator.engine.scenes import Arrangement, Mode
from narrator.session import saving
from narrator.session.session import Session
from tests.games.village.tables import answer, restored, said, session_with, to_scene
from tests.support.random_decks import village_set

DEALT = {"Ada": "werewolf", "Ben": "medium", "Cleo": "knight", "Dev": "villager", "Eli": "villager", "Fay": "villager"}
OUT = dict.fromkeys(("Ada", "Ben", "Cleo"), "Dev")


def record(*days):
    return {"game": "village", "players": list(DEALT), "dealt": DEALT, "rulings": 2, "days": list(days)}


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
        "gone home, and counted out on day 1" in told
        and "Ben, the Medium, learns about Dev and finds no Werewolf." in told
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
@example(688)  # a player leaves while a tie is being settled
def test_the_game_ends_and_can_be_restored_whoever_goes_home_and_whenever(seed):
    def shown(session):
        views = [session.flow.own_view(player, session.leanings()) for player in role_set.players]
        return role_set.words.throughout([session.scene.name, session.flow.phone_view(), views])

    chance = random.Random(seed)
    role_set = village_set(chance)
    session, here = Session.begin(role_set, Arrangement(Mode.PHONES)), list(role_set.players)
    while not session.is_decided:
        if here and chance.random() < 0.06:
            waits = session.flow.settled.phase not in ("vote", "runoff", "settle")
            player = here.pop(chance.randrange(len(here)))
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


CHAIN = {"Ada": "werewolf", "Ben": "hunter", "Cleo": "cupid", "Dev": "cursed", "Eli": "wild-child"}
CHAIN |= dict.fromkeys(("Fay", "Gus", "Hal"), "villager")


def executed(session, player):
    to_scene(session, "vote")
    for voter in set(session.flow.settled.living) - {player}:
        session.answer(voter, player)
    session.go_on()


def second_night(way="phones"):
    """Return a game at its second night. Ben loves Fay, and is the Sheriff and Eli's model."""
    session = session_with(way, CHAIN, rules={"reveal_roles": True, "sheriff": True})
    for player, target in (("Cleo", "Ben"), ("Cleo", "Fay"), ("Eli", "Ben")):
        session.answer(player, target)
    to_scene(session, "election")
    session.answer("Ada", "Ben")
    to_scene(session, "night")
    return session


@pytest.mark.parametrize(
    ("leaver", "attacked", "dead"), [("Ben", "Ben", []), ("Ben", "Fay", ["Fay"]), ("Dev", "Dev", [])]
)
def test_nothing_follows_from_the_night_for_one_who_went_home_in_it(leaver, attacked, dead):
    session = second_night()
    session.answer("Ada", attacked)
    session.leave(leaver)
    to_scene(session, "day")
    for each in (session, restored(session)):
        village, board = each.flow.settled, each.flow.board()
        assert (village.dead, village.shots, village.heirs) == ([*dead, leaver], {}, {})
        assert {player: village.role(player).id for player in CHAIN} == CHAIN
        assert [seat.name for seat in board.seats if seat.role] == dead
        assert f"has gone home, so the game goes on without {leaver}." in said(each)
        told = each.role_set.words(each.flow.outcome.report()[1].lines)
        assert "becomes a Werewolf" not in told and ("the night does nothing" in told) == (leaver == attacked)
        with pytest.raises(RuleError):
            each.bring_back(leaver)  # or going home would be a way to live through a night


def test_a_lover_who_goes_home_while_a_shot_is_owed_does_not_die_of_it():
    dealt = CHAIN | {"Eli": "villager"}
    session = session_with("phones", dealt)
    for lover in ("Fay", "Gus"):
        session.answer("Cleo", lover)
    executed(session, "Ben")
    session.leave("Gus")
    session.answer("Ben", "Fay")
    session.go_on()
    assert restored(session).flow.settled.dead == session.flow.settled.dead == ["Ben", "Fay"]


@pytest.mark.parametrize(("comes_back", "role"), [(False, "wild-child"), (True, "werewolf")])
def test_a_wild_child_who_is_away_for_the_evenings_shot_does_not_turn(comes_back, role):
    session = session_with("phones", CHAIN | {"Cleo": "villager"})
    session.answer("Eli", "Ben")
    executed(session, "Ben")
    session.leave("Eli")
    if comes_back:
        session.bring_back("Eli")
    session.answer("Ben", "Fay")
    for scene in ("dusk", "day"):
        to_scene(session, scene)
        for each in (session, restored(session)):
            assert each.flow.settled.role("Eli").id == role
            assert ("becomes" in each.role_set.words(each.flow.outcome.report()[1].lines)) == comes_back


@pytest.mark.parametrize(("leaver", "stays"), [("Ada", "Fay"), ("Fay", "Ada")])
def test_when_a_crossed_lover_goes_home_each_wins_with_their_own_team(leaver, stays):
    def card():
        hand = session.flow.hand(stays)
        return session.role_set.words([*hand.about, *hand.known])

    session = session_with("phones", DEALT | {"Ben": "werewolf", "Cleo": "cupid", "Gus": "villager"})
    for lover in (leaver, stays):
        session.answer("Cleo", lover)
    to_scene(session, "day")
    assert f"only if {leaver}" in card()
    session.leave(leaver)
    assert leaver not in card() and "lover" not in card()
    for wolf in {"Ada", "Ben"} - {leaver}:
        executed(session, wolf)
    for each in (session, restored(session)):
        assert each.flow.settled.winners == ["Cleo", "Dev", "Eli", "Fay", "Gus"]
        assert {part.team for part in each.flow.outcome.parts()} == {"village", "werewolves"}


def test_the_cursed_who_comes_back_on_the_morning_of_his_change_is_a_werewolf():
    session = second_night()
    session.answer("Ada", "Dev")
    to_scene(session, "day")
    session.leave("Dev")
    session = restored(session)
    assert session.flow.settled.role("Dev").id == "cursed"
    session.bring_back("Dev")
    assert session.flow.settled.table.creatures == ["Ada", "Dev"]


def test_going_home_by_day_is_shown_at_once_and_said_once_without_restarting_the_discussion():
    session = session_with("round", DEALT)
    step = session.step
    session.leave("Eli")
    assert session.step == step and "Eli went home" in session.role_set.words(session.flow.board().news)
    heard = []
    for _ in range(6):
        session.go_on()
        heard.append(said(session))
    assert " ".join(heard).count("has gone home, so the game goes on without Eli.") == 1


def test_a_shot_at_a_player_who_then_goes_home_is_chosen_again():
    session = session_with("round", DEALT | {"Ben": "hunter"})
    to_scene(session, "vote")
    session.switch("result")
    answer(session, "Ben")
    session.go_on()
    answer(session, "Eli")
    session.leave("Eli")
    assert session.next_question().kind == "shot"


def test_in_a_record_a_hunter_who_went_home_in_the_night_owes_no_shot():
    days = [{"night": {"Ada": "Ben"}}, {"left": ["Ben"], "executed": "Dev"}]
    hunter = record(*days) | {"dealt": DEALT | {"Ben": "hunter"}}
    assert narrator.judge(hunter)["dead"] == ["Ben", "Dev"]
    assert narrator.judge(hunter | {"shots": {"Ben": "Eli"}})["dead"] == ["Ben", "Eli", "Dev"]  # he left once dead
