"""The speech of the rounds after the first, which is made before the table asks for it."""

import threading

import pytest

import narrator
from narrator.engine.cues import says
from narrator.engine.scenes import Arrangement
from narrator.session.session import Session
from narrator.speech.announcer import Announcer
from narrator.speech.clips import cache
from narrator.terminal.stage.speech_supply import repertoire
from narrator.wording import built_in
from tests.support.environment import wait_until
from tests.support.fake_kokoro import FakeKokoro

pytestmark = pytest.mark.wordings

OPTIONS = ("starter-3", "--voice", "bf_emma", "--style", "brief", "--seed", "3")  # this voice has no recordings
LINES = built_in.english().lines


@pytest.fixture
def engine(monkeypatch):
    monkeypatch.setattr(cache, "store", lambda *_: None)  # encoding would take most of each test's time
    return FakeKokoro(monkeypatch)


def nightfall(seed):
    """Return the first sentence of the round with this seed."""
    role_set = narrator.load_role_set({"roles": "2 werewolves, 4 villagers", "style": "brief"})
    first = next(says(Session.begin(role_set, Arrangement(seed=seed)).script()))
    return role_set.language.line(first).text.partition(".")[0]


def is_made(game, engine, words):
    wait_until(lambda: game.wait(0.05) or any(words in text for text in engine.said), f"the clip of {words!r}")


def skip_to_who_won(game):
    game.sees("v vote now")
    game.send("vy")
    game.sees("Who won")


def after_one_round(simulate, engine):
    game = simulate("play", *OPTIONS)
    is_made(game, engine, nightfall(4))
    game.press("\r")
    skip_to_who_won(game)
    return game


def test_each_round_is_made_during_the_one_before(simulate, engine):
    game = after_one_round(simulate, engine)
    assert not any(nightfall(5) in text for text in engine.said)
    game.send("a")
    game.sees(nightfall(4))
    is_made(game, engine, nightfall(5))


def test_the_referee_does_not_drop_the_next_round(simulate, engine):
    game = after_one_round(simulate, engine)
    engine.mute = [f"{nightfall(5)}."]  # which ends the work ahead
    game.send("a")
    is_made(game, engine, nightfall(5))
    skip_to_who_won(game)
    engine.mute, engine.said = (), []
    game.send("f")
    game.sees("point at")
    is_made(game, engine, nightfall(5))


def test_a_round_that_is_made_does_not_wait_for_the_next_one(simulate, engine):
    engine.holds = lambda text: nightfall(4) in text
    game = simulate("play", *OPTIONS)
    assert engine.is_holding.wait(60)
    (giving_up := threading.Timer(25, engine.release)).start()  # so that a game which does wait finds the clip made
    game.press("\r")
    game.sees(nightfall(3))
    giving_up.cancel()
    assert not any(nightfall(4) in text for text in engine.said)
    engine.release()
    is_made(game, engine, nightfall(4))


def test_the_lesson_on_a_new_card_is_made_in_the_lobby(simulate, engine):
    game = after_one_round(simulate, engine)
    game.press("\r")
    game.sees("c cards")
    game.send("cinsomniac ")
    is_made(game, engine, LINES["lesson.new"].partition(".")[0])


@pytest.mark.parametrize("arrangement", [Arrangement(lesson=False), Arrangement(topics=("role.werewolf",))])
@pytest.mark.parametrize("name", ["starter-3", "village-4"])
def test_an_opening_that_will_not_be_played_is_not_made(name, arrangement):
    role_set = narrator.load_role_set(name)
    welcome = next(says(Session.begin(role_set, Arrangement()).script())).key
    made = {say.key for say in says(repertoire(Announcer(role_set, None), role_set, arrangement))}
    assert welcome not in made
    assert {say.key for say in says(Session.begin(role_set, arrangement).script())} <= made
