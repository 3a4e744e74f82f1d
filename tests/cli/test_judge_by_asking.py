"""`narrator judge` with no record asks what happened, and `narrator history` counts the games that it saves."""

import json
import re

import pytest

import narrator

FIVE_PLAYERS = "Ada, Ben, Cleo, Dev, Eli\n\n"
# The five votes, then the five cards that are turned up. Each is typed as its first letters or its number.
TEN_ANSWERS = "b\na\n2\nb\na\nwe\nr\ns\nt\nv\n"


@pytest.mark.platform
def test_five_players_take_ten_answers_and_the_record_reads_back(run, home):
    result = run("judge", "--silent", "--json", typed=FIVE_PLAYERS + TEN_ANSWERS)
    verdict = json.loads(result.out)
    assert (verdict["dead"], verdict["winners"]) == (["Ben"], ["Ada"])
    assert re.search(r"Eli turn up\?\n +1 Werewolf +5 Villager\n", result.err)
    (saved,) = (home / "games").iterdir()
    assert narrator.judge(saved) == verdict == json.loads(run("judge", saved.stem, "--json").out)


def test_slips_can_be_undone_even_after_the_verdict(run, home):
    typed = FIVE_PLAYERS + "u\nada\nzz\nc\nu\n" + TEN_ANSWERS + "u\nw\nn\n"
    result = run("judge", "--silent", typed=typed)
    assert re.findall("Winners: (.*)", result.out) == ["Ada", "Ada and Eli"]
    assert len(list((home / "games").iterdir())) == 1


def test_a_contradiction_is_shown_can_be_corrected_and_never_costs_the_verdict(run, home):
    night = "y\n" + "r\ncleo\n" + "w\n" + "s\nc1\nc2\nwolf\nv\n" + "t\n0\n" + "v\n"
    given_up = run("judge", "--silent", typed=FIVE_PLAYERS + TEN_ANSWERS + night + "0\n")
    assert "Cleo would hold the Robber, and Cleo holds the Seer" in given_up.err
    assert (given_up.status, "Winners: Ada" in given_up.out) == (0, True)
    corrected = run("judge", "--silent", typed="\n" + TEN_ANSWERS + night + "ada\nr\nben\n")
    assert "sees the Werewolf and the Villager" in corrected.out
    assert "Ada, the Robber, robs Ben and now holds the Werewolf." in corrected.out
    assert [narrator.judge(path)["winners"] for path in (home / "games").iterdir()] == [["Ada"], ["Ada"]]


def test_changed_cards_and_artifacts_are_asked_for(run, write):
    name = write("players: [Ada, Ben, Cleo]\nroles: [doppelganger, werewolf, curator, pi, tanner, seer]")
    typed = "b\na\nb\n" + "d\nse\n" + "pi\nt\n" + "c\n" + "cleo\ncl\n0\n"
    verdict = json.loads(run("judge", "--set", name, "--silent", "--json", typed=typed).out)
    assert verdict["final"] == {"Ada": "seer", "Ben": "tanner", "Cleo": "werewolf"}


def test_an_account_cannot_turn_an_investigator_after_the_verdict(run, write, home):
    name = write("players: [Ada, Ben, Cleo]\nroles: [pi, 2 werewolves, 3 villagers]")
    typed = "b\na\nb\n" + "pi\npi\nw\nv\n" + "y\n" + "pi\nben\n0\n0\n" + "w\nv\n" + "0\n"
    assert "which makes it the Werewolf" in run("judge", "--set", name, "--silent", typed=typed).err
    assert narrator.judge(next((home / "games").iterdir()))["winners"] == ["Ada", "Cleo"]


def test_two_claims_to_one_card_are_named(run):
    night = "y\n" + "w\n" + "t\n0\n" + "s\n0\n" + "t\n0\n" + "v\n" + "0\n"
    said = run("judge", "--silent", typed=FIVE_PLAYERS + TEN_ANSWERS + night).err
    assert "the Troublemaker is claimed by Ben and Dev, but the deck has 1" in said


@pytest.mark.platform
def test_history_counts_wins_and_a_damaged_file_hides_nothing(run, home):
    assert "No games yet" in run("history").out
    run("judge", "--silent", typed=FIVE_PLAYERS + TEN_ANSWERS)
    run("judge", "--silent", typed="y\n" + TEN_ANSWERS.replace("we\nr", "r\nwe"))
    (home / "games" / "broken.yaml").write_bytes(b"players: [\x00")
    result = run("history")
    assert (result.status, "broken.yaml" in result.err) == (0, True)
    assert re.search(r"Ada +2 +2\n", result.out) and re.search(r"Ben +0 +2\n", result.out)


def test_undo_in_the_night_cannot_reach_the_verdict(run, write):
    name = write("players: [Ada, Ben, Cleo]\nroles: [curator, werewolf, seer, 3 villagers]")
    said = run("judge", "--set", name, "--silent", typed="b\na\nb\nc\nw\ns\n0\ny\nu\nu\n").err
    assert (said.count("Who has an artifact?"), said.count("Which card was Ada dealt?")) == (1, 3)
