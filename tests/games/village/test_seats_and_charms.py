"""The Apprentice Seer, the Fox, the Sorcerer, the Minion, the Bear Tamer and the Pied Piper."""

import random

import pytest

import narrator
from narrator.engine.cues import Kind
from narrator.engine.state import NARRATOR
from narrator.errors import InputError
from narrator.games.village.advice.simulator import Simulator
from narrator.games.village.advice.strategies import Informed
from narrator.games.village.engine import dealing
from tests.games.village.seating import execute, seated
from tests.games.village.tables import answer, begun, restored, said, session_with, to_scene


def judged(cards, *days, **rest):
    dealt = seated(cards)
    return narrator.judge({"game": "village", "players": list(dealt), "dealt": dealt, "days": list(days), **rest})


def day(executed="nobody", **night):
    return {"executed": executed, "night": night}


def words(session, shown):
    return str(session.role_set.words.throughout(shown))


SEERS = "werewolf fortune-teller apprentice-seer incompetent-fortune-teller sorcerer villager villager"
WOLF_SEEN = [{"about": "Ada", "camp": "werewolves"}]


def test_an_incompetent_fortune_teller_neither_holds_up_the_apprentice_nor_fools_the_sorcerer():
    learned = judged(SEERS, day("Ben", Cleo="Ada", Eli="Dev"), first_night={"Eli": "Ben"})["learned"]
    assert learned == {"Cleo": WOLF_SEEN, "Eli": [{"about": "Ben", "seer": True}, {"about": "Dev", "seer": False}]}


def test_the_apprentice_takes_over_from_one_who_went_home():
    verdict = judged(SEERS, {"left": ["Ben"], **day(Cleo="Ada")}, rulings=2)
    assert verdict["learned"] == {"Cleo": WOLF_SEEN}


def test_the_apprentice_takes_over_a_spare_card_unless_the_thief_takes_it():
    cards, spare = "werewolf thief apprentice-seer villager villager", ["fortune-teller", "villager"]
    assert judged(cards, spare=spare, first_night={"Cleo": "Ada"})["learned"] == {"Cleo": WOLF_SEEN}
    with pytest.raises(InputError, match="Cleo has not become the Fortune Teller"):
        judged(cards, spare=spare, first_night={"Ben": "spare-1", "Cleo": "Ada"})


FOX = "werewolf villager fox villager villager pied-piper villager"


@pytest.mark.parametrize(
    ("cards", "days", "rest", "why"),
    [
        (SEERS, [day(Ada="Ben", Cleo="Ada")], {}, "after day 1: Cleo has not become the Fortune Teller"),
        (SEERS, [day(Eli="Eli")], {}, "after day 1: Eli cannot test"),
        (FOX, [day(Cleo="Dev"), day(Cleo="Ada")], {}, "after day 2: Cleo has lost that power"),
        (FOX, [], {"first_night": {"Cleo": "Ada"}, "rules": {"random_white": True}}, "night 1: Cleo cannot sniff"),
        (FOX, [day(Fay=["Ben", "Dev"]), day(Fay="Dev")], {}, "after day 2: Fay cannot charm Dev"),
        (FOX, [day(Fay=["Ben", "Ben"])], {}, "after day 1: Fay cannot charm Ben"),
        (FOX, [day(Fay=["Ben", "Fay"])], {}, "after day 1: Fay cannot charm"),
        (FOX, [day("Ben", Fay=["Ben"])], {}, "after day 1: Fay cannot charm Ben"),
    ],
)
def test_a_record_that_breaks_a_rule_is_refused_with_the_player_and_the_day(cards, days, rest, why):
    with pytest.raises(InputError, match=why):
        judged(cards, *days, **rest)


def test_the_piper_must_outlive_the_night_and_holds_up_nobody():
    cards, first = "werewolf pied-piper villager villager", {"first_night": {"Ben": ["Cleo", "Dev"]}}
    assert judged(cards, day(Ada="Cleo", Ben="Ada"), **first)["winners"] == ["Ben"]
    assert judged(cards, day(Ada="Ben", Ben="Ada"), **first)["winner"] is None
    assert judged(cards, {"executed": "Ada"})["winners"] == ["Cleo", "Dev"]
    assert judged(cards, day("Cleo", Ada="Dev"))["winners"] == ["Ada"]


def test_the_bear_growls_after_the_shot_and_the_wild_childs_change_and_not_once_the_game_is_over():
    cards = "werewolf villager hunter wild-child bear-tamer villager villager villager"
    first = {"first_night": {"Dev": "Ben"}}
    assert judged(cards, day(Ada="Cleo"), **first)["growls"] == [False]
    assert judged(cards, day(Ada="Cleo"), shots={"Cleo": "Ben"}, **first)["growls"] == [False, True]
    assert judged(cards, day(Ada="Cleo"), shots={"Cleo": "Ada"}, **first)["growls"] == [False]
    assert "growls" not in judged(FOX)


@pytest.mark.parametrize("when", ["night", "day"])
def test_a_morning_on_which_going_home_ends_the_game_has_no_entry_in_growls(when):
    session = session_with("round", seated("werewolf bear-tamer fortune-teller villager"))
    to_scene(session, when)
    session.leave("Ada")
    to_scene(session, "over")
    assert session.flow.outcome.as_json()["growls"] == []


def test_the_growl_is_said_once_before_the_election_and_is_not_shown_during_the_deal():
    source = {"game": "village", "roles": "wolf, bear tamer, villager", "rules": {"sheriff": True}}
    session = begun(narrator.load_role_set(source), "round", random.Random(0))
    assert "bear" not in words(session, [session.flow.board(), session.flow.phone_view()])
    session.go_on()
    assert "The bear is growling! The village needs a Sheriff." in said(session)
    to_scene(session, "day")
    assert "bear" not in said(session)


@pytest.mark.parametrize("way", ["round", "phones"])
def test_the_charmed_learn_of_each_other_in_the_next_round_and_keep_only_the_latest_list(way):
    session = session_with(way, seated(FOX))
    for target in ("Ben", "Dev"):
        session.answer("Fay", target)
    assert "charmed" not in words(session, session.flow.hand("Ben"))
    session.go_on()
    assert "You are charmed. So far, Ben and Dev are charmed." in words(session, session.flow.hand("Ben"))
    assert "harmed" not in words(session, session.flow.hand("Eli"))
    to_scene(session, "dusk")
    session.go_on()
    session.answer("Fay", "Eli")
    session.go_on()
    card = words(session, restored(session).flow.hand("Ben"))
    assert card.count("So far") == 1 and "Ben, Dev and Eli" in card


def test_a_phone_shows_tonights_news_at_once_and_the_computer_promises_it():
    session = session_with("round", seated(FOX))
    for target in ("Ben", "Dev"):
        session.answer("Fay", target)
    session.go_on()
    assert "Then you will be told" in words(session, session.question("Ben").prompt)
    session.answer("Ben", session.question("Ben").choices[0].value)
    for player in ("Ben", "Fay"):
        lines = [session.role_set.words(line) for line in session.flow.own_view(player, {})["me"]["tonight"]]
        assert "will be told" not in str(lines) and "charmed" in lines[-1] and lines[-1].count(":") == 1


def test_the_charmed_wake_together_and_a_promoted_apprentice_keeps_her_own_call():
    session = session_with("calls", seated("werewolf fortune-teller apprentice-seer pied-piper villager villager"))
    for key in "615":
        session.press("pied-piper", key)
    assert words(session, session.flow.called("charmed").known) == "['Ada and Eli are charmed.']"
    execute(session, "Ben")
    session.press("fortune-teller", "5")
    assert "You are now the Fortune Teller." in words(session, session.flow.called("apprentice-seer").results)
    session.press("apprentice-seer", "1")
    assert "Ada is a Werewolf." in words(session, session.flow.called("apprentice-seer").results)
    assert "Ada is" not in words(session, session.flow.called("fortune-teller"))


def test_the_minion_knows_the_pack_and_the_sorcerer_does_not_whatever_the_rule_for_the_madman():
    for rule in (False, True):
        dealt = seated("werewolf minion sorcerer villager villager")
        session = session_with("phones", dealt, rules={"madman_knows_wolves": rule})
        known = [words(session, session.flow.hand(player).known) for player in ("Ada", "Ben", "Cleo")]
        assert known == ["['You are the only Werewolf.']", "['Werewolves: Ada.']", "[]"]
    assert "minion" in [section.name for section in session.role_set.scripts()["first-night"]]


def test_a_days_file_asks_the_moderator_to_growl():
    role_set = narrator.load_role_set({"game": "village", "roles": "wolf, bear tamer, 3 villagers"})
    assert role_set.language.heading(role_set.scripts()["day"][0]) == "The bear"


def test_a_moderator_is_told_whom_to_touch_and_keeps_the_list():
    session = session_with("moderator", seated("werewolf pied-piper villager villager villager"))
    answer(session, "Cleo", "Eli")
    assert "touch Cleo and Eli on the head" in words(session, session.flow.overview().signals)
    session.answer(NARRATOR, "ready")
    session.go_on()
    assert [section.name for section in session.script() if section.kind is Kind.CALL] == ["charmed"]
    assert "Cleo and Eli are charmed." in words(session, session.flow.overview())


@pytest.mark.parametrize("role", ["fox", "bear-tamer", "apprentice-seer"])
def test_a_simulated_holder_does_more_for_the_village_than_a_villager(role):
    def wins(card):
        deck = narrator.load_role_set({"game": "village", "roles": f"wolf, {card}, 4 villagers"}).deck
        simulator = Simulator(deck, Informed, random.Random(0))
        return sum(simulator.play(simulator.deal()).id == "village" for _ in range(1000))

    assert wins(role) > wins("villager") + 50


def test_a_simulated_piper_charms_two_a_night():
    deck = narrator.load_role_set({"game": "village", "roles": "wolf, piper, 6 villagers"}).deck
    table = dealing.new_table(deck, list("01234567"), deck.cards)
    Simulator(deck, Informed, random.Random(0)).play(table)
    assert table.nights[0].keys() == {"charm", "charm-too"}
