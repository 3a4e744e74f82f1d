"""Grammar, the built-in languages' completeness, and which language each command uses."""

import json
import re
from collections import defaultdict

import pytest
import yaml
from babel import Locale
from hypothesis import example, given
from hypothesis import strategies as st

import narrator
from narrator import games
from narrator.engine.cues import Say
from narrator.engine.messages import Message, RoleName
from narrator.formats.presets import presets
from narrator.parsing.fields import spelling
from narrator.parsing.role_names import RoleNames
from narrator.rooms.lobby.notices import Notice
from narrator.system.command import as_invoked
from narrator.userdata import history, last_table
from narrator.wording import built_in
from narrator.wording.grammar import Grammar
from narrator.wording.words import ARTICLE, Words, text_blanks
from tests.support.environment import ROOT

ENGLISH = built_in.english()
OTHERS = [code for code in built_in.codes() if code != "en"]
EXAMPLE = re.search(r"(?s)```yaml\n(.*?)```", (ROOT / "docs" / "languages.md").read_text("utf-8"))[1]
RECORD = "players: 3\nrevealed: [Player 1: wolf, Player 2: seer, Player 3: robber]\nvotes: [Player 1: Player 2, Player 2: Player 1, Player 3: Player 1]"  # noqa: E501


def worded(template, value, grammar):
    """Fill a template whose one blank is `{x}`."""
    return Words({**ENGLISH.texts, "key": template}, ENGLISH.roles, grammar).text("key", x=value)


@pytest.mark.parametrize(
    ("code", "choices", "expected"),
    [
        ("en", "1|n", "n 1 n n n"),
        ("fr", "1|n", "1 1 n n n"),
        ("pl", "one|few|many", "many one few many many"),
        ("ru", "one|few|many", "many one few many one"),
        ("ar", "zero|one|two|few|many|other", "zero one two few many"),
        ("ar", "1|n", "n 1 n n n"),
        ("ja", "1|n", "n 1 n n n"),
        ("pt-BR", "1|n", "1 1 n n n"),
        ("not a code", "1|n", "n 1 n n n"),
    ],
)
def test_plurals(code, choices, expected):
    assert [worded(f"{{x:{choices}}}", count, Grammar(code)) for count in (0, 1, 2, 5, 21)] == expected.split()


def test_the_shortcut_for_english_is_babels_rule():
    assert all(Grammar().counted(n, ["one", "other", "-"]) == Locale("en").plural_form(n) for n in range(200))


@pytest.mark.parametrize(
    ("template", "value", "expected"),
    [
        ("carte de {x}", "le Voleur", "carte du Voleur"),
        ("De {x}", "les Loups", "Des Loups"),
        ("carte de {x}", "Ada", "carte d'Ada"),
        ("carte de {x}", "lena", "carte de lena"),
        ("garde {x}", "le Voleur", "garde le Voleur"),
        ("de le faire, {x}", "Ada", "de le faire, Ada"),
    ],
)
def test_contractions(template, value, expected):
    assert worded(template, value, Grammar("fr", {}, {"de le": "du", "de les": "des", "de A": "d'A"})) == expected


VALUES = [0, "a", ["b", "c"], RoleName("seer")]
FILLED = {  # what each piece of a template gives for each of VALUES, with Polish plurals
    "{x}": ["0", "a", "b and c", "Seer"],
    "{x.or.capital}": ["0", "A", "B or c", "Seer"],
    "{x.plural.lower}": ["0", "a", "b and c", "seers"],
    "{x.dat}": ["0", "a", "b and c", "the Seer"],  # a form with no pattern gives the usual article
    "{x.unknown}": ["0", "a", "b and c", "Seer"],
    "{x:one|few|many}": ["many", "many", "few", "many"],
    "{x:m=he|f=she}": ["f=she", "f=she", "f=she", "he"],  # only a role has a gender
    "{x:|}": [""] * 4,
    "{{x}}": ["{x}"] * 4,
    **{text: [text] * 4 for text in ("{x:}", "{x.}", "{ x}", "{:a|b}", "{}", "{", "}", "|", "x")},  # not blanks
}


@given(st.lists(st.sampled_from(list(FILLED)), min_size=1))
@example(list(FILLED))
def test_each_blank_of_a_template_is_filled_and_the_rest_is_kept(pieces):
    for index, value in enumerate(VALUES):
        expected = " - ".join(FILLED[piece][index] for piece in pieces)
        assert worded(" - ".join(pieces), value, Grammar("pl", {"dat": {}}, {"x x": ""})) == expected


@given(st.text("{}|:.=x/ "), st.sampled_from([*VALUES, []]))
def test_a_garbled_template_keeps_its_text_and_spoils_no_later_blank(junk, value):
    grammar = Grammar("pl", {"x": {}}, {"x x": ""})
    assert worded(junk.replace("{", "{{").replace("}", "}}"), value, grammar) == junk
    if text_blanks(junk) <= {"x"}:
        filled = worded(f"<{junk}>{{x}}", value, grammar)
        assert filled.startswith("<") and filled.endswith(">" + worded("{x}", value, grammar))


def test_the_manuals_genders_and_cases(write):
    lines = "lines: {any.sleep: 'Von {role.dat}, {role:m=lieber|f=liebe} {role}.'}"
    house = {"Gaunerin": {"like": "seer"}}
    own = {"roles": "5 Seher, wolf", "custom_roles": house, "language": write(EXAMPLE + lines, "de.yaml")}
    language = narrator.load_role_set(own).language
    roles = [RoleName(role) for role in ("seer", "minion", "white-werewolf", "gaunerin")]
    assert [language.words.text("roles.after", role=role) for role in roles] == [
        "nach der Seherin", "nach dem Günstling", "nach dem Weißen Werwolf", "nach der Gaunerin",
    ]  # fmt: skip
    assert language.words.text("guide.die", role=roles[0]) == "Die Seherin gewinnt nur, wenn sie stirbt."
    assert language.words.text("guide.die", role=roles[2]) == "Der Weiße Werwolf gewinnt nur, wenn er stirbt."
    assert language.words.text("village.card.team", team=Message("team.village")) == "Du gewinnst mit dem Dorf."
    assert language.line(Say("any.sleep", role="minion")).text == "Vom Günstling, lieber Günstling."
    assert language.line(Say("any.sleep", role="seer", many=True)).text == "Von den Seherinnen, liebe Seherinnen."


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("numbers: {twee: 2}", "give a whole number"),
        ("numbers: {99: veel}", "give a whole number"),
        ("forms: {dat: {m: dem}}", "dat has no place for the name"),
        ("forms: {plural: {m: '[]'}}", "'plural' cannot name a form"),
        ("roles: {seer: {gender: f}}", "cannot read the name of seer"),
        ("roles: {seer: {name: '[a] / [b]', dative: x}}", "no key called 'dative'"),
        ("texts: {team.vilage/dat: x}", "no text called"),
        ("texts: {team.village/dat: '{x}'}", "has no blank {x}"),
        ("texts: {roles.after: '{role.akk}'}", "no form called akk"),
    ],
)
def test_faults_in_a_grammar(run, write, text, said):
    assert said in run("check", "--language", write(f"code: nl\n{text}")).err


def test_a_whole_language_in_wide_letters_is_not_too_large(write):
    texts = dict.fromkeys(ENGLISH.texts, "語" * 60)
    path = write(yaml.safe_dump({"code": "ja", "texts": texts}, allow_unicode=True), "ja.yaml")
    assert narrator.load_role_set({"roles": "6 wolves", "language": path}).words.text("key.quit") == "語" * 60


@pytest.mark.parametrize("code", OTHERS)
def test_a_built_in_language_is_whole_and_says_who_wrote_it(code):
    text = (ROOT / "scripts" / "languages" / f"{code}.yaml").read_text("utf-8")
    own = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))["texts"]
    assert [key for key in ENGLISH.texts if key not in own and not key.startswith(ARTICLE)] == []
    assert "odel-written" in text[:200]
    assert [key for key in own if key.startswith("page.") and re.search(r"\{\w+\.", own[key])] == []
    commands = {key: set(re.findall(r"narrator [a-z-]+(?=[` ]|$)|--\w+", text)) for key, text in ENGLISH.texts.items()}
    lost = {key for key in own.keys() & commands for word in commands[key] if word not in own[key]}
    assert {key for key in lost if re.search("`narrator|--|: narrator", ENGLISH.texts[key])} == set()


@pytest.mark.parametrize("game", games.every(), ids=games.IDS)
def test_no_name_in_any_language_means_two_roles(game):
    meanings = defaultdict(set)
    for role in game.roles.values():
        nouns = [built_in.language(code).roles[role.id] for code in built_in.codes()]
        for name in (role.id, *role.nicknames, *(name for noun in nouns for name in (*noun.bare, *noun.also))):
            meanings[spelling(name)].add(role.id)
    assert {name: roles for name, roles in meanings.items() if len(roles) > 1} == {}


@pytest.mark.parametrize(
    ("name", "role"),
    [
        ("Seherin", "seer"), ("Seher", "seer"), ("Unruhestifterin", "troublemaker"), ("Unruhestifter", "troublemaker"),
        ("Räuberin", "robber"), ("Werwölfe", "werewolf"), ("Ladrona", "robber"), ("Voyant", "seer"),
        ("l'Ivrogne", "drunk"), ("Soûlard", "drunk"), ("les Écuyers", "squire"),
    ],
)  # fmt: skip
def test_names_in_either_gender(name, role):
    assert RoleNames(games.get("one-night").roles).exactly(name) == role


@pytest.mark.parametrize(
    ("code", "cards"),
    [
        ("de", "2 Werwölfe, Seherin, Räuber und 2 Dorfbewohner"),
        ("es", "2 Hombres Lobo, Vidente y Ladrón y 2 Aldeanos"),
        ("es", "2 Hombres Lobo, Vidente, Ladrón e 2 Aldeanos"),
        ("fr", "2 Loups-Garous et Voyante, Voleur et 2 Villageois"),
    ],
)
def test_a_list_of_cards_with_the_languages_and(run, code, cards):
    english = run("script", "--roles", "2 werewolves, seer, robber, 2 villagers", "--language", code)
    own = run("script", "--roles", cards, "--language", code)
    assert (own.status, own.out) == (0, english.out)


@pytest.mark.parametrize(("code", "word"), [("de", "und"), ("es", "y"), ("es", "e"), ("fr", "et"), ("en", "and")])
def test_a_list_of_players_with_the_languages_and(run, code, word):
    players = f"Ada, Ben, Cleo {word} Inés"
    role_set = narrator.load_role_set({"language": code, "players": players, "roles": "2 werewolves, 5 villagers"})
    assert role_set.names == ("Ada", "Ben", "Cleo", "Inés")
    checked = run("check", "--players", players, "--language", code)
    assert checked.status == 0 and checked == run("check", "--players", "Ada, Ben, Cleo, Inés", "--language", code)


@pytest.mark.parametrize(("code", "word"), [("de", "und"), ("es", "y"), ("fr", "et")])
def test_new_and_suggest_read_the_languages_and(run, write, code, word):
    players = f"Ada, Ben, Cleo {word} Dev"
    assert run("new", "new.yaml", "--language", code, typed=f"\n{players}\n\n\n\n").status == 0
    suggested = write(run("suggest", "--players", players, "--language", code, "--seed", 1).out)
    for name in ("new.yaml", suggested):
        assert narrator.load_role_set(name).names == ("Ada", "Ben", "Cleo", "Dev")


@pytest.mark.parametrize("command", ["roles", "presets", "history", "check german.yaml", "script german.yaml"])
@pytest.mark.slow
def test_the_flag_may_stand_before_the_command(run, write, command):
    write("language: de\nroles: 2 werewolves, seer, 3 villagers", "german.yaml")
    after = run(*command.split(), "--language", "es")
    assert run("--language", "es", *command.split()) == after != run(*command.split())
    assert run("--language", "fr", *command.split(), "--language", "es") == after


@pytest.mark.parametrize(
    ("players", "warned"), [("Ada, Ben, Ortega y Gasset", True), ("[Ada, Ben, Ortega y Gasset]", False)]
)
def test_a_name_with_an_and_stays_whole_if_the_players_fit_so(run, write, players, warned):
    name = write(f"language: es\nplayers: {players}\nroles: 2 werewolves, seer, 3 villagers")
    assert narrator.load_role_set(name).names == ("Ada", "Ben", "Ortega y Gasset")
    assert ("se leen como 3 jugadores" in run("check", name).err) == warned


@pytest.mark.parametrize("count", ["three", "Drei", "tres", "trois"])
def test_a_count_of_players_in_words(count):
    assert narrator.load_role_set({"players": count, "roles": "2 werewolves, seer, 3 villagers"}).names == ()
    with pytest.raises(narrator.InputError, match="3 players need 6 cards"):
        narrator.load_role_set({"players": count, "roles": "2 werewolves, seer, 4 villagers"})


@pytest.mark.parametrize("code", ["de", "es", "fr"])
@pytest.mark.parametrize(("card", "english"), [("mason", "mason"), ("insomniac", "robber")])
def test_a_card_to_add_is_named_in_the_language(run, code, card, english):
    refusal = run("check", "--roles", f"2 werewolves, {card}, 3 villagers", "--language", code).err
    assert built_in.language(code).roles[english].bare[0] in refusal and not re.search(rf"\b{english}\b", refusal)


@pytest.mark.parametrize(
    ("cards", "count"),
    [("fünf Dorfbewohner", 5), ("FÜNF Dorfbewohner", 5), ("siete Aldeanos", 7), ("dix Villageois", 10)],
)
def test_a_count_in_the_languages_words(cards, count):
    role_set = narrator.load_role_set({"game": "village", "roles": f"2 werewolves, {cards}"})
    assert role_set.deck.cards.count("villager") == count


NUMBER_WORDS = [
    "none, no, false", "one, a, an, yes, true, un, una, une, ein, eine",
    "two, both, pair of, a pair of, dos, deux, zwei",
    "three, tres, trois, drei", "four, cuatro, quatre, vier", "five, cinco, cinq, fünf", "six, seis, sechs",
    "seven, siete, sept, sieben", "eight, ocho, huit, acht", "nine, nueve, neuf, neun", "ten, diez, dix, zehn",
    "eleven", "twelve",
]  # fmt: skip


@pytest.mark.parametrize(("count", "words"), list(enumerate(NUMBER_WORDS)))
def test_every_languages_number_words_count_cards_in_an_english_set(count, words):
    for word in words.split(", "):
        for cards in (f"{word} villagers", f"villager ({word})", {"villager": word}):
            role_set = narrator.load_role_set({"game": "village", "roles": ["wolf", "seer", "knight", cards]})
            assert role_set.deck.cards.count("villager") == count, cards


def test_a_language_file_adds_its_own_number_words(write):
    path = write("code: nl\nnumbers: {2: 'Twee, beide', 4: 'vier', 3: drie}", "nl.yaml")
    role_set = narrator.load_role_set({"language": path, "players": "drie", "roles": "twee wolves, four villagers"})
    assert (role_set.deck.cards, role_set.names) == (("werewolf",) * 2 + ("villager",) * 4, ())
    with pytest.raises(narrator.InputError, match="no role called 'drie villagers'"):
        narrator.load_role_set({"roles": "3 wolves, drie villagers"})


def test_a_plural_with_no_number_is_pointed_out_in_any_language(run):
    assert "'Werwölfe'" in run("check", "--roles", "Werwölfe, 5 Seherinnen", "--language", "de").err
    assert run("check", "--roles", "Guardaespaldas, 5 Hombres Lobo", "--language", "es").err.count("'Guarda") == 0


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_that_is_loaded_for_its_names_has_them_all(code):
    whole, part = built_in.language(code), built_in.names_only(code)
    assert (part.roles, part.aliases, part.words.and_words) == (whole.roles, whole.aliases, whole.words.and_words)


def test_each_ready_made_set_begins_with_its_description():
    for name, path in presets().items():
        assert path.read_text("utf-8").startswith(f"# {ENGLISH.texts[f'preset.{name}']}\n")


def said_in(text, key):
    """Return the codes of the languages whose wording of `key` is in the text."""
    return [code for code in built_in.codes() if as_invoked(built_in.language(code).texts[key]) in text]


@pytest.mark.parametrize(
    ("usual", "in_file", "flag", "expected"),
    [("", "", "", "en"), ("es_ES.UTF-8", "", "", "es"), ("es", "fr", "", "fr"), ("es", "fr", "German", "de")],
)
@pytest.mark.parametrize(
    ("cards", "key"),
    [("roles: 6 wolves", "check.calls"), ("roles: zz", "read.role.listed"), ("a: [", "file.syntax.unfinished")],
)
def test_the_flag_comes_before_the_file_and_that_before_the_variable(
    run, write, monkeypatch, usual, in_file, flag, expected, cards, key
):
    monkeypatch.setenv("NARRATOR_LANGUAGE", usual)
    result = run("check", write(f"language: {in_file}\n{cards}"), *["--language", flag] * bool(flag))
    assert said_in(result.out + result.err, key) == [expected]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('language: "es"', "es"),
        ("'language': 'fr'", "fr"),
        ("Language: Deutsch # ours", "de"),
        ("language: Français", "fr"),
        ("language: es_MX.UTF-8", "es"),
        ("language: de.yaml", "en"),
        ("language: es/own.yaml", "en"),
        ("# language: es", "en"),
    ],
)
def test_a_file_that_is_not_yaml_is_refused_in_its_language_however_that_is_written(run, write, line, expected):
    assert said_in(run("check", write(f"{line}\na: [")).err, "file.syntax.unfinished") == [expected]


def test_a_bad_variable_is_named_and_does_not_stop_a_flag_or_help(run, monkeypatch):
    monkeypatch.setenv("NARRATOR_LANGUAGE", "zz")
    assert run("roles").err.startswith("Error: NARRATOR_LANGUAGE: no language called 'zz'")
    assert (run("roles", "--language", "es").status, run("roles", "--help").status) == (0, 0)


def test_a_missing_language_file_is_called_a_file(run):
    assert "cannot read L/nl.yaml: No such file" in run("roles", "--language", "L/nl.yaml").err


def test_json_is_the_same_in_any_language(run, write):
    for command in (["judge", write(RECORD)], ["odds", "village-5", "--seed", "1"], ["history"]):
        english, spanish = (run(*command, "--json", "--language", code) for code in ("en", "es"))
        assert json.loads(english.out) == json.loads(spanish.out)
    assert "Player" not in (spanish := run("judge", "set.yaml", "--language", "es").out) and "Jugador 1" in spanish


def test_yes_may_be_typed_in_the_language(run, write):
    path = write("old")
    assert run("new", path, "--language", "de", typed="\n3\n\n\nja\nj\n").status == 0
    assert narrator.load_role_set(path).language.code == "de"


def test_a_notice_is_stored_as_a_message():
    notice = Notice(1, "reopened", {"name": "Ada", "was": [RoleName("seer"), Message("card.center", number=1), "seer"]})
    restored = Notice.from_data(json.loads(json.dumps(notice.as_data())))
    assert restored == notice and [type(each) for each in restored.values["was"]] == [RoleName, Message, str]


def test_a_built_in_language_fills_the_gaps_of_a_file_with_its_code(run, write):
    path = write(
        'code: de\nroles: {seer: "die [Seherin] / die [Seherinnen]"}\nlines: {dawn.wake: Aufstehen!}', "de.yaml"
    )
    for command in ("check", "script"):
        own, usual = (run(command, "starter-5", "--language", language) for language in (path, "de"))
        said = built_in.language("de").lines["dawn.wake"]
        assert own.err == "" and re.sub(r"\d", "", own.out) == re.sub(r"\d", "", usual.out.replace(said, "Aufstehen!"))


@pytest.mark.parametrize("command", ["history", "check starter-5"])
@pytest.mark.parametrize("by_flag", [True, False])
def test_any_command_warns_once_of_a_typo_in_a_language_file(run, write, monkeypatch, command, by_flag):
    path = write('code: de\ntexts: {sentence: "{text.capitl}."}', "de.yaml")
    monkeypatch.setenv("NARRATOR_LANGUAGE", "" if by_flag else str(path))
    assert run(*command.split(), *["--language", path] * by_flag).err.count("capitl") == 1


def test_judge_asks_about_the_last_table_in_the_language_that_is_wanted(run):
    last_table.remember(narrator.load_role_set({"roles": "2 wolves, 4 villagers", "language": "fr"}))
    for flag, code in (([], "fr"), (["--language", "es"], "es")):
        asked = run("judge", "--silent", *flag, typed="\n").err
        assert said_in(asked, "judge.the-same") == [code] and built_in.language(code).words("Player 1") in asked
        assert "Player" not in asked


def test_a_change_of_language_rereads_only_the_damaged_games(run, home, monkeypatch):
    (games := home / "games").mkdir(parents=True)
    (games / "whole.yaml").write_text(RECORD)
    (games / "damaged.yaml").write_text("a: [")
    run("history")
    judged, summary = [], history._summary
    monkeypatch.setattr(history, "_summary", lambda name: judged.append(name) or summary(name))
    run("history", "--language", "es")
    assert judged == ["damaged"]


def test_a_set_written_in_german(write):
    cards = "zwei Werwölfe, drei Dorfbewohner, eine Unruhestifterinn"
    role_set = narrator.load_role_set(write(f"language: de\nroles: {cards}\npauses: 10 Sek\ndiscussion: 2 Minuten"))
    assert (len(role_set.deck.cards), role_set.pacing.discussion, role_set.calls()[0].pause) == (6, 120, 10)
    assert "als Unruhestifterin gelesen" in role_set.warnings[0]


def test_a_translated_key_gets_the_list_of_keys_and_a_typo_gets_its_key(run, write):
    def refusal(key):
        return run("check", write(f"roles: 6 wolves\n{key}: 3"), "--language", "de").err

    assert "players, roles" in refusal("spieler") and "Meintest du players?" in refusal("playres")
