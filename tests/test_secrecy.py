"""What a phone is sent does not change when the other players' secrets do.

Each test plays one game twice through the real routes, with the same public course and different secrets, and compares
every message that one phone gets, in order: its socket's, and the answers to its own requests.
"""

import asyncio
import json
import random
import secrets
from contextlib import asynccontextmanager, closing
from itertools import count

import httpx
import pytest

from narrator.rooms.hub import Hub
from narrator.rooms.server import application
from narrator.rooms.storage import Storage
from narrator.system.reporter import Reporter

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
ROLES = ["werewolf", "madman", "fortune-teller", "incompetent-fortune-teller", "knight", "medium", "villager"]
CARDS = [*ROLES, "werewolf", "villager", "villager"]  # those of village-10


class Wire:
    """A room on a stopped clock, and all that the server has sent to one of its phones."""

    def __init__(self, storage, watched):
        self.now, self.watched, self.sent = 1000.0, watched, []
        self.hub = type("Stopped", (Hub,), {"clock": staticmethod(lambda: self.now)})(storage, Reporter())
        self.app = application(self.hub, "http://127.0.0.1")
        self.client = httpx.AsyncClient(transport=httpx.ASGITransport(self.app), base_url="http://127.0.0.1")
        self.tokens, self.ids = {}, count()

    async def seat(self, players):
        room = None
        for name in players:
            response = await self.client.post("/api/join" if room else "/api/create", json={"room": room, "name": name})
            room, self.tokens[name] = response.json()["room"], response.json()["token"]

    async def listen(self):
        incoming = asyncio.Queue()
        incoming.put_nowait({"type": "websocket.connect"})
        incoming.put_nowait({"type": "websocket.receive", "text": self.tokens[self.watched]})

        async def send(message):
            self.sent.append(json.loads(message.get("text") or "{}"))

        scope = {"type": "websocket", "path": "/api/updates", "query_string": b"", "headers": [(b"host", b"127.0.0.1")]}
        await self.app(scope, incoming.get, send)

    async def flush(self):
        for _ in range(10):
            await asyncio.sleep(0)

    @property
    def view(self):
        return next(message["view"] for message in reversed(self.sent) if "view" in message)

    async def do(self, player, action, **details):
        message = {"action": action, "id": str(next(self.ids)), "step": self.view["step"], **details}
        headers = {"Authorization": f"Bearer {self.tokens[player]}"}
        response = await self.client.post("/api/act", json=message, headers=headers)
        assert response.status_code == 200, response.text
        if player == self.watched:
            self.sent.append(response.json())
        await self.flush()

    async def wait_for(self, phase):
        """Time passes a second at a time, so that a phase that ended early would show in the messages' clocks."""
        for _ in range(1000):
            if self.view["phase"] == phase:
                return
            self.now += 1
            self.hub.tick()
            await self.flush()
        raise AssertionError(f"the game never reached {phase}")


@pytest.fixture
def room(tmp_path, monkeypatch):
    files = count()

    @asynccontextmanager
    async def room(players, watched, preset):
        keys = count()
        monkeypatch.setattr(secrets, "randbelow", lambda _: 0)
        monkeypatch.setattr(secrets, "token_hex", lambda _: f"{next(keys):024x}")
        with closing(Storage(tmp_path / f"{next(files)}.sqlite3")) as storage:
            wire = Wire(storage, watched)
            await wire.seat(players)
            listening = asyncio.create_task(wire.listen())
            await wire.flush()
            await wire.do(players[0], "preset", name=preset)
            yield wire
            listening.cancel()

    return room


def rig(monkeypatch, dealt):
    """Makes the next Village deal this one."""
    faces = [role.removeprefix("incompetent-") for role in dealt.values()]
    incompetent = [player for player, role in dealt.items() if role.startswith("incompetent")]

    class Rigged(random.Random):
        def sample(self, population, k):
            if sorted(population) == sorted(faces):
                return faces
            return incompetent if k == 1 and incompetent[0] in population else super().sample(population, k)

    monkeypatch.setattr(random, "SystemRandom", Rigged)


def twin_deals(chance, me, role):
    """Two deals in which I hold the same card and know the same pack, and all else is shuffled."""
    rest = CARDS.copy()
    rest.remove(role)
    fixed = {me: role}
    if role == "werewolf":
        rest.remove(role)
        fixed[chance.choice([name for name in NAMES if name != me])] = role

    def deal():
        cards = iter(chance.sample(rest, len(rest)))
        return {name: fixed.get(name) or next(cards) for name in NAMES}

    first = deal()
    while (second := deal()) == first:
        pass
    return first, second


@pytest.mark.parametrize("me", ["Ada", "Eli"], ids=["the Game Master", "a player"])
@pytest.mark.parametrize("role", ROLES)
def test_village(room, monkeypatch, role, me):
    chance = random.Random(f"{role} {me}")
    deals = twin_deals(chance, me, role)
    innocent = [name for name in NAMES if name != me and all(dealt[name] != "werewolf" for dealt in deals)]
    divined, executed, victim = chance.sample(innocent, 3)

    async def play(dealt):
        async def night(living, attacked):
            await wire.wait_for("night")
            wolves = [player for player in living if dealt[player] == "werewolf"]
            for player in living:
                if attacked and player in wolves:
                    target = attacked
                elif player == me:
                    target = divined
                elif chance.random() < 0.3:
                    continue
                else:
                    target = chance.choice([other for other in living if other not in (player, attacked)])
                await wire.do(player, "lean", target=target)
                await wire.do(player, "pick", target=target)

        async def vote(living, choice):
            await wire.wait_for("vote")
            for player in living:
                target = choice(player)
                await wire.do(player, "vote", target=target, skip=target == player)

        rig(monkeypatch, dealt)
        async with room(NAMES, me, "village-10") as wire:
            await wire.do("Ada", "start")
            assert wire.view["me"]["role"] == role.removeprefix("incompetent-")
            for player in NAMES:
                await wire.do(player, "ready")
            await night(NAMES, None)
            await vote(NAMES, lambda player: executed)
            living = [player for player in NAMES if player != executed]
            await wire.wait_for("dusk")
            for player in living:
                await wire.do(player, "ready")
            await night(living, victim)
            living.remove(victim)
            # A ballot is secret until it closes, and this one waits for its last voter.
            await vote(living[:-1], lambda player: divined if player == me else chance.choice(living))
            assert [player["name"] for player in wire.view["players"] if not player["alive"]] == [
                name for name in NAMES if name in (executed, victim)
            ]
            return wire.sent

    first, second = (asyncio.run(play(dealt)) for dealt in deals)
    assert len(first) > 30
    assert first == second


@pytest.mark.parametrize("me", ["Ada", "Ben"], ids=["the Game Master", "a player"])
def test_one_night(room, me):
    async def play(votes, cards):
        async with room(NAMES[:4], me, "starter-4") as wire:
            await wire.do("Ada", "start")
            await wire.wait_for("votes")
            for phase, answers in (("votes", {"Ada": "Ben", "Ben": "Ada", **votes}), ("cards", cards)):
                await wire.wait_for(phase)
                for player, value in answers.items():
                    await wire.do(player, "answer", **{"for": player, "value": value, "after": 0})
            return wire.sent

    first = asyncio.run(play({"Cleo": "Ada", "Dev": "Ada"}, {"Cleo": "seer", "Dev": "werewolf"}))
    second = asyncio.run(play({"Cleo": "Dev", "Dev": "Ben"}, {"Cleo": "robber", "Dev": "villager"}))
    assert len(first) > 8
    assert first == second
