"""Drawn instructions, and the answers that the Oracle and Nostradamus give in the night."""

import json
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import narrator
from narrator.engine.cues import Cover, Wait, says
from narrator.engine.scenes import Arrangement
from narrator.engine.state import NARRATOR
from narrator.session.session import Session
from tests.support.random_decks import role_sets

ASKING = "werewolf, nostradamus, tanner, seer, 2 villagers"
UNASKED = ("look", "swap", "neighbor", "two-center")  # the Oracle's instructions that are no questions


def drawn(setup, seed):
    return narrator.get_script(narrator.load_role_set(setup), seed=seed)["drawn"]


def test_every_instruction_comes_up_and_a_ripple_in_one_game_of_four():
    role_set = narrator.load_role_set("alien-10")
    nights = [role_set.drawn(seed).deck.draws() for seed in range(800)]
    seen = {key: {str(night.get(key)) for night in nights} for key in nights[0] if key != "ripple"}
    assert {key: len(values) for key, values in seen.items()} == {
        "oracle": 7, "alien": 10, "psychic": 8, "rascal": 9, "exposer": 5, "blob": 5, "mortician": 5,
    }  # fmt: skip
    assert seen["oracle"] == {"look", "swap", "parity", "join-aliens", "neighbor", "two-center", "report"}
    assert 160 < sum("ripple" in night for night in nights) < 240
    assert not any("ripple" in drawn("alien-4", seed) for seed in range(30))


def test_without_a_seed_the_draws_differ():
    assert len({str(drawn("alien-10", None)) for _ in range(5)}) > 1


@pytest.mark.wordings
@given(role_sets(), st.integers(0, 2**32))
def test_script_play_and_a_file_draw_alike_but_a_file_asks_nothing(role_set, seed):
    script = narrator.get_script(role_set, seed=seed)
    scene = Session.begin(role_set, Arrangement(refereed=False), seed).scene
    assert [role_set.language.line(say).text for say in says(scene.whole)] == script["lines"]
    on_file = role_set.drawn(seed, for_a_file=True)
    if script["drawn"].get("oracle", "look") not in UNASKED:
        script["drawn"]["oracle"] = on_file.deck.draws()["oracle"]
        assert script["drawn"]["oracle"] in UNASKED
    assert on_file.deck.draws() == script["drawn"]
    cues = [cue for section in on_file.scripts()[""] for cue in section.cues]
    assert not any(isinstance(cue, Wait) and cue.cover is Cover.CLICKS for cue in cues)


def test_neither_names_nor_style_nor_the_order_of_the_cards_changes_a_draw():
    source = dict(narrator.load_role_set("alien-7").source)
    cards = list(narrator.load_role_set("alien-7").deck.cards)
    other = source | {
        "players": "Ada, Ben, Cleo, Dev, Eli, Fay, Gus",
        "style": "quick",
        "language": "es",
        "roles": cards[::-1],
    }
    assert all(drawn(source, seed) == drawn(other, seed) for seed in range(20))


def test_render_says_that_a_file_holds_one_draw(run):
    quick = ("--style", "quick", "--discussion", "0", "-o", "night.wav")
    assert "one draw" in run("render", "alien-4", *quick).err
    assert "draw" not in run("render", "starter-3", *quick).err


def test_render_names_the_team_that_a_file_announces_in_the_words_of_the_language_file(run, write):
    options = ("--roles", ASKING, "--style", "quick", "--discussion", "0", "--seed", "1", "-o", "night.wav")
    team = narrator.load_role_set({"roles": ASKING}).drawn(1, for_a_file=True).deck.data.told["nostradamus"]
    assert f"{{nostradamus's team: {team}}}" in run("render", *options).err
    own = write("name: Own\ncode: en\ntexts:\n  render.told-team: side of {call}\n", "own.yaml")
    assert f"{{side of nostradamus: {team}}}" in run("render", *options, "--language", own).err


def asking(seed=1):
    return Session.begin(narrator.load_role_set({"roles": ASKING}), Arrangement(), seed)


def test_a_missing_answer_owes_nothing_to_the_seed_and_is_as_likely_as_a_true_one():
    def unanswered():
        random.seed(0)
        (session := asking()).go_on()
        return session.flow.said["nostradamus"]

    counts = Counter(unanswered() for _ in range(200))
    assert set(counts) == {"village", "werewolves", "tanner"} and counts["village"] > counts["tanner"]


def test_the_narration_is_the_same_whether_or_not_the_answer_was_given():
    answered, silent = asking(), asking()
    answered.revise([NARRATOR], "village")
    answered.revise([NARRATOR], "tanner")
    assert (answered.scene, answered.step) == (silent.scene, silent.step)
    answered.go_on()
    while silent.flow.said != {"nostradamus": "tanner"}:
        (silent := asking()).go_on()
    assert (answered.scene, answered.flow.kept()) == (silent.scene, silent.flow.kept())
    assert "sided with the Tanner" in answered.role_set.language.line(answered.script()[0].cues[0]).text


@pytest.mark.wordings
def test_play_makes_the_draws_of_script(run, simulate):
    options = ("--roles", "2 aliens, psychic, rascal, exposer, mortician", "--seed", "7", "--discussion", "0")
    lines = json.loads(run("script", "--json", *options).out)["lines"]
    game = simulate("play", "--silent", *options, terminal=False)
    assert (game.ends(), game.raw.splitlines()) == (0, lines)
