"""After One Night's verdict: the players' accounts of the night, true and false, and correcting any answer."""

import threading
from dataclasses import replace
from unittest import mock

import pytest
import yaml

import narrator
from narrator.games.one_night.scenes.flow import OneNightFlow
from narrator.rooms.match.match import Match
from tests.rooms.local_server import NAMES

CARDS = "werewolf, robber, seer, troublemaker, 3 villagers"


def judged(start_server, cards, *turned_up):
    """Return a server whose game has its verdict. Each of `turned_up` is one player's answers about their card."""
    players = NAMES[: len(turned_up)]
    server = start_server(narrator.load_role_set({"roles": cards, "rules": {"any_deck": True}})).seat(players)
    server.do("Ada", "start")
    server.play_until("votes")
    for player in players:
        server.answer(player, player, "Ada" if player == "Ben" else "Ben")
    for player, answers in zip(players, turned_up, strict=True):
        server.answer(player, player, *answers)
    return server


@pytest.fixture
def robbed(start_server):
    """Return a game in which Ada, the Robber, took Ben's Werewolf, and has said so."""
    server = judged(start_server, CARDS, ["werewolf"], ["robber"], ["seer"], ["villager"])
    server.answer("Ada", "Ada", "robber", "Ben")
    return server


def end(server):
    return server.view("Ben")["end"]


def saved(server):
    (path,) = (server.home / "games").iterdir()
    return yaml.safe_load(path.read_bytes()), narrator.judge(path)


def change(server, typist, player, phase):
    server.do(typist, "change", **{"for": player, "phase": phase})


def test_if_nobody_woke_the_story_says_so(start_server):
    server = judged(start_server, "3 villagers, werewolf, seer, robber", *[["villager"]] * 3)
    server.answer("Ada", "Ada", "villager")
    assert (end(server)["story"], end(server)["cards"][0]) == ([], ["Ada", "Villager", "Villager"])
    for player in ("Ben", "Cleo"):
        server.answer(player, player, "villager")
    assert end(server)["story"] == ["Nobody woke."]


def test_one_false_account_is_named_and_saved_and_the_others_are_told(robbed):
    truthful = end(robbed)
    robbed.answer("Dev", "Dev", "troublemaker", "Ada", "Cleo")
    robbed.restart()
    assert end(robbed)["doubt"].startswith("Dev's account does not fit")
    assert (end(robbed)["story"], end(robbed)["cast"]) == (truthful["story"], truthful["cast"])
    assert "robs Ben" in truthful["story"][-1] and end(robbed)["notes"][0].startswith("Ben and Cleo have not said")
    assert "Ada says" not in str(robbed.view()["conflicts"])
    record, verdict = saved(robbed)
    assert (list(record["night"]), verdict["winners"]) == (["Ada", "Dev"], ["Ada"])


def test_where_it_is_word_against_word_neither_is_blamed(start_server):
    server = judged(start_server, "werewolf, seer, drunk, 4 villagers", ["werewolf"], *[["villager"]] * 3)
    server.answer("Ada", "Ada", "werewolf")
    server.answer("Ben", "Ben", "drunk", "center-1")
    server.answer("Cleo", "Cleo", "drunk", "center-2")
    assert end(server)["doubt"].startswith("What Ben and Cleo say cannot all be true")
    assert end(server)["cards"][0] == ["Ada", "Werewolf", "Werewolf"]


def test_two_false_accounts_leave_the_true_one(robbed):
    robbed.answer("Cleo", "Cleo", "werewolf")
    robbed.answer("Dev", "Dev", "troublemaker", "Ada", "Cleo")
    assert end(robbed)["doubt"].startswith("What Cleo and Dev say") and "robs Ben" in end(robbed)["story"][-1]


def test_none_of_these_marks_is_not_retold_as_clarity(start_server):
    cards = "vampire, diseased, seer, 3 villagers"
    server = judged(start_server, cards, ["diseased", ""], ["villager", ""], ["villager", ""])
    server.answer("Ada", "Ada", "diseased", "Ben")
    (conflict,) = server.view()["conflicts"]
    assert "Disease" in conflict and "Clarity" not in conflict


def test_an_account_stands_until_its_correction_is_complete(robbed):
    robbed.answer("Cleo", "Cleo", "seer", "Dev", "villager")
    before, record = robbed.view("Cleo"), saved(robbed)
    change(robbed, "Ada", "Cleo", "verdict")
    robbed.answer("Ada", "Cleo", "seer", "Ben")
    robbed.restart()
    after = robbed.view("Cleo")
    assert all(after[key] == before[key] for key in ("end", "given", "waiting")) and saved(robbed) == record
    assert (robbed.view()["correcting"], list(robbed.view()["given"])) == (["Cleo"], ["Ada"])
    robbed.answer("Ada", "Cleo", "werewolf")
    assert saved(robbed)[0]["night"]["Cleo"] == {"was": "seer", "look": ["Ben"], "saw": ["werewolf"]}
    assert (robbed.view()["correcting"], list(robbed.view()["given"])) == ([], ["Ada", "Cleo"])


def test_a_correction_can_be_given_up(robbed):
    before = robbed.view()
    change(robbed, "Ada", "Ada", "verdict")
    robbed.answer("Ada", "Ada", "seer")
    for _ in range(2):
        assert "Ada" in robbed.view()["questions"]
        robbed.do("Ada", "undo", **{"for": "Ada"})
    assert robbed.view() == before


@pytest.mark.parametrize("phase", ["votes", "cards"])
def test_a_vote_or_a_card_comes_back_if_its_correction_is_cancelled_after_a_restart(robbed, phase):
    before, record = robbed.view("Cleo"), saved(robbed)
    change(robbed, "Ada", "Cleo", phase)
    robbed.restart()
    assert (saved(robbed), robbed.room.score.view()) == (record, before["score"])
    robbed.do("Ada", "resume")
    assert robbed.view()["correcting"] == ["Cleo"]
    robbed.do("Ada", "undo", **{"for": "Cleo"})
    after = robbed.view("Cleo")
    assert all(after[key] == before[key] for key in ("end", "given", "notices")) and saved(robbed) == record


def test_a_vote_comes_back_if_its_correction_is_cancelled_before_any_result(server):
    server.seat(NAMES[:3], "starter-3").do("Ada", "start")
    server.play_until("votes")
    server.answer("Ben", "Ben", "Cleo")
    change(server, "Ben", "Ben", "votes")
    server.answer("Ada", "Ada", "Ben")
    server.do("Ben", "undo", **{"for": "Ben"})
    assert (server.view("Ben")["given"]["Ben"][0]["label"], server.view()["waiting"]) == ("Cleo", ["Cleo"])


def test_a_correction_of_a_token_that_is_half_made_can_be_cancelled(start_server):
    server = judged(
        start_server, "curator, werewolf, seer, 3 villagers", ["curator", ""], ["seer", "claw"], ["villager", ""]
    )
    before, record = server.view("Ben"), saved(server)
    change(server, "Ada", "Ben", "cards")
    server.answer("Ada", "Ben", "werewolf")
    for _ in range(2):
        server.do("Ada", "undo", **{"for": "Ben"})
    assert (server.view("Ben")["given"], end(server), saved(server)) == (before["given"], before["end"], record)


@pytest.mark.parametrize("way_out", ["keep-result", "skip", "lobby"])
def test_a_result_outlasts_corrections_that_lead_to_no_other(robbed, way_out):
    before, record = robbed.view("Ben"), saved(robbed)
    change(robbed, "Ada", "Cleo", "cards")
    robbed.answer("Ada", "Cleo", "robber")
    assert robbed.view()["conflicts"] and robbed.view()["resultStands"]
    change(robbed, "Ada", "Dev", "votes")
    robbed.restart()
    robbed.do("Ada", "resume")
    assert robbed.refusal("Ben", way_out) == "master-only"
    robbed.do("Ada", way_out)
    assert (saved(robbed), robbed.room.score.view()) == (record, before["score"])
    assert robbed.view("Ben").get("end") == (before["end"] if way_out == "keep-result" else None)


@pytest.mark.parametrize(("phase", "value"), [("votes", "Ada"), ("cards", "villager"), ("cards", "werewolf")])
def test_the_notice_of_a_correction_goes_when_it_is_made(robbed, phase, value):
    change(robbed, "Ada", "Cleo", phase)
    assert "is correcting" in robbed.view("Ben")["notices"][0][1]
    robbed.answer("Ada", "Cleo", value)
    assert robbed.view("Ben")["notices"] == []


@pytest.mark.parametrize(("browser", "action"), [("Cleo", "leave"), ("Ada", "remove")])
def test_the_table_is_told_that_the_card_of_a_player_who_goes_home_stays(server, browser, action):
    server.seat(NAMES[:3], "starter-3").do("Ada", "start")
    server.play_until("votes")
    server.do(browser, action, name="Cleo")
    assert "card stays in play" in server.view("Ben")["notices"][0][1] and "Cleo" in server.view()["questions"]


def test_a_tap_asks_the_referee_again_only_about_the_player_whom_it_concerns(robbed, monkeypatch):
    robbed.view("Ada")
    asked, question = [], OneNightFlow.question
    monkeypatch.setattr(OneNightFlow, "question", lambda *given: asked.append(given[1:]) or question(*given))
    robbed.answer("Cleo", "Cleo", "seer")
    asked.clear()
    assert robbed.view("Ada")["questions"]["Dev"]["name"] == "was" and not {"Ben", "Dev"} & {each[0] for each in asked}
    assert robbed.view("Cleo")["questions"]["Cleo"]["name"] != "was"


@pytest.mark.computer
def test_an_account_is_taken_at_once_and_the_story_follows(robbed):
    before, socket = end(robbed), robbed.socket("Ben")
    may_go_on, referee = threading.Event(), Match.referee
    with mock.patch.object(Match, "referee", lambda match: may_go_on.wait(10) and referee(match)):
        robbed.answer("Dev", "Dev", "villager")
        robbed.answer("Ben", "Ben", "werewolf")
        robbed.run_tasks()
        sent = socket.received[-1]["view"]
        assert (sent["end"], sent["questions"], len(saved(robbed)[0]["night"])) == (before, {}, 3)
        may_go_on.set()
        assert end(robbed)["notes"][0].startswith("Cleo has not said")  # a request for the view waits for it
    robbed.run_tasks()
    assert socket.received[-1]["view"]["end"] == end(robbed)


def test_no_phone_is_sent_the_old_winner_after_a_correction(server):
    server.seat(NAMES[:4], "starter-4").do("Ada", "start")
    server.play_until("votes")
    server.do("Ada", "declare", winners=["Ada"])
    socket = server.socket("Ben")
    server.do("Ada", "declare", winners=["Ben"])
    server.view("Ben")
    server.run_tasks()
    ends = [message["view"]["end"] for message in socket.received if "view" in message]
    assert [[player["name"] for player in end["cast"] if player["won"]] for end in ends] == [["Ada"], ["Ben"]]


def test_what_the_referee_keeps_between_taps_changes_nothing(robbed):
    def check():
        flow = robbed.room.match.session.flow
        fresh = replace(flow)
        assert (flow.phone_view(), flow.scene) == (fresh.phone_view(), fresh.scene)
        assert [*map(flow.question, flow.players)] == [*map(fresh.question, flow.players)]

    for player, *answers in (("Cleo", "werewolf"), ("Dev", "troublemaker", "Ada", "Cleo"), ("Ben", "werewolf")):
        robbed.answer(player, player, *answers)
        check()
    for phase, *answers in (("verdict", "villager"), ("votes", "Ada"), ("cards", "troublemaker")):
        change(robbed, "Ada", "Dev", phase)
        check()
        robbed.answer("Ada", "Dev", *answers)
        check()


def test_a_phone_that_was_waiting_for_the_last_card_is_then_asked_for_its_account(start_server):
    server = judged(start_server, CARDS, ["werewolf"], ["robber"], ["seer"], [])
    assert server.view("Ben")["questions"] == {}
    server.answer("Dev", "Dev", "villager")
    assert server.view("Ben")["questions"]["Ben"]["name"] == "was"


@pytest.mark.computer
@pytest.mark.parametrize("action", ["lobby", "start"])
def test_a_story_that_comes_after_the_table_has_moved_on_is_dropped(robbed, action):
    socket, may_go_on, referee = robbed.socket("Ben"), threading.Event(), Match.referee
    with mock.patch.object(Match, "referee", lambda match: may_go_on.wait(10) and referee(match)):
        robbed.answer("Dev", "Dev", "villager")
        for _ in range(5):  # until the referee is at work
            robbed.run_tasks()
        robbed.do("Ada", action)
        may_go_on.set()
        assert robbed.view("Ben")["phase"] == {"lobby": "lobby", "start": "narration"}[action]
    robbed.run_tasks()
    assert "end" not in socket.received[-1]["view"]
