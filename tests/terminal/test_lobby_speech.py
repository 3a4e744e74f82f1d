"""Hearing and respelling a name in the lobby, and the speech that is made while the host is there."""

import pytest

import narrator
from narrator.sound.timing import RATE
from narrator.speech.clips import cache
from tests.support.environment import wait_until
from tests.support.fake_kokoro import FakeKokoro

ESCAPE, DELETE = "\x1b", "\x1b[3~"


@pytest.fixture
def engine(monkeypatch):
    return FakeKokoro(monkeypatch)


def seat(simulate, names):
    game = simulate("play")
    game.send(f"p{names}\r")
    game.sees("Tab hear it")
    return game


def shows(game, text):
    """Let real time pass as well, since the speech is made in a thread."""
    wait_until(lambda: game.wait(0.06) or text in " ".join(game.text.split()), lambda: f"{text!r} on:\n{game.text}")


def back_to_the_main_view(game):
    game.send(ESCAPE)
    game.sees("Tab hear it")
    game.press("\r")
    game.sees("s save")


def test_a_name_is_heard_respelled_saved_and_remembered(simulate, engine):
    game = seat(simulate, "Ada,Ben,Cleo,Dev,Hunter")
    game.send("\t")
    shows(game, "If that sounded wrong")
    game.send("Hoonter\r")
    shows(game, "Name: Hunter Said as: Hoonter New spelling: _ If that sounded wrong")
    assert engine.said == ["Hunter.", "Hoonter."]
    ((_, clip),) = game.computer.clock.player.timeline.clips
    assert len(clip) == pytest.approx(RATE / 2, rel=0.1)
    back_to_the_main_view(game)
    assert "Hunter (5)" in game.text and "Hoonter" not in game.text
    game.send("sours\r")
    assert narrator.load_role_set("ours.yaml").source["pronounce"] == {"name-Hunter": "Hoonter"}
    game.press("\r")
    game.sees("v vote now")
    game.send("v")
    game.sees("Who won")
    game.close()

    later = simulate("play")
    later.send("lp\t")
    shows(later, "Said as: Hoonter")
    later.send(DELETE)
    shows(later, "Said as: Hunter")


def test_a_name_that_cannot_be_said_can_be_respelled(simulate, engine):
    game = seat(simulate, "Ada,🐺")
    game.send("\t")
    shows(game, "The voice cannot say this")
    game.send("Wolfie\r")
    shows(game, "If that sounded wrong")
    assert engine.said == ["Wolfie."]


@pytest.mark.parametrize(("answer", "told"), [("y", "If that sounded wrong"), ("n", "is not on this computer")])
def test_hearing_a_name_asks_for_the_download_and_keeps_the_table(simulate, engine, answer, told):
    engine.downloaded = False
    game = seat(simulate, "Ada,Ben")
    game.send("\t")
    game.sees(r"92\sMB")
    game.send(f"{answer}\r")
    shows(game, told)
    back_to_the_main_view(game)
    assert "Ada (1), Ben (2)" in game.text
    assert "asked again" not in game.errors  # since hearing another name does ask


def test_a_new_card_is_spoken_before_the_round_starts(simulate, engine, monkeypatch):
    monkeypatch.setattr(cache, "store", lambda *_: None)  # encoding would take most of the time
    game = simulate("play", "--voice", "bf_emma", "--style", "quick", "--discussion", "0")
    game.send("cinsomniac ")
    wait_until(lambda: game.wait(0.3) or any("Insomniac" in text for text in engine.said), "the Insomniac's call")
    assert "Find" in game.text


def test_speech_is_made_in_the_lobby_for_the_game_and_the_way_that_are_chosen(simulate, engine, monkeypatch):
    monkeypatch.setattr(cache, "store", lambda *_: None)  # encoding would take most of the test's time
    game = simulate("play", "--voice", "bf_emma", "--style", "quick")
    game.send("gw\x1b[B\r")
    game.sees("Way of playing: Roles are called aloud")
    wait_until(lambda: game.wait(0.3) or any("Knight" in text for text in engine.said), "the Knight's call")
    assert "Enter start" in game.text
