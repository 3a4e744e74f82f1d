"""Someone who has left a room during a game enters it again."""

import pytest

from tests.rooms.local_server import NAMES
from tests.support.random_players import seeded


def leave_and_knock(server, player):
    server.do(player, "leave")
    server.restart()
    server.do("Ada", "resume")
    return server.knock(player, player)


def a_villager(server):
    return next(name for name in NAMES[2:7] if server.village.dealt[name] != "werewolf")


@pytest.mark.parametrize("when", ["roles", "night", "vote"])
def test_in_village_the_table_gives_the_seat_back(server, monkeypatch, when):
    seeded(monkeypatch, 1)
    server.seat(NAMES, "village-10").do("Ada", "start")
    if when != "roles":
        (server.everyone_ready if when == "night" else server.to_the_vote)()
    before = server.view(player := a_villager(server))
    door = leave_and_knock(server, player)
    for other in ("Ada", "Ben"):
        assert server.view(player)["phase"] == "door"
        server.do(other, "agree", code=door)
    server.restart()
    view = server.view(player)
    assert [view[key] for key in ("phase", "me", "seats", "gone")] == [when, before["me"], before["seats"], []]
    assert player in server.village.staying and "gone home" not in str(view["notices"])


def test_a_runoff_comes_back_with_the_player(server):
    server.seat(NAMES, "village-10").do("Ada", "start")
    server.to_the_vote()
    for at, voter in enumerate(NAMES):
        server.choose(voter, "Ada" if at % 2 else "Ben")
    server.play(0)
    assert server.view("Ada")["tied"] == ["Ada", "Ben"]
    door = leave_and_knock(server, a_villager(server))
    assert server.view("Ada")["tied"] == []
    for other in ("Ada", "Ben"):
        server.do(other, "agree", code=door)
    assert server.view("Ada")["tied"] == ["Ada", "Ben"]


def test_whoever_misses_a_vote_waits_for_the_next_game(server):
    server.seat(NAMES, "village-10").do("Ada", "start")
    server.to_the_vote()
    door = leave_and_knock(server, player := a_villager(server))
    server.knock(player, "rival")
    server.do("Ada", "go-on")
    assert (server.view(player)["visit"]["wish"], server.member("rival")) == ("next-game", None)
    assert server.refusal("Ada", "agree", code=door) == "not-now"


@pytest.mark.parametrize("agreed", [True, False])
def test_in_one_night_they_are_back_by_agreement_or_at_the_verdict(server, agreed):
    server.seat(NAMES[:4], "starter-4").do("Ada", "start")
    door = leave_and_knock(server, "Ben")
    for other in ("Ada", "Cleo") if agreed else ():
        server.do(other, "agree", code=door)
    server.play_until("votes")
    assert server.view("Ben")["phase"] == ("votes" if agreed else "door")
    server.do("Ada", "declare", winners=["Ben"])
    view = server.view("Ben")
    assert ([seat["name"] for seat in view["seats"]], view["gone"]) == (NAMES[:4], [])
    assert "gone home" not in str(view["notices"])
