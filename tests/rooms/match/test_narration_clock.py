"""A room's clock follows the reports of the device that plays the narration."""

import io
import random

import pytest
import soundfile

from narrator.rooms.common import limits
from tests.rooms.local_server import NAMES
from tests.support.random_players import seeded

SILENCE = limits.UNHEARD_SECONDS + 0.1
CLOSE_YOUR_EYES = "Sorry for the break. Everyone, close your eyes."


class Device:
    """The narrating device. It knows only its view, and a test can make it stall or lie by changing `at`."""

    def __init__(self, server, player="Ada"):
        self.house, self.player = server, player
        self.take, self.at = None, 0

    @property
    def narration(self):
        return self.house.view(self.player)["narration"]

    def report(self, playing=True):
        return self.house.report(self.player, take=self.take, milliseconds=round(self.at * 1000) + 1, playing=playing)

    def play(self, seconds):
        if self.narration["take"] != self.take:
            self.take, self.at = self.narration["take"], self.narration["position"]
        while seconds > 0:
            step = min(4, seconds)
            self.house.wait_in_silence(step)
            self.at, seconds = self.at + step, seconds - step
            self.report()

    def play_to_the_end(self):
        self.play(0)
        self.play(self.narration["length"] - self.at)
        self.house.wait_in_silence(0.05)

    def play_into(self, call, seconds):
        self.play(next(start for name, start, _ in self.narration["calls"] if name == call) + seconds)

    def lines(self):
        return [line for _, line in self.narration["lines"]]


@pytest.fixture
def night(server):
    device = Device(server.seat(NAMES[:3], "starter-3"))
    server.do("Ada", "start")
    return device


@pytest.fixture
def village(server):
    """Return the narrating device of a game of Village, at the start of the first night."""
    device = Device(server.seat(NAMES[:5]))
    server.do("Ada", "start")
    device.play_to_the_end()
    for player in NAMES[:5]:
        server.do(player, "ready")
    return device


def clock_state(server):
    """Return whether the game is paused, whether that is for lack of sound, and whether the clock is running."""
    view = server.view("Ben")
    return view["paused"], view["unheard"], view["narration"]["since"] is not None


def test_the_clock_stands_until_the_sound_starts_and_pauses_if_it_never_does(server, night):
    server.wait_in_silence(SILENCE)
    assert clock_state(server) == (False, False, False)
    server.wait_in_silence(SILENCE)
    assert clock_state(server) == (True, True, False) and night.narration["position"] == 0


def test_a_device_that_is_away_is_not_waited_for(server):
    server.seat(NAMES[:3], "starter-3")
    server.do("Ada", "sound", name="Cleo")
    server.go_away("Cleo")
    server.do("Ada", "start")
    server.wait_in_silence(0.05)
    assert clock_state(server) == (True, True, False)


def test_a_night_that_is_reported_runs_to_its_end_and_tells_the_phones_only_once(server, night):
    night.play(1)
    view = server.view("Ben")
    night.play(100)
    assert server.view("Ben")["narration"] == view["narration"] and clock_state(server) == (False, False, True)
    night.play_to_the_end()
    server.wait_in_silence(999)
    assert (server.view()["phase"], server.view()["paused"]) == ("votes", False)


@pytest.mark.parametrize("how", ["silence", "a report", "a stall"])
def test_when_the_sound_stops_the_game_pauses_and_resumes_with_the_call_that_was_missed(server, night, how):
    night.play_into("seer", 3)
    for _ in range(6 if how == "a stall" else 0):
        server.wait_in_silence(1)
        night.report()
    night.report(playing=False) if how == "a report" else server.wait_in_silence(999 if how == "silence" else 0)
    assert clock_state(server) == (True, True, False)
    assert server.view("Ben")["narration"]["position"] == pytest.approx(night.at, abs=0.01)
    server.do("Ada", "resume")
    assert night.lines()[0].startswith("Sorry for the break") and night.narration["lines"][0][0] == 2
    assert night.lines()[2] == "Now the Seer. Open your eyes."
    assert not night.report()  # that take is over
    assert clock_state(server) == (False, False, False)


def test_a_call_that_was_heard_to_its_last_word_is_not_made_again(server, night):
    night.play_into("robber", -1)
    night.report(playing=False)
    server.do("Ada", "resume")
    assert night.lines()[:2] == [CLOSE_YOUR_EYES, "Now the Robber. Open your eyes."]


def test_a_device_that_played_on_without_reporting_has_missed_nothing(server, night):
    night.play(10)
    server.wait_in_silence(60)
    assert clock_state(server)[0]
    night.at += 60
    assert night.report() and clock_state(server) == (False, False, True)
    assert night.narration["position"] == pytest.approx(70, abs=0.01)


def test_a_timed_night_loses_none_of_its_time(server, village):
    village.play(12)
    left = village.narration["length"] - 12
    server.wait_in_silence(60)
    village.at += 60
    assert not village.report()
    assert (server.view()["phase"], server.refusal("Ben", "answer", **server.choice("Ben", "Ada"))) == (
        "night",
        "paused",
    )
    server.do("Ada", "resume")
    assert village.narration["length"] == pytest.approx(2 + left, abs=0.01) and village.lines() == []


def test_a_scene_ends_only_when_its_end_has_been_reported(server, night):
    night.play(night.narration["length"] - 2)
    server.wait_in_silence(3)
    assert (server.view()["phase"], server.view()["paused"]) == ("narration", False)


def test_a_report_cannot_hurry_the_night(server, village):
    village.play(1)
    village.at = 9999
    village.report()
    server.wait_in_silence(1)
    assert server.view()["phase"] == "night" and village.narration["position"] < 3


def test_silence_matters_only_while_there_is_something_to_hear(server):
    device = Device(server.seat(NAMES[:5]))
    server.do("Ada", "start")
    device.play_to_the_end()
    server.wait_in_silence(999)
    for player in NAMES[:5]:
        server.do(player, "ready")
    server.wait_in_silence(999)
    assert (server.view()["phase"], server.view()["unheard"], device.narration["position"]) == ("night", True, 0)


def test_an_unheard_verdict_pauses_nothing(server, village):
    village.play_to_the_end()
    server.do(server.player_with("werewolf"), "leave")
    server.wait_in_silence(999)
    view = server.peek(server.room.seating.master)
    assert (view["phase"], view["paused"], view["narration"]["bed"]) == ("over", False, None)


def test_any_resume_gives_a_speaker_two_seconds_to_wake_and_starts_the_line_again(server, night):
    night.play(night.narration["lines"][1][0] + 1)
    line = night.lines()[1]
    server.do("Ada", "pause")
    assert not night.report() and clock_state(server) == (True, False, False)
    server.do("Ada", "resume")
    assert (night.narration["position"], night.narration["lines"][0]) == (0, [2, line])


@pytest.mark.parametrize("ambience", ["rain", "none"])
def test_the_bed_is_never_silent(server, ambience):
    server.seat(["Ada"], "starter-3").do("Ada", "settings", changes={"ambience": ambience})
    server.do("Ada", "start")
    samples, rate = soundfile.read(io.BytesIO(server.client.get(server.view()["narration"]["bed"]).content))
    levels = (samples.reshape(-1, rate) ** 2).mean(axis=1) ** 0.5
    assert levels.min() > 10 ** (-70 / 20) and levels.max() < (0.02 if ambience == "rain" else 0.002)


def test_the_sound_moves_to_a_device_with_no_seat_and_back_when_that_leaves(server, village):
    village.play(3)
    server.knock(None, "laptop", speaker=True)
    laptop = Device(server, "laptop")
    assert "narration" not in server.view("laptop") and server.send("laptop", "pause").status_code == 403
    assert server.send("Ben", "sound", name="Speaker 1").status_code == 403
    server.do("Ada", "sound", name="Speaker 1")
    assert village.narration["audio"] is None and not village.report()
    assert not {"me", "questions"} & set(server.view("laptop")) and laptop.narration["lines"][0][0] == 2
    laptop.play_to_the_end()
    assert server.view()["phase"] == "day"
    server.restart()
    server.do("laptop", "resume")
    server.wait_in_silence(999)
    assert (server.view()["phase"], server.view()["unheard"]) == ("day", True)
    server.do("laptop", "leave")
    assert server.view()["sound"] == "Ada" and village.narration["audio"]


def test_the_clock_follows_the_device_that_the_sound_moves_to(server, night):
    night.play(5)
    server.do("Ada", "sound", name="Ben")
    server.wait_in_silence(999)
    assert (server.view()["phase"], clock_state(server)) == ("narration", (True, True, False))
    server.do("Ben", "resume")
    Device(server, "Ben").play_to_the_end()
    assert server.view()["phase"] == "votes"


def test_each_part_of_the_narration_is_named_so_that_a_screen_need_not_guess(server, night):
    night.play(night.narration["countdown"][0] + 10)
    server.do("Ada", "pause")
    server.restart()
    server.do("Ada", "resume")
    assert [part for _, part in night.narration["parts"]] == ["discussion", "vote"]
    server.do("Ada", "control", control="next")
    assert night.narration["countdown"][0] == 0


# Resuming at night


def interrupt(server, device, how):
    if how == "the sound":
        device.report(playing=False)
    elif how == "a restart":
        server.store.save(server.number, server.room.as_data(server.now))
        server.restart()
    else:
        server.do("Ada", "pause")
        if how == "a pause and a new device":
            server.do("Ada", "sound", name="Ben")
    server.do("Ada", "resume")


@pytest.mark.parametrize("how", ["a pause", "a pause and a new device", "a restart"])
def test_a_night_resumes_with_eyes_closed_and_the_call_made_again(server, night, how):
    night.play_into("seer", 6)
    interrupt(server, night, how)
    assert night.lines()[0] == CLOSE_YOUR_EYES and night.lines()[2] == "Now the Seer. Open your eyes."
    lines = night.lines()
    interrupt(server, night, "a pause")
    assert night.lines() == lines


def test_a_call_that_was_skipped_during_the_pause_stays_skipped(server, night):
    night.play_into("seer", 6)
    server.do("Ada", "pause")
    server.do("Ada", "control", control="next")
    server.do("Ada", "resume")
    assert night.lines()[0] == CLOSE_YOUR_EYES and "Now the Seer. Open your eyes." not in night.lines()


@pytest.mark.parametrize("how", ["a pause", "the sound"])
def test_eyes_are_closed_again_at_the_very_end_of_a_call_that_asks_a_question(server, how):
    device = Device(server.seat(NAMES[:3], "starter-3"))
    server.do("Ada", "cards", cards=["nostradamus", "werewolf", "werewolf", "seer", "robber", "villager"])
    server.do("Ada", "start")
    device.play(device.narration["length"] - 1.5)
    interrupt(server, device, how)
    assert device.lines() == [CLOSE_YOUR_EYES]


@pytest.mark.parametrize("how", ["a pause", "a restart"])
def test_a_moderated_call_is_made_again_although_its_words_were_over(server, how):
    device = Device(server.seat(["Ada"], "classic-6"))
    server.do("Ada", "moderate", on=True)
    server.do("Ada", "start")
    server.do("Ada", "key", **{"for": "", "name": server.view()["desk"]["question"]["name"], "value": "ready"})
    device.play_to_the_end()
    call = device.lines()[-1]
    device.play_to_the_end()
    assert server.view()["phase"] == "night"
    interrupt(server, device, how)
    assert (device.lines()[0], device.lines()[-1]) == (CLOSE_YOUR_EYES, call)
    assert not any("Darkness" in line for line in device.lines())


def to_a_moderated_day(server, choose=lambda _, values: values[0]):
    while server.view()["phase"] != "day":
        tap = server.next_tap(choose, random.Random(0))
        server.do(tap[0], tap[1], **tap[2]) if tap else server.play(1000)


def seconds_left(device):
    start, end = device.narration["countdown"]
    return end - start


def kill_after_a_minute(server, role):
    """Have a moderator kill this role by hand. Return the narrating device, and the discussion's whole length."""
    device = Device(server.seat(NAMES[:7], "village-6"))
    server.do("Ada", "moderate", on=True)
    text = "{game: village, roles: [werewolf, hunter, 4 villagers], discussion: 5m, rules: {first_night_kill: no}}"
    server.do("Ada", "settings", changes={"file": {"name": "set.yaml", "text": text}})
    server.do("Ada", "start")
    to_a_moderated_day(server)
    whole = seconds_left(device)
    device.play(device.narration["countdown"][0] + 60)
    for steps in (["kill", victim := server.player_with(role)], ["kill", victim, "ready"]):
        server.do("Ada", "by-hand", steps=steps)
    return device, whole


def test_the_timer_goes_on_after_the_shot_of_a_hunter_who_is_killed_by_hand(server):
    device, whole = kill_after_a_minute(server, "hunter")
    villager = server.player_with("villager")
    server.restart()
    server.do("Ada", "resume")
    for _ in range(2):  # the second time, the shot has been taken back
        assert server.view()["phase"] == "shot"
        to_a_moderated_day(server, lambda _, values: villager if villager in values else values[0])
        assert seconds_left(device) == pytest.approx(whole - 60, abs=2)
        server.do("Ada", "undo")


def test_the_timer_goes_on_after_a_kill_by_hand_a_restart_and_an_undo(server):
    device, whole = kill_after_a_minute(server, "villager")
    server.restart()
    assert "have lost" in " ".join(device.lines()) and seconds_left(device) == pytest.approx(whole - 60, abs=2)
    server.do("Ada", "resume")
    device.play(device.narration["countdown"][0] + 30)
    server.do("Ada", "undo")
    assert seconds_left(device) == pytest.approx(whole - 90, abs=4)


def test_no_player_restarts_a_moderated_call_by_leaving_during_it(server, monkeypatch):
    """Otherwise the table would hear that the call was theirs."""
    chance, emptied = seeded(monkeypatch, 1), 0
    server.seat(NAMES[:7], "classic-6").do("Ada", "moderate", on=True)
    server.do("Ada", "start")
    while server.room.in_game and not emptied:
        session = server.room.match.session
        for player in session.flow.players if session.scene.eyes_shut else ():
            (after := session.copy()).leave(player)
            assert after.step == session.step
            emptied += after.scene.hands_over_at != session.scene.hands_over_at
        if tap := server.next_tap(lambda _, values: chance.choice(values), chance):
            server.do(tap[0], tap[1], **tap[2])
        else:
            server.play(1000)
    assert emptied, "a call lost its only player"


def test_shortening_the_discussion_again_and_again_never_starts_the_vote(server, night):
    night.play(night.narration["countdown"][0] + 1)
    for _ in range(12):
        server.do("Ada", "control", control="shorter")
    assert 25 < night.narration["countdown"][1] - night.narration["position"] <= 30
