"""An action that cannot be saved is refused, and changes nothing."""

import pytest

from tests.rooms.local_server import NAMES
from tests.rooms.stores import full_disk, refused_then_done

pytestmark = pytest.mark.filterwarnings("ignore:rooms cannot be saved")


def test_every_kind_of_change(server):
    def attempt(player, action, **details):
        refused_then_done(server, lambda: server.send(player, action, id=f"{player}{action}{details}", **details))

    refused_then_done(server, lambda: server.client.post("/api/create", json={"name": "Zed"}))
    server.seat(NAMES[:5])
    refused_then_done(server, lambda: server.join("Fay"))
    attempt("Ada", "remove", name="Fay")
    attempt("Ada", "move", name="Ben", to=3)
    attempt("Ada", "settings", changes={"discussion": "2m"})
    attempt("Ada", "start")
    attempt("Ben", "ready")
    attempt("Ada", "go-on")
    attempt("Ben", "lean", **server.choice("Ben", "Ada"))
    attempt("Ben", "answer", **server.choice("Ben", "Cleo"))
    attempt("Ada", "pause")
    attempt("Ada", "resume")
    server.go_away("Eli")
    code = server.knock("Eli", "new")
    attempt("Ada", "agree", code=code)
    attempt("Ben", "agree", code=code)
    server.play(200)
    attempt("Ada", "control", control="longer")
    for player in ("Ada", "Ben", "Cleo", "Dev", "new"):
        attempt(player, "leave")
    assert server.number not in server.hub.rooms


def test_a_half_told_account(server):
    server.seat(NAMES[:3], "starter-3").do("Ada", "start")
    server.play(999)
    for answers in (("Ben", "Ada", "Ben"), ("werewolf", "robber", "seer")):
        for player, value in zip(NAMES, answers, strict=False):
            server.answer(player, player, value)
    name = server.view()["questions"]["Ada"]["name"]
    refused_then_done(
        server, lambda: server.send("Ada", "answer", **{"for": "Ada", "name": name, "value": "robber", "after": 0})
    )
    refused_then_done(server, lambda: server.send("Ada", "undo", **{"for": "Ada"}))


def test_a_timed_night_in_which_no_choice_could_be_saved_waits_and_starts_again(server):
    server.seat(NAMES[:5]).do("Ada", "start")
    server.everyone_ready()
    with full_disk(server):
        before = server.view("Ben")
        assert (server.send("Ben", "answer", **server.choice("Ben", "Ada")).status_code, server.view("Ben")) == (
            507,
            before,
        )
        server.play(200)
        server.play(1)
        assert (server.view()["phase"], server.view()["unsaved"]) == ("night", True)
    server.play(1)
    view = server.view()
    assert (view["phase"], view["unsaved"], view["paused"], view["narration"]["position"]) == ("night", False, True, 0)


def test_no_execution_is_announced_that_a_crash_would_take_back(server):
    server.seat(NAMES[:5]).do("Ada", "start")
    server.everyone_ready()
    server.play(200)
    server.do("Ada", "control", control="vote")
    while server.view()["phase"] != "vote":
        server.play(0.5)
    for player in NAMES[:5]:
        server.choose(player, "skip")
    with full_disk(server):
        server.play(200)
        assert (server.view()["phase"], server.view()["unsaved"]) == ("vote", True)
    server.play(1)
    assert (server.view()["phase"], server.view()["unsaved"]) == ("dusk", False)
