"""A result reaches the history although the saved games' folder could not be written when the game ended."""

import time
from pathlib import Path

import pytest

import narrator
from narrator.engine.scenes import Arrangement
from narrator.session import saving
from narrator.session.session import Session
from narrator.system.reporter import Reporter
from narrator.userdata import history, result_notes, saved_games, waiting_games
from tests.rooms.local_server import NAMES

pytestmark = [pytest.mark.platform, pytest.mark.filterwarnings("ignore:.*(Nothing is lost|games are waiting)")]


def block(home, folders):
    for folder in folders:
        (home / folder).touch()


def unblock(home, folders):
    for folder in folders:
        (home / folder).unlink()


def saved_winners(home):
    return sorted(narrator.judge(path)["winners"] for path in (home / "games").glob("*.yaml"))


def win(server, winner):
    server.do("Ada", "start")
    server.play_until("votes")
    server.do("Ada", "declare", winners=[winner])


@pytest.fixture(params=[["games"], ["games", "games-waiting"]], ids=["one folder", "no folder"])
def folders(request):
    return request.param


@pytest.mark.parametrize("meanwhile", ["nothing", "restart", "everyone leaves", "the room expires"])
def test_the_host_is_told_and_every_result_gets_there(server, home, folders, meanwhile):
    server.seat(NAMES[:3], "starter-3")
    block(home, folders)
    with pytest.warns(UserWarning, match=r"games.* a folder that you can write to"):
        win(server, "Ben")
    win(server, "Ada")
    server.do("Ada", "declare", winners=["Cleo"])
    if meanwhile == "everyone leaves":
        for player in NAMES[:3]:
            server.do(player, "leave")
    elif meanwhile == "the room expires":
        for days in (1, 2):
            server.hub.expire(time.time() + days * 24 * 3600)
    if meanwhile != "nothing":
        server.restart()
        with pytest.warns(UserWarning, match="a folder that you can write to"):
            server.wait_in_silence(6)
    unblock(home, folders)
    server.wait_in_silence(6)
    assert saved_winners(home) == [["Ben"], ["Cleo"]]
    assert [stored.number for stored in server.store.rooms()] == list(server.hub.rooms)
    for path in (home / "games").iterdir():  # a game that the host deletes stays deleted
        path.unlink()
    server.restart()
    server.wait_in_silence(6)
    assert saved_winners(home) == []


def test_a_result_that_is_being_corrected_meanwhile_still_gets_there(server, home, folders):
    server.seat(NAMES[:3], "starter-3")
    block(home, folders)
    win(server, "Ben")
    server.do("Ada", "take-back")
    unblock(home, folders)
    server.wait_in_silence(6)
    assert saved_winners(home) == [["Ben"]]


@pytest.mark.parametrize("later", [None, "Cleo"])
def test_a_game_at_the_terminal_gets_there_too_unless_it_was_saved_again(home, later):
    role_set = narrator.load_role_set({"roles": "wolf, seer, robber, 3 villagers", "players": NAMES[:3]})
    session = Session.begin(role_set, Arrangement(narrated=False))
    session.declare(["Ben"])
    home.mkdir(exist_ok=True)
    block(home, ["games"])
    with pytest.raises(narrator.NarratorError, match=r"waiting safely in .*games-waiting"):
        saving.save(session)
    unblock(home, ["games"])
    if later:
        session.declare([later])
        saving.save(session)
    assert [list(game.winners) for game in history.newest_first(Reporter())] == [[later or "Ben"]]


def test_the_host_gets_one_note_however_the_result_is_corrected(server, home):
    server.seat(NAMES[:3], "starter-3")
    block(home, ["games"])
    with pytest.warns(UserWarning, match=r"waiting safely in .*games-waiting") as notes:
        win(server, "Ben")
        for action, details in (("take-back", {}), ("declare", {"winners": ["Ada"]})):
            server.wait_in_silence(6)
            server.do("Ada", action, **details)
    assert len(notes) == 1


def test_the_history_has_the_waiting_changes(home, run, monkeypatch):
    role_set = narrator.load_role_set({"roles": "wolf, seer, robber, 3 villagers", "players": NAMES[:3]})
    kept, corrected, taken_back, new = (Session.begin(role_set, Arrangement(narrated=False)) for _ in range(4))
    for session in (kept, corrected, taken_back):
        session.declare(["Ben"])
        saving.save(session)
    write = waiting_games.write_text

    def refuse(*_):
        raise narrator.NarratorError("read-only")

    monkeypatch.setattr(saved_games, "save", refuse)
    monkeypatch.setattr(saved_games, "remove", refuse)
    monkeypatch.setattr(
        waiting_games, "write_text", lambda to, text: (refuse if to.parent.name == "games" else write)(to, text)
    )
    for session in (corrected, new):
        session.declare(["Ada"])
        with pytest.raises(waiting_games.WaitingError):
            saving.save(session)
    with pytest.raises(waiting_games.WaitingError):
        waiting_games.save(taken_back.name, None)
    winners = {game.name: list(game.winners) for game in history.newest_first(Reporter())}
    assert winners == {kept.name: ["Ben"], corrected.name: ["Ada"], new.name: ["Ada"]}
    assert "games-waiting" in run("history").err
    assert narrator.judge(path := saved_games.find(Path(corrected.name)))["winners"] == ["Ada"]
    assert saved_games.name_for(path) == corrected.name and result_notes.read(str(path))["winners"] == ["Ada"]
