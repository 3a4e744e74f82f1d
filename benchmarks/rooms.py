"""Twenty rooms of fifteen phones play Village at once, on loopback.

    python benchmarks/rooms.py [--quiet] [--odds]

An update's delay runs from the moment that an action is sent until each phone has the view that it changed.
The phones answer heartbeats and report what they play, as the pages do. With --quiet they do neither, which every
release accepts, so that is the way to compare two. With --odds, one of the rooms asks for the odds of 16 players
again and again instead of playing. The target for memory is for an install without the `neural` extra: with it, the
server loads Kokoro to say the players' names.
"""

import asyncio
import itertools
import json
import random
import statistics
import sys
import time
from contextlib import suppress
from pathlib import Path

from harness import report, scratch
from websockets.asyncio.client import connect

from tests.support.programs import Server

ROOMS, PLAYERS, DAYS = 20, 15, 2
THINKING = 0.6  # the most seconds between two taps in one room
QUIET = "--quiet" in sys.argv
IDS = itertools.count()


async def request(port, path, body=None, token=""):
    """One request on a new connection. An HTTP library here would measure mostly itself."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    data = b"" if body is None else json.dumps(body).encode()
    head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
    writer.write(f"{head}Content-Length: {len(data)}\r\nConnection: close\r\n\r\n".encode() + data)
    header, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert header.startswith(b"HTTP/1.1 200"), answer
    return answer


class Table:
    def __init__(self, port, seed, delays):
        self.port, self.chance, self.delays = port, random.Random(seed), delays
        self.tokens, self.views = {}, {}
        self.sent = None  # when the action that is being timed was sent

    @staticmethod
    def is_a_taps_doing(view, before):
        """A new phase may be the clock's doing, and so may the start or the end of its narration."""
        now, then = (each.get("narration", {}) for each in (view, before))
        return view["step"] == before["step"] and (now.get("length") != then.get("length") or now == then)

    async def listen(self, name):
        async with connect(f"ws://127.0.0.1:{self.port}/api/updates", proxy=None) as phone:
            await phone.send(self.tokens[name])
            answered = 0
            async for message in phone:
                if not QUIET and time.monotonic() > answered + 2:
                    answered = time.monotonic()
                    await phone.send("here")
                if view := json.loads(message).get("view"):
                    if self.sent and self.is_a_taps_doing(view, self.views[name]):
                        self.delays.append(time.perf_counter() - self.sent)
                    self.views[name] = view

    async def report(self):
        """As the Game Master's device does, every second, with audio that starts at once."""
        await request(self.port, "/api/playing", {}, self.tokens["P0"])
        take = began = None
        for beat in itertools.count():
            await asyncio.sleep(0.1)
            narration = self.views.get("P0", {}).get("narration", {})
            if is_new := narration.get("take") != take:
                take, began = narration["take"], time.monotonic() - narration["position"] - 0.1
            if take and (is_new or beat % 10 == 0) and narration["position"] < narration["length"]:
                report = {"take": take, "milliseconds": int(1000 * (time.monotonic() - began)), "playing": True}
                await request(self.port, "/api/playing", report, self.tokens["P0"])

    async def act(self, name, action, /, timed=True, **details):
        await asyncio.sleep(self.chance.uniform(0.2, THINKING))
        self.sent = time.perf_counter() if timed else None
        message = {"action": action, "id": str(next(IDS)), "step": self.views[name]["step"], **details}
        await request(self.port, "/api/act", message, self.tokens[name])

    async def phase(self, wanted):
        async with asyncio.timeout(120):
            while len(self.views) < PLAYERS or any(view["phase"] != wanted for view in self.views.values()):
                await asyncio.sleep(0.05)
        if narration := self.views["P0"].get("narration"):
            await request(self.port, narration["audio"])  # as the Game Master's device does

    async def everyone(self, action, **details):
        for name in self.tokens:
            await self.act(name, action, target="P1" if name == "P0" else "P0", **details)

    async def play(self):
        created = json.loads(await request(self.port, "/api/create", {"name": "P0"}))
        self.tokens["P0"] = created["token"]
        for name in (f"P{seat}" for seat in range(1, PLAYERS)):
            joined = await request(self.port, "/api/join", {"room": created["room"], "name": name})
            self.tokens[name] = json.loads(joined)["token"]
        listeners = [asyncio.create_task(self.listen(name)) for name in self.tokens]
        listeners += [] if QUIET else [asyncio.create_task(self.report())]
        await self.phase("lobby")
        await self.act("P0", "preset", name="village-12")
        await self.act("P0", "count", role="villager", change=PLAYERS - 12)
        await self.act("P0", "settings", changes={"style": "brief", "pauses": {"night": "15s"}})
        await self.act("P0", "start", timed=False)
        await self.phase("roles")
        await self.everyone("ready")
        await self.phase("night")
        await self.everyone("pick")
        for day in range(DAYS):
            await self.phase("day")
            await self.act("P0", "control", control="longer")
            await self.act("P0", "control", control="vote")
            await self.phase("vote")
            await self.everyone("vote", skip=True)
            await self.phase("dusk")
            if day < DAYS - 1:
                await self.everyone("ready")
                await self.phase("night")
        for listener in listeners:
            listener.cancel()


async def ask_for_odds(port):
    token = json.loads(await request(port, "/api/create", {"name": "P0"}))["token"]
    step = json.loads(await request(port, "/api/view", token=token))["view"]["step"]
    await request(port, "/api/act", {"action": "preset", "id": "a", "step": step, "name": "classic-16"}, token)
    answers = 0
    with suppress(asyncio.CancelledError):
        while True:
            if "progress" in json.loads(await request(port, "/api/advice", {"kind": "odds", "id": answers}, token)):
                await asyncio.sleep(0.2)
            else:
                answers += 1
    return answers


async def play(port):
    delays = []
    asking = asyncio.create_task(ask_for_odds(port)) if "--odds" in sys.argv else None
    await asyncio.gather(*(Table(port, seed, delays).play() for seed in range(ROOMS - bool(asking))))
    if asking:
        asking.cancel()
        print(f"       the odds were worked out {await asking} times")
    return delays


def main():
    with scratch(), Server() as server:
        delays = asyncio.run(play(server.port))
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    memory = int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    median, p95 = (statistics.quantiles(delays, n=20)[n] * 1000 for n in (9, 18))
    spread = f"median {median:.0f} ms, 95% within {p95:.0f} ms (at most 100), slowest {max(delays) * 1000:.0f} ms"
    report(f"{len(delays)} updates", spread, p95 <= 100)
    report("peak memory", f"{memory:.0f} MB (under 200)", memory < 200)


if __name__ == "__main__":
    main()
