"""The lesson on what is new: what it covers in both games, and `--teach`."""

import json

import pytest

import narrator
from narrator import games
from narrator.engine.cues import says
from narrator.engine.scenes import Arrangement
from narrator.session.experience import Experience
from narrator.wording import built_in
from tests.support.repertoire import english_phrases

WINS = ("lesson.village", "lesson.others", "lesson.werewolves", "lesson.vampires", "lesson.aliens", "lesson.villains")


def load(source, **more):
    return narrator.load_role_set({"roles": source, "rules": {"any_deck": True}, **more})


def heard(role_set, topics):
    return [role_set.language.line(say).text for say in says(role_set.deck.lesson(topics))]


def news(before, after):
    return Experience().played(before).new_in(after)


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.id)
@pytest.mark.parametrize("code", built_in.codes())
def test_every_role_is_named_and_told_how_it_wins(game, code):
    language, rules = built_in.language(code), {setting.key: setting.usual for setting in game.settings}
    for cards in (*zip(game.roles), tuple(game.roles)):
        deck = game.deck(cards, rules, game.roles, {})
        topics = deck.topics()
        assert all(language.line(say).text for topic in topics for say in topic.lines)
        for role in cards:
            heading, *lines = next(topic.lines for topic in topics if topic.id == f"role.{role}")
            assert heading.key in (*WINS, "village.lesson.werewolves")
            text = " ".join(language.line(say).text for say in lines).lower()
            assert all(word[:3] in text for word in language.roles[role].bare[0].lower().split()), role


@pytest.mark.parametrize(
    ("before", "after", "new"),
    [
        ("werewolf", "werewolf, seer", ["role.seer"]),
        ("werewolf, seer", "2 werewolves", []),
        ("werewolf", "henchman", ["enemy.villains", "role.henchman"]),
        ("werewolf", "werewolf, henchman", ["enemy.villains", "epic", "role.henchman"]),
        ("werewolf", "werewolf, cupid", ["marks", "mark.clarity", "role.cupid", "mark.love"]),
        ("vampire", "vampire, count", ["role.count", "mark.fear"]),
        ("werewolf", "werewolf, psychic", ["role.psychic", "seats"]),
    ],
)
def test_only_what_has_not_been_played_is_new(before, after, new):
    assert list(news(load(f"{before}, 5 villagers"), load(f"{after}, 5 villagers"))) == new


def test_other_artifacts_are_new_although_the_cards_are_the_same():
    cards = "werewolf, curator, 4 villagers"
    assert news(load(cards), load(cards, artifacts=["void", "bow"])) == ("artifact.bow",)


def test_a_role_of_the_other_game_is_new_although_it_has_the_same_name():
    new = news(narrator.load_role_set("starter-5"), narrator.load_role_set("village-5"))
    assert {"game", "role.werewolf", "role.villager"} <= set(new)


def test_the_first_game_of_the_night_is_left_to_the_style():
    assert Experience().arranging(narrator.load_role_set("vampire-5"), Arrangement()) == Arrangement()


def test_the_lesson_is_the_same_for_every_draw():
    role_set = narrator.load_role_set("alien-12")
    everything = [topic.id for topic in role_set.deck.topics()]
    assert all(heard(role_set.drawn(seed), everything) == heard(role_set, everything) for seed in range(12))


@pytest.mark.parametrize("game", ["one-night", "village"])
@pytest.mark.slow
def test_house_roles_that_need_no_speech_engine_get_a_lesson_that_needs_none(game):
    house = {"Baker": {"team": "village"}, "Sniper": {"like": "hunter"}}
    role_set = narrator.load_role_set(
        {"game": game, "roles": "werewolf, baker, sniper, 3 villagers", "custom_roles": house}
    )
    lines = heard(role_set, ["role.baker", "role.sniper"])
    assert set(lines) <= english_phrases()
    text = " ".join(lines)
    assert "If the Hunter dies" in text and "plays in the same way" in text and "Your host will explain" in text


def test_a_house_role_that_is_called_is_named():
    house = {"Spy": {"like": "seer"}, "Bard": {"team": "village", "after": "werewolf"}}
    text = " ".join(heard(load("werewolf, spy, bard, 3 villagers", custom_roles=house), ["role.spy", "role.bard"]))
    assert "The Spy may look" in text and "house role: the Bard" in text


# --teach


@pytest.mark.parametrize("style", ["full", "brief", "quick"])
def test_teach_explains_just_those_roles_and_changes_nothing_after_them(run, style):
    usual, taught = (
        json.loads(run("script", "starter-5", "--json", "--seed", "1", "--style", style, *more).out)["lines"]
        for more in ((), ("--teach", "TM and the Seer"))
    )
    night = next(at for at, line in enumerate(taught) if "close your eyes" in line)
    lesson = " ".join(taught[:night])
    assert "The Seer may" in lesson and "The Troublemaker may" in lesson and "Robber" not in lesson
    assert taught[night:] == usual[night - len(taught) :]


def test_teach_comes_before_the_deal_in_village_and_brings_a_roles_marks_in_one_night():
    lines = narrator.get_script(narrator.load_role_set("classic-8"), teach=["witch"])["lines"]
    assert "the Witch learns" in lines[2] and lines[3].startswith("Look at your card")
    lines = narrator.get_script(load("werewolf, cupid, 4 villagers"), teach="cupid")["lines"]
    assert lines[3].startswith("With the Mark of Love")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("script", "starter-3", "--teach", "seer,tanner"), "no Tanner: choose from Werewolf, Seer"),
        (("play", "starter-3", "--teach", "wizard"), "wizard"),
        (("render", "starter-3", "-o", "a.wav", "--teach", ""), "--teach"),
        (("play", "--resume", "--teach", "seer"), "start of a game"),
    ],
)
def test_teach_says_what_is_wrong(run, arguments, message):
    result = run(*arguments)
    assert result.status == 2 and message in result.err
