"""What the players of a room do: set up a game, ask for advice, and play at random."""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import Any

import yaml

from benchmarks.inputs.files import Data
from benchmarks.phones import Phone, RefusedError, Room, request

_FETCHED = 20 * 48_000  # bytes, for 20 seconds of sound
_MOST_WAITS = 100  # in a row, after which a game counts as stuck


async def load(room: Room, role_set: Data) -> None:
    await room.lead("settings", changes={"file": {"name": "set.yaml", "text": yaml.safe_dump(role_set)}})


async def tour_the_lobby(room: Room, role_set: Data) -> None:
    """Make each kind of change, and end with this set."""
    await load(room, role_set)
    for card in room.chance.sample(role_set["roles"], 4):
        await room.lead("count", role=card, change=-1)
        await room.lead("count", role=card, change=1)
    settings, last = room.master.view["settings"], room.phones[-1]
    for changes in ({"discussion": "7m"}, {"style": "brief"}, {"pauses": {"default": "9s"}}, {"ambience": "rain"}):
        await room.lead("settings", changes=changes)
    with suppress(RefusedError):  # not every order can be played
        await room.lead("settings", changes={"order": [*settings["order"][:-2], *settings["order"][:-3:-1]]})
    await room.lead("move", name=last.name, to=1)
    await room.tap(last, "respell", name=last.name, spelling=f"{last.name}a")
    await room.lead("count", role="villager", change=-1 if "villager" in role_set["roles"] else 1)
    for preset in ("mixed-10", "ultimate-30"):
        await room.lead("preset", name=preset)
    await load(room, role_set)


async def keep_asking_for_odds(room: Room) -> None:
    while True:
        asked = {"kind": "odds", "id": room.chance.random()}
        with suppress(RefusedError):  # the cards make no game just now
            while "progress" in await room.master.post("advice", asked):
                await asyncio.sleep(0.2)
        await asyncio.sleep(0.02)


def _value(room: Room, phone: Phone, asked: Data) -> str:
    """Choose at random. The cards that are turned up must fit the deck, or the referee would not go on."""
    values: list[str] = [value for value, _ in asked["options"]]
    if phone.view["phase"] != "cards":
        return room.chance.choice(values)
    card: str = list(Counter(phone.view["deck"]).elements())[room.phones.index(phone)]
    return card if asked["name"] == "card" else next((plain for plain in ("", "no") if plain in values), values[0])


def _next_tap(room: Room) -> tuple[Phone, str, Data] | None:
    view = room.master.view
    for phone in room.phones:
        if phone.name not in (*view["waiting"], view.get("chooser")) and view["phase"] != "verdict":
            continue
        own: Any = phone.view.get("me") or {}
        if asked := own.get("offer") or phone.view["questions"].get(phone.name):
            answer = {"name": asked["name"], "value": _value(room, phone, asked), "after": asked.get("after", 0)}
            return phone, "answer", {"for": phone.name, **answer}
        if view["phase"] in ("roles", "dusk"):
            return phone, "ready", {}
    return None


async def play(room: Room, most_taps: int, listening: bool = False, until: str = "verdict") -> None:
    """Answer at random up to a phase or the game's end, and skip a narration once nobody has anything to answer.

    With `listening`, the narrating device also fetches the start of each narration, more than it has time to play.
    """
    waits, heard = 0, ""
    while len(room.taps) < most_taps and (view := room.master.view)["phase"] not in ("over", until):
        if listening and heard != (heard := view["narration"]["audio"]):
            with suppress(RefusedError, asyncio.IncompleteReadError):
                await request(room.master.port, heard, most=_FETCHED)
        assert (waits := waits + 1) < _MOST_WAITS, f"stuck in the phase {view['phase']}"
        if tap := _next_tap(room):
            with suppress(RefusedError):  # such as a choice of oneself
                await room.tap(tap[0], tap[1], **tap[2])
                waits = 0
        elif view["phase"] == "verdict" or view.get("conflicts"):
            return
        else:
            await room.report(skip=True)
            await asyncio.sleep(0.06)
