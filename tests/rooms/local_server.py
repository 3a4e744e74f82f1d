"""The rooms' server in this process, with a clock that the test moves, and clients that send what the pages send."""

import asyncio
import json
import math
from functools import cache
from itertools import count

import httpx

from narrator.rooms.common import limits
from narrator.rooms.http.hosting import computer
from narrator.rooms.http.routes import application
from narrator.rooms.http.sqlite_store import SqliteStore
from narrator.rooms.http.voice_pool import VoicePool
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.lobby.members import fingerprint
from narrator.rooms.room.views import Views
from narrator.rooms.service.api import RoomApi
from narrator.rooms.service.hub import Hub
from narrator.system.reporter import Reporter

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
ADDRESS = "http://127.0.0.1:8000"
_HEADERS = {"Accept": "*/*", "Accept-Encoding": "gzip, deflate"}
_IDS = count()
_url = cache(httpx.URL)


class _LastingVoicePool(VoicePool):
    """A pool that frees no voice, so that the tests decode each recorded clip once between them."""

    def keep_only(self, announcers):
        pass


_SHARED_VOICES = _LastingVoicePool(Reporter())


class _Transport(httpx.BaseTransport):
    """Hands each request to the application in this thread. Unlike Starlette's test client, it starts no thread."""

    def __init__(self, server, ip):
        self._server, self._ip = server, ip

    def handle_request(self, request):
        return self._server.loop.run_until_complete(self._server.respond(request, self._ip))


class Socket:
    """A page's WebSocket. `received` holds the server's messages, and `close_code` is set once the server closes it."""

    def __init__(self, server, token, headers):
        self._server, self._incoming = server, asyncio.Queue()
        self.received, self.close_code = [], None
        pairs = [(name.lower().encode(), value.encode()) for name, value in {"Host": "127.0.0.1", **headers}.items()]
        scope = {"type": "websocket", "path": "/api/updates", "query_string": b"language=en", "headers": pairs}
        self._task = server.loop.create_task(server.app(scope, self._incoming.get, self._receive))
        self._incoming.put_nowait({"type": "websocket.connect"})
        self.send(token)

    async def _receive(self, message):
        if message["type"] == "websocket.send":
            self.received.append(json.loads(message["text"]))
        elif message["type"] == "websocket.close":
            self.close_code = message.get("code", 1000)

    def send(self, text):
        self._incoming.put_nowait({"type": "websocket.receive", "text": text})
        self._server.run_tasks()

    def close(self):
        self._incoming.put_nowait({"type": "websocket.disconnect"})
        self._server.loop.run_until_complete(self._task)


class LocalServer:
    """A server and one of its rooms. A browser is known by its key in `tokens`, which is usually its player's name."""

    def __init__(self, home, *own_sets, own_voices=False):
        """Pass `own_voices` in a test that changes how voices are made."""
        self.home, self.now, self.catalogue = home, 1000.0, Catalogue(own_sets)
        self.voices = VoicePool(Reporter()) if own_voices else _SHARED_VOICES
        self.loop, self.client = asyncio.new_event_loop(), self.client_at("127.0.0.1")
        self.number, self.tokens = None, {}
        self.open()

    def open(self):
        self.store = SqliteStore(self.home / "rooms.sqlite3")
        self.hub = Hub(computer(self.store, self.voices, Reporter())._replace(clock=lambda: self.now), self.catalogue)
        self.app = application(RoomApi(self.hub), ADDRESS)

    def restart(self):
        self.store.close()
        if self.voices is not _SHARED_VOICES:
            self.voices.work_on({}, {})
            self.voices = VoicePool(Reporter())
        self.open()

    def close(self):
        self.voices.work_on({}, {})
        assert self.voices._background.wait(60)
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.run_tasks()
        self.loop.close()
        self.store.close()

    def run_tasks(self):
        """Give the sockets' tasks their turns. They run only here, and during a request."""

        async def yield_turns():
            for _ in range(10):
                await asyncio.sleep(0)

        self.loop.run_until_complete(yield_turns())

    # Requests

    async def respond(self, request, ip):
        response = await httpx.ASGITransport(self.app, client=(ip, 1)).handle_async_request(request)
        content = await response.aread()
        return httpx.Response(response.status_code, headers=response.headers, content=content, request=request)

    def client_at(self, ip):
        return httpx.Client(transport=_Transport(self, ip), base_url=ADDRESS, trust_env=False)

    def _request(self, method, browser, path, language="en", body=None):
        """Send a request straight to the transport, since a client's own work takes as long as the server's."""
        headers = {**_HEADERS, "Authorization": f"Bearer {self.tokens[browser]}"}
        request = httpx.Request(method, _url(f"{ADDRESS}/api/{path}?language={language}"), json=body, headers=headers)
        response = _Transport(self, "127.0.0.1").handle_request(request)
        for hook in self.client.event_hooks["response"]:
            hook(response)
        return response

    def get(self, browser, path="view", language="en"):
        return self._request("GET", browser, path, language)

    def post(self, browser, path, body):
        return self._request("POST", browser, path, body=body)

    def socket(self, browser, headers=None):
        return Socket(self, self.tokens[browser], headers or {})

    def view(self, browser="Ada", language="en"):
        """Ask for a browser's view, which also shows the server that it is not away."""
        return self.get(browser, language=language).json()["view"]

    def send(self, browser, action, /, **details):
        return self.post(
            browser, "act", {"action": action, "id": f"tap-{next(_IDS)}", "step": self.room.step, **details}
        )

    def do(self, browser, action, /, **details):
        response = self.send(browser, action, **details)
        assert response.status_code == 200, response.text

    def refusal(self, browser, action, /, **details):
        """Send an action, and return the code of its refusal, or None if it was done."""
        return self.send(browser, action, **details).json().get("code")

    # Coming in

    def seat(self, players, preset=None):
        """Create a room for these players. The first is its Game Master."""
        created = self.client.post("/api/create", json={"name": players[0]}).json()
        self.number, self.tokens = created["room"], {players[0]: created["token"]}
        self.tokens |= {name: self.join(name).json()["token"] for name in players[1:]}
        if preset:
            self.do(players[0], "preset", name=preset)
        return self

    def join(self, name, number=None, **details):
        body = {"room": number or self.number, "name": name, **details}
        return self.client.post("/api/join?language=en", json=body)

    def knock(self, name, browser, **details):
        """Bring a new browser to the door under this name, and return the code on its screen."""
        self.tokens[browser] = self.join(name, **details).json()["token"]
        return self.view(browser)["visit"]["code"]

    # Time

    def wait_in_silence(self, seconds):
        """Let time pass with no report from the narrating device."""
        self.now += seconds
        self.hub.tick()

    def play(self, seconds):
        """Let time pass while the narrating device plays and reports. At most one narration is played to its end."""
        device, match = self.narrating_device, self.room.match
        self.now += seconds
        self.hub.mark_seen(fingerprint(self.tokens[device]))
        if match and (clock := match.narration).awaits_reports:
            position = clock.position(self.now) + (0 if clock.is_running else seconds)
            self.report(device, take=clock.take, milliseconds=math.ceil(position * 1000), playing=True)
        self.hub.tick()

    def play_until(self, phase):
        for _ in range(20):
            if self.room.match.session.scene.name == phase:
                return
            self.play(1000)
        raise AssertionError(f"the game stayed in {self.room.match.session.scene.name}")

    def make_speech(self):
        """Let the server make all the speech that its rooms want for now, and show them the result."""
        self.hub.make_speech()
        assert self.voices._background.wait(60)
        self.hub.make_speech()
        self.hub.tick()

    def report(self, browser, **report):
        return self.post(browser, "playing", report).json()["goOn"]

    def go_away(self, *browsers):
        """Let time pass, in which the server hears from every browser but these."""
        pass_time = self.wait_in_silence if self.narrating_device in browsers else self.play
        for _ in range(3):
            for browser in self.tokens:
                if browser not in browsers and self.member(browser):
                    self.hub.mark_seen(fingerprint(self.tokens[browser]))
            pass_time(limits.AWAY_SECONDS / 2 - 1)

    # Looking inside

    @property
    def room(self):
        return self.hub.rooms[self.number]

    @property
    def narrating_device(self):
        return next(browser for browser, token in self.tokens.items() if fingerprint(token) == self.room.seating.device)

    def member(self, browser):
        return self.room.seating.member(fingerprint(self.tokens[browser]))

    def peek(self, player):
        """Return a player's view without a request, so that the server does not count them as present."""
        return json.loads(Views(self.room, "en").as_json(self.room.seating.seat(player)))

    @property
    def village(self):
        return self.room.match.session.flow.village

    def player_with(self, role):
        return next(player for player, dealt in self.village.dealt.items() if dealt == role)

    # Playing

    def answer(self, typist, player, *values):
        """Answer the One Night referee's next questions about a player, on the typist's phone."""
        for value in values:
            question = self.peek(typist)["questions"][player]
            self.do(typist, "answer", **{"for": player}, name=question["name"], value=value, after=question["after"])

    def choice(self, player, value):
        """Return the fields with which a Village player confirms a vote, or a choice at night."""
        return {"for": player, "name": self.peek(player)["me"]["offer"]["name"], "value": value}

    def choose(self, player, value):
        self.do(player, "answer", **self.choice(player, value))

    def lean(self, player, value):
        """Tap a choice at night without confirming it."""
        self.do(player, "lean", name=self.choice(player, value)["name"], value=value)

    def everyone_votes_for(self, target):
        for player in self.village.living:
            self.choose(player, "skip" if player == target else target)

    def everyone_ready(self):
        for player in self.village.living:
            self.do(player, "ready")
        self.play(60)

    def to_the_vote(self):
        if self.room.match.session.scene.name == "roles":
            self.everyone_ready()
        self.play_until("vote")

    def next_tap(self, choose, chance):
        """Return the browser, action and fields that answer one of the game's open questions, or None if there is none.

        `chance` picks the player, and `choose` is given their question and its legal values, and returns one.
        """
        session, moderator = self.room.match.session, self.room.match.moderator
        if moderator:
            question = session.next_question()
            return question and (moderator, "key", _answer_to(question, choose))
        for player in chance.sample(session.flow.players, len(session.flow.players)):
            if question := session.question(player, player if self.room.match.is_after_the_vote else None):
                if question.kind == "ready":
                    return player, "ready", {}
                after = {"after": len(session.draft(player, player))} if self.room.match.is_after_the_vote else {}
                return player, "answer", _answer_to(question, choose) | after
        return None


def _answer_to(question, choose):
    value = choose(question, [choice.value for choice in question.choices])
    return {"for": question.player, "name": question.name, "value": value}
