"""`narrator new` asks questions and writes a role set."""

import re
from pathlib import Path

import pytest

import narrator


@pytest.mark.platform
def test_new_offers_a_set_explains_it_and_writes_a_commented_file(run):
    result = run("new", typed="\nNo, 007, Zoë #1, Dev\n\n5\n4m\nn\n\n")
    assert "May swap two other players' cards" in result.err and "write 5m for minutes" in result.err
    role_set = narrator.load_role_set("my-set.yaml")
    assert (role_set.players, role_set.pacing.discussion, role_set.pacing.full) == (
        ("No", "007", "Zoë #1", "Dev"),
        240,
        False,
    )
    assert "seer: 1  # May look" in Path("my-set.yaml").read_text("utf-8")


@pytest.mark.platform
def test_new_checks_the_cards_and_never_overwrites_unasked(run):
    Path("mine.yaml").write_text("precious")
    result = run("new", "mine.yaml", typed="village\n4\n?\nsear\nwolf, knight, 2 villagers\n\n\n\nother\n")
    assert (result.status, "Medium: Each night" in result.err) == (0, True)
    assert Path("mine.yaml").read_text() == "precious"
    assert narrator.load_role_set("other.yaml").game.id == "village"
    assert run("new", "mine.yaml", typed="1\n3\n\n\n\n").status == 2
    assert Path("mine.yaml").read_text() == "precious"


@pytest.mark.parametrize(
    ("more", "rules"),
    [
        ("", (False, "survives")),
        ("y\n", (False, "survives")),
        ("2\n", (True, "survives")),
        ("\n2\n", (False, "another_dies")),
    ],
)
def test_new_asks_a_pipe_about_the_rules_last_and_needs_no_answer(run, more, rules):
    assert run("new", typed=f"1\n3\nwolf, minion, seer, 3 villagers\n\n\nmine\n{more}").status == 0
    written = narrator.load_role_set("mine.yaml").deck.rules
    assert (written["lone_wolf"], written["lone_minion"]) == rules


@pytest.mark.parametrize(
    ("cards", "asked"),
    [("wolf, tanner", ["lone wolf"]), ("dream wolf, squire", ["the Squire win"]), ("dream wolf, tanner", [])],
)
def test_new_asks_only_about_rules_that_the_cards_bring_into_play(run, cards, asked):
    said = run("new", typed=f"1\n3\n{cards}, seer, 3 villagers\n\n\n\n\n\n").err.partition("Save it as")[2]
    assert re.findall(r"lone wolf|the \w+ win", said) == asked
