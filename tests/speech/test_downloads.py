"""What the hub's real client sends and prints, tried against a hub on loopback."""

import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

pytestmark = [pytest.mark.model, pytest.mark.usefixtures("neural")]

FETCH = """
import sys
from narrator.speech.engines import model_files
from narrator.speech.errors import EngineError
for name in sys.argv[1:]:
    try:
        print(model_files.fetch("a/b", name, "connect").read_text())
    except EngineError as error:
        print(type(error).__name__)
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append((self.path, self.headers["Authorization"]))
        self.server.may_answer.wait()
        self.send_response(self.server.status)
        for name, value in {"X-Repo-Commit": "1" * 40, "ETag": '"abc"', "Content-Length": "5"}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"model")

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, server.status, server.may_answer = [], 200, threading.Event()
        server.handle_error = lambda *_: None  # the client may have gone
        server.may_answer.set()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.may_answer.set()
        server.shutdown()


@pytest.fixture
def fetch(tmp_path):
    """A function that fetches files in a new process of a user who has a token, and returns all that it prints."""

    def fetch(port, *names, patience=60):
        usual = {key: value for key, value in os.environ.items() if not key.lower().endswith("_proxy")}
        environment = {key: value for key, value in usual.items() if not key.startswith("HF_")} | {
            "HF_ENDPOINT": f"http://127.0.0.1:{port}",
            "HF_HOME": str(tmp_path / "hub"),
            "HF_TOKEN": "made-up",
            "HF_HUB_DISABLE_PROGRESS_BARS": "1",
            "HF_HUB_ETAG_TIMEOUT": str(patience),
        }
        done = subprocess.run([sys.executable, "-c", FETCH, *names], env=environment, capture_output=True, timeout=120)
        return (done.stdout + done.stderr).decode().split()

    return fetch


def test_only_the_file_is_asked_for_with_no_token_and_then_nothing(hub, fetch):
    assert fetch(hub.server_port, "voice") == ["model"]
    assert set(hub.requests) == {("/a/b/resolve/main/voice", None)}
    hub.requests.clear()
    assert (fetch(hub.server_port, "voice"), hub.requests) == (["model"], [])


@pytest.mark.parametrize(("status", "error"), [(503, "EngineError"), (429, "EngineError"), (404, "AbsentError")])
def test_a_hub_that_refuses_is_asked_once(hub, fetch, status, error):
    hub.status = status
    assert (fetch(hub.server_port, "voice"), len(hub.requests)) == ([error], 1)


def test_a_hub_that_cannot_be_reached_is_given_up_on_without_a_word(fetch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert fetch(closed.getsockname()[1], "voice") == ["EngineError"]


def test_a_silent_hub_is_waited_for_once(hub, fetch):
    hub.may_answer.clear()
    assert fetch(hub.server_port, "names", "lines", patience=1) == ["EngineError"] * 2
    assert not any("lines" in path for path, _ in hub.requests)
