"""The room on a phone alone, through the worker's messages."""

import random
import time

import numpy as np
import pytest

import narrator
from narrator.rooms.browser import site_voice, worker
from narrator.rooms.common import limits
from narrator.rooms.lobby.settings import Settings
from narrator.sound.timing import RATE
from tests.rooms.browser.conftest import PHONE
from tests.rooms.going_round import Round
from tests.support.examples import examples
from tests.support.random_decks import RANDOM_SETS
from tests.support.random_players import seeded

pytestmark = [pytest.mark.wordings, pytest.mark.filterwarnings("error::UserWarning")]


def paste(alone, text):
    return alone.send(PHONE, "settings", changes={"file": {"name": "The list", "text": text}})


def names(alone):
    return list(alone.room.lineup.names())


def test_a_game_starts_with_no_name_and_the_phone_has_no_card(alone):
    alone.start()
    view = alone.view(PHONE)
    assert view["alone"] and [player["name"] for player in view["players"]] == [f"Player {n}" for n in range(1, 6)]


def test_names_are_shown_and_seat_numbers_are_said(alone):
    for name in ("Ada", "Ben", "Cleo"):
        alone.do(PHONE, "add", name=name)
    for name, to, order in (("Ada", 0, "BCA"), ("Ada", 4, "ABC"), ("Ada", 2, "BAC")):  # the table is a ring
        alone.do(PHONE, "move", name=name, to=to)
        assert "".join(each[0] for each in names(alone)[:3]) == order
    assert names(alone)[:3] == ["Ben", "Ada", "Cleo"] and alone.view(PHONE)["byNumber"]
    alone.start()
    assert alone.room.match.announcer.says_numbers


def test_a_change_is_stored_before_it_is_shown_or_answered(alone):
    alone.socket(PHONE)
    alone.log.clear()
    alone.do(PHONE, "count", role="tanner", change=1)
    alone.run_tasks()
    assert alone.log[0] == "store" and {"answer", "update"} == set(alone.log[1:])
    assert alone.stored["settings"]["roles"]["tanner"] == 1


def test_a_pasted_list_brings_cards_and_names_and_keeps_the_settings(alone):
    alone.do(PHONE, "settings", changes={"style": "quick", "discussion": "2m"})
    assert paste(
        alone, "Players: Ada, Ben, Cleo\nRoles:\n- 2x Werewolf\n- Seer\n- Robber\n- Tanner\n- Drunk"
    ).is_success
    view = alone.view(PHONE)
    assert view["deck"] == {"werewolf": 2, "seer": 1, "robber": 1, "tanner": 1, "drunk": 1}
    assert (view["settings"]["style"], view["settings"]["discussion"]) == ("quick", "2m")
    assert names(alone) == ["Ada", "Ben", "Cleo"]
    assert "wizzard" in paste(alone, "2 werewolves, seer, robber, wizzard, drunk").json()["error"]
    assert alone.view(PHONE)["deck"] == view["deck"]


def test_a_pasted_list_removes_a_typed_name_only_when_that_is_confirmed(alone):
    for name in ("Ada", "Zoe"):
        alone.do(PHONE, "add", name=name)
    text, before = "Players: ada, Ben, Cleo\nRoles: 2 werewolves, seer, robber, tanner, drunk", alone.view(PHONE)
    asked = paste(alone, text).json()
    assert asked == {"code": "replaces-names", "error": "Use the players in this list? That removes Zoe."}
    assert alone.view(PHONE) == before
    alone.do(PHONE, "settings", changes={"file": {"name": "The list", "text": text, "replace": True}})
    assert names(alone) == ["ada", "Ben", "Cleo"]


def test_what_a_pasted_list_sets_aside_is_shown(alone):
    assert paste(alone, "- 2 werewolves\n- seer\n- robber\n- ~~tanner~~\n- drunk\n- villager").is_success
    view = alone.view(PHONE)
    ((_, notice),) = view["notices"]
    assert "tanner" not in view["deck"] and notice.startswith("Not read as cards") and "tanner" in notice


def test_a_line_that_the_site_has_not_recorded_stops_the_start_and_is_named(alone):
    roles = "roles: [werewolf, werewolf, seer, robber, digger, drunk]\n"
    assert paste(alone, roles + "custom_roles: {digger: {after: seer, says: Dig a hole.}}").is_success
    (fault,) = alone.view(PHONE)["faults"]
    assert "no recording of" in fault and "Digger" in fault
    assert alone.send(PHONE, "start").json()["error"] == fault and not alone.room.match


def test_the_night_waits_for_recordings_that_cannot_be_fetched(alone):
    alone.is_cut_off = True
    alone.do(PHONE, "start")
    alone.run_tasks()
    alone.play(1000)
    assert alone.view(PHONE)["preparing"]["waiting"] and not alone.view(PHONE)["narration"]["calls"]


@pytest.mark.parametrize(
    ("phase", "hours", "reopens_in"), [("narration", 100, "narration"), ("votes", 1, "votes"), ("votes", 100, "lobby")]
)
def test_only_a_finished_game_gives_way_to_a_new_evening(alone, monkeypatch, phase, hours, reopens_in):
    alone.do(PHONE, "count", role="tanner", change=1)
    alone.start()
    alone.play_until(phase)
    assert alone.rows[alone.number]["underWay"] == (phase == "narration")
    later = time.time() + 3600 * hours
    assert (alone.rows[alone.number]["lobbyFrom"] < later) == (hours == 100)
    monkeypatch.setattr(time, "time", lambda: later)
    alone.restart()
    view = alone.view(PHONE)
    assert view["phase"] == reopens_in and view["deck"]["tanner"] == 1 and view.get("paused", True)


def test_a_long_narration_comes_in_files_that_join_between_lines(alone, monkeypatch):
    monkeypatch.setattr(worker, "_LONGEST_FILE", 20)
    alone.do(PHONE, "settings", changes={"discussion": "10s"})
    alone.start()
    clock, at, ends = alone.room.match.narration, 0, []
    while at < clock.length:
        samples, head = alone.sound(at)
        assert len(samples) == round((head["to"] - head["from"]) * RATE)
        ends.append(at := head["to"])
    assert len(ends) > 2 and not any(c.start < end * RATE < c.end for end in ends for c in clock.timeline.captions)


@pytest.mark.parametrize("speed", [1, 1.25])
def test_every_line_is_in_the_sound_although_few_are_kept_decoded(alone, monkeypatch, speed):
    monkeypatch.setattr(site_voice, "_KEPT", 0)
    alone.do(PHONE, "preset", name="mixed-10")
    alone.do(PHONE, "settings", changes={"ambience": "none", "speed": speed, "discussion": "10s"})
    alone.start()
    (samples, _), clips = alone.sound(), alone.room.match.narration.timeline.clips
    assert all(samples[start + 300] > 2000 < samples[start + len(clip) - 600] for start, clip in clips)
    assert len({clip for _, clip in clips if clip.decoded is not None}) <= 16 < len(clips) / 3
    assert np.array_equal(alone.sound(30)[0], samples[30 * RATE :])


def test_village_goes_round_and_its_export_is_judged(alone, home):
    alone.do(PHONE, "preset", name="village-5")
    alone.start()
    chance = random.Random(1)
    Round(alone, players=()).play_until("over", lambda _, offer: chance.choice(offer["options"])[0])
    verdict = narrator.judge(next((home / "games").iterdir()))
    assert verdict["winners"] == [each["name"] for each in alone.view(PHONE)["score"] if each["wins"]] != []


@pytest.mark.sampled
@pytest.mark.parametrize("way", ["one-night", "round", "moderator"])
@pytest.mark.parametrize("seed", range(examples(10)))
def test_the_recordings_cover_any_deck(alone, monkeypatch, way, seed):
    chance = seeded(monkeypatch, f"{way} {seed}")
    role_set = RANDOM_SETS["one-night" if way == "one-night" else "village"](chance)
    alone.room.settings = Settings.of("", role_set, None, is_own=True)
    alone.do(PHONE, "settings", changes={"style": chance.choice(["full", "brief", "quick"])})
    alone.do(PHONE, "moderate", on=way == "moderator")
    alone.start()
    assert alone.room.match.announcer.is_ready


def test_a_pack_of_several_kinds_of_werewolf_is_recorded(alone):
    assert paste(alone, "game: village\nroles: werewolf, wolf cub, white werewolf, 7 villagers").is_success
    alone.do(PHONE, "moderate", on=True)
    alone.start()
    assert alone.room.match.announcer.is_ready


@pytest.mark.parametrize(("preset", "name"), [("village-7", "Ada"), ("village-7", "Player 4"), ("starter-5", "Ada")])
def test_a_player_goes_home_with_or_without_a_name(alone, preset, name):
    alone.do(PHONE, "preset", name=preset)
    alone.do(PHONE, "add", name="Ada")
    alone.start()
    alone.do(PHONE, "remove", name=name)
    alone.restart()
    view = alone.view(PHONE)
    assert view["gone"] == [name] and f"{name} has gone home" in str(view["notices"])
    assert "Game Master" not in str(view["notices"])
    assert not alone.send(PHONE, "remove", name=name).is_success


def test_a_reopened_game_says_when_it_can_be_resumed(alone):
    alone.start()
    alone.play(20)
    alone.do(PHONE, "pause")
    alone.restart()
    assert alone.room.match.narration.view()["restoring"]
    alone.loop.call_soon(alone.voices.work_on, {}, {})
    alone.run_tasks()
    alone.play(1)
    assert "restoring" not in alone.view(PHONE)["narration"] and alone.view(PHONE)["paused"]


def test_a_slow_phone_is_not_paused_while_it_mixes(alone, monkeypatch):
    def slowly(*message):
        alone.hub.mark_seen(alone.room.seating.device)  # as its heartbeats would
        alone.wait_in_silence(3)
        take(*message)

    alone.do(PHONE, "settings", changes={"ambience": "none", "discussion": "10s"})
    alone.start()
    began, take = alone.now, alone.worker._send
    monkeypatch.setattr(alone.worker, "_send", slowly)
    alone.sound()
    assert alone.now - began > 3 * limits.UNHEARD_SECONDS and not alone.room.match.narration.paused
    monkeypatch.setattr(alone.worker, "_send", take)
    alone.wait_in_silence(11)
    assert alone.room.match.narration.paused
