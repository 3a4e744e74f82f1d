"""Reading and writing `order`, and the edits that the pickers share."""

import pytest

import narrator
from narrator.formats import role_set_edits
from narrator.formats.role_set_writer import commented

CARDS = "2 werewolves, seer, robber, troublemaker, villager"


def names(role_set):
    return [call.name for call in role_set.calls()]


def edited(role_set, changes):
    return narrator.load_role_set({**role_set.source, **changes, "players": None})


@pytest.mark.parametrize(
    "text",
    [
        f"roles: {CARDS}\norder: [TM, seer]",
        f"roles: {CARDS}\norder:\n- troublemaker\n- seer",
        f"order: troublemaker, seer\nroles: {CARDS}",
        f"{CARDS}\norder: [troublemaker, seer]",
    ],
)
def test_an_order_is_read_and_written(write, text):
    role_set = narrator.load_role_set(write(text))
    assert names(role_set) == ["werewolf", "troublemaker", "robber", "seer"]
    assert names(narrator.load_role_set(write(commented(role_set)))) == names(role_set)


@pytest.mark.parametrize("heading", ["Order:\n- ", "order: ", "roles:\nOrder:\n"])
def test_order_as_a_heading_above_the_cards_is_no_key(write, heading):
    role_set = narrator.load_role_set(write(heading + CARDS))
    assert (len(role_set.deck.cards), role_set.moved_calls()) == (6, [])


def test_a_call_that_the_cards_lack_holds_no_place():
    cards = {"roles": f"{CARDS}, alpha wolf", "center_wolf": "mystic-wolf"}
    role_set = narrator.load_role_set(cards | {"order": ["troublemaker", "mystic-wolf"]})
    assert names(role_set) == ["werewolf", "alpha-wolf", "seer", "robber", "troublemaker"]
    assert "mystic-wolf" in role_set.warnings[0] and role_set.source["order"] == ["troublemaker"]
    refereed = [call.name for call in role_set.deck.data.setup(role_set.players).calls]
    assert refereed.index("seer") < refereed.index("troublemaker")


def test_the_doppelgangers_later_calls_go_with_their_roles():
    cards = "doppelganger, werewolf, seer, robber, insomniac, villager"
    role_set = narrator.load_role_set({"roles": cards, "order": "insomniac, seer"})
    assert names(role_set) == ["doppelganger", "werewolf", "insomniac", "doppelganger-insomniac", "robber", "seer"]


@pytest.mark.parametrize(
    ("house", "order", "called"),
    [
        ({"spy": {"after": "werewolf"}}, "robber, werewolf", "robber seer werewolf spy troublemaker"),
        ({"spy": {"before": "seer"}}, "troublemaker, seer", "werewolf troublemaker robber spy seer"),
        ({"spy": {"like": "seer"}}, "robber, seer", "werewolf robber seer spy troublemaker"),
        (
            {"spy": {"after": "mole"}, "mole": {"after": "seer"}},
            "robber, seer",
            "werewolf robber seer spy troublemaker",
        ),
        ({"spy": {"after": "werewolf"}}, "robber, spy, werewolf", "robber spy seer werewolf troublemaker"),
        ({"spy": {"after": "minion"}}, "robber, minion", "werewolf spy seer robber troublemaker"),
    ],
)
def test_a_house_role_goes_with_its_anchor_unless_the_order_names_it(write, house, order, called):
    role_set = narrator.load_role_set({"roles": f"{CARDS}, spy", "custom_roles": house, "order": order})
    assert names(role_set) == names(narrator.load_role_set(write(commented(role_set)))) == called.split()


def test_in_village_a_house_role_goes_with_its_anchor():
    cards = {"game": "village", "roles": "werewolf, ft, knight, spy, 2 villagers", "order": "knight, werewolf"}
    role_set = narrator.load_role_set(cards | {"custom_roles": {"spy": {"after": "werewolf"}}})
    assert names(role_set) == ["knight", "werewolf", "spy", "fortune-teller"]


def test_the_referee_follows_a_house_role_that_has_gone_with_its_anchor():
    record = {
        "players": ["Ada", "Ben", "Cleo"],
        "votes": {"Ada": "Ben", "Ben": "Cleo", "Cleo": "Ben"},
        "dealt": {"Ada": "spy", "Ben": "troublemaker", "Cleo": "werewolf"},
        "center": ["robber", "seer", "villager"],
        "night": {"Ada": {"swap": ["Ada", "Ben"]}, "Ben": {"swap": ["Ada", "Cleo"]}},
        "custom_roles": {"spy": {"like": "robber", "before": "robber"}},
    }
    assert narrator.judge(record)["final"]["Cleo"] == "troublemaker"
    assert narrator.judge(record | {"order": ["troublemaker", "robber"]})["final"]["Cleo"] == "spy"


def test_a_new_house_role_follows_its_anchor_to_where_the_order_put_it():
    role_set = narrator.load_role_set({"roles": CARDS, "order": "troublemaker, seer"})
    changes = role_set_edits.with_house_role(role_set, role_set_edits.HouseRole("Spy", after="seer"))
    assert names(edited(role_set, changes)) == ["werewolf", "troublemaker", "robber", "seer", "spy"]


def test_editing_a_house_role_from_a_file_keeps_its_pause_and_lines_and_the_other_roles():
    custom = [{"Spy": {"Like": "Seer", "pause": 4}}, {"old spy": {"like": "robber"}}]
    lines = {"spy.wake": "Psst.", "old-spy.wake": "Hush."}
    role_set = narrator.load_role_set(
        {"roles": f"{CARDS}, spy, old spy", "custom_roles": custom, "lines": lines, "pauses": {"old-spy": 7}}
    )
    house = role_set_edits.house_roles(role_set)["spy"]
    renamed = edited(role_set, role_set_edits.with_house_role(role_set, house._replace(name="Mole"), "spy"))
    assert renamed.source["lines"] == {"mole.wake": "Psst.", "old-spy.wake": "Hush."}
    assert renamed.pacing.pauses == {"mole": 4, "old-spy": 7}
    without = edited(role_set, role_set_edits.without_house_role(role_set, "spy"))
    assert (without.source["lines"], without.pacing.pauses) == ({"old-spy.wake": "Hush."}, {"old-spy": 7})
