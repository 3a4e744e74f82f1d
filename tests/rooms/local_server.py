"""The rooms' server in this process, with a clock that the test moves."""

from itertools import count

from starlette.testclient import TestClient

from narrator.rooms.common import limits
from narrator.rooms.http.routes import application
from narrator.rooms.http.sqlite_store import SqliteStore
from narrator.rooms.http.voice_pool import VoicePool
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.lobby.members import fingerprint
from narrator.rooms.room.views import Views
from narrator.rooms.service.hub import Hub
from narrator.system.reporter import Reporter

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
IDS = count()


class House:
    def __init__(self, home, *own_sets):
        self.home, self.now, self.catalogue = home, 1000.0, Catalogue(own_sets)
        self.open()

    def open(self):
        self.store = SqliteStore(self.home / "rooms.sqlite3")
        self.hub = Hub(self.store, VoicePool(Reporter()), self.catalogue, Reporter(), lambda: self.now)
        self.client = TestClient(application(self.hub, "http://127.0.0.1:8000"), "http://127.0.0.1:8000")

    def restart(self):
        self.store.close()
        self.open()

    def wait(self, seconds):
        self.now += seconds
        self.hub.tick()

    def seat(self, players, preset=None):
        created = self.client.post("/api/create", json={"name": players[0]}).json()
        self.number, self.tokens = created["room"], {players[0]: created["token"]}
        self.tokens |= {name: self.join(name).json()["token"] for name in players[1:]}
        if preset:
            self.do(players[0], "preset", name=preset)
        return self

    def join(self, name, number=None, **details):
        return self.client.post("/api/join", json={"room": number or self.number, "name": name, **details})

    def knock(self, name, browser, **details):
        """A new browser comes to the door, and is known here as `browser`. Returns its code."""
        self.tokens[browser] = self.join(name, wait=True, **details).json()["token"]
        return self.view(browser)["visit"]["code"]

    def member(self, browser):
        return self.room.seating.member(fingerprint(self.tokens[browser]))

    def lose(self, *players):
        """Time passes in which every browser but these is heard from."""
        for _ in range(3):
            for player in set(self.tokens) - set(players):
                self.get(player)
            self.wait(limits.AWAY_SECONDS / 2 - 1)

    def report(self, player, **report):
        headers = {"Authorization": f"Bearer {self.tokens[player]}"}
        return self.client.post("/api/playing", json=report, headers=headers).json()["goOn"]

    def get(self, player, path="view"):
        return self.client.get(f"/api/{path}", headers={"Authorization": f"Bearer {self.tokens[player]}"})

    def view(self, player="Ada"):
        return self.get(player).json()["view"]

    def peek(self, player, room=None):
        room = room or self.room
        return Views(room, "").of(room.seating.seat(player))

    def send(self, player, action, **details):
        message = {"action": action, "id": str(next(IDS)), "step": self.room.step, **details}
        return self.client.post("/api/act", json=message, headers={"Authorization": f"Bearer {self.tokens[player]}"})

    def do(self, player, action, **details):
        response = self.send(player, action, **details)
        assert response.status_code == 200, response.text

    def answer(self, typist, player, *values):
        for value in values:
            self.do(
                typist,
                "answer",
                **{"for": player, "value": value, "after": self.view(typist)["questions"][player]["after"]},
            )

    @property
    def room(self):
        return self.hub.rooms[self.number]

    @property
    def village(self):
        return self.room.match.session.flow.village

    def holder(self, role):
        return next(player for player, dealt in self.village.dealt.items() if dealt == role)

    def everyone_ready(self):
        for player in self.village.living:
            self.do(player, "ready")
        self.wait(60)

    def to_the_vote(self):
        if self.view()["phase"] == "roles":
            self.everyone_ready()
        while self.view()["phase"] != "vote":
            self.wait(200)
