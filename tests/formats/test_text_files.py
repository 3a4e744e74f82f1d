"""Files in each encoding, and files that are indented with tabs, are read as the clean file is, or clearly refused."""

import codecs
import random

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

import narrator
from narrator.parsing import yaml_tree
from narrator.parsing.text_files import read_text
from tests.support.examples import examples

WESTERN = ["Zoë", "José", "Søren", "Müller", "Éloïse", "O’Neil", "Al “Ace” Li", "Ann–Marie", "Þór", "É"]
WORLD = ["🐺", "👩‍👩‍👧", "Иван", "Ελένη", "李明", "さくら", "محمد", "Zoë Иван 李 🐺"]
MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
TEMPLATES = ["{}", "{}\n", "a: {}", "# {}\r\nroles: 6 wolves\r\n", "# encoding: cp1252\n{}", "{}" + "\nroles: 1" * 999]


@pytest.fixture(scope="module")
def decoded(tmp_path_factory):
    path = tmp_path_factory.mktemp("encodings") / "set.yaml"

    def decoded(raw):
        path.write_bytes(raw)
        return read_text(path, yaml_tree.MOST_BYTES)

    return decoded


@pytest.mark.parametrize("name", WESTERN + WORLD)
def test_one_name_in_a_file_of_any_length_and_encoding(decoded, name):
    for text in (template.format(name) for template in TEMPLATES):
        assert decoded(text.encode()) == text
        assert [decoded(f"\ufeff{text}".encode(encoding)) for encoding in MARKED] == [text] * len(MARKED)
        if name in WESTERN:
            assert decoded(text.encode("cp1252")) == text


@settings(max_examples=examples(2000))
@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\ufeff")))
@example("")
@example("Ã©")
@example("+/v8 a")  # UTF-7's byte-order mark
@example("\x1b[2J ¿¡§±é")
def test_valid_utf_8_is_always_read_as_utf_8(decoded, text):
    assert decoded(text.encode()) == text


@settings(max_examples=examples(1000))
@given(st.text(bytes(range(32, 256)).decode("cp1252", "ignore")))
def test_other_western_text_is_read_as_windows_1252(decoded, text):
    text = f"# Zoë {text}"  # an ë before a space is not valid UTF-8
    assert decoded(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.platform
def test_a_role_set_saved_on_windows(write, encoding):
    text = "players: [Zoë, No, 007, On]\r\nroles: [Doppelgänger, P.I., 2 werewolves, 3 villagers]\r\n"
    role_set = narrator.load_role_set(write(text.encode(encoding)))
    assert role_set.players == ("Zoë", "No", "007", "On")
    assert role_set.deck.cards[:2] == ("doppelganger", "paranormal-investigator")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_byte_order_mark(decoded, encoding):
    for name in WESTERN + WORLD:
        for text in (f"players: [{name}, Ben, Cleo]\nroles: 6 wolves\n", f"# {name}\r\nroles: 6 wolves"):
            assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        (b"", "is empty"),
        (codecs.BOM_UTF8, "is empty"),
        (codecs.BOM_UTF16_LE, "is empty"),
        (bytes(100), "this is not a role set"),
        (bytes(range(256)), "is not a text file"),
        (random.Random(1).randbytes(5000), "is not a text file"),
        ("roles: 6 wolves".encode("utf-16")[:-1], "is not a text file"),
        (b"PK\x03\x04word/document.xml", "word processor"),
    ],
    ids=["empty", "utf-8 mark", "utf-16 mark", "zeros", "every byte", "random", "cut short", "docx"],
)
def test_a_file_with_no_text_is_refused(run, write, raw, expected):
    result = run("check", write(raw))
    assert result.status == 2 and expected in result.err


def test_one_stray_zero_byte_does_not_spoil_a_file(write):
    assert narrator.load_role_set(write("# exported\0\nroles: 6 wolves")).deck.players == 3


NESTED = {
    "night": {"Ada": {"look": "Ben", "saw": "seer"}, "Ben": {"swap": "Ada"}},
    "votes": {"Ada": "Ben", "Ben": "Ada"},
}


def test_tabs_in_place_of_all_or_some_of_the_spaces():
    lines = yaml.safe_dump(NESTED).splitlines()
    with_tabs = [line.replace("  ", "\t") for line in lines]
    one_tabbed = [[*lines[:at], with_tabs[at], *lines[at + 1 :]] for at in range(len(lines))]
    half_tabbed = [line.replace("    ", "\t  ") for line in lines]
    for each in (with_tabs, *one_tabbed, [*half_tabbed, "  # a comment's indent does not count"]):
        assert yaml_tree.to_data(yaml_tree.parse("\n".join(each), "file")) == NESTED, each


@pytest.mark.parametrize("width", [2, 4])
def test_a_tab_before_a_value_lines_up_with_a_deeper_line_below_it(width):
    text = yaml.safe_dump(NESTED, indent=width).replace(" " * 2 * width + "look", "\tlook")
    assert "\t" in text and yaml_tree.to_data(yaml_tree.parse(text, "file")) == NESTED


@pytest.mark.parametrize(
    ("first", "second"), [("\t", " " * 4), ("\t", " " * 8), (" " * 4, "\t\t\t"), ("\t\t", " " * 8)]
)
def test_one_level_in_tabs_and_the_other_in_spaces(first, second):
    text = f"custom_roles:\n{first}burglar:\n{second}like: robber\n"
    assert yaml_tree.to_data(yaml_tree.parse(text, "file")) == {"custom_roles": {"burglar": {"like": "robber"}}}


def test_a_tab_that_fits_no_level_is_refused_with_the_fix():
    with pytest.raises(narrator.InputError, match=r"line 5: cannot make sense of 'seer: 1': .* spaces instead of tabs"):
        yaml_tree.parse("rules:\n  any_deck: true\nroles:\n         werewolf: 2\n\tseer: 1", "file")
