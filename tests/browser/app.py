"""The app for a phone alone, served from a folder of a host that a test can switch off or change.

The site is the one in NARRATOR_SITE. `.ci/run` builds it, since building needs a network:

    narrator web-app -o DIR tests/data/app/spies.yaml
"""

import json
import mimetypes
import os
import threading
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.browser.phone import AUDIO
from tests.support.environment import missing, wait_until

FOLDER = "/some/folder/"
STATE = "import(document.getElementById('main').src.replace('alone/main.js', 'core/state.js')).then((m) => m.state)"

# With this in its worker, the room's clock jumps when a test says so, and nothing times out on a slow machine.
_TEST_CLOCK = (
    b"from narrator.rooms.browser.main import start;",
    b"import js, time; from narrator.rooms.browser import worker; from narrator.rooms.common import limits;"
    b"limits.AWAY_SECONDS = limits.UNHEARD_SECONDS = 1e9;"
    b"worker.Worker.__init__.__defaults__ = (lambda: time.monotonic() + js.skipped,);"
    b"from narrator.rooms.browser.main import start;",
)
_LISTENING = b'\nself.skipped = 0; new BroadcastChannel("clock").onmessage = ({ data }) => { self.skipped += data; };'


def built_site():
    return Path(os.environ.get("NARRATOR_SITE") or missing("needs NARRATOR_SITE: see tests/browser/app.py"))


class Host:
    """`changed` has the files that differ from the site's, and `asked` the path of every request."""

    def __init__(self, site):
        self._site, self.changed, self.asked, self.is_on, self.address = site, {}, [], True, ""
        self._bases = self.listing["base"], self.listing["base"]

    def read(self, path):
        built, served = getattr(self, "_bases", ("", ""))
        return self.changed.get(path) or (self._site / path.replace(served, built)).read_bytes()

    @property
    def listing(self):
        return json.loads(self.read("site.json"))

    def publish(self, name, change, version):
        """Put out a new version of the site, in which `change` has been applied to this file of the pages."""
        old, new = self._bases[1], f"app/{version:016}/"
        before, page, listing = self.read(old + name), self.read("index.html"), self.read("site.json")

        def renewed(text, was, now):
            text = text.replace(old.encode(), new.encode())
            return text.replace(sha256(was).hexdigest().encode(), sha256(now).hexdigest().encode())

        new_page = renewed(page, before, after := change(before))
        listing = renewed(renewed(listing, before, after), page, new_page)
        self.changed = {path.replace(old, new): content for path, content in self.changed.items()}
        self.changed |= {new + name: after, "index.html": new_page, new + "index.html": new_page, "site.json": listing}
        self._bases = self._bases[0], new

    def use_test_clock(self):
        self.publish("alone/worker.js", lambda script: script.replace(*_TEST_CLOCK) + _LISTENING, version=1)


@contextmanager
def hosted(site):
    host = Host(site)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if not host.is_on:
                return
            host.asked.append(path := self.path.partition("?")[0].removeprefix(FOLDER) or "index.html")
            try:
                content = host.read(path) if self.path.startswith(FOLDER) else None
            except OSError:
                content = None
            self.send_response(200 if content else 404)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
            self.send_header("Content-Length", str(len(content or b"")))
            self.send_header("Cache-Control", "no-store")  # so that only the app's own cache can work offline
            self.end_headers()
            self.wfile.write(content or b"")

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

        def handle_error(self, *_):
            """Say nothing of a page that was closed in the middle of a download."""

    with Server(("127.0.0.1", 0), Handler) as server:
        host.address = f"http://127.0.0.1:{server.server_port}{FOLDER}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()


def view_of(phone):
    return phone.evaluate(f"document.getElementById('main') && {STATE}.then(({{ view }}) => view)")


def started(phone):
    """Wait until Python has answered, and return the phone."""
    wait_until(lambda: (view := view_of(phone)) and not view.get("early"), lambda: f"Python: {phone.text('body')}")
    return phone


def skip_time(phone, seconds):
    """Move the room's clock on, and have the page reconnect, which tells it the time."""
    phone.evaluate(f"new BroadcastChannel('clock').postMessage({seconds})")
    phone.evaluate("new Promise((done) => setTimeout(done, 50)).then(() => dispatchEvent(new Event('online')))")


def play_until(phone, text):
    """Play each sound file's last moment, until the page shows this text."""
    seconds_left = f"((a) => !a.paused && !a.loop && a.currentTime && a.duration - a.currentTime)({AUDIO})"

    def is_shown():
        if "not playing on this device" in phone.text():  # the clock was moved on before the page could report
            phone.tap("Resume")
        if not (shown := text in phone.text()) and (left := phone.evaluate(seconds_left) or 0) > 1:
            skip_time(phone, left)
            phone.evaluate(f"((audio) => audio.loop || (audio.currentTime = audio.duration - 0.2))({AUDIO})")
        return shown

    wait_until(is_shown, lambda: f"{text!r}. The page says:\n{phone.text('body')}", 90)
