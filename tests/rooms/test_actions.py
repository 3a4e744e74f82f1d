"""The rooms' routes and actions."""

import io
import random
import re
import time

import pytest
import soundfile
import yaml
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

import narrator
from narrator import games
from narrator.games.village.model.roles import WEREWOLVES
from narrator.rooms.common import limits
from narrator.rooms.lobby.settings import Settings
from narrator.sound.mixer import Mixer
from narrator.sound.samples import pcm16
from tests.rooms.local_server import NAMES, House
from tests.support.random_decks import RANDOM_SETS


def village(house, preset="village-5", players=5):
    house.seat(NAMES[:players], preset).do("Ada", "start")
    return house


def test_the_night_lasts_the_same_whoever_acts_and_waits_for_everyone_first(house):
    village(house)
    house.wait(600)
    for player in NAMES[:4]:
        house.do(player, "ready")
    assert (house.view()["phase"], house.view()["waiting"]) == ("roles", ["Eli"])
    house.do("Ada", "go-on")
    length, teller, wolf = house.view()["narration"]["length"], house.holder("fortune-teller"), house.holder("werewolf")
    for player in NAMES[:5]:
        house.do(player, "pick", target=wolf if player != wolf else teller)
    assert f"Tonight: {wolf} is a Werewolf." in house.view(teller)["me"]["tonight"]
    assert house.send("Ada", "go-on").status_code == house.send("Ada", "control", control="next").status_code == 409
    house.wait(length - 0.01)
    assert house.view()["phase"] == "night"
    house.wait(0.02)
    assert house.view()["phase"] == "day"
    assert f"{wolf} is a Werewolf." in house.view(teller)["me"]["knowledge"]


def second_night(house):
    """Of seven players, with nobody dead."""
    house.seat(NAMES[:7], "village-7").do("Ada", "settings", changes={"rules": {"first_day_divination": False}})
    house.do("Ada", "start")
    house.everyone_ready()
    house.wait(200)
    house.do("Ada", "go-on")
    house.everyone_ready()
    return house.village.group(house.village.roles[WEREWOLVES.plain])


def test_werewolves_see_each_others_choice_and_whether_it_counts(house):
    (first, second), knight = second_night(house), house.holder("knight")
    house.do(first, "lean", target=knight)
    assert house.view(second)["me"]["tonight"][1:] == [f"{first} has tapped {knight}, but has not confirmed."]
    house.do(second, "lean", target=house.holder("villager"))
    assert house.view(second)["me"]["tonight"][-1].startswith("If you differ")
    house.wait(200)
    assert house.view()["news"] == ["Nobody died in the night."]


def test_a_pick_that_cannot_count_is_taken_like_any_other_and_does_nothing(house):
    (first, second), villager = second_night(house), house.holder("villager")
    for action in ("lean", "pick"):
        for player in (first, villager):
            house.do(player, action, target=second)
            view = house.view(player)
            assert (view["me"]["pick"], view["me"]["confirmed"]) == (second, action == "pick")
            assert (f"You cannot attack {second}" in view["me"]["tonight"][0]) == (player == first)
        assert house.view(second)["me"]["tonight"] == ["Choose a player to attack."]
    assert len(house.view(second)["questions"][second]["options"]) == 5  # a program is still told what counts
    house.restart()
    house.do("Ada", "resume")
    assert house.view(first)["me"]["pick"] == second
    house.do(second, "pick", target=villager)
    assert f"{second} chose {villager}." in house.view(first)["me"]["tonight"]
    house.wait(200)
    assert house.view()["fates"] == {villager: "killed in night 1"}


def test_a_packmate_who_is_out_is_marked(house):
    first, second = second_night(house)
    house.to_the_vote()
    for player in set(NAMES[:7]) - {second}:
        house.do(player, "vote", target=second)
    house.do("Ada", "go-on")
    assert f"Your pack: {second} (dead)." in house.view(first)["me"]["knowledge"]


def test_at_night_every_role_gets_the_same_answer_to_the_same_tap(house):
    second_night(house)
    for player in NAMES[:7]:
        targets = [player, "Nobody", "skip", *(other for other in NAMES[:7] if other != player)]
        answers = [house.send(player, "lean", target=target).json().get("code") for target in targets]
        assert answers == ["someone-else", "no-such-player", "no-such-player", *[None] * 6]


def test_a_vote_can_be_changed_until_it_closes_and_the_news_says_why_nobody_was_executed(house):
    village(house).to_the_vote()
    house.do("Ben", "vote", target="Cleo")
    house.do("Ben", "change")
    assert "Ben" in house.view()["waiting"]
    house.do("Ben", "vote", target="Dev")
    house.do("Cleo", "vote", skip=True)
    house.do("Ada", "go-on")
    assert house.view()["ballot"] == "Day 1 votes: 1 for Dev (Ben); 1 skip (Cleo); 3 did not vote (Ada, Dev, Eli)."
    assert house.view()["news"] == [
        "Too few voted for a player: 1 of 5. It takes more than half.",
        "Nobody is executed.",
    ]
    house.everyone_ready()
    house.to_the_vote()
    for news in (["Ada and Ben are tied."], ["Ada and Ben are tied again.", "Nobody is executed."]):
        for voter, target in zip(NAMES, ("Ben", "Ada", "Ada", "Ben"), strict=False):
            house.do(voter, "vote", target=target)
        house.do("Ada", "go-on")
        assert house.view()["news"] == news


def test_the_game_master_pauses_extends_and_ends_the_discussion(house):
    village(house).everyone_ready()
    house.wait(house.view()["narration"]["length"])
    house.wait(house.view()["narration"]["countdown"][0] + 10)
    house.do("Ada", "pause")
    house.wait(999)
    house.do("Ada", "control", control="longer")
    assert house.view("Ben")["narration"]["countdown"] == pytest.approx([0, 110], abs=0.01)
    house.do("Ada", "resume")
    house.do("Ada", "control", control="vote")
    house.wait(1)
    assert house.view()["phase"] == "vote"


def test_wrong_player_wrong_phase_repeated_and_stale_actions_are_refused(house):
    house.seat(NAMES[:5])
    for action in ("start", "preset", "settings", "count", "move", "remove", "hand-over", "add", "lobby"):
        assert house.send("Ben", action, name="Cleo").status_code == 403
    house.do("Ada", "start")
    for action in ("pause", "go-on", "control"):
        assert house.send("Ben", action).status_code == 403
    assert house.send("Ben", "vote", target="Ada").status_code == 409
    assert house.send("Ada", "preset", name="village-4").status_code == house.send("Ada", "start").status_code == 409
    assert house.send("Ben", "ready", step=0).status_code == 409
    house.do("Ben", "ready", id="once")
    assert house.send("Cleo", "ready", id="once").status_code == house.send("Ben", "ready").status_code == 409
    assert house.join("Late").status_code == 409
    house.tokens["Ben"] = "guess"
    assert house.send("Ben", "ready").status_code == house.get("Ben").status_code == 401


@pytest.mark.parametrize("headers", [{"Origin": "http://other.example"}, {"Origin": "null"}, {"Host": "other.example"}])
def test_other_origins_are_refused(house, headers):
    assert house.client.post("/api/create", json={"name": "Ada"}, headers=headers).status_code == 403
    with (
        pytest.raises(WebSocketDisconnect),
        house.client.websocket_connect("ws://127.0.0.1:8000/api/updates", headers=headers),
    ):
        pass
    assert not house.hub.rooms


def test_seats_are_ordered_removed_and_handed_over(house):
    house.seat(NAMES[:4])
    house.do("Ada", "move", name="Cleo", to=0)
    house.do("Ada", "remove", name="Dev")
    house.do("Ada", "hand-over", name="Ben")
    assert ([seat["name"] for seat in house.view()["seats"]], house.view()["master"]) == (["Cleo", "Ada", "Ben"], "Ben")
    assert (house.get("Dev").status_code, house.send("Ada", "start").status_code) == (401, 403)
    for player in ("Ben", "Cleo", "Ada"):
        house.do(player, "leave")
    assert not house.hub.rooms


def test_settings_are_checked_as_a_role_set_and_saved_as_one(house, write):
    house.seat(NAMES[:5])
    assert "5m for minutes" in house.send("Ada", "settings", changes={"discussion": "5"}).text
    refusal = house.send("Ada", "settings", changes={"rules": {"random_white": 1, "first_day_divination": 0}}).json()
    assert 'needs "Fortune Tellers check' in refusal["error"] and "_" not in refusal["error"]
    house.do("Ada", "count", role="werewolf", change=-1)
    assert house.view()["faults"][0] == "There is no werewolf: add one."
    assert house.send("Ada", "start").status_code == 409
    house.do("Ada", "count", role="werewolf", change=1)
    house.do(
        "Ada",
        "settings",
        changes={"discussion": "1:15", "pauses": {"night": "20"}, "rules": {"madman_knows_wolves": True}},
    )
    saved = narrator.load_role_set(write(house.get("Ben", "role-set").text))
    assert (saved.players, saved.pacing.discussion, saved.pacing.pauses) == (tuple(NAMES[:5]), 75, {"night": 20})
    assert saved.deck.rules["madman_knows_wolves"]


def test_a_browser_can_name_no_file(house, write):
    house.seat(["Ada"])
    name = write("code: de", "mine.yaml")
    for key in ("ambience", "language", "voice", "lines", "custom_roles", "game"):
        assert house.send("Ada", "settings", changes={key: name}).status_code == 400
    assert house.send("Ada", "preset", name=name).status_code == 400
    for path in ("/../hub.py", "/%2e%2e/hub.py", "/api/audio/mine.wav"):
        assert house.client.get(path).status_code == 404


def test_limits(house):
    house.seat(["<b>Ada</b>", "李雷", "محمد", "🐺"])
    assert [house.join(name).status_code for name in ("", " \u200b", "x" * 21, "skip", "李雷")] == [
        400,
        400,
        400,
        400,
        409,
    ]
    assert house.client.post("/api/create", json={"name": "x" * 5000}).status_code == 413
    assert {
        house.client.post("/api/create", content=body).status_code for body in (b"[", b"[]", b"\xff", b"[" * 4000)
    } == {400}
    assert [house.join(f"P{n}").status_code for n in range(17)] == [200] * 16 + [409]
    assert [house.join("Eve", "1").status_code for _ in range(11)] == [404] * 10 + [429]
    assert house.client.get(f"/api/qr/{'9' * 5000}.svg").status_code == 404
    house.hub.expire(time.time() + limits.IDLE_HOURS * 3600 + 1)
    house.restart()
    assert not house.hub.rooms


@pytest.mark.parametrize("name", ["Nobody", "NONE", "center-1"])
def test_a_word_that_can_stand_where_a_name_does_is_no_name(house, name):
    assert house.seat(["Ada"]).join(name).json()["code"] == "reserved-name"


def test_one_address_holds_twenty_rooms_and_those_that_are_never_used_go_soon(house):
    def create(address, times):
        client = TestClient(house.client.app, "http://127.0.0.1:8000", client=(address, 1))
        return [client.post("/api/create", json={"name": "A"}).status_code for _ in range(times)]

    house.seat(["Ada", "Ben"])
    assert create("127.0.0.1", 21) == [200] * 20 + [429]
    house.restart()
    assert create("127.0.0.1", 1) == [429]
    assert create("127.0.0.2", 20) + create("127.0.0.3", 10) == [200] * 29 + [503]
    house.wait(60)
    house.hub.expire(time.time() + limits.UNUSED_MINUTES * 60 - 60)
    assert len(house.hub.rooms) == limits.MOST_ROOMS
    house.hub.expire(time.time() + limits.UNUSED_MINUTES * 60 + 1)
    assert list(house.hub.rooms) == [house.number]


def test_a_ready_made_set_keeps_its_name_and_the_times_that_were_typed(house):
    house.seat(NAMES[:4], "starter-5")
    assert (house.view()["settings"]["preset"], house.view()["emptySeats"]) == ("starter-5", ["Player 5"])
    house.do("Ada", "settings", changes={"discussion": "7m", "pauses": {"seer": "20", "default": "9"}})
    house.do("Ada", "preset", name="village-5")
    assert house.view()["settings"]["pauses"] == {"default": "9s"}
    house.restart()
    house.do("Ada", "preset", name="daybreak-5")
    settings = house.view()["settings"]
    assert (settings["discussion"], settings["pauses"]) == ("7m", {"seer": "20s", "default": "9s"})
    house.do("Ada", "count", role="mason", change=1)
    assert house.view()["faults"][0].endswith('or tick "Allow any deck" under Settings.')
    taps = [house.send("Ada", "count", role="tanner", change=1, **{"from": 0}).status_code for _ in range(2)]
    assert (taps, house.view()["deck"]["tanner"], house.view()["settings"]["preset"]) == ([200, 409], 1, "")


@pytest.mark.parametrize("game", games.IDS)
@pytest.mark.parametrize("seed", range(20))
def test_no_lobby_shows_a_files_keys_and_each_says_how_every_side_wins(game, seed):
    chance = random.Random(seed)
    role_set = RANDOM_SETS[game](chance)
    settings, words = Settings.of("", role_set, None, False), role_set.words.on_phones
    teams = {role_set.deck.all_roles[card].team for card in role_set.deck.cards}
    assert all(team.id in words(settings.guide, ".spaces").lower() for team in teams if team.plain)
    for role in chance.sample(sorted(set(role_set.deck.cards)), 2):
        settings = settings.counted(role, -1)
        assert not re.search(r"[a-z][_-][a-z]|[{}]", words([*settings.report["faults"], *settings.guide], ".spaces"))


@pytest.mark.parametrize("preset", ["village-5", "mixed-6"])
def test_any_message_is_obeyed_or_refused(house, preset):
    chance = random.Random(1)
    house.seat(NAMES[:5], preset)
    values = [
        None,
        True,
        -1,
        10**30,
        1.5,
        "",
        "Ben",
        "seer",
        "votes",
        "longer",
        "vote",
        [],
        {},
        {"pauses": {"x": []}},
        {"rules": 1},
        {"style": {}},
    ]
    actions = [
        "start",
        "preset",
        "count",
        "settings",
        "add",
        "move",
        "ready",
        "vote",
        "lean",
        "pick",
        "go-on",
        "control",
        "answer",
        "undo",
        "change",
        "resume",
        "declare",
        "take-back",
        "skip",
    ]
    for _ in range(400):
        details = {
            key: chance.choice(values)
            for key in (
                "name",
                "role",
                "change",
                "changes",
                "to",
                "target",
                "control",
                "for",
                "value",
                "after",
                "phase",
                "winners",
            )
        }
        assert house.send(chance.choice(NAMES[:2]), chance.choice(actions), **details).status_code in (
            200,
            400,
            403,
            409,
        )
        house.wait(5)


def test_the_narration_is_one_seekable_file(house):
    house.seat(["Ada"], "starter-3").do("Ada", "start")
    narration = house.view()["narration"]
    whole = house.client.get(narration["audio"]).content
    samples, rate = soundfile.read(io.BytesIO(whole), dtype="int16")
    assert len(samples) / rate == narration["length"] > 300
    assert (samples[: 5 * rate] == pcm16(house.room.match.narration.track.mixer.mix(0, 5 * rate))).all()
    for wanted, part in (
        ("0-1", whole[:2]),
        ("41-100000", whole[41:100001]),
        ("9999999-", whole[9999999:]),
        ("-7", whole[-7:]),
    ):
        response = house.client.get(narration["audio"], headers={"Range": f"bytes={wanted}"})
        assert (response.status_code, response.content) == (206, part)
    assert house.client.get(narration["audio"], headers={"Range": f"bytes={len(whole)}-"}).status_code == 416
    later, _ = soundfile.read(io.BytesIO(house.client.get(f"{narration['audio']}?from=9000").content), dtype="int16")
    assert len(later) == len(samples) - 9 * rate and abs(later.astype(int) - samples[9 * rate :]).max() <= 1
    house.do("Ada", "control", control="next")
    assert house.view()["narration"]["audio"] != narration["audio"]


def test_asking_only_for_the_audios_headers_mixes_nothing(house, monkeypatch):
    house.seat(["Ada"], "starter-3").do("Ada", "start")
    monkeypatch.setattr(Mixer, "blocks", None)
    assert int(house.client.head(house.view()["narration"]["audio"]).headers["content-length"]) > 10**7


def test_what_was_entered_is_shown_and_a_correction_loses_nothing_else(home):
    cards = "werewolf, werewolf, curator, robber, seer, villager"
    house = House(home, narrator.load_role_set({"roles": cards})).seat(NAMES[:3])
    house.do("Ada", "start")
    house.wait(999)
    for typist, player, vote in (("Ada", "Ada", "Ben"), ("Ben", "Ben", "Ada"), ("Ada", "Cleo", "Ben")):
        house.answer(typist, player, vote)
    assert house.view("Cleo")["given"] == {
        "Cleo": [{"phase": "votes", "prompt": "Whom did Cleo point at?", "label": "Ben"}]
    }
    assert list(house.view("Ada")["given"]) == ["Ada", "Cleo"]
    for player, told in (("Ada", ["curator", ""]), ("Ben", ["seer", "claw"]), ("Cleo", ["villager", ""])):
        house.answer(player, player, *told)
    house.answer("Ada", "Ada", "curator", "Ben")
    house.answer("Ben", "Ben", "seer", "Ada", "curator")
    before = house.view("Ben")
    assert [given["label"] for given in before["given"]["Ben"]] == ["Ada", "Seer", "Claw", "Seer", "Ada", "Curator"]
    assert "Center 1" in [place for place, _, _ in before["end"]["cards"]]
    house.do("Ada", "change", **{"for": "Cleo", "phase": "cards"})
    assert house.view("Ben")["notices"] == [[1, "Ada is correcting an answer for Cleo. It was: Villager, None."]]
    house.answer("Ada", "Cleo", "werewolf", "")
    assert house.view("Ben")["given"] == before["given"] and house.view()["waiting"] == ["Cleo"]
    record = yaml.safe_load(next((home / "games").iterdir()).read_bytes())
    assert (list(record["night"]), record["revealed"]["Cleo"]) == (["Ada", "Ben"], "werewolf")
    house.restart()
    assert not house.view()["paused"] and list(house.view("Ada")["given"]) == ["Ada", "Cleo"]
    house.store.close()


def test_one_night_from_the_vote_to_the_story(house):
    house.seat(["Ada", "Ben"], "starter-3").do("Ada", "start")
    house.wait(999)
    house.answer("Ben", "Ben", "Player 3")
    masters_view = house.view()
    house.do("Ben", "change", **{"for": "Ben", "phase": "votes"})
    house.answer("Ben", "Ben", "Ada")
    assert house.view() == masters_view
    assert house.send("Ben", "answer", **{"for": "Ada", "value": "Ben", "after": 0}).status_code == 403
    house.answer("Ada", "Ada", "Ben")
    house.answer("Ada", "Player 3", "Ben")
    assert house.send("Ben", "change", **{"for": "Ben", "phase": "votes"}).status_code == 403
    for typist, player, card in (("Ada", "Ada", "werewolf"), ("Ben", "Ben", "seer"), ("Ada", "Player 3", "seer")):
        house.answer(typist, player, card)
    assert house.view("Ben")["conflicts"] == ["the Seer is turned up by Ben and Player 3, but the deck has 1"]
    house.do("Ben", "change", **{"for": "Ben", "phase": "cards"})
    house.answer("Ben", "Ben", "robber")
    house.answer("Ada", "Ada", "robber", "Player 3")
    assert "Player 3 would hold the Robber" in house.view("Ben")["conflicts"][0]
    assert [player["won"] for player in house.view("Ben")["end"]["cast"]] == [True, False, False]
    house.do("Ada", "change", **{"for": "Ada", "phase": "verdict"})
    house.answer("Ada", "Ada", "robber", "Ben")
    assert "robs Ben" in " ".join(house.view("Ben")["end"]["story"])
    (record,) = (house.home / "games").iterdir()
    assert yaml.safe_load(record.read_bytes())["night"] == {"Ada": {"was": "robber", "swap": ["Ada", "Ben"]}}
    assert yaml.safe_load(record.read_bytes())["untold"] == ["Ben", "Player 3"]
    house.do("Ada", "start")
    assert (house.view("Ben")["phase"], house.view("Ben")["room"]) == ("narration", house.number)


def test_every_step_of_a_game_comes_back_paused_after_a_restart(house):
    def steady(view):
        return {**view, "away": None, "paused": None, "narration": view["narration"]["lines"]}

    def restarted():
        before = [house.view(player) for player in house.tokens]
        house.restart()
        assert [steady(house.view(player)) for player in house.tokens] == list(map(steady, before))
        assert house.view()["paused"] and house.send("Ben", "ready").status_code == 409
        house.do("Ada", "resume")

    village(house).do("Ben", "ready")
    restarted()
    house.do("Ada", "go-on")
    house.do(house.holder("fortune-teller"), "pick", target=house.holder("knight"))
    restarted()
    house.wait(200)
    house.do("Ada", "control", control="longer")
    restarted()
    house.wait(200)
    for voter, target in zip(NAMES, ("Ben", "Ada", "Ada", "Ben"), strict=False):
        house.do(voter, "vote", target=target)
    house.do("Ada", "go-on")
    house.do("Eli", "vote", skip=True)
    restarted()
    assert house.view()["tied"] == ["Ada", "Ben"]


def test_time_in_which_nothing_ran_does_not_count_however_many_restarts(house, monkeypatch):
    today = time.time()

    def live_for(seconds):
        nonlocal today
        today += seconds
        house.wait(seconds)
        house.hub.mark_running()

    monkeypatch.setattr(time, "time", lambda: today)
    village(house).everyone_ready()
    live_for(7)
    for _ in range(2):
        house.restart()
        live_for(100)
        assert (house.view()["phase"], house.view()["narration"]["position"]) == ("night", pytest.approx(7))


def test_the_clock_waits_for_audio_that_was_slow_to_start(house):
    village(house).wait(3)
    house.do("Ada", "heard", audio="an earlier one", milliseconds=0)
    assert house.view()["narration"]["since"] == house.now - 3
    house.do("Ada", "heard", audio=house.view()["narration"]["audio"], milliseconds=100)
    assert (house.view()["narration"]["position"], house.view()["narration"]["since"]) == (0.1, house.now)
