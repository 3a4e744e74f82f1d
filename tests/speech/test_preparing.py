"""Making speech step by step and in the background, when a model is downloaded, and how names are respelled."""

import pytest

import narrator
from narrator.engine.cues import Say, announcement
from narrator.speech import names
from narrator.speech.announcer import Announcer
from narrator.speech.background import Background
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.errors import EngineError
from narrator.system.reporter import Reporter
from tests.sound.helpers import NOISE
from tests.support.fake_kokoro import SIZE, FakeKokoro

PLAYERS = ["Ada", "Will", "Cleo"]
LINES = {"nudge": "Jiggle it. Then stop.", "nightfall": "Lights out.", "thumbs.down": "Then stop."}
NUDGE, NIGHTFALL, THUMBS = (announcement(key, Say(key)) for key in LINES)
TURN = announcement("turn", Say("village.turn", seats=(1,)))


def role_set(**keys):
    return narrator.load_role_set({"roles": "2 werewolves, 4 villagers", "lines": LINES, **keys})


def announcer(**keys):
    return Announcer.aloud(role_set(**keys), Reporter())


@pytest.fixture
def engine(monkeypatch):
    monkeypatch.setattr(SystemVoice, "synthesise", lambda _, texts: (NOISE for _ in texts))
    return FakeKokoro(monkeypatch)


def test_a_section_is_ready_only_when_all_its_sentences_are(engine):
    speaking = announcer()
    ready = [
        [speaking.readiness([section]) == 1 for section in (NUDGE, NIGHTFALL, THUMBS)]
        for _ in speaking.preparing([NUDGE, NIGHTFALL, THUMBS])
    ]
    assert engine.said == ["Jiggle it.", "Then stop.", "Lights out."]
    assert ready == [[False, False, False], [True, False, True], [True, True, True]]


def test_names_are_made_when_the_first_line_needs_one(engine):
    (speaking := announcer()).expect(PLAYERS)
    list(speaking.preparing([NIGHTFALL, TURN, THUMBS]))
    assert engine.said == ["Lights out.", "Ada.", "Will.", "Cleo.", "Then stop."]
    assert (speaking.readiness([TURN]), speaking.says_numbers) == (1, False)


def test_one_name_that_cannot_be_said_turns_all_into_numbers(engine):
    engine.mute = ["Cleo."]
    (speaking := announcer()).expect(PLAYERS)
    assert all(speaking.readiness([TURN]) < 1 for _ in speaking.preparing([TURN]))
    assert (speaking.readiness([TURN]), speaking.says_numbers) == (1, True)


def test_a_newer_wish_replaces_the_older(engine):
    engine.holds = lambda text: text == "Jiggle it."
    (background := Background()).wish(announcer().preparing([NUDGE]))
    assert engine.is_holding.wait(60)
    background.wish(announcer().preparing([NIGHTFALL]))
    engine.release()
    assert background.wait(60)
    assert (engine.said, background.error) == (["Jiggle it.", "Lights out."], None)


def test_the_background_keeps_an_error_for_whoever_waits(engine):
    engine.mute = ["Lights out."]
    (background := Background()).wish(announcer(voice="bf_emma").preparing([NIGHTFALL]))
    assert background.wait(60)
    assert "no sound" in str(background.error)


def test_only_what_is_not_stored_costs_a_download(engine):
    announcer().prepare([NIGHTFALL])
    engine.downloaded, speaking = False, announcer()
    assert [speaking.download_size([section]) for section in (NIGHTFALL, TURN, NUDGE)] == [0, 0, SIZE]
    speaking.expect(PLAYERS)
    assert speaking.download_size([TURN]) == SIZE


@pytest.mark.filterwarnings("ignore:.*no recording")
@pytest.mark.parametrize(
    ("keys", "downloads"),
    [({}, 0), ({"speed": 1.2}, 0), ({"speed": 1.8}, 1), ({"voice": "bf_emma"}, 1), ({"language": "es"}, 1)],
)
def test_with_nobody_to_ask_only_a_chosen_voice_is_downloaded(engine, keys, downloads):
    engine.downloaded, speaking = False, announcer(**keys)
    speaking.expect(PLAYERS)
    speaking.prepare([NUDGE, TURN])
    assert (engine.downloads, speaking.says_numbers) == (downloads, not downloads)


def test_a_failed_download_is_not_tried_again_and_is_given_as_the_reason(engine):
    engine.downloaded, engine.download_error = False, EngineError("no network")
    (speaking := announcer(language="es")).expect(PLAYERS)
    with pytest.warns(UserWarning, match="no network"):
        speaking.prepare([NUDGE])
    assert engine.downloads == 1


@pytest.mark.parametrize(
    ("name", "key"), [("Siobhan", "Siobhan"), ("Will", "name-Will"), ("Hunter", "name-Hunter"), ("🐺", "name-🐺")]
)
def test_a_respelling_changes_the_name_and_no_line(engine, name, key):
    pronounce = names.respelled({"Ben": "Benn"}, role_set().language, name, "Zed")
    assert pronounce == {"Ben": "Benn", key: "Zed"}
    speaking = announcer(pronounce=pronounce)
    speaking.expect(["Ben", name])
    list(speaking.introducing())
    speaking.prepare([announcement("lines", Say("village.hunter.lesson"), Say("village.how-moderator"))])
    assert engine.said == ["Benn.", "Zed."]
    assert speaking.speak(TURN.cues[0]).text.endswith(f"{name}.")
    assert names.respelled(pronounce, role_set().language, name, "") == {"Ben": "Benn"}
