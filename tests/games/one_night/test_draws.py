"""Drawn instructions, and the answers that the Oracle and Nostradamus give in the night."""

import json
import random
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import narrator
from narrator.engine.cues import Cover, Wait, says
from narrator.engine.scenes import Arrangement
from narrator.engine.state import NARRATOR
from narrator.session.session import Session
from tests.support.house import NAMES
from tests.support.programs import hurried
from tests.support.random_decks import role_sets

ASKING = "werewolf, nostradamus, tanner, seer, 2 villagers"


def drawn(setup, seed):
    return narrator.get_script(narrator.load_role_set(setup), seed=seed)["drawn"]


def test_every_instruction_comes_up_and_a_ripple_in_one_game_of_four():
    role_set = narrator.load_role_set("alien-10")
    nights = [role_set.drawn(seed).deck.draws() for seed in range(800)]
    seen = {key: {str(night.get(key)) for night in nights} for key in nights[0] if key != "ripple"}
    assert {key: len(values) for key, values in seen.items()} == {
        "oracle": 4, "alien": 6, "psychic": 5, "rascal": 4, "exposer": 3, "blob": 5, "mortician": 3,
    }  # fmt: skip
    assert seen["oracle"] == {"look", "swap", "parity", "join-aliens"}
    assert 160 < sum("ripple" in night for night in nights) < 240
    assert not any("ripple" in drawn("alien-4", seed) for seed in range(30))


def test_without_a_seed_the_draws_differ():
    assert len({str(drawn("alien-10", None)) for _ in range(5)}) > 1


@given(role_sets(), st.integers(0, 2**32))
def test_script_play_and_a_file_draw_alike_but_a_file_asks_nothing(role_set, seed):
    script = narrator.get_script(role_set, seed=seed)
    flow = Session.begin(role_set, Arrangement(refereed=False), seed).flow
    assert [role_set.language.line(say).text for say in says(flow.scene.whole)] == script["lines"]
    on_file = role_set.drawn(seed, for_a_file=True)
    if script["drawn"].get("oracle", "look") not in ("look", "swap"):
        script["drawn"]["oracle"] = on_file.deck.draws()["oracle"]
        assert script["drawn"]["oracle"] in ("look", "swap")
    assert on_file.deck.draws() == script["drawn"]
    cues = [cue for section in on_file.scripts()[""] for cue in section.cues]
    assert not any(isinstance(cue, Wait) and cue.cover is Cover.CLICKS for cue in cues)


def test_neither_names_nor_style_nor_the_order_of_the_cards_changes_a_draw():
    source = dict(narrator.load_role_set("alien-7").source)
    cards = list(narrator.load_role_set("alien-7").deck.cards)
    other = source | {"players": NAMES[:7], "style": "quick", "language": "es", "roles": cards[::-1]}
    assert all(drawn(source, seed) == drawn(other, seed) for seed in range(20))


def test_render_says_that_a_file_holds_one_draw(run):
    quick = ("--style", "quick", "--discussion", "0", "-o", "night.wav")
    assert "one draw" in run("render", "alien-4", *quick).err
    assert "draw" not in run("render", "starter-3", *quick).err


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


def test_at_the_terminal_a_key_answers_and_the_verdict_goes_by_it(terminal, write, home):
    name = write(f"players: [Ada, Ben, Cleo]\nroles: {ASKING}\npauses: {{nostradamus: 40s}}\nstyle: quick")
    game = terminal(*hurried(12), "play", name, "--silent", "--discussion", "1s", "--track")
    game.sees("Press Enter")
    game.press("\r")
    game.sees(r"On which team is the last card[\s\S]*3  Tanner")
    game.press("92")
    game.sees("> 2  Werewolves")
    game.press("3")
    game.sees("> 3  Tanner")
    game.sees("Whom did Ada point at")
    for prompt, key in zip(("Ada point", "Ben point", "Cleo point"), "212", strict=True):
        game.sees(prompt)
        game.press(key)
    for player, card in (("Ada", "Nostradamus"), ("Ben", "Tanner"), ("Cleo", "Werewolf")):
        game.press(game.sees(rf"card did {player} turn up[\s\S]*?(\d)\W+{card}")[1])
    game.sees("Winners: Ada and Ben")
    game.sees("Saved")
    (record,) = (home / "games").glob("*.yaml")
    assert re.search(r"answers:\s+\{?nostradamus: tanner", record.read_text("utf-8"))


def test_play_makes_the_draws_of_script(run, monkeypatch):
    from narrator.sound.speakers import Silence

    monkeypatch.setattr(Silence, "pace", 400)
    options = ("--roles", "2 aliens, psychic, rascal, exposer, mortician", "--seed", "7", "--discussion", "0")
    lines = json.loads(run("script", "--json", *options).out)["lines"]
    assert run("play", "--silent", *options).out.splitlines() == lines


# In a room


@pytest.fixture
def asked(house):
    """Nostradamus's pause has just begun."""
    house.seat(NAMES[:3], "starter-3")
    for role, change in (("nostradamus", 1), ("tanner", 1), ("robber", -1), ("troublemaker", -1)):
        house.do("Ada", "count", role=role, change=change)
    house.do("Ada", "start")
    assert house.send("Ada", "reply", value="tanner").json()["code"] == "not-now"
    house.wait(house.view()["narration"]["asks"]["pause"][0] + 0.1)
    return house


def lines(house):
    return " ".join(line for _, line in house.view("Ben")["narration"]["lines"])


def test_only_the_narrating_device_is_asked_and_no_view_shows_its_answer(asked):
    for name in NAMES[:3]:
        asked.get(name)  # so that nobody is away
    before = {name: asked.view(name) for name in NAMES[:3]}
    assert [name for name, view in before.items() if "asks" in view["narration"]] == ["Ada"]
    assert asked.send("Ben", "reply", value="tanner").json()["code"] == "not-the-narrator"
    assert asked.send("Ada", "reply", value="aliens").json()["code"] == "no-such-choice"
    for value in ("village", "tanner"):
        asked.do("Ada", "reply", value=value)
    assert {name: asked.view(name) for name in NAMES[:3]} == before
    asked.wait(7)
    assert asked.view()["step"] == before["Ada"]["step"], "the pause runs out, even after an answer"
    asked.wait(30)
    assert lines(asked).startswith("Listen, everyone. Nostradamus has sided with the Tanner.")


def test_a_device_with_no_seat_can_answer(asked):
    asked.tokens["laptop"] = asked.join(None, speaker=True).json()["token"]
    asked.do("Ada", "sound", name=asked.view("laptop")["you"])
    assert "asks" in asked.view("laptop")["narration"] and "asks" not in asked.view()["narration"]
    asked.do("laptop", "reply", value="werewolves")
    asked.wait(30)
    assert "sided with the werewolves" in lines(asked)


def test_an_answer_outlasts_a_restart_whether_given_or_drawn(asked):
    asked.do("Ada", "reply", value="tanner")
    asked.restart()
    asked.do("Ada", "resume")
    asked.wait(60)
    for _ in range(2):
        assert "sided with the Tanner" in lines(asked)
        asked.restart()


def test_a_repeated_call_and_a_restored_room_keep_the_draws(house):
    house.seat(NAMES, "alien-10").do("Ada", "start")
    draws, calls = house.room.match.session.flow.deck.draws(), house.view()["calls"]
    house.wait(house.view()["narration"]["calls"][0][1] + 1)
    told = re.search(r"Now the Oracle.*?Close your eyes", lines(house))[0]
    house.do("Ada", "control", control="repeat")
    assert told in lines(house)
    house.restart()
    assert (house.room.match.session.flow.deck.draws(), house.view()["calls"]) == (draws, calls)
    assert told in lines(house)
