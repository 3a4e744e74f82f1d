import pytest
from decks import role_sets
from hypothesis import given

import narrator
from narrator.engine.cues import Countdown, Cover, Purpose, Wait

ORDER = """copycat sentinel doppelganger doppelganger-minion werewolf alpha-wolf mystic-wolf minion apprentice-tanner
doppelganger-apprentice-tanner mason thing seer apprentice-seer paranormal-investigator robber witch troublemaker
village-idiot aura-seer doppelganger-aura-seer drunk insomniac doppelganger-insomniac squire doppelganger-squire
beholder doppelganger-beholder revealer doppelganger-revealer curator doppelganger-curator""".split()  # noqa: SIM905
WOLVES = {"werewolf", "alpha-wolf", "mystic-wolf", "dream-wolf"}


def calls(roles, **settings):
    role_set = narrator.load_role_set({"roles": roles, "rules": {"any_deck": True}, **settings})
    return {call["name"]: " ".join(call["lines"]) for call in narrator.get_script(role_set)["calls"]}


@given(role_sets())
def test_exactly_the_decks_roles_are_called_in_wake_order(role_set):
    cards = set(role_set.deck.cards)

    def due(call):
        if call.startswith("doppelganger-"):
            return {"doppelganger", call.removeprefix("doppelganger-")} <= cards
        return call in cards or (call == "werewolf" and bool(WOLVES & cards))

    assert [call["name"] for call in narrator.get_script(role_set)["calls"]] == list(filter(due, ORDER))


@given(role_sets())
def test_every_call_opens_eyes_lowers_thumbs_and_shuts_eyes(role_set):
    for call in narrator.get_script(role_set)["calls"]:
        lines = call["lines"]
        assert "Open your eyes" in lines[0]
        assert lines[-1].endswith("Close your eyes.")
        assert call["pause"] >= 5
        assert any("hold up a thumb" in line for line in lines) == (lines[-2] == "Put your thumbs down now.")
        assert not any("{" in line for line in lines)


def test_singular_or_plural_as_the_deck_requires():
    assert "Now the Werewolf." in calls("werewolf, 5 villagers")["werewolf"]
    assert "Now the Werewolf." in calls("werewolf, dream wolf, 4 villagers")["werewolf"]
    for second in ("werewolf", "doppelganger", "mystic wolf"):
        assert "Now the Werewolves." in calls(f"werewolf, {second}, 4 villagers")["werewolf"]
    assert "Now the Masons." in calls("2 masons, 4 villagers")["mason"]
    assert "Now the Seers." in calls("2 seers, 4 villagers")["seer"]


@pytest.mark.parametrize("style", ["full", "brief"])
def test_the_doppelganger_hears_of_this_decks_roles_only(style):
    said = calls("doppelganger, werewolf, 2 masons, seer, drunk, minion, insomniac", style=style)["doppelganger"]
    assert "now: the Seer, the Drunk." in said
    assert "with the werewolves" in said
    assert "copied the Mason" in said
    assert not any(role in said for role in ("Robber", "Troublemaker", "Insomniac", "Minion"))


def test_the_doppelganger_has_a_pause_to_look_and_one_to_act():
    role_set = narrator.load_role_set({"roles": "doppelganger, werewolf, seer, 3 villagers", "pauses": {"default": 7}})
    waits = [cue for cue in role_set.calls()[0].cues if isinstance(cue, Wait) and cue.purpose is Purpose.ACT]
    assert waits == [Wait(7, Purpose.ACT, Cover.RUSTLES)] * 2


def test_lines_follow_the_deck():
    assert "center card" not in calls("2 werewolves, 4 villagers")["werewolf"]
    lone = calls("2 werewolves, 4 villagers", rules={"lone_wolf": True}, style="brief")
    assert "one center card" in lone["werewolf"]
    dreaming = calls("werewolf, dream wolf, minion, 3 villagers")
    assert all("Dream Wolf, keep your eyes shut" in dreaming[call] for call in ("werewolf", "minion"))
    assert "shield" in calls("sentinel, robber, 4 villagers")["robber"]
    assert "shield" not in calls("robber, 5 villagers")["robber"]
    assert "Apprentice" not in calls("beholder, seer, 4 villagers")["beholder"]


def test_the_other_wolves_are_named_straight_after_the_werewolves():
    said = calls("alpha wolf, mystic wolf, dream wolf, minion, 2 villagers")
    kin = "That also means: the Alpha Wolf, the Mystic Wolf. And you, Dream Wolf,"
    assert f"Now the Werewolves. Open your eyes. {kin}" in said["werewolf"]
    assert f"Werewolves, keep your eyes shut and hold up a thumb. {kin}" in said["minion"]


def test_styles_and_the_end_of_the_narration():
    def lines(**settings):
        return narrator.get_script(narrator.load_role_set({"roles": "2 werewolves, seer, 3 villagers", **settings}))[
            "lines"
        ]

    full, brief = " ".join(lines()), " ".join(lines(style="brief"))
    for lesson in ("village wins by", "lay it face down", "do not look at it", "most votes dies", "You may see"):
        assert lesson in full
        assert lesson not in brief
    assert lines(style="brief", discussion=0)[-1] == "The sun is up. Everyone, open your eyes."
    assert "Here is your time to talk: 1 hour, 2 minutes, 1 second." in lines(discussion="1:02:01")


@pytest.mark.parametrize(
    ("seconds", "marks"), [(300, [150, 60, 30, 10]), (120, [60, 30, 10]), (60, [30, 10]), (20, [10]), (5, [])]
)
def test_warnings_suit_the_length(seconds, marks):
    assert [left for left, _ in Countdown(seconds, seconds).warnings()] == marks


def test_village_calls():
    roles = "2 werewolves, knight, medium, fortune teller, incompetent fortune teller, madman"
    script = narrator.get_script(narrator.load_role_set({"game": "village", "roles": roles}))
    names = ["medium", "werewolf", "knight", "fortune-teller", "second-fortune-teller"]
    assert [call["name"] for call in script["calls"]] == names
    assert script["calls"][3]["lines"][0] == "Now the first Fortune Teller. Open your eyes."
    assert script["discussion"] == 90
    assert "ncompetent" not in " ".join(script["lines"])
