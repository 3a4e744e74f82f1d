"""What is said and laid out for the decks of Vampire, Alien and Super Villains, and which decks are allowed."""

import pytest

import narrator
from narrator.formats import presets
from narrator.games.one_night.boxes import BOXES, ROLES
from narrator.wording import built_in
from tests.support.one_night import calls, places, said


def layout(roles, **settings):
    role_set = narrator.load_role_set({"roles": roles, **settings})
    return {role_set.words(heading): role_set.words(text) for heading, text in role_set.deck.layout()[1:]}


def test_the_sentinel_waits_for_the_end_of_dusk():
    assert list(calls("sentinel, doppelganger, cupid, werewolf, 2 villagers")) == [
        "doppelganger", "cupid", "marks", "lovers", "sentinel", "werewolf",
    ]  # fmt: skip
    assert list(calls("sentinel, doppelganger, gremlin, werewolf, 2 villagers"))[:2] == ["sentinel", "doppelganger"]


def test_a_deck_is_taught_its_own_creatures_and_marks_and_no_others():
    script = " ".join(said("vampire, master, cupid, priest, marksman, gremlin"))
    assert all(word in script for word in ("Mark of Love", "Mark of the Vampire", "If a vampire died"))
    assert not any(word in script.lower() for word in ("werewol", "alien", "fear", "traitor", "epic", "seat"))
    assert "mark" not in " ".join(said("2 aliens, cow, psychic, rascal, exposer")).lower()


def test_the_ending_of_an_epic_battle_is_in_the_order_in_which_it_applies():
    lines = said("werewolf, vampire, cupid, diseased, instigator, ricochet rhino, hunter, cursed, prince")
    ending = lines[places(lines, "Keep pointing")[0] :]
    order = places(
        ending, "marks face up", "Mark of the Vampire", "Cursed", "Prince", "most votes", "epic battle", "Rhino",
        "Hunter", "Mark of Love", "village wins", "traitor", "Diseased",
    )  # fmt: skip
    assert order == sorted(set(order))


def test_the_doppelganger_is_told_what_to_do_with_each_kind_of_role():
    told = calls("doppelganger, oracle, count, cupid, cow, groob, zerb, dr peeker, blob, psychic")
    for words in ("Cupid may give", "Dr. Peeker may", "with the vampires", "with the aliens", "with the villains"):
        assert words in told["doppelganger"]
    assert all(role in told["doppelganger"] for role in ("the Oracle", "the Cow", "Groob or Zerb", "the Blob"))
    assert [call for call in told if "doppelganger-" in call] == ["doppelganger-count", "doppelganger-psychic"]


def test_the_lay_out_is_what_the_deck_needs():
    assert set(layout("dr peeker, detector, switcheroo, 3 villagers")) == {"Tokens", "Deal"}
    assert "Henchman" in layout("temptress, detector, switcheroo, 3 villagers")["Reserve"]
    marks = layout("vampire, cupid, 4 villagers")["Marks"]
    assert "Mark of Love (2)" in marks and "Fear" not in marks
    assert set(layout("alien, oracle, 4 villagers")) == {"Tokens", "Deal", "Seat numbers", "Answers"}
    tokens = layout("werewolf, curator, 4 villagers", artifacts=["bow", "mist"])["Tokens"]
    assert "bow" in tokens and "claw" not in tokens


@pytest.mark.parametrize(
    ("roles", "expected"),
    [
        ("werewolf, cow, 4 villagers", "Cow has nothing to do without an alien"),
        ("werewolf, leader, 4 villagers", "without an alien"),
        ("alien, renfield, 4 villagers", "without a vampire"),
        ("alien, evilometer, 4 villagers", "without a villain"),
        ("synthetic, psychic, 4 villagers", "alien"),
        ("werewolf, 13 villagers", "10"),
        ("alien, 15 villagers", "12"),
    ],
)
def test_decks_that_make_no_game(roles, expected):
    with pytest.raises(narrator.InputError, match=expected):
        narrator.load_role_set({"roles": roles})
    assert narrator.load_role_set({"roles": roles, "rules": {"any_deck": True}})


def test_a_role_that_loses_its_point_gets_a_warning():
    (warning,) = narrator.load_role_set({"roles": "groob, psychic, rascal, 3 villagers"}).warnings
    assert "Zerb" in warning


def test_each_box_has_three_ready_made_sets_and_one_is_for_first_timers():
    role_sets = {name: narrator.load_role_set(name) for name in presets.presets()}
    decks = {name: role_set.deck for name, role_set in role_sets.items() if role_set.game.is_refereed}
    for box in BOXES:
        using = [name for name in decks if {"base", *(ROLES[card].box for card in decks[name].cards)} == {"base", box}]
        about = [built_in.english().texts[f"preset.{name}"] for name in using]
        assert len(about) >= 3 and any("first" in line for line in about), box


def test_an_epic_battle_is_ready_made():
    assert "epic battle" in " ".join(narrator.get_script(narrator.load_role_set("epic-battle"))["lines"])


def test_eleven_players_are_pointed_to_a_set_that_seats_them(run):
    assert "alien-11" in run("script", "--players", "11").err


def test_a_name_that_ends_in_s_is_no_plural():
    assert narrator.load_role_set({"roles": "temptress, nostradamus, detector, 3 villagers"}).warnings == ()


def test_a_frightened_dream_wolf_is_told_to_show_no_thumb():
    assert "Dream Wolf has that mark" in calls("count, dream wolf, 4 villagers")["marks"]
    assert "Dream Wolf" not in calls("vampire, dream wolf, 4 villagers")["marks"]


@pytest.mark.parametrize(
    ("words", "roles", "more"),
    [
        ("if you see the Oracle", "alien, copycat", "oracle"),
        ("if you see the Copycat", "henchman, mirror man", "copycat"),
        ("Innocent Bystander goes back", "henchman, flipper", "innocent bystander"),
        ("card's power in the vote", "vampire, seer", "hunter"),
        ("card's power in the vote", "alien, hunter", "body snatcher"),
        ("Only show a thumb or a fist", "count, werewolf", "minion"),
        ("You still wake up to look at your mark", "doppelganger, seer, werewolf", "cupid"),
    ],
)
def test_an_exception_is_told_only_to_a_deck_that_has_it(words, roles, more):
    def is_told(cards):
        role_set = narrator.load_role_set({"roles": f"{cards}, 4 villagers"})
        scripts = (narrator.get_script(role_set, seed=seed) for seed in range(9))
        return words in " ".join(next(s for s in scripts if s["drawn"].get("alien") != "convert")["lines"])

    assert is_told(f"{roles}, {more}") and not is_told(roles)


def test_a_helper_with_none_of_its_creatures_in_the_deck_gets_a_warning():
    (warning,) = narrator.load_role_set({"roles": "vampire, squire, seer, 3 villagers"}).warnings
    assert "no werewolf" in warning


def test_a_boxs_name_leads_to_its_sets(run):
    assert "vampire-5, vampire-7 or vampire-10" in run("check", "vampire").err
