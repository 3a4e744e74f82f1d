"""Files that users stored with each released format open with nothing lost. Never edit those in `data/stored/`."""

import shutil

import numpy as np
import pytest
import soundfile
import yaml

import narrator
from narrator import games
from narrator.engine.cues import SPARE_LINES, says
from narrator.engine.messages import Message
from narrator.engine.scenes import Arrangement
from narrator.formats import languages
from narrator.games.one_night.formats import format_1
from narrator.games.one_night.referee.record import Record
from narrator.games.one_night.referee.record_writer import record_data
from narrator.games.one_night.scenes import player_questions, question_runner
from narrator.parsing.fields import FieldReader
from narrator.session import saving
from narrator.sound.timing import RATE
from narrator.system.reporter import Reporter
from narrator.userdata import history, last_table, owned_boxes, saved_games
from narrator.wording import built_in
from narrator.wording.language import LIST
from tests.support.random_decks import names
from tests.support.stored_files import FORMAT_1, FORMAT_2, rows
from tests.support.yaml_files import texts_in


def test_a_refereed_game(run):
    told = run("judge", FORMAT_1 / "one-night.yaml").out
    assert "Winners: Ada\n" in told and "Ada, the Robber, robs Ben and now holds the Werewolf." in told


@pytest.mark.parametrize("folder", [FORMAT_1, FORMAT_2])
def test_a_player_missing_from_a_saved_night_has_not_said_what_they_did(run, folder):
    told = run("judge", folder / "one-night-one-account.yaml").out
    assert "Ada, Ben, Cleo and Dev have not said" in told and "only werewolf" not in told


def test_a_player_missing_from_a_handwritten_night_did_nothing(run, write):
    record = yaml.safe_load((FORMAT_1 / "one-night-one-account.yaml").read_bytes())
    del record["played"]
    assert "Cleo is the only werewolf to wake" in run("judge", write(yaml.safe_dump(record))).out


def test_a_saved_game_that_breaks_a_later_check_opens_with_a_note(run, write, home):
    path = FORMAT_1 / "one-night-two-artifacts.yaml"
    verdict = narrator.judge(path)
    assert (verdict["final"]["Ben"], verdict["final"]["Cleo"]) == ("werewolf", "villager")
    assert "accepted as it is, although Ben and Cleo have artifacts" in verdict["reasons"][-1]
    (home / "games").mkdir(parents=True)
    shutil.copy(path, home / "games")
    assert (run("history").err, "Ada and Cleo" in run("history").out) == ("", True)
    assert run("judge", write(path.read_text().replace("played:", "#"))).status == 2


def test_a_saved_night_that_breaks_a_later_check_keeps_its_verdict(run, write):
    record = yaml.safe_load((FORMAT_1 / "one-night.yaml").read_bytes())
    record["night"]["Cleo"]["saw"] = ["robber", "villager"]
    result = run("judge", write(yaml.safe_dump(record)))
    assert (result.status, "Winners: Ada\n" in result.out, "cannot all be true" in result.out) == (0, True, True)


@pytest.mark.parametrize("folder", [FORMAT_1, FORMAT_2])
def test_an_unfinished_village_game(folder, run):
    session = saving.resumed(saved_games.read(folder / "village.yaml"), {})
    village = session.flow.village
    assert (session.scene.name, village.tied, village.picks) == ("vote", ("Ada", "Ben"), {"Ada": "Ben", "Ben": "skip"})
    assert (session.arrangement.mode, village.numbers) == ("calls", {"Ben": 2, "Cleo": 1})
    assert (session.next_question().player, session.role_set.pacing.discussion) == ("Cleo", 120)
    shown = run("judge", folder / "village.yaml")
    assert (shown.status, "--resume" in shown.out, "Werewolf" in shown.out) == (0, True, False)


DAY = {"votes": {"Ada": "Eli", "Ben": "Eli", "Cleo": "Eli"}}


@pytest.mark.parametrize(
    ("played", "pending", "expected"),
    [
        ({}, {"step": "cards", "done": ["Ada"], "cards": {"Ada": "knight"}}, ("cards", "Ben", "card")),
        ({}, {"step": "deal", "done": ["Ada", "Ben"]}, ("roles", "Cleo", "ready")),
        ({}, {"done": ["Ada"], "picks": {"Ada": "Ben", "Ben": "Ada"}}, ("night", "Ben", "ready")),
        ({"first_night": {}}, {"left": 42.0}, ("day", 42.0)),
        ({"first_night": {}}, {"left": 0.0, "done": ["count"]}, ("vote", "Ada", "vote")),
        ({"days": [DAY]}, {}, ("dusk", None)),
        ({"days": [DAY]}, {"night": "calls", "done": ["werewolf"], "picks": {"Ada": "Ben"}}, ("night", None)),
    ],
)
def test_each_step_of_a_format_1_village_game(write, tmp_path, played, pending, expected):
    record = yaml.safe_load((FORMAT_1 / "village.yaml").read_bytes())
    del record["first_night"]
    record |= played | {"pending": {"night": "round", "step": "play", **pending}}
    session = saving.resumed(saved_games.read(tmp_path / write(yaml.safe_dump(record))), {})
    question = session.next_question()
    assert (session.scene.name, *([question.player, question.kind] if question else [session.left])) == expected
    calls = [section.name for section in session.script()]
    assert pending.get("night") != "calls" or calls == [
        "nightfall",
        "knight",
        "fortune-teller",
        "second-fortune-teller",
    ]


@pytest.mark.parametrize("part", [{"answers": ["Ada"]}, {"scene": "dusk"}, {"numbers": {"Ben": 9}}, {"left": "soon"}])
def test_a_damaged_step_is_refused(write, run, part):
    record = yaml.safe_load((FORMAT_2 / "village.yaml").read_bytes())
    result = run("play", "--resume", write(yaml.safe_dump(record | {"pending": record["pending"] | part})))
    assert (result.status, "step is damaged" in result.err) == (2, True)


def test_a_role_set():
    script = narrator.get_script(narrator.load_role_set(FORMAT_1 / "role-set.yaml"))
    calls = [(call["name"], call["pause"]) for call in script["calls"]]
    assert calls == [("werewolf", 8), ("seer", 12), ("gravedigger", 6)]


def test_a_role_set_and_a_game_with_a_modelled_role_and_a_center_wolf(run):
    script = narrator.get_script(narrator.load_role_set(FORMAT_2 / "role-set.yaml"))
    assert [call["name"] for call in script["calls"]] == ["doppelganger", "werewolf", "alpha-wolf", "seer", "burglar"]
    told = run("judge", FORMAT_2 / "one-night.yaml").out
    assert "Cleo, the Burglar, robs Ben and now holds the Dream Wolf." in told


def test_a_format_1_rooms_answers_give_the_accounts_that_they_gave():
    stored = rows(FORMAT_1 / "room-accounts.jsonl")
    assert len(stored) > 200
    for row in stored:
        rules = {"any_deck": True, "lone_wolf": True}
        role_set = narrator.load_role_set({"roles": row["roles"], "players": names(row["players"]), "rules": rules})
        deck, players, player = role_set.deck.data, role_set.players, row["player"]
        cards = {
            holder: [deck.cards[0], *[deck.cards[0]] * deck.roles[deck.cards[0]].changes, artifact]
            for holder, artifact in row["artifacts"].items()
        }
        match = {
            "phase": "verdict",
            "drafts": {},
            "answers": {"votes": {}, "cards": cards, "verdict": {player: row["answers"]}},
        }
        given = format_1.pending(deck, players, match)["answers"][player]
        asking = player_questions.PlayerQuestions(deck, players)
        account = question_runner.run(lambda ask: asking.account(ask, player, row["artifacts"], False), given)  # noqa: B023
        now = record_data(Record(players, deck.roles, deck.rules, {}, night={player: account}))["night"][player]
        copies = len(account.did.get("copy", ()))
        said = [face for face in now.pop("saw", [])[copies:] if face != "?"]  # format 1 lacks what a copier saw
        assert now | ({"saw": said} if said else {}) == row["account"], row


def test_a_language_file_with_every_line_and_text(run):
    result = run("check", "starter-5", "--language", FORMAT_2 / "language.yaml")
    own, english = texts_in(FORMAT_2 / "language.yaml"), built_in.english()
    lacking = {*english.roles, *english.lines} - {*own["roles"], *own["lines"]}
    lacking = [key for key in lacking if not key.startswith(LIST)]  # these only join names, and are not counted
    assert result.status == 0 and f" {len(lacking)} names and lines stay in English" in result.err
    for style in ("brief", "quick"):
        script = run("script", "daybreak-8", "--style", style, "--language", FORMAT_2 / "language.yaml").out
        assert "That is all for the Sentinel. Close your eyes." in script and "That also means: the" in script


def record_into(folder, stored):
    """Fill a folder with a short tone under each name that `narrator recording-list` gave in that release."""
    folder.mkdir()
    soundfile.write("take.wav", np.sin(np.arange(RATE // 4) / 10) * np.hanning(RATE // 4), RATE)
    for name in (stored / "recordings.txt").read_text().split():
        shutil.copy("take.wav", folder / name)


def test_a_format_2_folder_of_recordings_has_every_line(run, tmp_path):
    record_into(tmp_path / "me", FORMAT_2)
    for name in ("double-trouble", "classic-12", "alien-7", "vampire-7"):
        result = run("render", name, "--seed", "1", "--voice", "me", "--ambience", "none", "-o", "night.wav")
        assert result.status == 0 and "no recording" not in result.err, name
    (tmp_path / "me" / "nightfall.wav").unlink()
    assert "no recording" in run("render", "double-trouble", "--voice", "me", "-o", "night.wav").err


@pytest.mark.parametrize("name", ["double-trouble", "vampire-7"])
def test_a_format_2_folder_of_recordings_is_enough_for_a_live_game(name):
    role_set = narrator.load_role_set(name)
    lines = (role_set.language.line(say) for say in (*says(role_set.repertoire(Arrangement())), *SPARE_LINES))
    needed = {f"{phrase.name}.wav" for line in lines for phrase in line.phrases}
    assert needed and needed <= set((FORMAT_2 / "recordings.txt").read_text().split())


def test_a_format_1_folder_of_recordings(run, tmp_path):
    record_into(tmp_path / "me", FORMAT_1)
    for style in ("brief", "quick"):
        result = run("render", "double-trouble", "--style", style, "--voice", "me", "-o", "night.wav")
        assert (result.status, result.err) == (0, "")
    result = run("render", "double-trouble", "--voice", "me", "-o", "night.wav")
    assert result.status == 0 and "no recording for 7 lines, such as opening-deck" in result.err
    assert len(result.err.splitlines()) == 1  # the new lines that name the deck's roles, and no other


def test_a_moderators_first_night_with_real_cards():
    session = saving.resumed(saved_games.read(FORMAT_2 / "village-moderated.yaml"), {})
    overview = session.role_set.words.throughout(session.flow.overview())
    assert (session.arrangement.mode, session.next_question().name) == ("moderator", "poison")
    assert overview[0] == {"Ada": "Witch", "Ben": "Hunter", "Cleo": "Cupid", "Dev": "Werewolf"}
    assert overview[1][0] == "Lovers: Ben and Eli." and "Point at Fay" in overview[2][1]


def resumed(name):
    return saving.resumed(saved_games.read(FORMAT_2 / f"{name}.yaml"), {})


@pytest.mark.parametrize(
    ("mode", "answers", "asked", "script"),
    [
        ("round", {"Ada": {"night-1": "Dev"}}, ("Ada", "ready"), ["nightfall"]),
        ("phones", {"Ada": {"night-1": "Dev"}}, ("Ben", "night-1"), ["nightfall", "night"]),
        ("calls", {"Zoë": {"night-1": "Ada"}}, None, ["nightfall", "knight", "fortune-teller"]),
    ],
)
def test_a_village_night_in_each_mode_resumes_where_it_stopped(mode, answers, asked, script):
    session = resumed(f"village-night-{mode}")
    question = session.next_question()
    assert (session.arrangement.mode, session.scene.name, session.flow.answers) == (mode, "night", answers)
    assert (question and (question.player, question.name)) == asked
    assert [section.name for section in session.script()] == script
    record = yaml.safe_load((FORMAT_2 / f"village-night-{mode}.yaml").read_bytes())
    assert {key: session.flow.outcome.as_record()[key] for key in ("dealt", "days")} == {
        key: record[key] for key in ("dealt", "days")
    }


def test_a_village_discussion_resumes_with_the_time_that_was_left():
    session = resumed("village-discussion")
    assert (session.arrangement.mode, session.scene.name, session.left) == ("round", "day", 42)


def test_the_history_has_a_finished_village_and_a_declared_one_night(home):
    (home / "games").mkdir(parents=True)
    for name in ("village-finished", "one-night-declared"):
        shutil.copy(FORMAT_2 / f"{name}.yaml", home / "games")
    found = {(game.game, game.played, *game.winners) for game in history.newest_first(Reporter())}
    assert found == {("village", "2026-12-25 20:00", "Zoë"), ("one-night", "2026-12-25 20:00", "Cleo", "Zoë")}
    assert sorted(narrator.judge(FORMAT_2 / "village-finished.yaml")["dead"]) == ["Ada", "Cleo", "Dev"]


def test_a_role_set_that_the_lobby_saved():
    role_set = narrator.load_role_set(FORMAT_2 / "role-set-from-lobby.yaml")
    calls = narrator.get_script(role_set)["calls"]
    assert (role_set.players, role_set.warnings) == (("Ben", "Cleo", "Dev", "Zoë"), ())
    assert role_set.deck.cards == ("werewolf", "werewolf", "seer", "grave-digger", "burglar", "villager", "villager")
    assert [call["name"] for call in calls] == ["werewolf", "seer", "grave-digger", "burglar"]
    assert (calls[1]["pause"], calls[2]["pause"], calls[2]["lines"][0]) == (12, 6, "Dig, digger!")
    assert (role_set.pacing.discussion, role_set.pacing.style, role_set.deck.rules["lone_wolf"]) == (270, "brief", True)
    assert (role_set.sound.ambience, role_set.sound.speed, role_set.language.respell("Zoë")) == ("rain", 1.1, "Zoey")


def test_the_owned_boxes_and_the_last_table(home):
    home.mkdir()
    for name in ("unowned-boxes.txt", "last-one-night.yaml"):
        shutil.copy(FORMAT_2 / name, home)
    one_night = games.get("one-night")
    families = {each.title.split("-")[0] for each in owned_boxes.playable_sets(one_night, owned_boxes.unowned())}
    assert families & {"starter", "daybreak", "alien", "vampire"} == {"starter", "daybreak"}
    table = last_table.last_table(one_night)
    assert table.players == ("Cleo", "Dev", "Zoë")
    assert table.deck.cards == ("werewolf", "werewolf", "seer", "robber", "troublemaker", "villager")


def test_a_language_file_with_grammar_a_style_and_a_retired_text():
    own = {"roles": "2 wolves, Späher, Langfinger, 2 villagers", "language": FORMAT_2 / "language-with-grammar.yaml"}
    role_set = narrator.load_role_set(own)
    script = narrator.get_script(role_set)
    assert [call["lines"][-1] for call in script["calls"][1:]] == [
        "Ruhe bei der Späherin, liebe Späherin.",
        "Ruhe beim Langfinger, lieber Langfinger.",
    ]
    assert "Aufstehen!" in script["lines"] and not role_set.warnings
    assert "Auf!" in narrator.get_script(narrator.load_role_set(own | {"style": "quick"}))["lines"]
    assert role_set.words.text("village.card.team", team=Message("team.village")) == "Du gewinnst mit dem Weiler."
    assert role_set.language.respell("Späherin") == "Schpäherin"


def test_every_key_and_blank_of_a_format_2_language_file_is_accepted():
    """A text that is removed from English must be listed as retired, or a whole translation would be refused."""
    reader = FieldReader()
    language = languages.read_file(reader, FORMAT_2 / "language-every-key.yaml")
    reader.finish()
    assert language.words.text("ask.vote", player="Ada") == "Ada"
