"""Starting a game: when the table has changed since the last one, and when its speech takes long to make."""

import asyncio
import random

import pytest

from narrator.errors import NarratorError
from narrator.rooms.common import limits
from tests.rooms.local_server import NAMES


def shows_the_empty_seat(view):
    return (view["phase"], view["emptySeats"]) == ("lobby", ["Player 5"]) and "has changed" in view["notices"][0][1]


@pytest.mark.parametrize("action", ["start", "skip"])
def test_the_next_round_opens_the_lobby_if_a_player_has_left(server, action):
    server.seat(NAMES[:5], "starter-5").do("Ada", "start")
    server.play_until("votes")
    if action == "start":
        server.do("Ada", "declare", winners=["Ben"])
    server.do("Cleo", "leave")
    server.do("Ada", action, again=True)
    assert shows_the_empty_seat(server.view())
    server.do("Ada", "start")  # somebody with no phone may have taken that seat
    server.play_until("votes")
    server.do("Ada", "skip", again=True)
    assert server.view()["phase"] == "narration"


@pytest.mark.parametrize("change", ["remove", "hand-over"])
def test_a_moderated_rematch_opens_the_lobby_if_a_player_has_left_or_would_moderate(server, change):
    server.seat(["Mo", *NAMES[:5]], "village-5").do("Mo", "moderate", on=True)
    server.do("Mo", "start")
    chance = random.Random(1)
    while server.room.in_game:
        if tap := server.next_tap(lambda _, values: chance.choice(values), chance):
            server.do(tap[0], tap[1], **tap[2])
        else:
            server.play(1000)
    server.do("Mo", change, name="Ada")
    server.do(server.room.seating.master, "start")
    assert shows_the_empty_seat(server.view("Ben")) if change == "remove" else server.view("Ben")["phase"] == "lobby"


@pytest.fixture
def slow_voice(server, monkeypatch):
    """Return a future that the voice waits for. It fails with that future's exception, if one is set."""
    ready = server.loop.create_future()

    async def announcer(role_set, arrangement):
        await asyncio.wait_for(ready, 20)  # only stops a hang
        return server.voices.blocking_announcer(role_set, arrangement)

    assert limits.START_SECONDS < 60
    monkeypatch.setattr(limits, "START_SECONDS", 0)
    monkeypatch.setattr(server.voices, "announcer", announcer)
    server.seat(NAMES[:5]).do("Ada", "start", id="tap")
    return ready


def test_a_slow_start_is_answered_and_goes_on(server, slow_voice):
    assert (server.view()["phase"], server.view()["starting"]) == ("lobby", True)
    assert (server.refusal("Ada", "start", id="tap"), server.refusal("Ada", "start")) == ("repeated", "stale")
    slow_voice.set_result(None)
    server.run_tasks()
    assert (server.view()["phase"], server.view()["starting"]) == ("roles", False)


def test_a_slow_start_that_fails_tells_the_room_and_the_host(server, slow_voice):
    slow_voice.set_exception(NarratorError("install a voice"))
    with pytest.warns(UserWarning, match="install a voice"):
        server.run_tasks()
    view = server.view()
    assert (view["phase"], view["starting"]) == ("lobby", False)
    assert view["notices"][0][1].startswith("The game could not be started. The host computer has no voice")
