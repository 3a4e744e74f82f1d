"""The Oracle and Nostradamus answer on the device that narrates."""

import math
import random
import re

import pytest

import narrator
from tests.rooms.local_server import NAMES


@pytest.fixture
def asked(server):
    """Return a server whose game has just reached the pause for Nostradamus's answer."""
    server.seat(NAMES[:3], "starter-3")
    for role, change in (("nostradamus", 1), ("tanner", 1), ("robber", -1), ("troublemaker", -1)):
        server.do("Ada", "count", role=role, change=change)
    server.do("Ada", "start")
    assert server.refusal("Ada", "reply", value="tanner") == "not-now"
    server.play(server.view()["narration"]["asks"]["pause"][0] + 0.1)
    return server


def lines(server):
    return " ".join(line for _, line in server.view("Ben")["narration"]["lines"])


def test_only_the_narrating_device_is_asked_and_no_view_shows_its_answer(asked):
    for name in NAMES[:3]:
        asked.get(name)  # so that nobody is away
    before = {name: asked.view(name) for name in NAMES[:3]}
    assert [name for name, view in before.items() if "asks" in view["narration"]] == ["Ada"]
    assert asked.refusal("Ben", "reply", value="tanner") == "not-the-narrator"
    assert asked.refusal("Ada", "reply", value="aliens") == "no-such-choice"
    for value in ("village", "tanner"):
        asked.do("Ada", "reply", value=value)
    assert {name: asked.view(name) for name in NAMES[:3]} == before
    asked.play(7)
    assert asked.view()["step"] == before["Ada"]["step"], "the pause runs out, even after an answer"
    asked.play(30)
    assert lines(asked).startswith("Listen, everyone. Nostradamus has sided with the Tanner.")


def test_a_device_with_no_seat_can_answer(asked):
    asked.tokens["laptop"] = asked.join(None, speaker=True).json()["token"]
    asked.do("Ada", "sound", name=asked.view("laptop")["you"])
    assert "asks" in asked.view("laptop")["narration"] and "asks" not in asked.view()["narration"]
    asked.play(asked.view("laptop")["narration"]["asks"]["pause"][0] + 0.1)
    asked.do("laptop", "reply", value="werewolves")
    asked.play(30)
    assert "sided with the werewolves" in lines(asked)


def test_an_answer_outlasts_a_restart_whether_given_or_drawn(asked):
    asked.do("Ada", "reply", value="tanner")
    asked.restart()
    asked.do("Ada", "resume")
    asked.play(60)
    for _ in range(2):
        assert "sided with the Tanner" in lines(asked)
        asked.restart()


def test_a_repeated_call_and_a_restored_room_keep_the_draws(server):
    server.seat(NAMES, "alien-10").do("Ada", "start")
    draws, calls = server.room.match.session.flow.deck.draws(), server.view()["calls"]
    server.play(server.view()["narration"]["calls"][0][1] + 1)
    told = re.search(r"Now the Oracle.*?Close your eyes", lines(server))[0]
    server.do("Ada", "control", control="repeat")
    assert told in lines(server)
    server.restart()
    assert (server.room.match.session.flow.deck.draws(), server.view()["calls"]) == (draws, calls)
    assert told in lines(server)


# A locked phone


def start(server, *cards):
    """Start a night with no lesson in a deck of these cards, which is filled up with Villagers."""
    server.seat(NAMES[:3], "starter-3")
    server.do("Ada", "cards", cards=[*cards, "werewolf", *["villager"] * (5 - len(cards))])
    server.do("Ada", "settings", changes={"style": "brief", "rules": {"any_deck": True}})
    server.do("Ada", "start")


def heard(server, is_locked, reply=None):
    """Play the night a second at a time, and return when each line was said and each question began to show.

    `is_locked` is given what has been heard so far, and says whether the phone is locked.
    """
    said, clock, take, at = [], 0, None, 0
    while "The sun is up" not in str(said):
        assert clock < 600, said
        narration = server.view()["narration"]
        take, at = narration["take"], at if narration["take"] == take else narration["position"]
        asks = narration.get("asks")
        events = [*narration["lines"], *([(asks["pause"][0], "QUESTION")] if asks else [])]
        said += [(clock, line) for when, line in sorted(map(tuple, events)) if at <= when < at + 1]
        if reply and asks and asks["pause"][0] <= at < asks["pause"][1]:
            server.do("Ada", "reply", value=asks["options"][0][0])
        server.wait_in_silence(1)
        clock, at = clock + 1, at + 1
        server.report("Ada", take=take, milliseconds=math.ceil(at * 1000), playing=True, hidden=is_locked(said))
        server.wait_in_silence(0)
    return said


def requests(said):
    return sum("My screen is locked" in line for _, line in said)


def in_order(said, *parts):
    return re.search(".*".join(parts), " ".join(line for _, line in said))


@pytest.mark.parametrize("locks_at", ["close your eyes", "Now Nostradamus", "Answer on my screen"])
def test_a_locked_phone_is_unlocked_while_the_role_sleeps_and_then_gets_the_question(server, locks_at):
    start(server, "nostradamus")
    said = heard(server, lambda said: bool(in_order(said, locks_at)) and not requests(said))
    assert requests(said) == 1 and [line for _, line in said].count("QUESTION") == 1
    assert in_order(
        said, "close your eyes. My screen is locked", "eyes again. Now Nostradamus", "my screen", "QUESTION"
    )


def test_the_request_is_repeated_until_the_phone_is_unlocked_and_outlasts_a_restart(server):
    start(server, "nostradamus")
    said = heard(server, lambda said: requests(said) < 3)
    assert in_order(said, *["My screen is locked"] * 3, "QUESTION") and not in_order(said, "QUESTION", "is locked")
    start(server, "nostradamus")
    server.wait_in_silence(3)
    server.report("Ada", take=server.view()["narration"]["take"], milliseconds=3000, playing=True, hidden=True)
    server.restart()
    assert "My screen is locked" in lines(server)


def test_a_phone_that_stays_on_or_is_asked_nothing_is_not_remarked_on(server):
    for cards, locked in ((["nostradamus"], False), (["seer"], True)):
        start(server, *cards)
        assert requests(heard(server, lambda _, locked=locked: locked)) == 0


@pytest.mark.parametrize("locks_early", [False, True])
def test_a_tap_that_keeps_the_phone_awake_changes_nothing_that_is_heard(server, locks_early):
    """The Doppelganger is asked after Nostradamus. If nobody has tapped by then, the phone locks."""

    def night(reply):
        def is_locked(said):
            if in_order(said, "QUESTION"):
                return not reply and requests(said) < 2 and not in_order(said, "QUESTION", "QUESTION")
            return locks_early and not requests(said)

        start(server, "nostradamus", "doppelganger")
        said = heard(server, is_locked, reply)
        return [line for _, line in said if "sided" not in line and "Listen" not in line]

    said = night(reply=True)
    assert said == night(reply=False) and said.count("QUESTION") == 2
    assert requests(enumerate(said)) == 2 * locks_early


def test_every_answer_that_can_be_tapped_can_also_be_drawn():
    """Otherwise hearing that answer would prove that the role was dealt."""
    deck = narrator.load_role_set({"roles": "nostradamus, 2 werewolves, minion, tanner, vampire"}).drawn(0).deck.data
    (call,), chance = deck.asking, random.Random(0)
    assert {deck.any_answer(call, chance) for _ in range(200)} == set(deck.answers_to(call))
