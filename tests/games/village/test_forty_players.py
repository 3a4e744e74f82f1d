"""Village's commands and speech for forty players."""

import json

import pytest
import yaml

import narrator
from narrator.engine.cues import every_name
from narrator.speech.clips import newer_lines
from narrator.wording import built_in
from tests.support.repertoire import english_phrases

CARDS = [*["werewolf"] * 6, "fortune-teller", *["villager"] * 33]


def test_forty_are_the_most(run):
    assert json.loads(run("check", "--roles", ",".join(CARDS), "--json").out)["players"] == 40
    assert "3 to 40" in run("check", "--game", "village", "--roles", ",".join([*CARDS, "villager"])).err


def test_one_night_takes_no_more_players_than_thirty(run, write):
    path = write("roles: 4 werewolves, 30 villagers\nrules: {any_deck: true}")
    assert "more than 30 players" in run("check", path).err


def test_a_record_with_totals_above_twenty():
    dealt = {f"P{seat}": card for seat, card in enumerate(CARDS, 1)}
    days = [{"totals": {"P40": 25, "P1": 14}}]
    assert narrator.judge({"game": "village", "players": list(dealt), "dealt": dealt, "days": days})["dead"] == ["P40"]


@pytest.mark.slow
def test_new_offers_a_deck_for_forty(simulate, tmp_path):
    game = simulate("new", "--game", "village", tmp_path / "big.yaml", terminal=False)
    game.send("40\r" + "\r" * 30)
    assert game.ends() == 0
    assert sum(yaml.safe_load((tmp_path / "big.yaml").read_bytes())["roles"].values()) == 40


def test_every_seat_is_recorded_alone_and_at_the_end_of_a_list():
    english = built_in.english()
    needed = {phrase.text for say in every_name(40) for phrase in english.line(say).phrases}
    assert {"Player 40.", "and Player 40."} <= needed <= english_phrases()


def test_a_folder_of_recordings_need_have_no_seat_above_twenty():
    english = built_in.english()
    seats = [phrase for say in every_name(40) for phrase in english.line(say).phrases if phrase.name.startswith("seat")]
    assert {phrase.name for phrase in newer_lines.newer(seats, english)} == {f"seat-{n}" for n in range(21, 41)}
