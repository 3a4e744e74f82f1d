"""Points on which the printed rules are easy to misread, and verdicts that are easy to misunderstand."""

import json

import pytest

import narrator
from narrator.session import saving
from tests.support.environment import ROOT
from tests.support.one_night import calls, judged, places, said

EARLIER = ROOT / "tests" / "data" / "earlier-rulings"  # games and rooms that the last release saved


def game(cards, votes, **more):
    """Return the record of a game between A, B, C and so on, from their turned-up cards and their votes."""
    players = list("ABCDEFG"[: len(votes)])
    revealed, votes = dict(zip(players, cards.split(", "), strict=True)), dict(zip(players, votes, strict=True))
    return {"players": players, "revealed": revealed, "votes": votes, **more}


def reasons(*args, **more):
    return " ".join(narrator.judge(game(*args, **more))["reasons"])


@pytest.mark.parametrize("team", ["werewolves", "vampires", "aliens", "villains"])
def test_nostradamus_loses_on_a_team_with_no_creature(team):
    verdict = narrator.judge(game("nostradamus, seer, minion", "BCA", answers={"nostradamus": team}))
    assert (verdict["teams"]["A"], verdict["winners"]) == (team, ["B", "C"])
    assert any("has nobody to win with" in reason for reason in verdict["reasons"])


def test_renfield_joins_the_village_by_a_printed_rule():
    verdict = narrator.judge(game("renfield, seer, robber", "BCA", marks={}))
    assert verdict["winners"] == ["A", "B", "C"] and "Tables differ" not in " ".join(verdict["reasons"])


@pytest.mark.parametrize(
    ("team", "cards", "votes", "marks", "winners"),
    [
        ("mortician", "nostradamus, mortician, werewolf, seer", "CCDC", {}, "ABD"),
        ("mortician", "nostradamus, mortician, werewolf, seer", "BAAA", {}, "BC"),
        ("mortician", "nostradamus, mortician, werewolf, seer", "DDDA", {}, "C"),
        ("mortician", "nostradamus, villager, werewolf, seer", "CCDC", {}, "BD"),
        ("mortician", "nostradamus, mortician, werewolf, seer", "CDBC", {"D": "disease"}, "D"),
        ("mortician", "nostradamus, mortician, werewolf, seer", "CCDC", {"B": "traitor"}, "D"),
        ("blob", "nostradamus, blob, werewolf", "CCA", {}, "AB"),
        ("family man", "nostradamus, family man, seer, werewolf", "DDDA", {}, "ABC"),
        ("family man", "nostradamus, family man, werewolf, seer", "CCDC", {}, "D"),
    ],
    ids=["wins", "dies", "role loses", "no such player", "role is infected", "traitor", "blob", "family", "no family"],
)
def test_nostradamus_wins_with_a_role_that_is_a_team(team, cards, votes, marks, winners):
    verdict = narrator.judge(game(cards, votes, marks=marks, answers={"nostradamus": team}))
    assert (verdict["winners"], verdict["teams"]["A"]) == (list(winners), "own")
    assert any("we rule that Nostradamus wins with" in reason for reason in verdict["reasons"])


def test_nostradamus_is_offered_only_the_teams_in_the_deck():
    deck = narrator.load_role_set({"roles": "werewolf, nostradamus, mortician, assassin, 2 villagers"}).deck.data
    assert deck.answers_to(deck.asking[0]) == ["village", "werewolves", "mortician"]


@pytest.mark.parametrize(("rule", "words"), [("survives", "by staying alive"), ("another_dies", "someone else dies")])
@pytest.mark.parametrize("helper", ["Minion", "Squire"])
def test_the_lesson_gives_the_lone_helpers_rule_with_his_goal(helper, rule, words):
    lines = said(f"werewolf, {helper}, tanner, 3 villagers", rules={"lone_minion": rule})
    (goal,) = places(lines, f"The {helper} is not a werewolf")
    assert helper in lines[goal + 1] and words in lines[goal + 1]


def test_with_no_lesson_the_minions_call_gives_his_rule_if_the_box_prints_another():
    def is_told(rule):
        lines = said("werewolf, minion, 4 villagers", style="brief", rules={"lone_minion": rule})
        return any("If none of you is a werewolf" in line for line in lines[: places(lines, "The sun is up")[0]])

    assert is_told("survives") and not is_told("another_dies")


def test_a_verdict_names_the_lone_minions_setting_as_the_screens_do():
    told = reasons("minion, seer, robber", "BCA")
    assert '"A lone Minion wins by" is "Surviving"' in told and "_" not in told


def test_the_leader_hears_his_goal_before_the_night():
    lines = said("groob, zerb, leader, 3 villagers")
    goal, night = places(lines, "He wins only if both of them survive", "Everyone, close your eyes")
    assert goal < night
    assert not any("both of them" in line for line in said("groob, alien, leader, 3 villagers"))


def test_the_leaders_reasons_agree_with_each_other():
    told = reasons("groob, zerb, leader, seer", "CCAC")
    assert "C, the Leader, is not on the village team" in told and "Being captured does not change that" in told
    assert "village loses" not in reasons("groob, zerb, leader, alien", "CCAC")


def test_a_traitors_rule_is_given_as_printed():
    told = reasons("werewolf, seer, robber", "BAA", marks={"B": "traitor"})
    assert "A traitor wins only by the death of another player" in told and "Tables differ" not in told


@pytest.mark.parametrize(
    ("cards", "creature"),
    [
        ("detector, switcheroo, flipper", "a villain"),
        ("cupid, priest, gremlin", "a vampire"),
        ("cow, psychic, rascal", "an alien"),
        ("seer, robber, prince", "a werewolf"),
        ("witch, prince, bodyguard", "a werewolf"),
        ("seer, detector, flipper", "a werewolf or villain"),
    ],
)
def test_with_no_deck_the_missing_creature_is_the_one_from_the_cards_boxes(cards, creature):
    assert f"No player is {creature} and nobody died" in reasons(cards, "BCA")


@pytest.mark.parametrize(
    ("cards", "center", "mover"),
    [
        ("copycat as count, count, priest", "vampire, cupid, gremlin", "drunk"),
        ("mirror man as seer, seer, werewolf", "alpha wolf, werewolf, robber, tanner", "witch"),
        ("doppelganger as werewolf, seer, robber", "werewolf, minion, tanner", "drunk"),
        ("pi as werewolf, seer, robber", "werewolf, minion, tanner", "witch"),
    ],
)
def test_a_card_cannot_become_what_never_lay_where_it_looked(cards, center, mover):
    deck = [*(card.partition(" as ")[0] for card in cards.split(", ")), *center.split(", ")]
    with pytest.raises(narrator.InputError, match=r"A's .* cannot have become"):
        narrator.judge(game(cards, "BCA", deck=deck))
    assert narrator.judge(game(cards, "BCA", deck=[*deck[:-1], mover]))


def test_at_the_table_such_a_card_is_pointed_out(run, write):
    name = write("players: [Ada, Ben, Cleo]\nroles: [copycat, werewolf, seer, 3 villagers]")
    told = run("judge", "--set", name, "--silent", typed="b\na\nb\n" + "c\nw\n" + "w\n" + "v\n" + "n\n").out
    assert "although Ada's Copycat cannot have become the Werewolf" in " ".join(told.split())


def test_a_copier_can_become_a_center_card_through_another_copier():
    deck = ["doppelganger", "copycat", "robber", "werewolf", "seer", "minion"]
    record = game("doppelganger as seer, copycat as seer, robber", "BCA", deck=deck)
    assert narrator.judge(record)["final"]["A"] == "seer"


@pytest.mark.parametrize(
    ("dealt", "night"),
    [
        ("doppelganger revealer seer", {"A": {"copy": "B", "reveal": "C"}, "B": {"reveal": "C"}}),
        ("flipper revealer minion", {"A": {"reveal": "C"}, "B": {"reveal": "C"}}),
    ],
)
def test_whoever_turns_up_a_card_a_second_time_finds_it_face_up(run, write, dealt, night):
    record = game("-, -, -", "BCA", night=night, center=["werewolf", "robber", "tanner"])
    record["dealt"] = dict(zip(record.pop("revealed"), dealt.split(), strict=True))
    told = " ".join(run("judge", write(json.dumps(record))).out.split())
    assert "chooses C's card, and finds it face up already" in told and "back down" not in told


def test_the_annoying_lad_must_tap_and_the_thing_need_not():
    told = calls("annoying lad, thing, doppelganger, 3 villagers")
    assert "You must" in told["annoying-lad"] and "You may" in told["thing"] and "Lad must" in told["doppelganger"]
    record = game("-, -, -", "BCA", center=["villager"] * 3)
    record["dealt"] = dict(zip(record.pop("revealed"), ["annoying lad", "thing", "henchman"], strict=True))
    assert judged(record).winners == judged(record | {"night": {"A": {"tap": "B"}}}).winners  # a record need not say


@pytest.mark.parametrize(
    ("name", "winners", "words"),
    [
        ("nostradamus-without-a-werewolf", ["Ben", "Cleo"], "has nobody to win with"),
        ("annoying-lad-without-a-tap", ["Ben"], "Ada, the Annoying Lad, wakes and touches nothing"),
        ("copycat-as-the-only-werewolf", ["Ada", "Ben"], "accepted as it is"),
    ],
)
def test_a_game_that_was_saved_under_an_earlier_ruling_opens(run, name, winners, words):
    assert words in " ".join(run("judge", EARLIER / f"{name}.yaml").out.split())
    assert narrator.judge(EARLIER / f"{name}.yaml")["winners"] == winners
    room = saving.restored(name, json.loads((EARLIER / f"{name}.json").read_text("utf-8")))
    assert (room.scene.name, list(room.flow.outcome.winners)) == ("verdict", winners)
