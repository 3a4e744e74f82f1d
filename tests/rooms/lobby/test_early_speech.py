"""Speech is made in the lobby and during the lesson, and the night waits until all of it is there."""

import shutil
import time

import pytest

import narrator
from narrator.engine.cues import says
from narrator.speech.clips import cache
from narrator.speech.engines.kokoro import Kokoro
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.errors import EngineError
from tests.rooms.local_server import NAMES

WAIT = "One moment, please. Keep your eyes open."
OWN_LINES = {"opening.goal": "Find them.", "seer.wake": "Rise and shine."}


@pytest.fixture
def own_sets():
    """A set that has one line of its own in the lesson, and one in the night."""
    return [narrator.load_role_set({"roles": "2 werewolves, seer, 3 villagers", "lines": OWN_LINES})]


@pytest.fixture
def server(own_server, engine):
    return own_server.seat(NAMES[:3])


def start_held_at(server, engine, sentence):
    engine.holds = lambda text: text == sentence
    server.do("Ada", "start")
    assert engine.is_holding.wait(60)
    server.hub.tick()


def heard(server, tracks=4):
    """Play some tracks to their ends, and return their lines."""
    lines = []
    for _ in range(tracks):
        if server.view()["phase"] in ("narration", "roles") and server.room.match.narration.awaits_reports:
            lines += [text for _, text in server.view()["narration"]["lines"]]
        server.play(1000)
    return lines


def whole_script(server):
    match = server.room.match
    return [match.announcer.caption(say, match.session.role_set.language) for say in says(match.session.script())]


def release(server, engine):
    engine.release()
    server.make_speech()


def test_a_lobby_makes_names_at_once_and_lines_when_its_settings_rest(server, engine):
    server.make_speech()
    assert engine.said == ["Ada.", "Ben.", "Cleo."]
    for seconds in (1.5, 1.5):
        server.do("Ada", "count", role="robber", change=1)
        server.wait_in_silence(seconds)
        server.make_speech()
    assert len(engine.said) == 3
    server.wait_in_silence(1)
    server.make_speech()
    assert sorted(engine.said[3:]) == sorted([*OWN_LINES.values(), "and Ada.", "and Ben.", "and Cleo."])


def test_a_game_whose_speech_was_made_in_the_lobby_is_one_track(server, engine):
    server.wait_in_silence(3)
    server.make_speech()
    made = list(engine.said)
    server.do("Ada", "start")
    script = whole_script(server)
    assert "preparing" not in server.view() and heard(server, 1) == script and engine.said == made


def test_the_lesson_plays_in_pieces_with_nothing_lost_or_repeated(server, engine):
    start_held_at(server, engine, "Find them.")
    script, first = whole_script(server), heard(server)
    assert first == script[: script.index("Find them.")] and first
    release(server, engine)
    assert first + heard(server) == script


def test_the_first_sentence_is_played_while_the_second_is_made(start_server, engine):
    own = narrator.load_role_set(
        {"roles": "2 werewolves, seer, 3 villagers", "lines": {"opening.welcome": "Hello all. Sit."}}
    )
    server = start_server(own, own_voices=True).seat(NAMES[:3])
    start_held_at(server, engine, "Sit.")
    first = server.view()["narration"]
    assert first["lines"] == [[2, "Hello all. Sit."]] and not server.view()["preparing"]["waiting"]
    assert len(heard(server)) == 1
    engine.release()
    assert server.voices._background.wait(60)
    server.hub.tick()
    rest = server.view()["narration"]
    assert rest["lines"][0] == first["lines"][0] and rest["position"] == pytest.approx(first["length"] - 1)
    assert engine.said.count("Hello all.") == 1


@pytest.mark.parametrize("how", ["heard", "skipped", "no lesson"])
def test_the_table_waits_with_open_eyes_until_the_night_cannot_stall(server, engine, how):
    server.do("Ada", "settings", changes={"style": "brief" if how == "no lesson" else "full"})
    start_held_at(server, engine, "Rise and shine.")
    script = whole_script(server)
    night = script[script.index(server.room.match.session.role_set.language.lines["nightfall"]) :]
    if how == "skipped":
        server.do("Ada", "control", control="next")
    assert heard(server) == [*(script[: -len(night)] if how == "heard" else ()), WAIT]
    view = server.view("Ben")
    assert view["preparing"]["waiting"] and 0.5 < view["preparing"]["share"] < 1 and not view["paused"]
    assert server.view()["narration"]["bed"]  # it keeps a locked phone awake
    release(server, engine)
    assert "preparing" not in server.view() and heard(server) == night


def test_a_paused_game_stays_paused_when_its_speech_is_ready(server, engine):
    start_held_at(server, engine, "Rise and shine.")
    heard(server)
    server.do("Ada", "pause")
    release(server, engine)
    assert server.view()["paused"] and not server.view()["narration"]["calls"]
    server.do("Ada", "resume")
    server.hub.tick()
    assert server.view()["narration"]["calls"] and server.view()["narration"]["position"] == 0


def test_a_restart_during_the_wait_holds_up_nothing_and_repeats_no_lesson(server, engine):
    start_held_at(server, engine, "Rise and shine.")
    script, before = whole_script(server), heard(server)
    server.restart()
    assert server.view()["paused"] and server.view()["preparing"]["waiting"]
    server.do("Ada", "resume")
    assert heard(server) == [WAIT]
    release(server, engine)
    assert before[:-1] + heard(server) == script


def test_a_night_whose_clips_were_lost_waits_for_them_after_a_restart(server, engine):
    server.do("Ada", "start")
    server.make_speech()
    server.do("Ada", "control", control="next")
    server.play(20)
    place = server.view()["narration"]
    shutil.rmtree(cache.cached_folder())
    for _ in range(2):
        server.restart()
        assert server.view()["preparing"]["waiting"] and not server.view()["narration"]["calls"]
        server.do("Ada", "sound", name="Ada")  # any action saves the room again
    server.make_speech()
    after = server.view()["narration"]
    assert server.view()["paused"] and (after["position"], after["calls"]) == (place["position"], place["calls"])


def test_villages_night_waits_however_quickly_the_players_are_ready(own_server, engine):
    server = own_server.seat(NAMES[:5], "village-5")
    start_held_at(server, engine, "Eli.")
    server.everyone_ready()
    assert heard(server)[-1] == WAIT and server.view()["phase"] == "roles"
    assert server.refusal("Ada", "go-on") == "voice-not-ready"
    release(server, engine)
    assert server.view()["phase"] == "night"


def test_a_game_that_nothing_can_speak_goes_back_to_the_lobby(server, monkeypatch):
    def broken(*_):
        raise EngineError("broken")

    monkeypatch.setattr(Kokoro, "synthesise", broken)
    monkeypatch.setattr(SystemVoice, "synthesise", broken)
    server.do("Ada", "start")
    with pytest.warns(UserWarning, match="nothing can speak"):
        server.make_speech()
    assert server.view()["phase"] == "lobby" and "has no voice" in server.view()["notices"][0][1]


def test_clips_are_freed_when_no_room_needs_them(server, engine):
    def loaded():
        server.hub.expire(time.time())
        return {phrase.text for voice in server.voices._voices.values() for phrase in voice._ready}

    server.do("Ada", "start")
    server.make_speech()
    server.do("Ada", "lobby")
    server.seat(NAMES[3:6], "starter-3").do("Dev", "start")
    server.make_speech()
    assert {"Rise and shine.", "Ada.", "Dev."} <= loaded()
    server.now += 61
    assert loaded() & {"Rise and shine.", "Ada.", "Dev."} == {"Dev."}
