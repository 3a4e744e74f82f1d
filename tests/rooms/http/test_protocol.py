"""The server speaks one protocol, that of the pages. It refuses any other request, and a refusal changes nothing."""

import re
import time
from collections import Counter
from functools import partial

import httpx
import pytest

from narrator.errors import InputError
from narrator.wording import built_in, current
from tests.rooms.local_server import NAMES
from tests.rooms.stores import snapshot
from tests.support.environment import ROOT
from tests.support.examples import examples
from tests.support.random_players import seeded


@pytest.fixture
def night(server):
    server.seat(NAMES[:5], "village-5").do("Ada", "start")
    server.everyone_ready()
    return server


def check_each_field_is_required(server, browser, action, fields):
    """Check that the action is refused without any one of these fields, which is named, and is done with them all."""
    before = snapshot(server)
    for missing in fields:
        refusal = server.send(browser, action, **{key: fields[key] for key in fields if key != missing}).json()
        assert refusal["code"] == "bad-field" and f"`{missing}`" in refusal["error"]
    assert snapshot(server) == before
    server.do(browser, action, **fields)


def test_the_manuals_client_prints_what_its_comments_say(server, monkeypatch, capsys):
    (example,) = re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs" / "rooms.md").read_text("utf-8"))
    monkeypatch.setattr(httpx, "Client", partial(httpx.Client, transport=server.client._transport, trust_env=False))
    monkeypatch.setattr(time, "sleep", server.wait_in_silence)
    exec(example, {})
    printed = capsys.readouterr().out.splitlines()
    assert printed and printed == re.findall(r"(?m)^print.*  # (.*)", example)


# The clock


@pytest.mark.parametrize(("preset", "phase"), [("village-5", "night"), ("starter-5", "narration")])
def test_a_night_does_not_advance_without_reports(server, preset, phase):
    server.seat(NAMES[:5], preset).do("Ada", "start")
    if phase == "night":
        server.everyone_ready()
    socket, step = server.socket("Ada"), server.room.step
    for _ in range(150):  # longer than either night, with the device present, and resuming whenever the game pauses
        server.wait_in_silence(4)
        socket.send("here")
        if server.room.match.narration.paused:
            server.do("Ada", "resume")
    view = server.view()
    assert (view["phase"], view["step"], view["narration"]["position"]) == (phase, step, 0)
    server.play(600)
    assert server.view()["step"] > step


def test_a_client_that_has_never_reported_cannot_get_past_the_deal(server):
    server.seat(NAMES[:5], "village-5").do("Ada", "start")
    for player in NAMES[:5]:
        server.do(player, "ready")
    server.wait_in_silence(999)
    assert (server.view()["phase"], server.view()["unheard"]) == ("roles", True)


def test_only_the_narrating_devices_reports_count(night):
    report = {"take": night.view()["narration"]["take"], "milliseconds": 3000, "playing": True}
    night.wait_in_silence(3)
    assert not night.report("Ben", **report) and night.view()["narration"]["position"] == 0
    assert night.report("Ada", **report) and night.view()["narration"]["position"] == 3


@pytest.mark.parametrize("browser", ["Ada", "Ben"])
def test_a_report_needs_all_its_fields(night, browser):
    report = {"take": night.view()["narration"]["take"], "milliseconds": 1, "playing": True}
    for body in ({}, *({key: report[key] for key in report if key != missing} for missing in report)):
        assert night.post(browser, "playing", body).json()["code"] == "bad-field"
    assert night.post(browser, "playing", report).status_code == 200


# Actions


def test_the_actions_of_older_clients_are_refused(night):
    before = snapshot(night)
    assert night.refusal("Ada", "heard", audio=night.view()["narration"]["audio"], milliseconds=1) == "not-now"
    assert night.refusal("Ben", "pick", target="Cleo") == "not-now"
    assert night.refusal("Ben", "lean", target="Cleo") == "bad-field"
    assert snapshot(night) == before
    night.to_the_vote()
    assert night.refusal("Ben", "vote", target="Cleo") == night.refusal("Ben", "vote", skip=True) == "not-now"
    assert "Ben" in night.view()["waiting"]


def test_a_choice_in_village_needs_all_its_fields_and_is_the_senders_own(night):
    choice = night.choice("Ben", "Cleo")
    assert night.refusal("Ada", "answer", **choice) == "not-now"
    check_each_field_is_required(night, "Ben", "lean", {"name": choice["name"], "value": "Cleo"})
    check_each_field_is_required(night, "Ben", "answer", choice)


def test_an_answer_to_the_referee_needs_all_its_fields(server):
    server.seat(NAMES[:3], "starter-3").do("Ada", "start")
    server.play_until("votes")
    name = server.view("Ben")["questions"]["Ben"]["name"]
    check_each_field_is_required(server, "Ben", "answer", {"for": "Ben", "name": name, "value": "Ada", "after": 0})


def test_a_moderators_entry_needs_all_its_fields(server):
    server.seat(["Ada"], "classic-6").do("Ada", "moderate", on=True)
    server.do("Ada", "start")
    question = server.view()["desk"]["question"]
    check_each_field_is_required(
        server, "Ada", "key", {"for": question["for"], "name": question["name"], "value": "ready"}
    )


def test_a_game_that_is_not_paused_cannot_be_resumed_even_when_it_is_over(night):
    night.to_the_vote()
    night.everyone_votes_for(night.player_with("werewolf"))
    night.play_until("over")
    night.restart()
    assert night.refusal("Ada", "resume") == "not-now"


def test_every_refusal_has_a_code(night, monkeypatch):
    def fail(*_):
        raise InputError("wrong")

    night.to_the_vote()
    assert night.refusal("Ben", "answer", **night.choice("Ben", "Ben")) == "not-allowed"
    assert night.client.get("/api/view", headers={"Origin": "null"}).json()["code"] == "other-site"
    monkeypatch.setattr(night.hub, "advise", fail)
    assert night.post("Ada", "advice", {}).json() == {"error": "wrong", "code": "bad-input"}


# Joining, and languages


@pytest.mark.parametrize("wait", [{}, {"wait": False}])
def test_whoever_joins_during_a_game_waits_at_the_door(night, wait):
    night.tokens["Fay"] = night.client.post("/api/join", json={"room": night.number, "name": "Fay", **wait}).json()[
        "token"
    ]
    assert night.view("Fay")["visit"]["wish"] == "next-game"


def test_a_request_that_names_no_language_is_answered_in_the_hosts(night, monkeypatch):
    monkeypatch.setattr(current, "_chosen", built_in.language("de"))
    view = night.client.get("/api/view", headers={"Authorization": f"Bearer {night.tokens['Ben']}"}).json()["view"]
    assert view == night.view("Ben", "de") != night.view("Ben", "en")


# Any message

JUNK = [
    None,
    True,
    -1,
    10**30,
    1.5,
    "",
    "Ben",
    "seer",
    "votes",
    "vote",
    [],
    {},
    {"pauses": {"x": []}},
    {"rules": 1},
    {"style": {}},
]
FIELDS = {
    "preset": {"name": "no-such-set"},
    "count": {"role": "villager", "change": 0},
    "settings": {"changes": {"discussion": "20s"}},
    "add": {"name": "Ada"},
    "move": {"name": "Ben", "to": 1},
    "control": {"control": "longer"},
    "lean": {"name": "night-0", "value": "Cleo"},
    "undo": {"for": "Ada"},
    "change": {"for": "Ada", "phase": "votes"},
    "declare": {"winners": ["Ben"]},
    **{action: {} for action in ("start", "ready", "go-on", "resume", "take-back", "keep-result", "skip")},
}


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(examples(3)))
@pytest.mark.parametrize(
    ("preset", "phases"),
    [
        ("village-5", {"lobby", "roles", "night", "day", "vote", "over"}),
        ("starter-5", {"lobby", "narration", "votes", "cards"}),
    ],
)
def test_a_spoilt_message_is_obeyed_or_is_refused_with_no_effect(server, monkeypatch, preset, phases, seed):
    """Proper taps carry games along, between actions that may be out of turn, or have a field spoilt or left out."""
    chance, outcomes, seen = seeded(monkeypatch, seed), Counter(), set()
    server.seat(NAMES[:5], preset)
    for turn in range(2000):
        if turn >= 400 and seen >= phases:
            break
        room = server.room
        seen.add(room.match.session.scene.name if room.match else "lobby")
        tap = room.match and server.next_tap(lambda _, values: chance.choice(values), chance)
        if not tap or chance.random() < 0.4:
            action = chance.choice(list(FIELDS))
            tap = chance.choice(NAMES[:2]), action, FIELDS[action]
        browser, action, fields = tap[0], tap[1], dict(tap[2])
        if is_spoilt := bool(fields) and chance.random() < 0.5:
            fields[key := chance.choice(list(fields))] = chance.choice(JUNK)
            if chance.random() < 0.2:
                del fields[key]
        before = snapshot(server)
        response = server.send(browser, action, **fields)
        if response.status_code != 200:
            assert response.status_code in (400, 403, 409) and response.json()["error"], (action, fields)
            assert response.json()["code"], (action, fields)
            assert snapshot(server) == before, (action, fields)
        outcomes[is_spoilt, response.status_code] += 1
        if room.match and not room.in_game and not server.room.in_game:
            server.send("Ada", "lobby")
        server.play(chance.choice([1, 30]))
    assert seen >= phases
    assert min(outcomes[False, 200], outcomes[True, 400], outcomes[False, 403], outcomes[False, 409]) >= 10, outcomes
    step = server.room.step
    server.restart()
    assert server.view()["step"] == step
