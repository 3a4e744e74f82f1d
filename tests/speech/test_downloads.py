"""What the hub's real client sends and prints, tried against a hub on loopback."""

import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from narrator.engine.messages import Message
from narrator.speech.engines import downloads, model_files
from narrator.speech.engines.kokoro import Kokoro
from narrator.speech.engines.model_files import ModelFile
from narrator.speech.engines.worker import Worker
from narrator.speech.errors import AbsentError, EngineError
from tests.support.environment import WINE

pytestmark = [pytest.mark.model, pytest.mark.usefixtures("neural")]

CONTENT = bytes(1_000_000)


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append((self.command, self.path, self.headers["Authorization"]))
        self.server.may_answer.wait()
        self.send_response(self.server.status)
        etag = f'"{Path(self.path).stem}"'
        for name, value in {"X-Repo-Commit": "1" * 40, "ETag": etag, "Content-Length": len(CONTENT)}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(CONTENT[:600_000])
        self.server.may_finish.wait()
        self.wfile.write(CONTENT[600_000:])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A hub on loopback, for a user who has a token and an empty cache."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, server.status = [], 200
        server.may_answer, server.may_finish = events = threading.Event(), threading.Event()
        server.handle_error = lambda *_: None  # the client may have gone
        for name in [name for name in os.environ if name.startswith("HF_") or name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.delenv("NARRATOR_VOICES", raising=False)
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
        monkeypatch.setenv("HF_TOKEN", "made-up")
        monkeypatch.setenv("HF_HUB_ETAG_TIMEOUT", "60")
        monkeypatch.setenv("HF_HUB_DISABLE_SYMLINKS", str(WINE))  # Wine reports success for a link, and makes none
        monkeypatch.setattr(downloads, "_silent_until", 0)
        for event in events:
            event.set()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        for event in events:
            event.set()
        server.shutdown()


def fetch(name, progress=lambda *_: None):
    with Worker() as worker:
        downloads.download(worker, [ModelFile("a/b", name, 1, Message("voice.connect"))], progress)


@pytest.mark.platform
def test_only_the_files_are_fetched_with_progress_and_no_token_and_then_nothing(hub, capfd):
    engine, steps = Kokoro("ef_dora", "es", 1), []
    engine.download(lambda *step: steps.append(step))
    assert steps == sorted(steps) and len(set(steps)) > 10 and {total for _, total in steps} == {3 * len(CONTENT)}
    assert (steps[0][0], steps[-1][0], engine.download_size()) == (0, 3 * len(CONTENT), 0)
    files = {(f"/{file.repository}/resolve/main/{file.name}", None) for file in engine.files()}
    assert {request[1:] for request in hub.requests} == files and capfd.readouterr() == ("", "")
    hub.requests.clear()
    engine.download(lambda *_: None)
    assert not hub.requests


def test_the_model_is_not_fetched_for_a_voice_that_is_absent(hub):
    hub.status = 404
    with pytest.raises(AbsentError, match=r"a folder that holds ef_dora\.bin"):
        Kokoro("ef_dora", "es", 1).download(lambda *_: None)
    assert [method for method, *_ in hub.requests] == ["HEAD"]


def test_the_hub_names_a_piper_voice_by_its_parts_and_may_lack_it(hub, run):
    hub.status = 404
    result = run("voices", "--download", "piper:de_DE-eva_k-x_low")
    assert result.status == 1 and "has no voice called de_DE-eva_k-x_low" in result.err
    assert hub.requests[0][1] == "/rhasspy/piper-voices/resolve/main/de/de_DE/eva_k/x_low/de_DE-eva_k-x_low.onnx.json"


@pytest.mark.parametrize("status", [503, 429])
def test_a_hub_that_refuses_is_asked_once(hub, status):
    hub.status = status
    with pytest.raises(EngineError, match="connect to the internet"):
        fetch("voice")
    assert len(hub.requests) == 1


def test_a_hub_that_cannot_be_reached_is_given_up_on(hub, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        with pytest.raises(EngineError, match="connect to the internet"):
            fetch("voice")


def test_a_silent_hub_is_waited_for_once(hub, monkeypatch):
    hub.may_answer.clear()
    monkeypatch.setenv("HF_HUB_ETAG_TIMEOUT", "1")
    for name in ("names", "lines"):
        with pytest.raises(EngineError, match="connect to the internet"):
            fetch(name)
    assert not any("lines" in path for _, path, _ in hub.requests)


def test_a_stalled_download_that_is_interrupted_is_not_used_and_can_be_tried_again(hub):
    def interrupt(done, _):
        if done > 500_000:
            raise KeyboardInterrupt

    hub.may_finish.clear()
    with pytest.raises(KeyboardInterrupt):
        fetch("voice", interrupt)
    assert not model_files.cached("a/b", "voice")
    hub.may_finish.set()
    fetch("voice")
    assert model_files.cached("a/b", "voice").read_bytes() == CONTENT


def test_a_cache_that_cannot_be_written_is_named(hub, tmp_path):
    (tmp_path / "hub").touch()
    with pytest.raises(EngineError, match="set HF_HOME"):
        fetch("voice")


@pytest.mark.parametrize("variable", ["XDG_CACHE_HOME", "HF_HOME", "HF_HUB_CACHE"])
def test_the_cache_is_where_the_hubs_client_has_it(hub, monkeypatch, variable):
    monkeypatch.delenv("HF_HOME")
    monkeypatch.setenv(variable, "~/elsewhere")
    code = "from huggingface_hub import constants; print(constants.HF_HUB_CACHE, end='')"
    assert model_files.hub_cache() == Path(subprocess.check_output([sys.executable, "-c", code], text=True))
