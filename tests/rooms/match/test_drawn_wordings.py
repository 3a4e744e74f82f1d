"""A room keeps to the wordings that its game drew."""

import pytest

from narrator.wording import built_in
from tests.rooms.local_server import NAMES

pytestmark = pytest.mark.wordings


def nightfall(server, language="en"):
    """Return the place of the room's nightfall among the wordings of a phone's language."""
    wordings = built_in.language(language).wordings["villains"]["nightfall"]
    (place,) = (wordings.index(line) for _, line in lines(server, language) if line in wordings)
    return place


def lines(server, language="en"):
    return server.view("Ben", language)["narration"]["lines"]


def test_a_phone_in_another_language_and_a_restored_room_have_the_same_wordings(server):
    server.seat(NAMES[:5], "villains-5").do("Ada", "start")
    before, drawn = [line for _, line in lines(server)], nightfall(server)
    assert [nightfall(server, language) for language in ("es", "fr", "de")] == [drawn] * 3
    server.restart()
    assert [line for _, line in lines(server)][-20:] == before[-20:] and nightfall(server) == drawn


def test_the_next_round_has_the_next_wording(server):
    server.seat(NAMES[:5], "villains-5").do("Ada", "start")
    first = nightfall(server)
    server.play_until("votes")
    server.do("Ada", "skip", again=True)
    assert nightfall(server) == (first + 1) % 5
