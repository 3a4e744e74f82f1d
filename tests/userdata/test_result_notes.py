"""The comment that ends a finished game's file says what judging says, and counts only while nothing has changed."""

import json
import random
import shutil

import pytest

import narrator
from narrator.engine.scenes import Arrangement, Mode
from narrator.parsing import yaml_tree
from narrator.session import saving
from narrator.session.session import Session
from narrator.system.reporter import Reporter
from narrator.userdata import history, result_notes, saved_games
from tests.support.examples import examples
from tests.support.random_decks import one_night_set, village_set
from tests.userdata.test_nothing_lost import steps

NAMES = ["Ada", "No", "# index: {}", "李“x”🐺", "007"]
VILLAGE = {"game": "village", "players": NAMES, "roles": "wolf, seer, bodyguard, 2 villagers"}


def finished_game(role_set, seed=0):
    """Play a game at random, and return the path of its file."""
    session = Session.begin(role_set, Arrangement(Mode.ROUND, narrated=False))
    for _ in steps(session, random.Random(seed)):
        pass
    assert session.is_decided
    return saving.save(session)


@pytest.fixture
def judged(home, monkeypatch):
    """Return a list that collects each file that is judged."""
    paths, read = [], saved_games.read
    monkeypatch.setattr(saved_games, "read", lambda path: paths.append(path) or read(path))
    return paths


def summaries(home):
    shutil.rmtree(home / "cache", ignore_errors=True)
    return list(history.newest_first(Reporter()))


def test_the_note_says_what_judging_the_game_says(home, judged):
    paths, chance = [finished_game(narrator.load_role_set(VILLAGE))], random.Random(0)
    for seed in range(examples(3)):
        paths += [finished_game(village_set(chance, house=True), seed), finished_game(one_night_set(chance, 4), seed)]
    declared = Session.begin(narrator.load_role_set("starter-3"), Arrangement(narrated=False))
    declared.declare(["Player 2"])
    paths.append(saving.save(declared))
    noted = summaries(home)
    assert not judged and len(noted) == len(paths) and any(game.called for game in noted)
    for path in paths:
        path.write_bytes(path.read_bytes().rpartition(b"\n# index: ")[0])
    assert sorted(summaries(home)) == sorted(noted) and len(judged) == len(paths)


@pytest.mark.parametrize(
    ("edit", "first_player"),
    [
        (lambda text: text.replace("Ada", "Eve"), "Eve"),
        (lambda text: text.replace('"Ada"', '"Eve"'), "Ada"),  # only in the note
        (lambda text: text[:-5], "Ada"),
        (lambda text: text.replace("\n", "\r\n"), "Ada"),
        (lambda text: text.replace("werewolf", "wombat", 1), None),
        (lambda text: f"{text}days: [", None),
        (lambda text: text + "#" * yaml_tree.MOST_BYTES, None),
    ],
)
def test_a_file_that_was_edited_is_judged(home, judged, edit, first_player):
    path = finished_game(narrator.load_role_set(VILLAGE))
    path.write_bytes(edit(path.read_text("utf-8")).encode())
    (game,) = summaries(home)
    assert judged == [path] and (game.players[0] == first_player if first_player else game.damage)


def test_another_version_of_the_program_judges_the_game_again(home, judged, monkeypatch):
    path = finished_game(narrator.load_role_set(VILLAGE))
    before = summaries(home)
    monkeypatch.setattr(result_notes, "_program", lambda: 1)
    assert list(history.newest_first(Reporter())) == before and judged == [path]


def test_a_result_that_a_room_kept_through_an_upgrade_gets_no_note(home, monkeypatch):
    session = Session.begin(narrator.load_role_set("starter-3"), Arrangement(narrated=False))
    session.declare(["Player 2"])
    stored = json.loads(json.dumps(saving.as_result(session)))
    assert "# index:" in result_notes.as_text(stored)
    monkeypatch.setattr(result_notes, "_program", lambda: 1)
    assert result_notes.as_text(stored) == yaml_tree.dump(result_notes.bare(stored))


def test_a_program_that_was_upgraded_while_it_ran_does_not_speak_for_the_new_one(monkeypatch):
    installed = result_notes._program.__wrapped__()
    monkeypatch.setattr(result_notes, "_LOADED", 0)
    assert result_notes._program.__wrapped__() != installed == result_notes._program()


def test_a_program_with_no_source_trusts_no_other_run(monkeypatch, tmp_path):
    monkeypatch.setattr(result_notes, "__file__", str(tmp_path / "userdata" / "result_notes.pyc"))
    assert result_notes._program.__wrapped__() != result_notes._program.__wrapped__()


def test_a_note_never_makes_a_file_too_large_to_open(home, monkeypatch):
    size = finished_game(narrator.load_role_set(VILLAGE)).read_bytes().rindex(b"\n# index: ")
    record = {"played": "x" * size, "setup": {"roles": []}}
    outcome = saved_games.read(next(saved_games.folder().iterdir())).judged.outcome
    monkeypatch.setattr(yaml_tree, "MOST_BYTES", size + 50)
    assert result_notes.as_text(result_notes.noted(record, outcome)) == yaml_tree.dump(record)


def test_an_emoji_in_a_note_is_not_escaped(home):
    assert "\\ud" not in finished_game(narrator.load_role_set(VILLAGE)).read_text("utf-8")
