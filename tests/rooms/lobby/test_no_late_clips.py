"""Random games with names, aliases, lessons and drawn wordings need no clip that was not there before nightfall."""

import numpy as np
import pytest

import narrator
from narrator.sound.timing import frames
from narrator.speech import synthesiser
from narrator.speech.clips import cache
from narrator.speech.voice import Voice
from narrator.wording import built_in
from tests.rooms.local_server import NAMES
from tests.support.examples import examples
from tests.support.random_decks import one_night_set, village_set
from tests.support.random_players import Players, seeded

pytestmark = [pytest.mark.wordings, pytest.mark.sampled]

_CLIP = np.full(frames(0.2), 0.1, np.float32)
_PLAYERS = [*NAMES, "Kit", "Lou", "Max", "Nia", "Oz"]


@pytest.fixture
def late(monkeypatch):
    """The phrases that were asked for before they were ready. The cache is in memory, and no file is decoded."""
    late, clip, cached, is_recorded = [], Voice.clip, set(), cache.has

    def watched(self, phrase):
        late.extend(() if self.is_ready(phrase) else [phrase.text])
        return clip(self, phrase)

    monkeypatch.setattr(Voice, "clip", watched)
    monkeypatch.setattr(cache, "stored", lambda identity, texts: {t: _CLIP for t in texts if cache.has(identity, t)})
    monkeypatch.setattr(cache, "store", lambda identity, text, _: cached.add((identity, text)))
    monkeypatch.setattr(cache, "has", lambda *key: key in cached or is_recorded(*key))
    monkeypatch.setattr(synthesiser, "clarified", lambda _: _CLIP)
    return late


def random_set(chance, is_village):
    role_set = village_set(chance) if is_village else one_night_set(chance, most=7, house=True)
    aliases = [key.split(".") for key in chance.sample(sorted(built_in.english().aliases), 8)]
    called = {role: alias for alias, role in {alias: role for role, alias in aliases}.items()} if is_village else {}
    settings = {
        "players": _PLAYERS[: len(role_set.players)],
        "style": chance.choice(["full", "brief", "quick"]),
        "language": chance.choice(["en", "en", "es", "fr"]),  # the stand-in is for Kokoro, which has no German
        "called": called,
    }
    source = {key: value for key, value in role_set.source.items() if key != "voice"}
    return narrator.load_role_set(source | settings)


def make_a_mishap(server, master, chance):
    """Do one of the things that add lines to a narration, or change who and what it names."""
    kind, match = chance.choice(["pause", "control", "locked", "leave", "restart", "undo"]), server.room.match
    if kind == "pause":
        server.play(chance.uniform(0, 20))
        if server.refusal(master, "pause") is None:
            server.do(master, "resume")
    elif kind == "restart":
        server.restart()
        server.do(master, "resume")
    elif kind == "undo" and not match.session.role_set.game.is_refereed:
        server.refusal(master, "undo" if match.moderator else "take-back")
    elif kind == "control" and match.controls:
        server.do(master, "control", control=chance.choice(match.controls))
    elif kind == "locked":
        server.report(master, take=match.narration.take, milliseconds=0, playing=True, hidden=True)
    elif kind == "leave" and not match.session.role_set.game.is_refereed:
        server.refusal(master, "remove", name=chance.choice(match.session.flow.players[1:]))


@pytest.mark.parametrize("way", ["one-night", "phones", "moderator"])
@pytest.mark.parametrize("seed", range(examples(6)))
def test_every_clip_is_there_before_the_night(monkeypatch, start_server, engine, late, way, seed):
    chance = seeded(monkeypatch, f"{way} {seed}")
    role_set = random_set(chance, is_village=way != "one-night")
    seated = ["Mo"] * (way == "moderator") + list(role_set.players)
    server, master, table = start_server(role_set, own_voices=True).seat(seated), seated[0], Players(role_set, chance)
    server.do(master, "moderate", on=way == "moderator")
    server.do(master, "respell", name="Ben", spelling="Benn")
    if chance.random() < 0.5:  # the table has played something else, so the game opens with a lesson
        server.room._earlier = server.room.experience.played(narrator.load_role_set("starter-3"))
    server.do(master, "start")
    server.make_speech()
    announcer, made = server.room.match.announcer, list(engine.said)
    assert announcer.is_ready and not announcer.says_numbers and "Benn." in made

    def choose(question, values):
        return table.answer(server.room.match.session, question.player, question.name, values)

    for _ in range(2000):
        if not server.room.in_game:
            break
        if chance.random() < 0.1:
            make_a_mishap(server, master, chance)
        elif tap := server.next_tap(choose, chance):
            server.do(tap[0], tap[1], **tap[2])
        else:
            server.play(1000)
    assert not server.room.in_game and not late and engine.said == made
