"""The Oracle and Nostradamus answer on the device that narrates."""

import re

import pytest

from tests.rooms.local_server import NAMES


@pytest.fixture
def asked(server):
    """Return a server whose game has just reached the pause for Nostradamus's answer."""
    server.seat(NAMES[:3], "starter-3")
    for role, change in (("nostradamus", 1), ("tanner", 1), ("robber", -1), ("troublemaker", -1)):
        server.do("Ada", "count", role=role, change=change)
    server.do("Ada", "start")
    assert server.refusal("Ada", "reply", value="tanner") == "not-now"
    server.play(server.view()["narration"]["asks"]["pause"][0] + 0.1)
    return server


def lines(server):
    return " ".join(line for _, line in server.view("Ben")["narration"]["lines"])


def test_only_the_narrating_device_is_asked_and_no_view_shows_its_answer(asked):
    for name in NAMES[:3]:
        asked.get(name)  # so that nobody is away
    before = {name: asked.view(name) for name in NAMES[:3]}
    assert [name for name, view in before.items() if "asks" in view["narration"]] == ["Ada"]
    assert asked.refusal("Ben", "reply", value="tanner") == "not-the-narrator"
    assert asked.refusal("Ada", "reply", value="aliens") == "no-such-choice"
    for value in ("village", "tanner"):
        asked.do("Ada", "reply", value=value)
    assert {name: asked.view(name) for name in NAMES[:3]} == before
    asked.play(7)
    assert asked.view()["step"] == before["Ada"]["step"], "the pause runs out, even after an answer"
    asked.play(30)
    assert lines(asked).startswith("Listen, everyone. Nostradamus has sided with the Tanner.")


def test_a_device_with_no_seat_can_answer(asked):
    asked.tokens["laptop"] = asked.join(None, speaker=True).json()["token"]
    asked.do("Ada", "sound", name=asked.view("laptop")["you"])
    assert "asks" in asked.view("laptop")["narration"] and "asks" not in asked.view()["narration"]
    asked.play(asked.view("laptop")["narration"]["asks"]["pause"][0] + 0.1)
    asked.do("laptop", "reply", value="werewolves")
    asked.play(30)
    assert "sided with the werewolves" in lines(asked)


def test_an_answer_outlasts_a_restart_whether_given_or_drawn(asked):
    asked.do("Ada", "reply", value="tanner")
    asked.restart()
    asked.do("Ada", "resume")
    asked.play(60)
    for _ in range(2):
        assert "sided with the Tanner" in lines(asked)
        asked.restart()


def test_a_repeated_call_and_a_restored_room_keep_the_draws(server):
    server.seat(NAMES, "alien-10").do("Ada", "start")
    draws, calls = server.room.match.session.flow.deck.draws(), server.view()["calls"]
    server.play(server.view()["narration"]["calls"][0][1] + 1)
    told = re.search(r"Now the Oracle.*?Close your eyes", lines(server))[0]
    server.do("Ada", "control", control="repeat")
    assert told in lines(server)
    server.restart()
    assert (server.room.match.session.flow.deck.draws(), server.view()["calls"]) == (draws, calls)
    assert told in lines(server)
