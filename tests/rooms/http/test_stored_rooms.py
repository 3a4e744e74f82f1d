"""Rooms that were stored in each released format still open, whole."""

import json
import random
import re

import pytest

from narrator.wording import built_in
from tests.rooms.stores import open_dump, open_room
from tests.support.stored_files import FORMAT_1, FORMAT_2, rows

NOT_SENT = {"me": ("role",), "end": ("winner", "declared"), "settings": ("game", "roles", "faults")}
# The database and these views were written by the last release whose clients did not have to report their sound.
DUMPED = {row["name"]: row for row in rows(FORMAT_2 / "rooms-views.jsonl")}


@pytest.fixture
def dumped(start_server, home):
    """Return a function that starts a server on one room, by name, of the database of format 2."""

    def start(name):
        row = DUMPED[name]
        server = open_dump(start_server, home, (FORMAT_2 / "rooms.sql").read_text("utf-8"), row["room"])
        server.number, server.tokens = row["room"], dict(row["tokens"])
        return server

    return start


def test_a_database_of_format_1(start_server, home):
    server, views = open_dump(start_server, home, (FORMAT_1 / "rooms.sql").read_text("utf-8")), {}
    for number in server.hub.rooms:
        server.number = number
        views[server.peek("Ben")["game"]] = server.peek("Ben")
    assert (views["village"]["phase"], views["village"]["me"]["pick"]) == ("night", "Ada")
    assert [player["won"] for player in views["one-night"]["end"]["cast"]] == [True, False, False]
    assert "robs Ben" in views["one-night"]["end"]["story"][-1]


def holds(now, then):
    """Check that today's view has everything that the stored one had."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return now == then


def as_sent_today(view, server):
    """Return a stored view without the fields that the server does not send.

    Village's secret questions are among those, so they are checked against the game itself.
    """
    view.pop("reporting", None)
    for part, keys in NOT_SENT.items():
        if view.get(part):
            view[part] = {key: value for key, value in view[part].items() if key not in keys}
    if view["game"] == "village" and "questions" in view and not view.get("chooser"):
        for player, then in view["questions"].items():
            question = server.room.match.session.question(player)
            words = built_in.english().words.on_phones
            options = [[choice.value, words(choice.label)] for choice in question.choices]
            assert holds(
                {"name": question.name, "prompt": words(question.prompt), "options": options, "after": 0}, then
            )
        view["questions"] = {}
    return view


def play_to_the_end(server):
    """Play a restored room on until its game has ended, or play a new game if it is between games."""
    chance, master = random.Random(1), server.room.seating.master
    server.play(0)
    server.do(master, "resume" if server.room.in_game else "start")
    for _ in range(2000):
        match = server.room.match
        if not server.room.in_game:
            assert "end" in server.view(master)
            return
        if match.is_after_the_vote:
            server.do(master, "declare", winners=[master])
        elif tap := server.next_tap(lambda _, values: chance.choice(values), chance):
            server.do(tap[0], tap[1], **tap[2])
        else:
            server.play(1000)
    pytest.fail(f"the game stayed in {server.view(master)['phase']}")


def in_todays_words(view):
    """Return stored views with the current wording of the texts that have been reworded."""
    text = json.dumps(view)
    for old, new in (
        ("Choose any player. It does nothing.", "Choose any player. It is only for show."),
        ("Choose a player to divine.", "Choose a player, and learn whether they are a Werewolf."),
        ("Ada chose Cleo.", "Ada has tapped Cleo, but has not confirmed."),
        ('["Choose a player to guard."], "confirmed": true', '["You chose to guard Ada."], "confirmed": true'),
        ("This player has died: Ben.", "One of you has died, and it is Ben."),
        ("Here are the winners: Ada, Cleo.", "The winners are Ada and Cleo."),
        ("no werewolf is left", "all the werewolves are gone"),
        ("Vote again, between these players: Ada, Ben.", "Now vote again, and choose between Ada and Ben."),
        ("Work out who the werewolves are.", "Try to find the werewolves."),
        ("First night", "Night 1"),
        ("reads as village", "is not a Werewolf"),
        ("gone home before day 1's vote", "gone home, and counted out on day 1"),
    ):
        text = text.replace(old, new)
    return json.loads(text)


@pytest.mark.parametrize(
    ("version", "row"),
    [
        (version, row)
        for version, folder in ((1, FORMAT_1), (2, FORMAT_2))
        for row in rows(folder / "room-scenes.jsonl")
    ],
    ids=lambda value: value["name"] if isinstance(value, dict) else value,
)
def test_a_room_in_any_scene_shows_each_phone_all_that_it_did(start_server, home, version, row):
    server = open_room(start_server, home, row["state"], version)
    for _ in range(2):  # as it was stored, and as it is stored again
        for player, then in in_todays_words(row["views"]).items():
            now, then = server.peek(player), as_sent_today(then, server)
            lines = [re.sub(r" \(Player \d\)", "", line) for _, line in now["narration"]["lines"]]  # without seats
            now["narration"] = [line for line in lines if not line.startswith("Too few of you")][:3]
            if row["name"] == "narration":  # the lesson has grown, so it goes on from earlier, and misses no call
                assert then["narration"][-1] in lines
                then["narration"] = now["narration"]
            if reasons := then.get("end", {}).get("reasons"):  # there may be a note after them
                now["end"]["reasons"] = now["end"]["reasons"][: len(reasons)]
            if "end" in then:  # a finished game does not come back paused
                then["paused"] = False
            now["log"] = [
                line for line in now.get("log", ()) if not re.search("It takes more than half|tied again", line)
            ]
            assert [(key, now[key], then[key]) for key in then if not holds(now[key], then[key])] == []
        server.store.save("1000", server.room.as_data(server.now))
        server.restart()
    play_to_the_end(server)


def test_a_whole_database_of_format_2_opens(start_server, home):
    server = open_dump(start_server, home, (FORMAT_2 / "rooms.sql").read_text("utf-8"))
    assert set(server.hub.rooms) == {row["room"] for row in DUMPED.values()}


@pytest.mark.filterwarnings("ignore:the system voice speaks")
@pytest.mark.parametrize("name", DUMPED)
def test_each_room_of_that_database_shows_what_it_did_and_can_be_played_on(dumped, name, request):
    server = dumped(name)
    for player, then in in_todays_words(DUMPED[name]["views"]).items():
        now, then = server.peek(player), as_sent_today(then, server)
        assert [(key, now[key], then[key]) for key in then if not holds(now[key], then[key])] == []
    if server.room.settings.house_roles:
        request.getfixturevalue("system_voice")  # to call them
    play_to_the_end(server)


@pytest.mark.parametrize("name", [name for name in DUMPED if "never reported" in name])
def test_a_night_that_was_stored_by_a_client_that_never_reported_needs_reports_to_go_on(dumped, name):
    server = dumped(name)
    before = server.view()
    server.do("Ada", "resume")
    server.wait_in_silence(999)
    assert (server.view()["step"], server.view()["unheard"]) == (before["step"], True)


def test_a_stored_night_goes_on_from_where_the_server_was_last_running(dumped):
    server = dumped("a Village night with a client that never reported")
    assert server.view()["narration"]["position"] == pytest.approx(7, abs=0.5)


def test_a_room_with_visitors_and_players_who_went_home(start_server, home):
    stored = json.loads((FORMAT_2 / "room-with-visitors.json").read_bytes())
    server = open_room(start_server, home, stored["state"], 2)
    assert holds(server.peek("Ada"), in_todays_words(stored["view"]))
    assert (len(server.village.leaving), server.room.settings.times["discussion"]) == (1, "2m")
    play_to_the_end(server)


def test_a_classic_game_in_a_room_between_two_rounds(start_server, home):
    stored = json.loads((FORMAT_2 / "room-classic.json").read_bytes())
    server = open_room(start_server, home, stored["state"], 2)
    for player, then in stored["me"].items():
        now = server.peek(player)["me"]
        told = {line.replace("lovers: you", "lovers. You") for line in then.pop("tonight")}
        assert told <= set(now["tonight"])  # Cupid's card also names the lovers
        assert holds(now, {key: then[key] for key in then if key not in NOT_SENT["me"]})
    play_to_the_end(server)


def test_a_rooms_notice_that_names_cards(start_server, home):
    server = open_room(start_server, home, json.loads((FORMAT_2 / "room-with-a-notice.json").read_bytes())["state"], 2)
    assert server.view("Ben")["notices"][0][1].endswith("Cleo. It was: Villager, None.")
    assert "Aldeano" in server.view("Ben", "es")["notices"][0][1]
