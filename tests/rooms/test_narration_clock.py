"""A room's clock, when it is tied to the device that plays the narration."""

import io

import pytest
import soundfile

from narrator.rooms.common import limits
from tests.rooms.local_server import NAMES

SILENCE = limits.UNHEARD_SECONDS + 0.1


class Device:
    """Plays as a page does."""

    def __init__(self, house, player="Ada"):
        self.house, self.player = house, player
        house.report(player)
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
            self.house.wait(step)
            self.at, seconds = self.at + step, seconds - step
            self.report()

    def play_to_the_end(self):
        self.play(0)
        self.play(self.narration["length"] - self.at)
        self.house.wait(0.05)

    def play_into(self, call, seconds):
        self.play(next(start for name, start, _ in self.narration["calls"] if name == call) + seconds)

    def lines(self):
        return [line for _, line in self.narration["lines"]]


@pytest.fixture
def night(house):
    device = Device(house.seat(NAMES[:3], "starter-3"))
    house.do("Ada", "start")
    return device


@pytest.fixture
def village(house):
    """At the start of its first night."""
    device = Device(house.seat(NAMES[:5]))
    house.do("Ada", "start")
    device.play_to_the_end()
    for player in NAMES[:5]:
        house.do(player, "ready")
    return device


def standing(house):
    view = house.view("Ben")
    return view["paused"], view["unheard"], view["narration"]["since"] is not None


def test_the_clock_stands_until_the_sound_starts_and_pauses_if_it_never_does(house, night):
    house.wait(SILENCE)
    assert standing(house) == (False, False, False)
    house.wait(SILENCE)
    assert standing(house) == (True, True, False) and night.narration["position"] == 0


def test_a_device_that_is_away_is_not_waited_for(house):
    house.seat(NAMES[:3], "starter-3").report("Cleo")
    house.do("Ada", "sound", name="Cleo")
    house.lose("Cleo")
    house.do("Ada", "start")
    house.wait(0.05)
    assert standing(house) == (True, True, False)


def test_a_night_that_is_reported_runs_to_its_end_and_tells_the_phones_only_once(house, night):
    night.play(1)
    view = house.view("Ben")
    night.play(100)
    assert house.view("Ben")["narration"] == view["narration"] and standing(house) == (False, False, True)
    night.play_to_the_end()
    house.wait(999)
    assert (house.view()["phase"], house.view()["paused"]) == ("votes", False)


@pytest.mark.parametrize("how", ["silence", "a report", "a stall"])
def test_when_the_sound_stops_the_game_pauses_and_resumes_with_the_call_that_was_missed(house, night, how):
    night.play_into("seer", 3)
    for _ in range(6 if how == "a stall" else 0):
        house.wait(1)
        night.report()
    night.report(playing=False) if how == "a report" else house.wait(999 if how == "silence" else 0)
    assert standing(house) == (True, True, False)
    assert house.view("Ben")["narration"]["position"] == pytest.approx(night.at, abs=0.01)
    house.do("Ada", "resume")
    assert night.lines()[0].startswith("Sorry for the break") and night.narration["lines"][0][0] == 2
    assert night.lines()[2] == "Now the Seer. Open your eyes."
    assert not night.report()  # that take is over
    assert standing(house) == (False, False, False)


def test_a_call_that_was_heard_to_its_last_word_is_not_made_again(house, night):
    night.play_into("robber", -1)
    night.report(playing=False)
    house.do("Ada", "resume")
    assert night.narration["calls"][0][0] == "robber"


def test_a_device_that_played_on_without_reporting_has_missed_nothing(house, night):
    night.play(10)
    house.wait(60)
    assert standing(house)[0]
    night.at += 60
    assert night.report() and standing(house) == (False, False, True)
    assert night.narration["position"] == pytest.approx(70, abs=0.01)


def test_a_timed_night_loses_none_of_its_time(house, village):
    village.play(12)
    left = village.narration["length"] - 12
    house.wait(60)
    village.at += 60
    assert not village.report()
    assert (house.view()["phase"], house.send("Ben", "pick", target="Ada").json()["code"]) == ("night", "paused")
    house.do("Ada", "resume")
    assert village.narration["length"] == pytest.approx(2 + left, abs=0.01) and village.lines() == []


def test_a_scene_ends_only_when_its_end_has_been_reported(house, night):
    night.play(night.narration["length"] - 2)
    house.wait(3)
    assert (house.view()["phase"], house.view()["paused"]) == ("narration", False)


def test_a_report_cannot_hurry_the_night(house, village):
    village.play(1)
    village.at = 9999
    village.report()
    house.wait(1)
    assert house.view()["phase"] == "night" and village.narration["position"] < 3


def test_silence_matters_only_while_there_is_something_to_hear(house):
    device = Device(house.seat(NAMES[:5]))
    house.do("Ada", "start")
    device.play_to_the_end()
    house.wait(999)
    for player in NAMES[:5]:
        house.do(player, "ready")
    house.wait(999)
    assert (house.view()["phase"], house.view()["unheard"], device.narration["position"]) == ("night", True, 0)


def test_an_unheard_verdict_pauses_nothing(house, village):
    village.play_to_the_end()
    house.do(house.holder("werewolf"), "leave")
    house.wait(999)
    view = house.peek(house.room.seating.master)
    assert (view["phase"], view["paused"], view["narration"]["bed"]) == ("over", False, None)


def test_any_resume_gives_a_speaker_two_seconds_to_wake_and_starts_the_line_again(house, night):
    night.play(night.narration["lines"][1][0] + 1)
    line = night.lines()[1]
    house.do("Ada", "pause")
    assert not night.report() and standing(house) == (True, False, False)
    house.do("Ada", "resume")
    assert (night.narration["position"], night.narration["lines"][0]) == (0, [2, line])


@pytest.mark.parametrize("ambience", ["rain", "none"])
def test_the_bed_is_never_silent(house, ambience):
    house.seat(["Ada"], "starter-3").do("Ada", "settings", changes={"ambience": ambience})
    house.do("Ada", "start")
    samples, rate = soundfile.read(io.BytesIO(house.client.get(house.view()["narration"]["bed"]).content))
    levels = (samples.reshape(-1, rate) ** 2).mean(axis=1) ** 0.5
    assert levels.min() > 10 ** (-70 / 20) and levels.max() < (0.02 if ambience == "rain" else 0.002)


def test_the_sound_moves_to_a_device_with_no_seat_and_back_when_that_leaves(house, village):
    village.play(3)
    house.knock(None, "laptop", speaker=True)
    laptop = Device(house, "laptop")
    assert "narration" not in house.view("laptop") and house.send("laptop", "pause").status_code == 403
    assert house.send("Ben", "sound", name="Speaker 1").status_code == 403
    house.do("Ada", "sound", name="Speaker 1")
    assert village.narration["audio"] is None and not village.report()
    assert not {"me", "questions"} & set(house.view("laptop")) and laptop.narration["lines"][0][0] == 2
    laptop.play_to_the_end()
    assert house.view()["phase"] == "day"
    house.restart()
    house.do("laptop", "resume")
    house.wait(999)
    assert (house.view()["phase"], house.view()["unheard"]) == ("day", True)
    house.do("laptop", "leave")
    assert house.view()["sound"] == "Ada" and village.narration["audio"]


def test_for_a_device_that_never_reports_the_clock_runs_by_itself(house, night):
    night.play(5)
    house.do("Ada", "sound", name="Ben")
    house.wait(999)
    assert house.view()["phase"] == "votes"


def test_each_part_of_the_narration_is_named_so_that_a_screen_need_not_guess(house, night):
    night.play(night.narration["countdown"][0] + 10)
    house.do("Ada", "pause")
    house.restart()
    house.do("Ada", "resume")
    assert [part for _, part in night.narration["parts"]] == ["discussion", "vote"]
    house.do("Ada", "control", control="next")
    assert night.narration["countdown"][0] == 0
