"""The second reading of One Night's rules is checked by itself here, before the referee is compared with it."""

from collections import Counter
from pathlib import Path

import pytest

from tests.oracles.plain_night import IllegalNightError, RecordedNight
from tests.oracles.plain_roles import ARTIFACTS, BOXES, MARKS
from tests.oracles.plain_verdict import judge
from tests.oracles.random_basic_games import RandomBasicGame
from tests.oracles.random_games import RandomGame
from tests.support.examples import examples
from tests.support.yaml_files import data_in

CASES = [
    case
    for name in ("one-night", "one-night-boxes")
    for case in data_in(Path(__file__).parents[1] / "data" / "cases" / f"{name}.yaml")
]
ROLES = {role for box in BOXES.values() for role in box}


@pytest.fixture(scope="module")
def games():
    return [RandomGame(seed) for seed in range(examples(1500))]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_games(case):
    answer = judge(case["record"]).answer()
    assert {key: answer[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize(
    "night",
    [
        {"Ada": {"mark": "Cleo"}},
        {"Ada": {"bite": "Ada", "mark": "Cleo"}},
        {"Ada": {"bite": "Ben", "mark": "Ben"}},
        {"Ada": {"bite": "Ben", "mark": "Cleo"}, "Cleo": {"swap": "Ada"}},
    ],
    ids=["no bite", "a vampire is bitten", "Fear for the bitten", "the Robber acts in Fear"],
)
def test_an_illegal_night_is_refused(night):
    dealt = {"Ada": "count", "Ben": "seer", "Cleo": "robber"}
    with pytest.raises(IllegalNightError):
        RecordedNight({"players": list(dealt), "dealt": dealt, "center": ["villager"] * 3, "night": night})


def test_random_games_have_every_role_mark_and_artifact_and_every_size_of_table():
    unseen = {*ROLES, *range(3, 13), *(f"mark {mark}" for mark in MARKS), *(f"artifact {name}" for name in ARTIFACTS)}
    for game in map(RandomGame, range(1500)):
        unseen -= {*game.dealt.values(), len(game.players)}
        unseen -= {f"mark {mark}" for mark in game.night.marks.values()}
        unseen -= {f"artifact {name}" for name in game.night.artifacts.values()}
        if not unseen:
            break
    assert not unseen


@pytest.mark.sampled
def test_a_random_game_replays_from_its_record(games):
    for game in games:
        night = RecordedNight(game.full())
        assert (night.cards, night.marks) == (game.night.cards, game.night.marks)
        assert Counter(card.face for card in night.cards.values()) == Counter(night.deal.values())
        assert judge(game.full()).answer() == game.verdict.answer()


@pytest.mark.sampled
def test_what_is_turned_up_gives_the_same_verdict(games):
    for game in filter(RandomGame.cards_tell_all, games):
        assert judge(game.forwards()).answer() == game.verdict.answer()


def test_a_deck_keeps_to_its_boxes_and_holds_the_cards_asked_for():
    for seed in range(100):
        deck = RandomGame(seed, boxes=["vampire"], cards=["tanner", "count"]).deck
        assert {"tanner", "count"} <= set(deck) <= {*BOXES["vampire"], "tanner", "villager"}


@pytest.mark.sampled
def test_both_plain_nights_agree_on_the_basic_roles():
    for game in map(RandomBasicGame, range(examples(1000))):
        night = RecordedNight(game.record("dealt", "center", "night"))
        assert {p: night.cards[p].role for p in game.players} == {p: game.counts_as(p) for p in game.players}
