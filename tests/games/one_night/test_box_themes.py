"""Each box's own words: dusk for Vampire, a city for Super Villains, and the sky for Alien."""

import re

import pytest

import narrator
from narrator.engine.cues import says
from narrator.engine.scenes import Arrangement
from tests.support.one_night import places

pytestmark = pytest.mark.wordings

ELSEWHERE = {"en": "village|werewol", "es": "pueblo|aldean|lobo", "fr": "village|loup", "de": "dorf|werw"}
VILLAINS = (
    "mirror man, henchman, temptress, dr peeker, rapscallion, evilometer, mad scientist, intern, annoying lad, "
    "detector, flipper, innocent bystander, oracle, nostradamus, doppelganger"
)
VERDICT = {"players": ["A", "B", "C"], "votes": {"A": "B", "B": "A", "C": "A"}}


@pytest.mark.parametrize("code", ELSEWHERE)
def test_a_game_against_villains_has_no_village_and_no_werewolf(code):
    role_set = narrator.load_role_set({"roles": VILLAINS, "language": code})
    sections = [each for refereed in (False, True) for each in role_set.repertoire(Arrangement(refereed=refereed))]
    lines = {role_set.language.line(say).text for say in says(sections)} | set(
        map(role_set.words, role_set.deck.guide())
    )
    assert len(lines) > 100 and not [line for line in lines if re.search(ELSEWHERE[code], line, re.IGNORECASE)]


def test_the_verdict_names_the_city_against_villains_alone():
    def judged(third):
        return narrator.judge(VERDICT | {"revealed": {"A": "henchman", "B": "detector", "C": third}})

    assert judged("flipper")["reasons"][-1] == "The villain A died, so the city wins."
    assert judged("flipper")["teams"]["B"] == "village"
    assert "so the village loses" in " ".join(judged("werewolf")["reasons"])


def test_a_users_name_for_the_village_also_stands_against_villains(write):
    own = write("code: it\ntexts:\n  team.village: borgo\n")
    role_set = narrator.load_role_set({"roles": VILLAINS, "language": own})
    assert "The borgo wins" in role_set.words(role_set.deck.guide()[0])


@pytest.mark.parametrize("setup", ["vampire-7", "epic-battle"])
def test_a_night_with_marks_begins_at_dusk_and_night_falls_after_them(setup):
    for seed in range(5):
        lines = narrator.get_script(narrator.load_role_set(setup), seed=seed)["lines"]
        dusk, marks = places(lines, "Everyone, close your eyes", "Put your mark back")
        assert "dusk" in lines[dusk].lower() and "night" not in lines[dusk] and "night" in lines[marks]


def test_a_mixed_deck_has_no_single_boxs_nightfall():
    def nightfalls(roles):
        role_set = narrator.load_role_set({"roles": f"{roles}, 4 villagers", "style": "brief"})
        return {narrator.get_script(role_set, seed=seed)["lines"][0] for seed in range(5)}

    usual = nightfalls("2 werewolves")
    assert nightfalls("alien, henchman") == usual
    assert not (nightfalls("2 aliens") | nightfalls("2 henchmen")) & usual
