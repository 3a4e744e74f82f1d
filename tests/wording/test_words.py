"""Every sentence that a player reads comes from the catalogue."""

import pytest

import narrator
from narrator.engine.messages import Message, RoleName
from narrator.formats import languages
from narrator.parsing.fields import FieldReader
from narrator.resources import bundled
from narrator.wording import built_in
from narrator.wording.grammar import Grammar
from narrator.wording.words import Words


@pytest.mark.parametrize(
    ("template", "value", "expected"),
    [
        ("{x}", ["a", "b", "c"], "a, b and c"),
        ("{x.or}", ["a", "b"], "a or b"),
        ("{x.commas}; {x:is|are}", ["a", "b"], "a, b; are"),
        ("{x}", [], "nobody"),
        ("{x} {x:vote|votes}", 1, "1 vote"),
        ("{x.the.capital}", RoleName("seer"), "The Seer"),
        ("{x.plural}", RoleName("seer"), "Seers"),
        ("{{{x}}}", "seer", "{seer}"),
        ("{x}", "{x} {0.__class__}", "{x} {0.__class__}"),
    ],
)
def test_blanks(template, value, expected):
    words = Words({**built_in.english().texts, "key": template}, built_in.english().roles, Grammar())
    assert words(Message("key", x=value)) == expected


@pytest.mark.parametrize("code", built_in.codes())
def test_a_built_in_language_passes_the_checks_on_a_users_file(code):
    reader = FieldReader()
    checked = languages.read_file(reader, bundled("scripts", "languages", f"{code}.yaml"))
    assert (reader.faults, reader.warnings) == ([], [])
    assert checked == built_in.language(code)


def test_a_text_with_a_blank_that_english_lacks_is_refused(write):
    path = write("code: nl\ntexts: {ask.vote: 'Naar wie wijst {speler}?'}", "nl.yaml")
    with pytest.raises(narrator.InputError, match=r"no blank \{speler\}: use \{player\}"):
        narrator.load_role_set({"roles": "6 werewolves", "language": path})
