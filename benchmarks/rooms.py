"""Twenty rooms of fifteen phones play Village at once, on loopback.

    python benchmarks/rooms.py [--odds | --speech]

An update's delay runs from the moment that an action is sent until each phone has the view that it changed. The phones
answer heartbeats and report what they play, as the pages do. With --odds, one of the rooms asks for the odds of 16
players again and again instead of playing. The memory is the server's own, without the process that makes speech.

With --speech, one room plays a round in Spanish with names, from an empty cache, and taps Start at once. That measures
the wait for the first word, and the memory of the server and its children between uses. It needs Kokoro's model.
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
NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli"]
IDLE = 15  # seconds after a game at which the server counts as between uses
IDS = itertools.count()


async def request(port, path, body=None, token=""):
    """Send one request on a new connection. An HTTP library here would measure mostly itself."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    data = b"" if body is None else json.dumps(body).encode()
    head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
    writer.write(f"{head}Content-Length: {len(data)}\r\nConnection: close\r\n\r\n".encode() + data)
    header, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert header.startswith(b"HTTP/1.1 200"), answer
    return answer


class Table:
    """The phones of one room. They add the delay of each update to `delays`."""

    def __init__(self, port, seed, delays):
        self.port, self.chance, self.delays = port, random.Random(seed), delays
        self.tokens, self.views = {}, {}
        self.sent = None  # when the action that is being timed was sent

    @staticmethod
    def is_caused_by_a_tap(view, before):
        """Check that the clock did not cause this view, by changing the phase or starting or ending a narration."""
        now, then = (each.get("narration", {}) for each in (view, before))
        return view["step"] == before["step"] and (now.get("length") != then.get("length") or now == then)

    async def listen(self, name):
        async with connect(f"ws://127.0.0.1:{self.port}/api/updates?language=en", proxy=None) as phone:
            await phone.send(self.tokens[name])
            answered = 0
            async for message in phone:
                if time.monotonic() > answered + 2:
                    answered = time.monotonic()
                    await phone.send("here")
                if view := json.loads(message).get("view"):
                    if self.sent and self.is_caused_by_a_tap(view, self.views[name]):
                        self.delays.append(time.perf_counter() - self.sent)
                    self.views[name] = view

    async def report(self):
        """Report every second, as the Game Master's device does, for audio that starts at once."""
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

    async def everyone_ready(self):
        for name in self.tokens:
            await self.act(name, "ready")

    async def everyone_chooses(self, value=None):
        """Confirm this value on every phone, or else the first that each is offered."""
        for name in self.tokens:
            offer = self.views[name]["me"]["offer"]
            await self.act(name, "answer", **{"for": name}, name=offer["name"], value=value or offer["options"][0][0])

    async def play(self):
        created = json.loads(await request(self.port, "/api/create", {"name": "P0"}))
        self.tokens["P0"] = created["token"]
        for name in (f"P{seat}" for seat in range(1, PLAYERS)):
            joined = await request(self.port, "/api/join", {"room": created["room"], "name": name})
            self.tokens[name] = json.loads(joined)["token"]
        listeners = [asyncio.create_task(self.listen(name)) for name in self.tokens]
        listeners.append(asyncio.create_task(self.report()))
        await self.phase("lobby")
        await self.act("P0", "preset", name="village-12")
        await self.act("P0", "count", role="villager", change=PLAYERS - 12)
        await self.act("P0", "settings", changes={"style": "brief", "pauses": {"night": "15s"}})
        await self.act("P0", "start", timed=False)
        await self.phase("roles")
        await self.everyone_ready()
        await self.phase("night")
        await self.everyone_chooses()
        for day in range(DAYS):
            await self.phase("day")
            await self.act("P0", "control", control="longer")
            await self.act("P0", "control", control="vote")
            await self.phase("vote")
            await self.everyone_chooses("skip")
            await self.phase("dusk")
            if day < DAYS - 1:
                await self.everyone_ready()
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


async def play_in_spanish(port):
    """Play a round as the narrating device would, and return the seconds to its first word and until it was ready."""
    created = json.loads(await request(port, "/api/create", {"name": NAMES[0]}))

    async def view():
        return json.loads(await request(port, "/api/view", token=created["token"]))["view"]

    async def act(action, **details):
        message = {"action": action, "id": str(next(IDS)), "step": (await view())["step"], **details}
        await request(port, "/api/act", message, created["token"])

    await act("preset", name="starter-5")
    for name in NAMES[1:]:
        await act("add", name=name)
    await act("settings", changes={"language": "es", "discussion": "20s"})
    assert "download" not in await view(), "run `narrator voices --download ef_dora` first"
    started, take, began, first_word, ready = time.monotonic(), None, 0, None, None
    await act("start")
    while (seen := await view())["phase"] == "narration":
        narration, now = seen["narration"], time.monotonic()
        if narration["take"] != take:
            take, began = narration["take"], now - narration["position"]
            await request(port, narration["audio"])
        if first_word is None and narration["lines"]:
            first_word = began + narration["lines"][0][0] - started
        if ready is None and seen.get("preparing", {"share": 1})["share"] == 1:
            ready = now - started
        position = {"take": take, "milliseconds": int(1000 * (time.monotonic() - began)), "playing": True}
        await request(port, "/api/playing", position, created["token"])
        await asyncio.sleep(0.1)
    await act("declare", winners=NAMES[:1])
    return first_word, ready


def megabytes(process, field):
    return int(Path(f"/proc/{process}/status").read_text().split(f"{field}:")[1].split()[0]) * 1024 / 1e6


def memory_with_children(process):
    children = (
        child for file in Path(f"/proc/{process}/task").glob("*/children") for child in file.read_text().split()
    )
    return megabytes(process, "VmRSS") + sum(map(memory_with_children, children))


def speech():
    with scratch(), Server() as server:
        first_word, ready = asyncio.run(play_in_spanish(server.port))
        time.sleep(IDLE)
        memory = memory_with_children(server.process.pid)
    report("the first word", f"after {first_word:.1f} s (at most 5), all speech after {ready:.0f} s", first_word <= 5)
    report("memory between uses", f"{memory:.0f} MB (under 150)", memory < 150)


def main():
    with scratch(), Server() as server:
        delays = asyncio.run(play(server.port))
        memory = megabytes(server.process.pid, "VmHWM")
    median, p95 = (statistics.quantiles(delays, n=20)[n] * 1000 for n in (9, 18))
    spread = f"median {median:.0f} ms, 95% within {p95:.0f} ms (at most 100), slowest {max(delays) * 1000:.0f} ms"
    report(f"{len(delays)} updates", spread, p95 <= 100)
    report("peak memory", f"{memory:.0f} MB (under 200)", memory < 200)


if __name__ == "__main__":
    speech() if "--speech" in sys.argv else main()
