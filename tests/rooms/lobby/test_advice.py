"""Odds and suggested decks in a room."""

import pytest

from tests.rooms.local_server import NAMES


def test_other_requests_are_answered_while_a_room_works_out_its_odds(server):
    server.seat(NAMES[:2], "classic-16")
    server.loop.create_task(server.hub.run_advice_jobs())
    assert server.post("Ben", "advice", {"kind": "odds"}).json()["code"] == "master-only"
    seen = []
    while "progress" in (answer := server.post("Ada", "advice", {"kind": "odds"}).json()):
        seen.append(answer["progress"])
        for _ in range(30 if len(set(seen)) > 10 else 1):  # after ten steps of progress, poll less often
            server.run_tasks()
    assert seen == sorted(seen) and len(set(seen)) > 10
    assert [label for label, _, _ in answer["charts"][1][1]][:2] == ["village", "werewolves"]


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ({"kind": "luck"}, "no-such-choice"),
        ({"kind": "suggestion", "players": "six", "keep": []}, "bad-field"),
        ({"kind": "suggestion", "players": 6}, "bad-field"),
        ({"kind": "suggestion", "players": 6, "keep": []}, None),
    ],
)
def test_a_room_refuses_a_request_for_advice_that_it_cannot_read(server, message, code):
    assert server.seat(["Ada"]).post("Ada", "advice", message).json().get("code") == code


def test_a_suggested_deck_replaces_the_cards_if_they_are_all_roles(server):
    assert server.seat(["Ada"]).refusal("Ada", "cards", cards=["werewolf", ["seer"]]) == "no-such-role"
    server.do("Ada", "cards", cards=["werewolf", "villager", "villager"])
    assert server.view()["deck"] == {"werewolf": 1, "villager": 2}
