"""The rooms' routes and actions."""

import io
import random
import time

import pytest
import soundfile
import yaml
from house import NAMES, House
from starlette.websockets import WebSocketDisconnect

import narrator
from narrator.games.village.roles import WEREWOLVES
from narrator.rooms import limits
from narrator.sound.samples import pcm16


@pytest.fixture
def house(home):
    house = House(home)
    yield house
    house.storage.close()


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


def test_werewolves_see_each_others_choice(house):
    house.seat(NAMES[:7], "village-7").do("Ada", "settings", changes={"rules": {"first_day_divination": False}})
    house.do("Ada", "start")
    house.everyone_ready()
    house.wait(200)
    house.do("Ada", "go-on")
    house.everyone_ready()
    (first, second), knight = house.village.pack(WEREWOLVES), house.holder("knight")
    assert house.send(first, "lean", target=second).status_code == 409
    house.do(first, "lean", target=knight)
    assert f"{first} chose {knight}." in house.view(second)["me"]["tonight"]
    house.wait(200)
    assert house.view()["log"][-1] == "Nobody died in the night."  # it was never confirmed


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
    assert (
        "needs first_day"
        in house.send("Ada", "settings", changes={"rules": {"random_white": 1, "first_day_divination": 0}}).text
    )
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
    created = [house.client.post("/api/create", json={"name": "A"}).status_code for _ in range(limits.MOST_ROOMS)]
    assert created[-2:] == [200, 503]
    house.hub.expire(time.time() + limits.IDLE_HOURS * 3600 + 1)
    house.restart()
    assert not house.hub.rooms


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
    assert (samples[: 5 * rate] == pcm16(house.room.match.narration.recording.mixer.mix(0, 5 * rate))).all()
    for wanted, part in (
        ("0-1", whole[:2]),
        ("41-100000", whole[41:100001]),
        ("9999999-", whole[9999999:]),
        ("-7", whole[-7:]),
    ):
        response = house.client.get(narration["audio"], headers={"Range": f"bytes={wanted}"})
        assert (response.status_code, response.content) == (206, part)
    assert house.client.get(narration["audio"], headers={"Range": f"bytes={len(whole)}-"}).status_code == 416
    house.do("Ada", "control", control="next")
    assert house.view()["narration"]["audio"] != narration["audio"]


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
        return {**view, "paused": None, "narration": view["narration"]["lines"]}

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
        house.hub.beat()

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
