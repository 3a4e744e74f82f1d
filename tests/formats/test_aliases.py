"""A Village role is called what the set calls it."""

import json
import random
import re
from pathlib import Path

import pytest

import narrator
from narrator.engine.cues import says
from narrator.engine.messages import RoleName
from narrator.engine.scenes import Arrangement, Mode
from narrator.errors import InputError
from narrator.formats import presets
from narrator.formats.role_set_writer import commented
from narrator.games.village.model.roles import ROLES
from narrator.session import saving
from narrator.session.session import Session
from narrator.terminal.lobby.draft import Draft
from narrator.userdata import saved_games
from narrator.wording import built_in
from narrator.wording.aliases import alias_key, with_aliases
from tests.support.repertoire import english_phrases
from tests.support.village_bots import Bots, everything_shown

USUAL = "Fortune Teller|Knight"
ALIASES = [(role.id, alias) for role in ROLES.values() for alias in role.aliases]

ONLY_IN_ENGLISH = {"madman.possessed", "pied-piper.piper", "sorcerer.sorceress"}


def village(cards, **keys):
    return narrator.load_role_set({"game": "village", "roles": f"werewolf, 3 villagers, {cards}", **keys})


def name(role_set, role):
    return role_set.words(RoleName(role))


def heard(role_set):
    return " ".join(narrator.get_script(role_set)["lines"])


@pytest.mark.parametrize(
    ("typed", "language", "expected"),
    [
        ("seer", "en", "Seer"),
        ("2 Seers", "en", "Seer"),
        ("The Seer (village)", "en", "Seer"),
        ("sear", "en", "Seer"),
        ("ft", "en", "Fortune Teller"),
        ("fortune tellr", "en", "Fortune Teller"),
        ("doc", "en", "Doctor"),
        ("docter", "en", "Doctor"),
        ("BG", "en", "Bodyguard"),
        ("2 knights", "en", "Knight"),
        ("la Voyante", "en", "Seer"),
        ("Wahrsagerin", "en", "Fortune Teller"),
        ("Salvateur", "en", "Defender"),
        ("Dorfdepp", "en", "Village Idiot"),
        ("Dorfdepp", "de", "Dorfdepp"),
        ("Seher", "de", "Seherin"),
        ("Ritterin", "de", "Ritter"),
        ("Leibwächter", "de", "Leibwächter"),
        ("Guardaespaldas", "es", "Guardaespaldas"),
        ("seer", "es", "Vidente"),
        ("Deux Sœurs", "fr", "Sœur"),
    ],
)
def test_which_name_a_card_gives(typed, language, expected):
    role_set = village(typed, language=language)
    assert name(role_set, role_set.deck.cards[-1]) == expected


def test_ids_do_not_change(run, write):
    file = write("game: village\nroles: wolf, seer, doctor, 2 villagers\npauses: {knight: 7s, seer: 9s}")
    assert list(json.loads(run("check", file, "--json").out)["roles"])[1:3] == ["fortune-teller", "knight"]
    calls = json.loads(run("script", file, "--json").out)["calls"]
    assert [(call["name"], call["pause"]) for call in calls[1:]] == [("knight", 7), ("fortune-teller", 9)]
    assert "Doctor 7s, Seer 9s" in run("check", file).out


@pytest.mark.parametrize(
    ("language", "line", "text"),
    [
        ("en", "Now the second Seer.", "seems one to a Seer"),
        ("es", "despierta la primera Vidente.", "se lo parece a la Vidente y al Médium"),
        ("fr", "la première Voyante se réveille", "auprès d'une Voyante"),
        ("de", "erwacht die zweite Seherin.", "erscheint einer Seherin"),
    ],
)
def test_other_words_agree_with_the_name(language, line, text):
    role_set = village("2 seers", language=language)
    assert line in heard(role_set) and text in role_set.words(ROLES["lycan"].summary)


def test_a_text_can_have_a_version_for_an_alias():
    assert village("2 sisters", language="de").words(ROLES["mason"].summary) == "Kennt die anderen Schwestern."


@pytest.mark.parametrize("code", built_in.codes())
def test_no_line_or_text_keeps_the_usual_name(code):
    language = built_in.language(code)
    assert language.aliases.keys() <= {alias_key(*pair) for pair in ALIASES}
    assert built_in.english().aliases.keys() - language.aliases.keys() <= ONLY_IN_ENGLISH
    for role in ROLES.values():
        alias = next((each for each in role.aliases if alias_key(role.id, each) in language.aliases), None)
        if alias and language.roles[role.id].bare[0] not in language.aliases[alias_key(role.id, alias)].bare[0]:
            renamed = with_aliases(language, {each: alias for each, own in ALIASES if own == alias})
            words = {**renamed.texts, **renamed.lines}
            usual = re.compile(rf"(?i)\b({'|'.join(language.roles[role.id].bare)})[ns]?\b")
            assert [key for key in words if key.startswith(("village.", "rule.")) and usual.search(words[key])] == []


def test_the_first_of_two_names_counts():
    role_set = village("bodyguard, doctor")
    assert "the second Bodyguard" in heard(role_set) and "'bodyguard' and 'doctor'" in role_set.warnings[0]
    assert name(village("knight, doctor"), "knight") == "Knight"
    assert village("doctor, doc, 0 bodyguards").warnings == ()


def test_the_incompetent_one_has_the_same_name():
    assert name(village("seer, ift"), "incompetent-fortune-teller") == "Incompetent Seer"
    assert name(village("ft, incompetent seer"), "fortune-teller") == "Seer"


def test_house_roles_keep_their_names():
    own = {"Dark Knight": {"like": "doctor"}, "Seer": {"team": "village"}}
    role_set = village("doctor, dark knight, seer, ft", custom_roles=own, called={"ft": "Voyante"})
    assert [call["lines"][0] for call in narrator.get_script(role_set)["calls"][1:]] == [
        f"Now the {called}. Open your eyes." for called in ("Doctor", "Dark Knight", "Fortune Teller")
    ]


@pytest.mark.parametrize("typed", ["Seer", "seer", "Voyante", "Cop"])
def test_a_house_role_that_takes_an_alias_keeps_it_with_a_warning(typed):
    role_set = village(typed, custom_roles={typed: {"team": "village"}})
    assert typed.lower() in role_set.deck.cards and "fortune-teller" not in role_set.deck.cards
    (warning,) = role_set.warnings
    assert f"'{typed.title()}' is also a name of the Fortune Teller" in warning


@pytest.mark.parametrize("house", [{"Doctor": {"like": "knight"}}, {"Baker": {"team": "village"}}])
def test_a_house_role_that_changes_the_meaning_of_no_alias_gets_no_warning(house):
    assert not village(*house, custom_roles=house).warnings


def test_one_night_keeps_its_cards_names(load):
    role_set = load("language: es\nroles: 2 hombres lobo, vidente, guardaespaldas, 4 aldeanos, 2 hermanas")
    assert (role_set.game.id, name(role_set, "mason"), role_set.language.called) == ("one-night", "Masón", {})


def test_the_called_key():
    assert name(village("knight", called={"knight": "Guardian Angel"}), "knight") == "Guardian Angel"
    assert name(village("medic", called={"knight": "doctor"}), "knight") == "Medic"
    for called, advice in (({"knight": "seer"}, "use defender, healer"), ({"witch": "hag"}, "has no other name")):
        with pytest.raises(InputError, match=advice):
            village("knight", called=called)


def test_own_lines_are_keyed_by_id_and_never_mixed_with_another_name():
    said = heard(village("seer, doctor", lines={"village.knight.wake": "Up, {the_role}!"}))
    assert "Up, the Doctor!" in said and "Good night to the Seer" in said
    said = heard(village("seer, doctor", lines={"village.knight.wake": "Arise, Sir Knight."}))
    assert "Good night to the brave Knight" in said and "Good night to the Seer" in said and "Doctor" not in said


@pytest.mark.parametrize(
    ("file", "expected", "unheard"),
    [
        ("code: en\nlines: {village.fortune-teller.wake: 'Hush, Fortune Teller.'}", "Hush, Seer.", "Fortune"),
        ("code: de\nroles: {fortune-teller: 'die [Hellsichtige] / die [Hellsichtigen]'}", "Hellsichtige", "Seherin"),
        ("code: it\nroles: {fortune-teller: 'la [Indovina] / le [Indovine]'}", "Indovina", "Seer"),
        ("code: it\naliases: {fortune-teller.seer: 'la [Veggente] / le [Veggenti]'}", "Veggente", "Fortune"),
    ],
)
def test_a_users_language_file_gives_a_role_one_name(write, file, expected, unheard):
    said = heard(village("seer", language=write(file, "own.yaml")))
    assert expected in said and unheard not in said


def test_a_folder_of_recordings_keeps_the_names_that_it_says(run):
    def record_for(*setup):
        for line in run("recording-list", *setup).out.splitlines():
            Path("voice", line.partition("\t")[0]).touch()

    Path("voice").mkdir()
    assert "Now the Seer" in heard(village("seer", voice="voice"))
    record_for("village-7")
    assert not re.search("Seer|Doctor", heard(village("seer, doctor", voice="voice")))
    record_for("classic-7")
    assert Path("voice/village-knight-wake-as-doctor.wav").exists()
    assert not re.search(USUAL, heard(village("seer, doctor", voice="voice")))
    assert "Knight" in heard(village("bodyguard", voice="voice"))


def test_every_english_alias_is_in_the_repertoire():
    recorded = english_phrases()
    for role, alias in (key.split(".") for key in built_in.english().aliases):
        if not ROLES[role].shown_as:
            rules = {"reveal_roles": True, "madman_knows_wolves": True}
            role_set = village(f"{1 + (role not in ('tanner', 'sorcerer', 'pied-piper'))} {alias}", rules=rules)
            cues = says(role_set.deck.repertoire(role_set.pacing, Arrangement(Mode.MODERATOR)))
            phrases = {phrase.text for say in cues for phrase in role_set.language.line(say).phrases}
            assert phrases <= recorded and any(name(role_set, role) in phrase for phrase in phrases), alias


def test_the_ready_made_sets_names():
    for preset in presets.presets():
        if preset.startswith(("classic", "village")):
            role_set = narrator.load_role_set(preset)
            expected = ("Seer", "Doctor") if preset.startswith("classic") else ("Fortune Teller", "Knight")
            assert (name(role_set, "fortune-teller"), name(role_set, "knight")) == expected


@pytest.mark.parametrize("language", ["en", "de"])
def test_an_edited_set_is_saved_with_its_names(load, language):
    draft = Draft(village("seer, ift, bodyguard, Dorfdepp", language=language), ()).with_copies("knight", 0)
    text = commented(draft.finished())
    assert "\n  seer: 1" in text and load(text).source["called"] == draft.role_set.source["called"]
    assert "\n  bodyguard: 1" in commented(Draft(load(text), ()).with_copies("knight", 1).finished())
    assert "Seer" not in heard(draft.with_set(narrator.load_role_set("village-7"), with_rules=True).finished())


def test_a_suggestion_keeps_the_names_that_were_asked_for(run):
    assert "\n  bodyguard: 1" in run("suggest", "--game", "village", "--players", 6, "--keep", "bg", "--seed", 1).out


def test_a_game_is_shown_resumed_judged_and_counted_under_its_names(run):
    role_set = village("seer, doctor, lycan", rules={"reveal_roles": True, "seer_sees_role": True})
    session = Session.begin(role_set, Arrangement(Mode.ROUND))
    resumed = saving.resumed(saved_games.read(saving.save(session)), {})
    bots, shown = Bots(resumed, random.Random(1)), ""
    while not resumed.is_decided:
        shown += str(everything_shown(resumed)[0])
        bots.step()
    path = saving.save(resumed)
    for text in (shown, run("judge", path).out, run("history").out):
        assert "Seer" in text and "Doctor" in text and not re.search(USUAL, text)
    assert "Seherin" in run("judge", path, "--language", "de").out
    assert "knight" in json.loads(run("history", "--json").out)["games"][0]["roles"].values()


def test_a_typed_record_is_told_in_its_own_names(run, write):
    file = write("game: village\nplayers: [A, B, C, D]\ndealt: {A: wolf, B: seer, C: knight, D: villager}\ndays: []")
    assert re.search(r"(?s)Seer.*Knight", run("judge", file).out)
