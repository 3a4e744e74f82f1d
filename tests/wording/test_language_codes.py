"""A language's code means the same however it is written."""

import pytest

import narrator
from narrator.speech.engines.choose_engine import choose_engine
from narrator.wording import built_in

GERMAN = ["DE", "De", "de-DE", "de_AT", "DE-ch", "de_DE.UTF-8", "de_DE.ISO-8859-15@euro", "deu", "German", "Deutsch"]


def language(name):
    return narrator.load_role_set({"roles": "2 werewolves, 4 villagers", "language": name}).plain_language


@pytest.mark.parametrize(
    ("typed", "code"), [*((typed, "de") for typed in ("de", *GERMAN)), ("es-419", "es"), ("FR_ca", "fr"), ("EN", "en")]
)
def test_a_built_in_language_is_known_by_any_of_its_codes(write, typed, code):
    usual, own = built_in.language(code), language(write(f"code: {typed}", "own.yaml"))
    assert language(typed) is usual
    for part in ("code", "name", "voice", "phonemes", "pronounce", "lines", "texts", "grammar"):
        assert getattr(own, part) == getattr(usual, part), part


def test_the_option_and_the_variable_take_those_codes_too(run, monkeypatch):
    german = run("roles", "seer", "--language", "de")
    assert run("roles", "seer", "--language", "DE_at.utf8") == german != run("roles", "seer")
    monkeypatch.setenv("NARRATOR_LANGUAGE", "de_DE@euro")
    assert run("roles", "seer") == german


@pytest.mark.parametrize("typed", ["PL", "pl_PL.UTF-8", "pl-GB", "pol"])
def test_another_language_gets_its_plural_rule(write, typed):
    grammar = language(write(f"code: {typed}", "own.yaml")).grammar
    assert [grammar.counted(count, ["one", "few", "many"]) for count in (1, 2, 5)] == ["one", "few", "many"]


@pytest.mark.parametrize(("typed", "dialect"), [("de_at", "de-AT"), ("EN-gb", "en-GB"), ("PT_br", "pt-BR")])
def test_the_system_voice_is_asked_for_the_dialect(write, typed, dialect):
    assert choose_engine("system", language(write(f"code: {typed}", "own.yaml")), 1).language == dialect


def test_a_file_whose_name_looks_like_a_code_is_read(write):
    assert language(write("code: de\nname: Mine", "de-mine")).name == "Mine"
