"""Odds and suggested decks in a room."""

import asyncio

import httpx
import pytest

from tests.rooms.local_server import NAMES


def test_other_requests_are_answered_while_a_room_works_out_its_odds(house):
    house.seat(NAMES[:2], "classic-16")

    async def ask():
        working = asyncio.create_task(house.hub.keep_advising())
        transport = httpx.ASGITransport(house.client.app)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:

            async def odds_for(name):
                headers = {"Authorization": f"Bearer {house.tokens[name]}"}
                await asyncio.sleep(0)
                return await client.post("/api/advice", json={"kind": "odds"}, headers=headers)

            assert (await odds_for("Ben")).status_code == 403
            seen = []
            while "progress" in (answer := (await odds_for("Ada")).json()):
                seen.append(answer["progress"])
                if len(set(seen)) > 10:
                    await asyncio.sleep(0.1)  # that shows it, and to ask without a break would starve the work
        working.cancel()
        return seen, answer

    seen, answer = asyncio.run(ask())
    assert seen == sorted(seen) and len(set(seen)) > 10
    assert [label for label, _, _ in answer["charts"][1][1]][:2] == ["village", "werewolves"]


@pytest.mark.parametrize(
    "message",
    [{"kind": "luck"}, {"kind": "suggestion", "players": "six", "keep": []}, {"kind": "suggestion", "players": 6}],
)
def test_a_room_refuses_a_wish_that_it_cannot_read(house, message):
    house.seat(["Ada"])
    headers = {"Authorization": f"Bearer {house.tokens['Ada']}"}
    assert house.client.post("/api/advice", json=message, headers=headers).status_code == 400
    assert house.send("Ada", "cards", cards=["werewolf", ["mayor"]]).status_code == 400
