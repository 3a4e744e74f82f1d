"""What a phone is sent does not change when the other players' secrets do.

Each test plays one game twice through the real routes, with the same public course and different secrets, and compares
every message that one phone gets, in order: its socket's, and the answers to its own requests.
"""

import asyncio
import json
import random
import secrets
from collections import Counter
from contextlib import asynccontextmanager, closing
from itertools import count

import httpx
import pytest

from narrator import games
from narrator.rooms.http.routes import application
from narrator.rooms.http.sqlite_store import SqliteStore
from narrator.rooms.http.voice_pool import VoicePool
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.service.hub import Hub
from narrator.system.reporter import Reporter

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
ROLES = ["werewolf", "madman", "fortune-teller", "incompetent-fortune-teller", "knight", "medium", "villager"]
CARDS = [*ROLES, "werewolf", "villager", "villager"]  # those of village-10


class Wire:
    """A room on a stopped clock, and all that the server has sent to one of its phones."""

    def __init__(self, store, watched):
        self.now, self.watched, self.sent = 1000.0, watched, []
        self.hub = Hub(store, VoicePool(Reporter()), Catalogue(), Reporter(), lambda: self.now)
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
        await self.wait_until(lambda: self.view["phase"] == phase)

    async def wait_until(self, condition):
        """Time passes a second at a time, so that a phase that ended early would show in the messages' clocks."""
        for _ in range(1000):
            if condition():
                return
            self.now += 1
            self.hub.tick()
            await self.flush()
        raise AssertionError(f"the game stayed in {self.view['phase']}")


@pytest.fixture
def room(tmp_path, monkeypatch):
    files = count()

    @asynccontextmanager
    async def room(players, watched, preset):
        keys = count()
        monkeypatch.setattr(secrets, "randbelow", lambda _: 0)
        monkeypatch.setattr(secrets, "token_hex", lambda _: f"{next(keys):024x}")
        with closing(SqliteStore(tmp_path / f"{next(files)}.sqlite3")) as store:
            wire = Wire(store, watched)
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

        def getrandbits(self, k):
            return 7 if k == 32 else super().getrandbits(k)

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


TWENTY = [*NAMES, *(f"{name} 2" for name in NAMES)]
EVERY_ROLE = [role for role in games.get("village").roles if role != "villager"] + ["mason"]
KNOWN_TO = {"werewolf": ["white-werewolf"], "white-werewolf": ["werewolf"], "mason": ["mason"]}


@pytest.mark.parametrize("role", dict.fromkeys(EVERY_ROLE))
def test_village_with_every_role_in_every_round(room, monkeypatch, role):
    """In one game the Thief takes a card and the Witch spends her healing; in the other the Knight saves the victim."""
    chance, (me, victim, executed, *others) = random.Random(role), TWENTY[4:] + TWENTY[:4]
    plain = [each for each in ("little-girl", "medium", "fortune-teller", "madman") if each != role]

    def deal(twin):
        fixed = {me: role, victim: plain[0], executed: plain[1 + twin]} | dict(
            zip(others, KNOWN_TO.get(role, ()), strict=False)
        )
        rest = list((Counter(EVERY_ROLE) - Counter(fixed.values())).elements())
        cards = iter(chance.sample(rest, len(rest)))
        return {name: fixed.get(name) or next(cards) for name in TWENTY} | {
            "spare-1": "villager",
            "spare-2": "villager",
        }

    async def play(twin):
        dealt = deal(twin)
        heals = twin == 0 or role in ("witch", "knight")
        lovers = chance.sample(others, 2) if role != "cupid" else others[-2:]
        real = {
            ("thief", "spare"): "spare-1" if twin == 0 or role == "thief" else "skip",
            ("cupid", "0"): lovers[0],
            ("cupid", "second"): lovers[1],
            ("wild-child", "0"): victim,
            ("werewolf", "0"): victim,
            ("white-werewolf", "0"): victim,
            ("knight", "0"): executed if heals else victim,
            ("witch", "yes"): "yes" if heals else "skip",
            ("witch", "late"): "skip",
        }

        async def night(first):
            await wire.wait_for("night")
            while wire.view["phase"] == "night":
                step, (room_now,) = wire.view["step"], wire.hub.rooms.values()
                for player in TWENTY:
                    while question := wire.hub.rooms[room_now.number].match.session.question(player):
                        value = real.get((dealt[player], question.name.split("-")[-1])) if first else None
                        acts = dealt[player] in ("werewolf", "white-werewolf", "witch") or player == me
                        listed = [choice.value for choice in question.shown]
                        if value is None and player == me:
                            value = "skip" if "skip" in listed else victim if victim in listed else listed[0]
                            value = value if first or role not in KNOWN_TO or role == "mason" else None
                        elif value is None and not acts and chance.random() < 0.5:
                            value = chance.choice(listed)
                        if value is None:
                            break
                        await wire.do(player, "lean", name=question.name, value=value)
                        await wire.do(player, "answer", name=question.name, value=value)
                await wire.wait_until(lambda step=step: wire.view["step"] != step)

        rig(monkeypatch, dealt)
        async with room(TWENTY, me, "classic-20") as wire:
            wanted = Counter(EVERY_ROLE) + Counter(villager=2)
            changes = {card: wanted[card] - wire.view["deck"].get(card, 0) for card in wanted}
            for card in sorted(changes, key=changes.get):
                await wire.do("Ada", "count", role=card, change=changes[card])
            await wire.do("Ada", "settings", changes={"rules": {"reveal_roles": False}, "discussion": "0"})
            await wire.do("Ada", "start")
            assert wire.view["me"]["role"] == role.removeprefix("incompetent-")
            await wire.do("Ada", "go-on")
            await night(first=True)
            await wire.wait_for("vote")
            for player in TWENTY:
                await wire.do(player, "vote", target=executed, skip=player == executed)
            await wire.wait_for("dusk")
            await wire.do("Ada", "go-on")
            await night(first=False)
            assert [player["name"] for player in wire.view["players"] if not player["alive"]] == [executed]
            return wire.sent

    first, second = (asyncio.run(play(twin)) for twin in (0, 1))
    assert {tuple(message["view"]["round"]) for message in first if "round" in message.get("view", ())} == {
        (1, 3), (2, 3), (3, 3), (1, 2), (2, 2),
    }  # fmt: skip
    assert first == second


def test_a_players_phone_in_a_moderated_room(room, monkeypatch):
    rig(monkeypatch, {})  # so that the delays are drawn alike

    async def play(holders, victim):
        async with room(NAMES[:7], "Ben", "classic-6") as wire:
            await wire.do("Ada", "moderate", on=True)
            await wire.do("Ada", "settings", changes={"rules": {"first_night_kill": False}})
            await wire.do("Ada", "start")
            answers = iter([*holders, victim])
            while wire.view["phase"] != "day":
                (room_now,), step = wire.hub.rooms.values(), wire.view["step"]
                while question := wire.hub.rooms[room_now.number].match.session.next_question():
                    value = "ready" if question.kind == "ready" else next(answers)
                    await wire.do("Ada", "key", **{"for": "", "name": question.name, "value": value})
                await wire.wait_until(lambda step=step: wire.view["step"] != step)
            return wire.sent

    first, second = asyncio.run(play(["Ben", "Cleo", "Dev"], "Cleo")), asyncio.run(play(["Gus", "Ben", "Eli"], "Fay"))
    assert len(first) > 8 and "desk" not in str(first)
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
