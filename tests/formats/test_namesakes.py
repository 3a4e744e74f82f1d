"""Sets, lists and stored games keep their meaning although Village has later roles with the same names.

Release 1.0.0 wrote the saved games, the room and the verdicts in `data/namesakes/`. Never edit that folder.
"""

import json
import random
from collections import Counter

import pytest

import narrator
from narrator import games
from narrator.engine.cues import says
from narrator.engine.scenes import Arrangement, Mode
from narrator.session import saving
from narrator.userdata import saved_games
from tests.support.environment import ROOT
from tests.support.village_bots import Bots, everything_shown

FOLDER = ROOT / "tests" / "data" / "namesakes"
LATER = [role for role in games.get("village").roles.values() if role.gives_way]
SHARED = [role.id for role in LATER if role.id in games.get("one-night").roles]


def spoken(role_set, mode):
    language, script = role_set.language, role_set.deck.repertoire(role_set.pacing, Arrangement(mode=mode))
    return [language.line(each).text for say in says(script) for each in language.wordings_of(say, [say.theme])]


@pytest.mark.parametrize("card", ["minion", "prince", "apprentice seer", "diseased"])
@pytest.mark.parametrize(
    "text",
    [
        "3 werewolves, seer, witch, hunter, {}, 4 villagers",
        "roles: 2 werewolves, seer, witch, hunter, cupid, {}, villager",
        "Mafia night\n2 werewolves\nseer\n{}\n3 villagers",
    ],
)
def test_a_list_that_one_night_can_play_stays_one_night(write, text, card):
    assert narrator.load_role_set(write(text.format(card))).game.id == "one-night"


@pytest.mark.parametrize("house", ["{after: seer, says: Wake up.}", "{like: minion}"])
def test_a_house_role_that_only_one_night_had_keeps_a_set_there(write, house):
    text = f"roles: 3 werewolves, seer, witch, hunter, cupid, spy, 4 villagers\ncustom_roles: {{spy: {house}}}"
    assert narrator.load_role_set(write(text)).game.id == "one-night"


@pytest.mark.parametrize("role", [role.id for role in LATER])
def test_a_list_that_only_village_can_play_is_village(write, role):
    villagers = 14 if role in SHARED else 3
    role_set = narrator.load_role_set(write(f"2 werewolves, seer, witch, {role}, {villagers} villagers"))
    assert (role_set.game.id, role_set.deck.players) == ("village", 5 + villagers)


@pytest.mark.parametrize(
    "title", ["Friday at the Fox", "Prince Street game night", "Mayor's party:", "Wolf Cub:", "## Fox", "Renard:"]
)
def test_a_title_may_name_a_later_role_that_is_not_in_the_set(write, title):
    deck = narrator.load_role_set(write(f"{title}\n- 2 werewolves\n- knight\n- 4 villagers")).deck
    assert Counter(deck.cards) == {"werewolf": 2, "knight": 1, "villager": 4}


@pytest.mark.parametrize("title", ["Mayor's party:", "The Fox:", "## Scapegoat", "Sorcerer night"])
def test_such_a_title_leaves_a_list_of_one_night_cards_one_night(write, title):
    role_set = narrator.load_role_set(write(f"{title}\n2 werewolves\nseer\nrobber\ntroublemaker\nvillager"))
    assert (role_set.game.id, role_set.deck.players) == ("one-night", 3)


@pytest.mark.parametrize(
    "text", ["Mayor's party:\n2 werewolves\nmayor\n4 villagers", "roles: |\n ## 2 wolves\n ## Mayor\n ## 4 villagers"]
)
def test_a_later_role_among_the_cards_is_a_card(write, text):
    assert Counter(narrator.load_role_set(write(text)).deck.cards) == {"werewolf": 2, "mayor": 1, "villager": 4}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((name, "witch") for name in ("Sorcier", "Sorcière", "Sorcere", "Sorcerer", "Sorceress")),
        ("sorcerer", "sorcerer"),
        ("Ensorceleuse", "sorcerer"),
        ("Sorcière, Sorcerer", "witch sorcerer"),
        ("Louveteau", "wolf-cub"),
    ],
)
def test_a_french_name_for_the_witch_stays_hers(typed, meant):
    source = {"game": "village", "language": "fr", "roles": f"loup-garou, 4 villageois, {typed}"}
    assert set(narrator.load_role_set(source).deck.cards) == {"werewolf", "villager", *meant.split()}


def test_a_later_name_that_one_night_took_for_a_misspelling_stays_so_with_a_hint():
    role_set = narrator.load_role_set({"language": "fr", "roles": "2 loups-garous, louveteau, 3 villageois"})
    assert role_set.game.id == "one-night" and "seer" in role_set.deck.cards
    assert any("`game`" in role_set.words(warning) for warning in role_set.warnings)


def test_house_roles_keep_their_rules_and_words():
    role_set = narrator.load_role_set(FOLDER / "role-set.yaml")
    roles = role_set.deck.all_roles
    assert not any(roles[card].gives_way for card in role_set.deck.cards)
    assert [roles[card].kind for card in ("wolf-cub", "mayor", "prince")] == ["werewolf", "", "village-idiot"]
    assert (role_set.pacing.pauses["fox"], role_set.pacing.pauses["sorcerer"]) == (7, 9)
    assert "Fox, come out of your den." in spoken(role_set, Mode.CALLS)


@pytest.mark.parametrize("name", ["fox", "sorcerer", "pied-piper"])
def test_a_house_role_says_its_models_line_from_a_language_file(write, name):
    language = write("code: en\nlines: {village.knight.explain: Guard someone.}", "own.yaml")
    source = {"game": "village", "roles": f"werewolf, {name}, 3 villagers", "custom_roles": {name: {"like": "knight"}}}
    assert "Guard someone." in spoken(narrator.load_role_set({**source, "language": str(language)}), Mode.MODERATOR)


@pytest.mark.parametrize(("name", "then"), json.loads((FOLDER / "verdicts.json").read_bytes()).items())
def test_a_saved_game_has_the_same_verdict(name, then):
    now = narrator.judge(FOLDER / name)
    assert {key: now[key] for key in then} == then


def test_a_saved_night_plays_on_to_the_end():
    session = saving.resumed(saved_games.read(FOLDER / "unfinished.yaml"), {})
    assert session.scene.night and len(session.flow.answers) == 4
    bots = Bots(session, random.Random(1))
    while session.scene.name != "over":
        bots.step()
    assert everything_shown(session) and session.flow.village.winner


def test_a_language_files_names_win_over_later_roles():
    source = {"game": "village", "language": str(FOLDER / "language.yaml"), "roles": "wolf, Mayor, Minion, Fox, vill"}
    assert set(narrator.load_role_set(source).deck.cards) == {"werewolf", "elder", "madman", "knight", "villager"}


@pytest.mark.parametrize("role", SHARED)
def test_a_shared_name_shares_no_line(role):
    def load(game, prefix):
        keys = narrator.load_role_set("village-5").language.lines
        lines = {key: "Leaked." for key in keys if key.startswith(f"{prefix}{role}.")}
        assert lines
        return narrator.load_role_set({"game": game, "roles": f"2 wolves, seer, {role}, 3 villagers", "lines": lines})

    for mode in (Mode.CALLS, Mode.MODERATOR):
        assert "Leaked." not in spoken(load("village", ""), mode) + spoken(load("one-night", "village."), mode)
