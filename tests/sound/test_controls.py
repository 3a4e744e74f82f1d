"""The host's controls during narration: repeat, next, longer, shorter and vote."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import narrator
from narrator.engine.cues import Purpose, Wait
from narrator.sound.controls import Control
from narrator.sound.player import Player
from narrator.sound.timeline import framed
from narrator.sound.timing import RATE
from narrator.speech.announcer import Announcer

ROLE_SET = narrator.load_role_set({"roles": "doppelganger, 2 werewolves, minion, seer, curator", "discussion": "100s"})
SCRIPT = ROLE_SET.scripts()[""]


class Host:
    """A host who presses keys. `heard` lists the lines that were played to their end."""

    def __init__(self):
        self.player = Player(Announcer(ROLE_SET, None).timeline(framed(SCRIPT)), None)
        self.heard = []

    def wait(self, seconds):
        before = self.player.position
        self.player.advance(round(seconds * RATE))
        self.heard += [c.text for c in self.player.timeline.captions if before < c.end <= self.player.position]

    def go_to(self, section):
        """Jump to the start of a section's five-second pause, or of its timer."""
        timeline = self.player.timeline
        spans = (s for s in timeline.spans if timeline.sections[s.section].name == section)
        self.player.position = next(
            s for s in spans if s == timeline.countdown() or s.cue == Wait(5, Purpose.ACT)
        ).start
        return self

    def press(self, *controls):
        for control in controls:
            self.player.steer(Control(control), SCRIPT)
        return self

    def rest(self):
        """Play to the end, and return every line that was heard."""
        self.wait(10_000)
        return self.heard

    def warnings(self):
        """Return the seconds left in the discussion, and the seconds that will be left at each warning."""
        timeline, position = self.player.timeline, self.player.position
        end = timeline.countdown().end
        marks = [(end - start) / RATE - 1 for start in timeline.chimes]
        return (end - max(position, timeline.countdown().start)) / RATE, marks


def test_next_in_the_lines_that_open_the_discussion_starts_its_timer():
    host = Host()
    timeline = host.player.timeline
    host.player.position = timeline.extent([section.name for section in timeline.sections].index("discussion"))[0] + 1
    assert (host.press("next").player.timeline.countdown().start, host.warnings()[0]) == (0, 100)
    assert host.press("next").player.timeline.countdown() is None


def test_next_goes_through_thumbs_and_eyes():
    heard = Host().go_to("minion").press("next", "next").rest()
    assert heard[:3] == [
        "Put your thumbs down now.",
        "Good night to the Minion. Close your eyes.",
        "Now the Seer. Open your eyes.",
    ]


def test_pressing_next_again_and_again_gets_to_the_end():
    host = Host()
    for _ in range(1500):
        host.press("next").wait(0.05)
    assert host.player.finished


def test_repeat_warns_and_gives_the_whole_call_again():
    host = Host().go_to("minion").press("next", "repeat", "repeat")
    assert host.rest()[:2] == [
        "Once more. If you have already acted, do not act again.",
        "Now the Minion. Open your eyes.",
    ]
    assert host.heard.count("Now the Seer. Open your eyes.") == 1


def test_the_warnings_follow_the_discussions_length():
    host = Host().go_to("discussion")
    host.wait(80)
    assert host.press("longer").warnings() == (50, [30, 10])
    assert host.press("longer", "longer", "longer").warnings() == (140, [110, 60, 30, 10])
    assert host.press("shorter").warnings() == (110, [95, 60, 30, 10])
    host.heard.clear()
    assert host.press(*["shorter"] * 4).rest()[0].startswith("Time is up")


def test_the_discussion_can_be_changed_at_night_without_a_hitch():
    host = Host().go_to("minion")
    position = host.player.position
    assert host.press("shorter").warnings() == (70, [30, 10])
    assert host.player.position == position
    assert not any("time to talk" in line for line in host.rest())


def test_the_vote_at_night_first_opens_everyones_eyes():
    heard = Host().go_to("minion").press("vote").rest()
    assert [line[:14] for line in heard[:5]] == [
        "Put your thumb",
        "Good night to ",
        "The sun is up.",
        "If there is an",
        "Time is up. On",
    ]


@pytest.mark.parametrize(
    ("section", "first"),
    [("minion", "Sorry for the break. Everyone, close your eyes."), ("discussion", "You have one minute left.")],
)
def test_recovering_shuts_eyes_only_at_night(section, first):
    assert Host().go_to(section).press("recover", "repeat").rest()[0] == first


@given(st.lists(st.tuples(st.floats(0, 15), st.sampled_from(list(Control))), max_size=25))
def test_no_keys_leave_a_thumb_up_or_a_role_awake(presses):
    host = Host()
    for seconds, control in presses:
        host.wait(seconds)
        host.press(control)
    thumbs, awake = False, None
    for line in host.rest():
        if line.startswith(("Now the", "The sun is up")):
            assert awake in (None, line) and (awake or not thumbs)
            awake = line if line.startswith("Now") else None
        thumbs = "hold up a thumb" in line or (thumbs and "thumbs down" not in line)
        awake = None if "Close your eyes" in line else awake
    assert "The sun is up. Everyone, open your eyes." in host.heard
    assert "One. Two. Three. Vote now!" in host.heard
