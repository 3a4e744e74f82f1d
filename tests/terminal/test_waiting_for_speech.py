"""Games whose speech is still being made: what is heard meanwhile, and what the host is asked about a download."""

import threading

import numpy as np
import pytest
import soundfile

import narrator
from narrator.engine.cues import Say, announcement, says
from narrator.engine.scenes import Arrangement
from narrator.session.session import Session
from narrator.sound.player import Player
from narrator.sound.timeline import Speech, Timeline
from narrator.speech.announcer import Announcer
from narrator.speech.clips import cache
from narrator.speech.errors import EngineError
from narrator.speech.sentences import sentences
from narrator.system.reporter import Reporter
from narrator.terminal.scenes.card_night import whatever_is_answered
from narrator.wording import built_in
from tests.support.fake_kokoro import FakeKokoro

OTHER_VOICE = ("--voice", "bf_emma")  # it has no recordings, so the engine makes every line
NAMES = ("--players", "Ada,Ben,Cleo,Dev")
LINES = built_in.english().lines
NIGHTFALL, WAIT = LINES["nightfall"], LINES["getting-ready"]


@pytest.fixture
def engine(monkeypatch):
    monkeypatch.setattr(cache, "store", lambda *_: None)  # encoding would take most of each test's time
    yield (engine := FakeKokoro(monkeypatch))
    engine.release()
    made()


def made():
    for thread in threading.enumerate():
        if thread.name == "speech":
            thread.join(60)


def start(simulate, engine, holds, *arguments):
    """Start a game whose engine stops at the first sentence that has the words `holds`."""
    engine.holds = lambda text: holds in text
    game = simulate("play", *arguments, *OTHER_VOICE)
    game.sees("Press Enter")
    assert engine.is_holding.wait(60)
    game.press("\r")
    return game


def test_the_lesson_plays_while_the_night_is_made_and_is_not_heard_twice(simulate, engine):
    game = start(simulate, engine, "Now the Seer", "starter-3")
    game.sees(LINES["opening.goal"][:40])
    assert "Preparing the voice" in game.text
    engine.release()
    made()
    game.sees(NIGHTFALL)
    assert WAIT not in game.raw
    assert game.raw.rindex(LINES["opening.welcome"][:30]) < game.raw.index(LINES["opening.goal"][:40])


def test_the_first_sentence_is_played_while_the_second_is_made_and_is_not_heard_twice(simulate, engine, monkeypatch):
    loaded, load = [], Player.load
    monkeypatch.setattr(Player, "load", lambda self, *given: (load(self, *given), loaded.append(given)))
    first, second, *_ = sentences(built_in.english(), LINES["opening.welcome"])
    game = start(simulate, engine, second, "starter-3")
    game.sees(first)
    game.wait(8)
    engine.release()
    made()
    game.sees(LINES["opening.goal"][:40])
    welcomes = [given for given in loaded if any(first in caption.text for caption in given[0].captions)]
    (beginning,), (whole, position) = welcomes
    assert position == beginning.length < whole.captions[0].end


def test_a_line_that_another_voice_has_made_is_played_from_its_start():
    def line(clip):
        return Speech("", len(clip), ((0, clip),))

    tone = np.sin(np.arange(2000, dtype=np.float32))
    timeline = Timeline([announcement("line", Say(""))], lambda _: line(tone))
    others = (tone[:500], tone[1:501], np.tile(tone, 2))
    assert [timeline.already_heard(line(first)) for first in others] == [500, 0, 0]


def test_only_a_line_that_an_engine_makes_has_a_first_sentence_which_is_respelled_once(engine, tmp_path):
    def made_first(**settings):
        welcome = {"opening.welcome": "Now the Aura Seer is here. Be quiet."}
        role_set = narrator.load_role_set({"roles": "2 werewolves, 4 villagers", "lines": welcome, **settings})
        engine.said.clear()
        list(Announcer.aloud(role_set, Reporter()).preparing_first_sentence(Say("opening.welcome")))
        return engine.said

    assert made_first() == [built_in.english().respell("Now the Aura Seer is here.")]
    soundfile.write(tmp_path / "opening-welcome.wav", np.sin(np.arange(24_000)) / 2, 24_000)
    assert made_first(voice=str(tmp_path)) == []


def test_a_line_waits_until_its_last_phrase_is_made(simulate, engine):
    game = start(simulate, engine, "Seer", "starter-3")
    game.sees(LINES["opening.welcome"][:30])
    game.wait(8)
    assert LINES["opening.deck"].partition("{")[0] not in game.raw
    engine.release()
    game.sees(LINES["opening.deck"].partition("{")[0])


@pytest.mark.parametrize(("style", "keys"), [("brief", ""), ("full", "n")])
def test_with_no_lesson_the_table_is_asked_to_wait(simulate, engine, style, keys):
    game = start(simulate, engine, "Now the Seer", "starter-3", "--style", style)
    game.send(keys)
    game.sees(WAIT)
    game.wait(8)
    assert "░" in game.text and NIGHTFALL not in game.raw
    engine.release()
    game.sees(NIGHTFALL)


def test_the_night_waits_for_every_answer_to_its_questions(simulate, engine, write):
    cards = "roles: 2 werewolves, nostradamus, tanner, 2 villagers\nstyle: brief\n"
    engine.holds = lambda text: True  # every other line is recorded
    game = simulate("play", write(cards + "lines: {nostradamus.joined-tanner: He is gloomy.}"))
    assert engine.is_holding.wait(60)
    game.press("\r")
    game.sees(WAIT)
    game.wait(8)
    assert NIGHTFALL not in game.raw


@pytest.mark.parametrize("seed", range(3))
def test_a_round_says_nothing_that_was_not_foreseen(seed):
    role_set = narrator.load_role_set({"roles": "doppelganger, oracle, nostradamus, 2 aliens, werewolf, tanner"})
    session = Session.begin(role_set, Arrangement(), seed)
    foreseen = set(says(whatever_is_answered(session)))
    assert session.scene.asks
    while session.scene.asks:
        session.go_on()
        assert set(says(session.script())) <= foreseen


def test_the_verdict_is_made_during_the_night_and_whole_before_the_first_question(simulate, engine):
    arguments = ("starter-3", "--style", "quick", "--discussion", "0", "--track")
    game = start(simulate, engine, LINES["verdict.nobody-won"].split(". ")[0], *arguments)
    game.sees("Everyone, open your eyes")
    threading.Timer(0.2, engine.release).start()
    game.sees("vote for|point at")
    assert any(LINES["verdict.nobody-won"].endswith(text) for text in engine.said)


def test_village_deals_at_once_but_its_night_waits_for_every_ending(simulate, engine):
    arguments = ("village-4", "--style", "brief", "--night", "moderator", "--deal", "cards")
    game = start(simulate, engine, "The werewolves win", *arguments)
    game.sees("looked at their card")
    game.press("\r")
    game.sees(WAIT)
    game.wait(8)
    assert "Darkness" not in game.raw
    engine.release()
    game.sees("Darkness")


def test_an_engine_that_fails_ends_the_game_before_the_night(simulate, engine):
    engine.mute = ["Now the Robber."]
    game = simulate("play", "starter-3", "--style", "brief", *OTHER_VOICE)
    with pytest.raises(EngineError, match="no sound"):
        game.press("\r")
        game.ends()
    assert NIGHTFALL not in game.raw


def test_a_yes_downloads_the_model_and_the_names_are_made(simulate, engine):
    engine.downloaded = False
    game = simulate("play", "village-4", *NAMES)
    game.sees(r"92\sMB")
    assert engine.downloads == 0
    game.send("y\r")
    game.sees("Press Enter")
    made()
    assert "100%" in game.errors and "seat numbers" not in game.text
    assert {text.removeprefix("and ") for text in engine.said} == {"Ada.", "Ben.", "Cleo.", "Dev."}


def test_a_no_is_remembered(simulate, engine):
    engine.downloaded = False
    game = simulate("play", "village-4", *NAMES)
    game.send("n\r")
    game.sees(r"voices\s+--download(.|\n)*seat numbers")
    game.close()
    again = simulate("play", "village-4", *NAMES)
    again.sees("seat numbers")
    assert (engine.downloads, again.errors) == (0, "")


def test_a_lost_network_is_reported_and_the_game_goes_on(simulate, engine):
    engine.downloaded, engine.download_error = False, EngineError("the network is gone")
    game = simulate("play", "village-4", *NAMES)
    game.send("\r")
    game.sees("The network is gone(.|\n)*seat numbers")


def test_ctrl_c_in_a_download_ends_the_program_quietly(simulate, engine):
    engine.downloaded, engine.download_error = False, KeyboardInterrupt()
    game = simulate("play", "village-4", *NAMES)
    game.send("y\r")
    assert game.ends() == 130


def test_nothing_is_asked_or_fetched_for_the_recorded_game_or_through_a_pipe(simulate, engine):
    engine.downloaded = False
    recorded = simulate("play", "village-4")
    recorded.sees("Press Enter")
    piped = simulate("play", "starter-3", "--players", "Ada,Ben,Cleo", "--track", terminal=False)
    piped.sees(LINES["opening.welcome"][:30])
    assert (engine.downloads, recorded.errors + piped.errors) == (0, "")


def test_a_ripple_names_its_player_with_no_referee(simulate, engine, write):
    cards = "roles: 2 aliens, 4 villagers\nplayers: Ada, Ben, Cleo\nstyle: brief\n"
    role_set = narrator.load_role_set(path := write(cards))
    scripts = (Session.begin(role_set, Arrangement(seed=seed)).script() for seed in range(200))
    seed = next(seed for seed, script in enumerate(scripts) if any(say.seats for say in says(script)))
    game = simulate("play", path, "--seed", seed)
    made()
    game.press("\r")
    assert game.sees(r"(Ada|Ben|Cleo|Player\s\d)\.")[1] in role_set.players


def test_names_that_no_line_says_are_not_made(simulate, engine):
    game = simulate("play", "starter-4", *NAMES)
    game.press("\r")
    game.sees(NIGHTFALL)
    assert engine.said == []
