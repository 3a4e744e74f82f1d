"""Every sentence that a player reads comes from the catalogue."""

import random
import re

import pytest
import yaml
from support import hurried, wait_until

import narrator
from narrator.engine.messages import Message, RoleName
from narrator.files import languages
from narrator.reading.reader import Reader
from narrator.system.paths import bundled
from narrator.wording import built_in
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
    words = Words({**built_in.language("en").texts, "key": template}, {"seer": ("Seer", "Seers")})
    assert words(Message("key", x=value)) == expected


@pytest.mark.parametrize("code", built_in.codes())
def test_a_built_in_language_passes_the_checks_on_a_users_file(code):
    reader = Reader()
    checked = languages.read_file(reader, bundled("scripts", "languages", f"{code}.yaml"))
    assert (reader.faults, reader.warnings) == ([], [])
    assert checked == built_in.language(code)


def test_a_text_with_a_blank_that_english_lacks_is_refused(write):
    path = write("code: de\ntexts: {ask.vote: 'Auf wen zeigt {spieler}?'}", "de.yaml")
    with pytest.raises(narrator.InputError, match=r"no blank \{spieler\}: use \{player\}"):
        narrator.load_role_set({"roles": "6 werewolves", "language": path})


@pytest.fixture
def made_up(write):
    """A language in which every letter is an ø, but for those of the blanks."""

    def garbled(text):
        return re.sub(r"(\{\w[\w.]*[:}])|[A-Za-z]", lambda found: found[1] or "ø", text)

    data = yaml.load(bundled("scripts", "languages", "en.yaml").read_bytes(), yaml.BaseLoader)
    data |= {part: {key: garbled(text) for key, text in data[part].items()} for part in ("roles", "lines", "texts")}
    return write(yaml.safe_dump(data, allow_unicode=True), "made-up.yaml")


def english_in(text):
    return set(re.findall(r"[A-Za-z]{3,}", re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\S+\.yaml", "", text)))


def test_no_english_is_left_in_the_referees_questions_verdict_or_story(run, write, made_up):
    name = write(f"players: [A, B, C]\nroles: [doppelganger, wolf, curator, robber, hunter, seer]\nlanguage: {made_up}")
    outcome = "2\n1\n2\n" + "1\n4\n" + "2\n5\n" + "2\n5\n0\n"
    night = "y\n" + "1\n2\n4\n3\n" + "4\n0\n" + "0\n" + "1\n" + "0\n"
    result = run("judge", "--set", name, "--silent", typed="zz\n" + outcome + night)
    assert result.status == 0 and "ø" in result.out
    assert english_in(result.out + result.err) <= {"center"}  # of center-1, a place's name in a record


@pytest.mark.parametrize("preset", ["starter-4", "village-5"])
def test_no_english_is_left_on_the_screen_of_a_whole_game(terminal, made_up, preset):
    players = ",".join("ABCDE"[: int(preset[-1])])
    game = terminal(*hurried(400), "play", preset, "--players", players, "--language", made_up, "--silent")
    keys = iter("\r".join(random.Random(1).choices("12345", k=20_000)))  # a repeating row could tie every vote

    def over():
        game.press(next(keys) if preset.startswith("village") or "█" not in game.raw else " q")
        return game.text is not None and not game.child.isalive()

    game.sees("ø")
    wait_until(over, lambda: game.text, seconds=240)
    assert game.child.exitstatus == 0 and "█" in game.raw
    assert english_in(game.raw) <= {"starter", "village"}  # the set's name
