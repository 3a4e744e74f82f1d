"""The lobby asks once before the voice's model is downloaded, and says truly whether names will be spoken."""

import threading

import pytest

from narrator.speech.engines import kokoro
from narrator.speech.engines.kokoro import Kokoro
from narrator.speech.errors import EngineError
from tests.rooms.local_server import NAMES
from tests.support.environment import wait_until


@pytest.fixture
def server(own_server, engine):
    engine.downloaded = False
    return own_server.seat(NAMES[:3], "starter-3")


def download_once_over(server):
    def is_over():
        server.make_speech()
        return server.view().get("download", {}).get("state") != "running"

    wait_until(is_over, "the download to end")
    return server.view().get("download")


def test_nothing_is_fetched_unasked_and_the_game_starts_without_it(server, engine):
    server.do("Ada", "preset", name="starter-5")  # its empty seats have names that are recorded
    server.make_speech()
    view = server.view()
    assert view["download"] == {"state": "offered", "reason": "names", "megabytes": 92, "share": 0}
    assert view["byNumber"] and "spokenNames" not in view
    server.do("Ada", "start")
    assert server.view()["byNumber"] and "preparing" not in server.view() and engine.downloads == 0


def test_a_no_is_kept_and_can_be_changed(server, engine):
    server.do("Ada", "download", wanted=False)
    server.restart()
    assert server.view()["download"]["state"] == "declined" and engine.downloads == 0
    server.do("Ada", "download", wanted=True)
    assert download_once_over(server) is None
    server.make_speech()
    assert not server.view("Ben")["byNumber"] and "Cleo." in engine.said


def test_two_rooms_and_a_double_tap_fetch_once_and_show_progress(server, engine, monkeypatch):
    half_way, go_on, begun = threading.Event(), threading.Event(), []

    def download(_, progress):
        begun.append(progress(1, 2))
        half_way.set()
        assert go_on.wait(60)
        engine.downloaded = True

    monkeypatch.setattr(Kokoro, "download", download)
    server.do("Ada", "download", wanted=True)
    server.do("Ada", "download", wanted=True)
    assert half_way.wait(60)
    server.seat(["Dev", "Eli"]).do("Dev", "download", wanted=True)
    assert server.view("Eli")["download"] == {"state": "running", "reason": "names", "megabytes": 92, "share": 0.5}
    go_on.set()
    server.tokens["Ada"] = server.tokens["Dev"]
    assert download_once_over(server) is None and len(begun) == 1


@pytest.mark.filterwarnings("ignore:no network")
def test_a_failed_download_says_so_and_can_be_tried_again(server, engine):
    engine.download_error = EngineError("no network")
    server.do("Ada", "download", wanted=True)
    assert download_once_over(server)["state"] == "failed" and server.view()["byNumber"]
    engine.download_error = None
    server.do("Ada", "download", wanted=True)
    assert download_once_over(server) is None and engine.downloads == 2


def test_only_the_game_master_answers_and_only_in_the_lobby(server, engine):
    assert server.refusal("Ben", "download", wanted=True) == "master-only"
    assert server.refusal("Ada", "download", wanted="yes") == "bad-field"
    server.do("Ada", "start")
    assert server.refusal("Ada", "download", wanted=True) == "not-now" and engine.downloads == 0


@pytest.mark.parametrize(("size", "downloads"), [(92_000_000, 0), (500_000, 1)])
def test_a_chosen_language_is_asked_about_unless_only_its_small_voice_is_missing(
    server, engine, monkeypatch, size, downloads
):
    monkeypatch.setattr(Kokoro, "download_size", lambda _: 0 if engine.downloaded else size)
    server.do("Ada", "move", name="Ben", to=0)
    assert server.view()["download"]["state"] == "offered"
    server.do("Ada", "settings", changes={"language": "es"})
    assert server.view().get("download", {"reason": "language"})["reason"] == "language"
    wait_until(lambda: engine.downloads == downloads and engine.downloaded == bool(downloads), "the voice")


def test_without_the_engine_nothing_is_offered(server, monkeypatch):
    monkeypatch.setattr(kokoro, "installed", lambda: False)
    server.hub.make_speech()
    assert server.view()["byNumber"] and "download" not in server.view()


def test_a_broken_engine_gives_numbers_in_the_lobby_and_in_the_game(server, engine, monkeypatch):
    def broken(*_):
        raise EngineError("broken")

    engine.downloaded = True
    monkeypatch.setattr(Kokoro, "synthesise", broken)
    server.make_speech()
    assert server.view("Ben")["byNumber"] and "spokenNames" not in server.view()
    server.do("Ada", "start")
    server.make_speech()
    server.play_until("votes")
    assert server.view("Ben")["byNumber"]
