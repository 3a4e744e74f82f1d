"""Rooms that speak the host's own language file, also after a restart at which that file is not as it was."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import soundfile

import narrator
from narrator.formats import languages
from narrator.parsing import yaml_tree
from narrator.rooms.common import own_languages
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.sound.timing import RATE
from narrator.speech.voice import Voice
from narrator.wording import current
from tests.rooms.local_server import NAMES
from tests.support.fake_kokoro import FakeKokoro

# A notice to the host must be expected, other than of the lines that a folder of recordings lacks.
pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore:.*has no recording")

DUTCH = """
code: nl
name: Nederlands
voice: af_heart
phonemes: nl
roles: {seer: "de [Zienster] / de [Ziensters]"}
lines: {seer.wake: "Zienster, word wakker."}
texts: {page.home.enter: Kamer binnengaan}
"""
SET = "language: nl.yaml\nstyle: brief\nroles: 2 werewolves, Zienster, 3 villagers\ndiscussion: 10s\n"


@pytest.fixture
def host(start_server, write, monkeypatch):
    """Return a function that does what `narrator host` does with these arguments. A second call is a restart."""
    FakeKokoro(monkeypatch)
    write(DUTCH, "nl.yaml")
    started = []

    def host(*setups, language=None):
        monkeypatch.setattr(own_languages, "_offered", {})
        monkeypatch.setattr(languages, "_held", {})
        languages.choose(language)
        own = [narrator.load_role_set(setup) for setup in setups]
        own_languages.offer_on_a_computer(current.language(), own)
        if started:
            started[0].catalogue = Catalogue(own)
            started[0].restart()
        else:
            started.append(start_server(*own, own_voices=True).seat(NAMES[:3]))
        return started[0]

    return host


def start(server):
    server.do("Ada", "start")
    server.make_speech()
    server.play(1000) if server.room.match.narration.is_opening else None


def spoken(server):
    """Return the night's lines in the language that is spoken."""
    role_set = server.room.match.session.role_set
    return [role_set.language.line(call.cues[0]).text for call in role_set.calls()]


def playing(host, write, *setups, **options):
    """Return a server whose room is some way into a night in Dutch."""
    server = host(*setups or [write(SET)], **options)
    start(server)
    server.play(12)
    server.do("Ada", "pause")
    return server


def test_the_hosts_language_is_spoken_shown_and_offered_beside_the_others(host):
    server = host(language="nl.yaml")
    catalogue = server.get("Ada", "catalogue", "nl-BE").json()
    assert catalogue["languages"]["nl.yaml"] == catalogue["pageLanguages"]["nl"] == "Nederlands"
    assert catalogue["texts"]["page.home.enter"] == "Kamer binnengaan"
    assert server.view()["settings"]["language"] == "nl.yaml"
    for language in ("de", "nl.yaml"):
        server.do("Ada", "settings", changes={"language": language})
        server.do("Ada", "preset", name="starter-3")
        assert server.view()["settings"]["language"] == language
    start(server)
    assert "Zienster, word wakker." in spoken(server)
    assert "Zienster, word wakker." in [line for _, line in server.view("Ben", "nl")["narration"]["lines"]]
    assert "Zienster" not in json.dumps(server.view("Ben", "en")["narration"])


def test_two_files_of_one_code_and_name_are_kept_apart(host, write, tmp_path):
    (tmp_path / "other").mkdir()
    write(DUTCH.replace("word wakker", "ontwaak"), "other/nl.yaml")
    server = host(write(SET, "other/set.yaml"), language="nl.yaml")
    offered = server.get("Ada", "catalogue").json()["languages"]
    assert (offered["nl.yaml"], offered["nl-2.yaml"]) == ("Nederlands (nl.yaml)", "Nederlands (nl-2.yaml)")
    start(server)
    assert "Zienster, ontwaak." in [line for _, line in server.view("Ben", "nl")["narration"]["lines"]]


def test_a_phone_is_shown_no_path_and_can_have_none_read(host, write, tmp_path, monkeypatch):
    (tmp_path / "voice").mkdir()
    server = host(write(SET + "voice: voice"))
    saved = server.get("Ada", "role-set").text
    assert tmp_path.name not in saved + server.get("Ada").text + server.get("Ada", "catalogue").text
    assert narrator.load_role_set(write(saved, "saved.yaml")).language.name == "Nederlands"

    paths = [
        write(DUTCH, "private.yaml"),
        str(tmp_path / "private.yaml"),
        "./nl.yaml",
        server.room.settings.data["language"],
    ]
    monkeypatch.setattr(yaml_tree, "load", lambda path, *_: pytest.fail(f"{path} was read"))
    server.do("Ada", "settings", changes={"language": "en"})
    for path in paths:
        assert server.refusal("Ada", "settings", changes={"language": path}) == "no-such-setting"
        assert server.refusal("Ada", "settings", changes={"voice": path}) == "no-such-setting"
        server.do("Ada", "settings", changes={"file": {"name": "x", "text": f"roles: 6 wolves\nlanguage: {path}"}})
        assert server.view("Ada", path)["settings"]["language"] == "en"
    server.do("Ada", "settings", changes={"file": {"name": "saved.yaml", "text": saved}})
    assert server.view()["settings"]["language"] == "nl.yaml"


def test_a_running_server_does_not_mind_what_becomes_of_the_file(host, write, home):
    server = host(write(SET))
    write("code: [", "nl.yaml")
    shutil.rmtree(home / "languages")
    server.do("Ada", "settings", changes={"discussion": "20s"})
    start(server)
    assert "Zienster, word wakker." in spoken(server)


def test_a_restart_with_the_same_file_changes_nothing(host, write):
    server = playing(host, write)
    lines = spoken(server)
    for setups in (["set.yaml"], []):
        host(*setups)
        assert (spoken(server), server.room.settings.language) == (lines, "nl.yaml")
        assert server.room.seating.notices == ()


@pytest.mark.parametrize(
    "now", [None, "code: [", DUTCH.replace("word wakker", "ontwaak")], ids=["moved", "broken", "changed"]
)
def test_a_room_goes_on_with_its_copy(host, write, now):
    server = playing(host, write)
    Path("nl.yaml").unlink() if now is None else write(now, "nl.yaml")
    with pytest.warns(UserWarning, match="nl.yaml has moved or changed"):
        host()
    assert "Zienster, word wakker." in spoken(server) and server.room.settings.language == "nl.yaml"


def test_a_changed_file_that_is_named_again_is_for_the_next_game(host, write):
    server = playing(host, write)
    write(DUTCH.replace("word wakker", "ontwaak"), "nl.yaml")
    with pytest.warns(UserWarning, match="Its next game speaks"):
        host("set.yaml")
    assert "Zienster, word wakker." in spoken(server) and list(server.catalogue.spoken)[4:] == ["nl.yaml"]
    server.do("Ada", "lobby")
    start(server)
    assert "Zienster, ontwaak." in spoken(server)


def test_a_room_that_has_lost_its_copy_too_speaks_the_hosts_language(host, write, home):
    server = playing(host, write)
    shutil.rmtree(home / "languages")
    with pytest.warns(UserWarning, match="nl.yaml"):
        host()
    assert server.room.match.session.role_set.language.code == server.room.settings.language == "en"
    assert [notice.key for notice in server.room.seating.notices] == ["language-lost", "narration-restarts"]
    assert server.room.match.narration.position(server.now) == 0
    host()  # a second notice would be an error
    assert server.room.settings.language == "en"


def test_a_sets_recordings_go_with_its_language_until_they_are_gone(host, write, tmp_path):
    (tmp_path / "voice").mkdir()
    soundfile.write(tmp_path / "voice" / "seer-wake.wav", 0.3 * np.sin(np.arange(3 * RATE) / 9), RATE)
    server = playing(host, write, write(SET + "voice: voice"))

    def seconds():
        match = server.room.match
        role_set = match.session.role_set
        (phrase,) = role_set.language.line(role_set.calls()[-1].cues[0]).phrases
        assert isinstance(match.announcer.voice, Voice)
        return round(len(match.announcer.voice.clip(phrase)) / RATE)

    assert seconds() == 3 and not [each for each in server.catalogue.notices() if not isinstance(each, str)]
    host()
    server.make_speech()
    assert seconds() == 3
    server.do("Ada", "lobby")
    server.do("Ada", "settings", changes={"language": "en"})
    assert server.room.settings.draft_set.sound.voice == "af_heart"
    server.do("Ada", "settings", changes={"language": "nl.yaml"})
    start(server)
    shutil.rmtree(tmp_path / "voice")
    with pytest.warns(UserWarning, match="recordings in .* are gone"):
        host()
    server.make_speech()
    assert seconds() < 3 and [notice.key for notice in server.room.seating.notices][-1] == "narration-restarts"


def test_recordings_that_go_while_the_server_runs_stop_only_the_start(host, write, tmp_path):
    (tmp_path / "voice").mkdir()
    server = host(write(SET + "voice: voice"))
    (tmp_path / "voice").rmdir()
    server.do("Ada", "settings", changes={"discussion": "20s"})
    server.make_speech()
    with pytest.warns(UserWarning, match="voice"):
        refusal = server.send("Ada", "start")
    assert refusal.json()["code"] == "no-voice" and tmp_path.name not in refusal.text
