"""Hearing and respelling the players' names in the lobby."""

import pytest

import narrator
from narrator.speech import names
from tests.rooms.local_server import NAMES


@pytest.fixture
def server(own_server, engine):
    return own_server.seat(["Ada", "Siobhan", "Will"], "starter-3")


def spoken(server, browser="Ada"):
    server.make_speech()
    return {entry["name"]: entry for entry in server.view(browser)["spokenNames"]}


def test_a_name_is_heard_respelled_and_heard_again(server, engine):
    before = spoken(server)["Siobhan"]["audio"]
    assert server.client.get(before).content.startswith(b"RIFF") and "Siobhan." in engine.said
    server.do("Ada", "respell", name="Siobhan", spelling=" Shiv\nawn ")
    assert server.view()["spokenNames"][1] == {
        "name": "Siobhan",
        "spelling": "Shiv awn",
        "audio": None,
        "silent": False,
    }
    assert server.client.get(spoken(server)["Siobhan"]["audio"]).status_code == 200
    assert engine.said[-1] == "Shiv awn." and server.client.get(before).status_code == 404
    server.do("Ada", "respell", name="Siobhan", spelling="")
    assert spoken(server)["Siobhan"]["spelling"] == "" and "pronounce" not in server.get("Ada", "role-set").text


def test_a_respelling_is_kept_exported_and_spoken_but_never_shown(server, engine, write):
    server.do("Ada", "respell", name="Siobhan", spelling="Shivawn")
    server.do("Will", "respell", name="Will", spelling="no")  # YAML would read it as false
    server.do("Ada", "preset", name="starter-3")
    server.restart()
    exported = narrator.load_role_set(write(server.get("Ada", "role-set").text))
    assert [names.spelling(exported.language, name) for name in exported.names] == ["Ada", "Shivawn", "no"]
    server.do("Ada", "start")
    server.make_speech()
    said = {text.removeprefix("and ") for text in engine.said}
    assert said == {"Ada.", "Shivawn.", "no."}  # no line with the word "will" was made again
    server.play_until("votes")
    server.restart()
    assert names.spelling(server.room.match.session.role_set.language, "Siobhan") == "Shivawn"
    assert "Shivawn" not in server.get("Ada").text


def test_a_player_has_only_their_own_name(server):
    server.knock(None, "laptop", speaker=True)
    assert list(spoken(server, "Will")) == ["Will"] and "spokenNames" not in server.view("laptop")
    assert server.refusal("Will", "respell", name="Ada", spelling="Oda") == "master-only"
    assert server.refusal("laptop", "respell", name="Ada", spelling="Oda") == "not-seated"
    assert server.refusal("Ada", "respell", name="Zed", spelling="Oda") == "no-such-seat"
    server.do("Ada", "start")
    assert server.refusal("Ada", "respell", name="Ada", spelling="Oda") and not server.room.seating.spellings


@pytest.mark.parametrize(("typed", "code"), [("a" * 41, "bad-spelling"), ("<[]>", "bad-spelling"), (7, "bad-field")])
def test_a_bad_respelling_loses_nothing(server, typed, code):
    server.do("Ada", "respell", name="Ada", spelling="Ayda")
    assert server.refusal("Ada", "respell", name="Ada", spelling=typed) == code
    assert server.room.seating.spellings == {"Ada": "Ayda"}


def test_markup_never_reaches_the_engine(server, engine):
    server.do("Ada", "respell", name="Ada", spelling="<b>[[Ay]]\x1b{role}")
    spoken(server)
    assert "b Ay role ." in engine.said


def test_a_name_that_cannot_be_said_gives_numbers_until_it_is_respelled(own_server, engine):
    server = own_server.seat([*NAMES[:2], "★"], "starter-3")
    assert spoken(server)["★"]["silent"] and server.view("Ben")["byNumber"]
    server.do("★", "respell", name="★", spelling="Star")
    assert spoken(server)["★"]["audio"] and not server.view("Ben")["byNumber"]
    server.do("Ada", "start")
    assert not server.view()["byNumber"]
