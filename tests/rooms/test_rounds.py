"""Round after round in one room: saying who won, skipping, the lesson, the speed and tonight's score."""

from contextlib import closing
from datetime import datetime, timedelta

import pytest

import narrator
from narrator.engine.cues import Kind
from narrator.speech.engines import kokoro
from narrator.speech.voice import Voice
from narrator.userdata import scores
from tests.rooms.local_server import NAMES, House
from tests.rooms.stores import opened, refused_then_done
from tests.support.stored_files import FORMAT_2, rows


def after_the_vote(house):
    house.do("Ada", "start")
    house.wait(999)
    assert house.view()["phase"] == "votes"


@pytest.fixture
def voted(house):
    after_the_vote(house.seat(NAMES[:3], "starter-3"))
    return house


def saved_winners(house):
    return [narrator.judge(path)["winners"] for path in (house.home / "games").glob("*.yaml")]


def score(house, player="Ben"):
    return [(row["name"], row["wins"], row["games"]) for row in house.view(player)["score"]]


def has_lesson(house):
    return Kind.LESSON in [section.kind for section in house.room.match.narration.timeline.sections]


# Who won


def test_the_winners_are_one_saved_game_through_a_correction_and_a_restart(voted):
    step = voted.room.step
    voted.do("Ada", "declare", winners=["Cleo", "Ada"])
    assert voted.send("Ada", "declare", winners=[], step=step).json()["code"] == "stale"
    view = voted.view("Ben")
    assert (view["phase"], view["end"]["declared"]) == ("declared", True)
    assert [player["won"] for player in view["end"]["cast"]] == [True, False, True]
    assert saved_winners(voted) == [["Ada", "Cleo"]]
    voted.restart()
    assert (voted.view("Ben")["end"], voted.view("Ben")["paused"]) == (view["end"], False)
    voted.do("Ada", "declare", winners=[])
    assert (saved_winners(voted), score(voted)) == ([[]], [("Ada", 0, 1), ("Ben", 0, 1), ("Cleo", 0, 1)])


def test_taking_the_word_back_keeps_the_referees_answers_and_leaves_no_record(voted):
    voted.answer("Ben", "Ben", "Cleo")
    before = voted.view("Ben")["given"]
    voted.do("Ada", "declare", winners=["Ben"])
    voted.restart()
    voted.do("Ada", "take-back")
    assert (voted.view("Ben")["phase"], voted.view("Ben")["given"]) == ("votes", before)
    assert (saved_winners(voted), voted.room.score.view()) == ([], [])
    for player, value in (("Ada", "Cleo"), ("Cleo", "Ada"), ("Ada", "werewolf"), ("Ben", "seer"), ("Cleo", "robber")):
        voted.answer(player, player, value)
    assert (saved_winners(voted), score(voted)[0]) == ([["Ada"]], ("Ada", 1, 1))
    for action in ("declare", "take-back", "skip"):
        assert voted.send("Ada", action, winners=[]).json()["code"] == "not-now"
    voted.do("Ada", "change", **{"for": "Cleo", "phase": "cards"})
    assert saved_winners(voted) == []
    voted.answer("Cleo", "Cleo", "werewolf")
    assert (saved_winners(voted), score(voted)[0]) == ([["Ben"]], ("Ben", 1, 1))


@pytest.mark.parametrize(
    ("player", "action", "winners", "code"),
    [
        ("Ben", "declare", ["Ben"], "master-only"),
        ("Ben", "skip", None, "master-only"),
        ("Ada", "declare", ["Zed"], "no-such-player"),
        ("Ada", "declare", [["Ada"]], "no-such-player"),
        ("Ada", "declare", "Ada", "bad-field"),
        ("Ada", "take-back", None, "not-now"),
        ("Ada", "start", None, "not-now"),
    ],
)
def test_what_is_refused_after_the_vote(voted, player, action, winners, code):
    assert (voted.send(player, action, winners=winners).json()["code"], voted.view()["phase"]) == (code, "votes")


def test_only_the_game_master_may_declare_back(voted):
    voted.do("Ada", "declare", winners=["Ada"])
    assert voted.send("Ben", "take-back").status_code == 403


@pytest.mark.parametrize("preset", ["starter-5", "village-5"])
def test_no_game_is_declared_or_skipped_before_its_vote(house, preset):
    house.seat(NAMES[:5], preset).do("Ada", "start")
    for action in ("declare", "take-back", "skip"):
        assert house.send("Ada", action, winners=["Ada"], again=True).json()["code"] == "not-now"


@pytest.mark.filterwarnings("ignore:rooms cannot be saved")
def test_on_a_full_disk_no_result_changes(voted):
    refused_then_done(voted, lambda: voted.send("Ada", "declare", winners=["Ada"]))
    refused_then_done(voted, lambda: voted.send("Ada", "take-back"))
    refused_then_done(voted, lambda: voted.send("Ada", "skip", again=True))


# The next round


@pytest.mark.parametrize(("again", "phase"), [(True, "narration"), (False, "lobby")])
def test_a_skipped_round_is_not_saved_or_scored(voted, again, phase):
    voted.do("Ada", "skip", again=again)
    assert (voted.view("Ben")["phase"], voted.view("Ben")["notices"]) == (phase, [])
    assert (saved_winners(voted), voted.room.score.view()) == ([], [])


def test_skipping_seats_a_latecomer_and_stops_in_the_lobby_for_their_card(voted):
    voted.knock("Dev", "Dev")
    voted.do("Ada", "skip", again=True)
    assert voted.view("Dev")["phase"] == "lobby" and "Add cards" in voted.view()["faults"][0]


def test_the_lesson_is_told_once_even_across_the_lobby_and_restarts(house):
    house.seat(NAMES[:3], "starter-3").do("Ada", "start")
    house.do("Ada", "lobby")
    house.do("Ada", "start")
    assert has_lesson(house), "the first round was stopped before it was heard"
    house.wait(999)
    house.do("Ada", "skip")
    house.restart()
    house.do("Ada", "start")
    assert not has_lesson(house)
    house.restart()
    assert not has_lesson(house)


def test_a_table_that_changes_to_the_full_style_gets_the_lesson(house):
    house.seat(NAMES[:3], "starter-3").do("Ada", "settings", changes={"style": "quick"})
    after_the_vote(house)
    house.do("Ada", "skip")
    house.do("Ada", "settings", changes={"style": "full"})
    house.do("Ada", "start")
    assert has_lesson(house)


def test_the_voice_is_not_loaded_again_after_a_visit_to_the_lobby(voted, monkeypatch):
    loaded, make = [], Voice._make
    monkeypatch.setattr(
        Voice, "_make", lambda voice, engine, phrases: loaded.extend(phrases) or make(voice, engine, phrases)
    )
    voted.do("Ada", "skip")
    voted.hub.expire(datetime.now().timestamp())
    voted.do("Ada", "start")
    assert [phrase for phrase in loaded if not phrase.name.startswith("name-")] == []


# The score


def test_the_score_adds_up_is_stored_and_forgets_last_night(voted, monkeypatch):
    voted.do("Ada", "declare", winners=["Ben", "Cleo"])
    after_the_vote(voted)
    assert "score" not in voted.view()
    voted.do("Ada", "declare", winners=["Cleo"])
    expected = [("Cleo", 2, 2), ("Ben", 1, 2), ("Ada", 0, 2)]
    assert score(voted) == expected
    voted.do("Ada", "lobby")
    voted.restart()
    assert score(voted) == expected

    class Tomorrow(datetime):
        @classmethod
        def now(cls):
            return datetime.now() + timedelta(hours=12, minutes=1)

    monkeypatch.setattr(scores, "datetime", Tomorrow)
    assert score(voted) == []


def test_another_rooms_games_do_not_count(voted):
    voted.do("Ada", "declare", winners=["Ben"])
    assert score(voted.seat(NAMES[:3])) == []


def test_a_village_game_counts(house):
    house.seat(NAMES[:5], "village-5").do("Ada", "start")
    house.to_the_vote()
    wolf = house.holder("werewolf")
    for player in NAMES[:5]:
        house.do(player, "vote", target=wolf, skip=player == wolf)
    house.wait(99)
    won = {player["name"]: int(player["won"]) for player in house.view()["end"]["cast"]}
    assert sorted(score(house)) == [(name, won[name], 1) for name in NAMES[:5]] and not won[wolf]


def test_the_result_in_a_room_of_an_earlier_release_counts(home):
    state = next(row["state"] for row in rows(FORMAT_2 / "room-scenes.jsonl") if "end" in row["views"]["Ada"])
    state["match"]["name"] = datetime.now().strftime("%Y-%m-%d-%H%M%S-0000")
    house = opened(home, state, 2)
    with closing(house.store):
        view = house.peek("Ada", house.hub.rooms["1000"])
    assert {row["name"]: row["wins"] for row in view["score"]} == {p["name"]: p["won"] for p in view["end"]["cast"]}


# The voice


def test_each_room_speaks_at_its_own_speed(house, write):
    def first_line(speed):
        house.seat(NAMES[:3]).do("Ada", "settings", changes={"speed": speed})
        house.do("Ada", "preset", name="starter-3")
        saved = narrator.load_role_set(write(house.get("Ada", "role-set").text))
        assert house.view("Ben")["settings"]["speed"] == saved.sound.speed == speed
        house.do("Ada", "start")
        (start, _), (end, _) = house.view()["narration"]["lines"][:2]
        return end - start

    assert first_line(0.75) > first_line(1) > first_line(1.5)


@pytest.mark.parametrize("speed", [0.7, 1.55, 1.01, "fast", None, [1]])
def test_only_the_speeds_that_are_offered_are_taken(house, speed):
    assert house.seat(["Ada"]).send("Ada", "settings", changes={"speed": speed}).status_code == 400


@pytest.mark.parametrize(("speed", "used"), [(1.2, 1.2), (2, 1)])
def test_a_hosts_own_set_brings_its_speed_if_rooms_have_it(home, speed, used):
    house = House(home, narrator.load_role_set({"roles": "2 werewolves, seer, 3 villagers", "speed": speed})).seat(
        ["Ada"]
    )
    with closing(house.store):
        assert (house.view()["settings"]["speed"], bool(list(house.catalogue.notices()))) == (used, speed != used)


@pytest.mark.parametrize(
    ("neural", "language", "by_number"), [(False, "en", True), (True, "en", False), (False, "es", False)]
)
def test_the_lobby_knows_whether_the_voice_can_say_names(house, monkeypatch, neural, language, by_number):
    monkeypatch.setattr(kokoro, "installed", lambda: neural)
    house.seat(NAMES[:2]).do("Ada", "settings", changes={"language": language})
    assert house.view("Ben")["byNumber"] is by_number


def test_a_game_shows_numbers_if_the_extra_is_there_but_could_not_say_the_names(house, monkeypatch):
    monkeypatch.setattr(kokoro, "installed", lambda: True)
    monkeypatch.setattr(Voice, "can_say", lambda *_: False)
    assert not house.seat(NAMES[:3], "starter-3").view()["byNumber"]
    house.do("Ada", "start")
    assert house.view("Ben")["byNumber"]


def test_the_lone_settings_say_what_the_box_does(house):
    rules = house.client.get("/api/catalogue").json()["rules"]["one-night"]
    assert [rule["key"] for rule in rules if "box" in rule["note"]] == ["lone_wolf", "lone_minion"]
