"""Reading role sets: what is accepted, what is refused, and how the ready-made sets are written out."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import narrator
from narrator.formats import presets, role_set_reader
from narrator.formats.role_set_writer import commented
from narrator.parsing import yaml_tree
from narrator.parsing.fields import parse_time
from tests.support.random_decks import JUNK

SIX = "roles: [werewolf, werewolf, seer, robber, troublemaker, villager]\n"
CARDS = ["robber", "seer", "troublemaker", "villager", "werewolf", "werewolf"]


@pytest.fixture
def faults(load):
    def faults(text):
        with pytest.raises(narrator.InputError) as refusal:
            load(text)
        return refusal.value.faults

    return faults


@pytest.mark.parametrize(
    "text",
    [
        "ROLES: [Werewolf, WEREWOLF, Seer, robber, Trouble Maker, villager]",
        "roles: {Werewolves: 2, seer: 1, robber: 1, trouble_maker: 1, Villagers: 1, hunter: 0}",
        "roles: [2 werewolves, seer, robber, trouble-maker, villager x1]",
        "roles: [werewolf x2, the seer, a robber, troublemaker (1), 1x villager]",
        "roles: two wolves, seer, robber, troublemaker, and villager.",
        "roles:\n- werewolf: 2\n- seer, robber\n- troublemaker\n- villager\n-\n",
        "roles:\n\twerewolf: 2\n\tseer: 1\n\trobber: yes\n\ttroublemaker: 1\n\tvillager: 1\n",
        "```yaml\nroles:\n  werewolf: 2\n\tseer: 1\n  robber: 1\n  troublemaker: 1\n  villager: 1\n```",
        "roles:\n-werewolf\n-werewolf\n-seer, robber, troublemaker and villager\nstyle:full\npauses: 10",
        "roles:\n    werewolf: 2\n\tseer: 1\n    robber: 1\n    troublemaker: 1\n    villager: 1",
        "roles:\n  werewolf: 2\n  seer:\n  robber:\n  troublemaker:\n  villager:",
        "roles: {werewolf:2, seer, robber, troublemaker, villager}",
        "roles:\u00a0[werewolf,\u00a0werewolf, “seer”, robber, troublemaker, villager]",
        "---\nroles: [&w werewolf, *w, seer, robber, troublemaker, villager]\nlines:\n---\n",
        "roles: [2 hombres lobo, la vidente, Voleur, noiseuse, aldeano]",
    ],
)
def test_cards_are_read_as_people_type_them(load, text):
    assert sorted(load(text).deck.cards) == CARDS


@pytest.mark.parametrize(
    "typed",
    ["90", "90s", "1m30s", "1:30", "01:30", "1.5m", "1,5 min", "1 minute 30 seconds", "1m30", "0:01:30", "90 S"],
)
def test_times(load, typed):
    assert load(f"{SIX}discussion: {typed}").pacing.discussion == 90


@pytest.mark.parametrize("typed", ["-5", "soon", "1:75", "5 parsecs", "1e9", "nan", "inf", "1,000", "1 30", "5m m"])
def test_what_is_not_a_time(typed):
    assert parse_time(typed) is None


@given(st.integers(0, 119), st.integers(0, 59), st.sampled_from(["{}m{}s", "{}:{:02}", "{} min {} sec", "{:02}:{:02}"]))
def test_every_way_to_write_a_time_agrees(minutes, seconds, form):
    assert parse_time(form.format(minutes, seconds)) == 60 * minutes + seconds


def test_names_on_one_line_may_end_with_and(load):
    assert load(f"{SIX}players: Ada, Ben and Sandy").players == ("Ada", "Ben", "Sandy")


def test_all_faults_are_named_at_once_with_their_lines(faults):
    found = faults("players: 3\nroles:\n  - werewolf\n  - sage\nstyle: short\ndiscusion: 5m\npauses: {seer: 11m}\n")
    assert [fault.split(": ")[0] for fault in found] == [f"set.yaml, line {n}" for n in (4, 5, 6, 7)]
    assert found[0].endswith("no role called 'sage': `narrator roles` lists them")
    assert "did you mean discussion?" in found[2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SIX + "discussion: 5", "write 5m for minutes"),
        (SIX + "discussion: 121m", "the most is 120m"),
        (SIX + "style: full\nStyle: brief", "line 3: 'Style' is given twice"),
        (SIX + "players: 4", "4 players need 7 cards, and there are 6: add 1 card"),
        (SIX + "players: [Ada, ada, Ben]", "two players are called 'ada'"),
        (SIX + "players: [Ada, skip, Centre 1]", "means something else"),
        (SIX + "players: 41", "more than 40 players"),
        (SIX + "pauses: {villager: 3}", "'villager' has no call"),
        (SIX + "pauses:\nseer: 12s", "line 3: 'seer' stands alone: indent it"),
        (SIX + "# pauses:\n  default: 8s", "line 3: cannot make sense of 'default: 8s': indent it"),
        (SIX + "lines:\n  seer.wake: {role}, wake up!", "put quotes round"),
        (SIX + "pauses: seer:12s", "a space after each colon"),
        (SIX + "ambience: missing.mp3", "no ambience called 'missing.mp3'"),
        (SIX + "voice: af_hart", "did you mean af_heart?"),
        (SIX + "language: klingon", "no language called"),
        (SIX + "rules: {lone_wolf: maybe}", "write true or false"),
        (SIX + "rules: {random_white: true}", "these are Village rules: add `game: village`"),
        (SIX + "rules: {full_moon: true}", "no One Night rule called"),
        (SIX + f"lines: {{nudge: {'a' * 501}}}", "501 characters"),
        ("roles: [werewolf, seer", "line 1: cannot make sense of"),
        ("roles: [2 werewolves, mason, 3 villagers]", "Masons come in pairs"),
        ("roles: [2 werewolves, insomniac, drunk, 2 villagers]", "nothing can move the Insomniac's card"),
        ("roles: [minion, seer, robber, 3 villagers]", "there is no werewolf"),
        ("roles: [werewolf, 13 villagers]", "the most is 10"),
        ("roles: [werewolf, 4 villagers]", "5 cards are too few"),
        ("roles: {werewolf: 999999999999}", "give a whole number"),
        ("roles: {werewolf: 1, werewolves: 2, villager: 3}", "given twice"),
        ("game: one-night\nroles: [werewolf, knight, villager]", "no role called 'knight' in this game"),
        ("game: village\nroles: [2 werewolves, 2 villagers]", "fewer werewolves"),
        ("game: village\nroles: [werewolf, incompetent fortune teller, villager]", "add a real fortune-teller"),
        (
            "game: village\nroles: [werewolf, 2 villagers]\nrules: {random_white: on, first_day_divination: off}",
            "line 3",
        ),
        ("style: brief", "there are no roles"),
        ("- milk", "not a role set"),
        ("# nothing\n", "is empty"),
        (SIX + "---\n" + SIX, "a second document"),
        ("{\\rtf1 roles}", "plain text"),
        ("roles: &a [*a]", "refers to nothing"),
    ],
)
def test_refusals(faults, text, expected):
    assert expected in "\n".join(faults(text))


def test_limits(faults):
    assert "larger than 256 KB" in faults(SIX + "#" * 262_144)[0]
    assert "20 levels" in faults("roles: " + "[" * 100_000)[0]
    assert "20 levels" in faults("a: &a " + "[" * 15 + "]" * 15 + "\nb: " + "[" * 10 + "*a" + "]" * 10)[0]
    bomb = "a0: &a0 [x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 15))
    assert "20000 values" in faults(bomb)[0]


def test_any_deck_and_spare_copies(load):
    role_set = load("roles: [mason, insomniac, 2 seers, 20 villagers]\nrules: {any_deck: yes}")
    assert role_set.deck.players == 21
    assert [warning.split(": ")[1] for warning in role_set.warnings] == [
        "2 Seer cards, but the box holds 1",
        "20 Villager cards, but the box holds 3",
    ]


def test_a_pause_is_the_first_of_flag_file_custom_role_and_defaults(write):
    name = write(
        "roles: [doppelganger, werewolf, seer, robber, drunk, digger]\npauses: {default: 3, seer: 4, robber: 5}\n"
        "custom_roles: {digger: {after: drunk, pause: 6s}}"
    )

    def pauses(flags):
        role_set = role_set_reader.load(name, {"pauses": yaml_tree.from_data(flags, "--pause")})
        return [call.pause for call in role_set.calls()]

    assert pauses({}) == [6, 3, 4, 5, 3, 6]
    assert pauses({"default": 1, "Robbers": 2}) == [2, 1, 4, 2, 1, 6]
    assert pauses({"doppelganger": 7, "digger": 0}) == [7, 3, 4, 5, 3, 0]


@pytest.mark.parametrize("name", presets.presets())
def test_ready_made_sets_play_and_survive_being_written(name, write):
    role_set = narrator.load_role_set(name)
    assert not role_set.warnings
    assert presets.outline(name) == (role_set.game.id, role_set.deck.players)
    if name[-1].isdigit():
        assert role_set.deck.players == int(name.rpartition("-")[2])
    for again in (narrator.load_role_set(write(commented(role_set))), narrator.load_role_set(role_set.source)):
        assert narrator.get_script(again, seed=1) == narrator.get_script(role_set, seed=1)


def test_the_starter_decks_are_those_of_the_rules():
    cards = [*CARDS]
    for players, added in enumerate(["", "villager", "villager", "insomniac", "minion", "tanner", "drunk"], 3):
        cards += [added] * bool(added)
        assert sorted(narrator.load_role_set(f"starter-{players}").deck.cards) == sorted(cards)
    cards.remove("villager")
    assert sorted(narrator.load_role_set("starter-10").deck.cards) == sorted([*cards, "mason", "mason"])


@pytest.mark.platform
def test_paths_in_a_file_start_from_its_folder(tmp_path):
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "wind.wav").touch()
    (tmp_path / "sets" / "a.yaml").write_text(SIX + "ambience: wind.wav")
    assert narrator.load_role_set("sets/a").sound.ambience == (tmp_path / "sets" / "wind.wav").resolve()


@given(st.dictionaries(st.sampled_from(role_set_reader.KEYS), JUNK, max_size=3))
def test_any_values_give_a_script_or_a_refusal(settings):
    try:
        assert narrator.get_script(narrator.load_role_set({"roles": CARDS, **settings}))["lines"]
    except narrator.InputError as refusal:
        assert all(fault.startswith("role set") and "\x1b" not in fault for fault in refusal.faults)


@given(st.text("roles:[]{},-&*!|>?'\"\\#%@ \n\t\x00\x1b12ux<", max_size=40))
def test_any_text_is_parsed_or_refused(text):
    try:
        assert yaml_tree.parse(text, "file").where > ("file", 0)
    except narrator.InputError as refusal:
        assert refusal.faults[0].startswith("file")
