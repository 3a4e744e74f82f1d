"""The narration: which calls are made, in what order, and with which words and pauses."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import narrator
from narrator.engine.cues import Countdown, Cover, Purpose, Wait
from narrator.sound.timeline import framed
from narrator.sound.timing import RATE
from narrator.speech.announcer import Announcer
from narrator.system.reporter import Reporter
from tests.oracles.plain_roles import CALLS, CREATURES, DUSK, WAKE_AS_ALIENS
from tests.support.one_night import calls, places, said
from tests.support.random_decks import role_sets

ORDER = re.sub(r"(\S+)\*", r"\1 doppelganger-\1", CALLS).split()
WOKEN_BY = {  # the cards that bring each call, where that is not just the card with the call's name
    **{creatures[0]: set(creatures) for creatures in CREATURES.values()},
    "alien": set(WAKE_AS_ALIENS),
    "villain": set(CREATURES["villains"]),
    "marks": set(DUSK),
    "lovers": {"cupid"},
}
EYES_SHUT = ("blob", "family-man", "ripple")


@given(role_sets())
def test_exactly_the_decks_roles_are_called_in_wake_order(role_set):
    cards, script = set(role_set.deck.cards), narrator.get_script(role_set, seed=0)
    if "alpha-wolf" in cards:
        cards.add("werewolf")

    def due(call):
        if call.startswith("doppelganger-"):
            return {"doppelganger", call.removeprefix("doppelganger-")} <= cards
        if call in ("groob-and-zerb", "ripple"):
            return {"groob", "zerb"} <= cards if call != "ripple" else call in script["drawn"]
        return bool(WOKEN_BY.get(call, {call}) & cards)

    order = [call for call in ORDER if call != "sentinel"]
    order.insert(order.index("alien" if cards.intersection(DUSK) else "doppelganger"), "sentinel")
    assert [call["name"] for call in script["calls"]] == list(filter(due, order))


@pytest.mark.wordings
@given(role_sets(), st.integers(0, 2**32))
def test_every_call_opens_eyes_lowers_thumbs_and_shuts_eyes(role_set, seed):
    for call in narrator.get_script(role_set, seed=seed)["calls"]:
        lines, said = call["lines"], " ".join(call["lines"])
        assert not any("{" in line for line in lines)
        if call["name"] in EYES_SHUT:
            assert "eyes shut" in lines[0] and ("wake up" in said) == said.endswith("Close your eyes.")
            continue
        assert re.search("open (your|their) eyes", lines[0].lower())
        assert lines[-1].lower().endswith("close your eyes.")
        assert call["pause"] >= 5
        raised = [match.start() for match in re.finditer("hold up a thumb|hold out a fist,|a fist\\.|point at", said)]
        lowered = [match.start() for match in re.finditer("Put your (thumbs|hands) down now", said)]
        if call["name"] not in ("doppelganger", "marks"):  # these two calls only mention thumbs and fists
            assert bool(raised) == bool(lowered) and max(raised, default=-1) < max(lowered, default=0)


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
    assert ("The Drunk must trade" if style == "full" else "Act now if you copied the Seer or the Drunk.") in said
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
    assert "thumb" not in calls("apprentice tanner, 5 villagers")["apprentice-tanner"]
    assert "Apprentice" not in calls("beholder, seer, 4 villagers")["beholder"]


def test_the_other_wolves_are_named_straight_after_the_werewolves():
    said = calls("alpha wolf, mystic wolf, dream wolf, minion, 2 villagers")
    kin = "That includes the Alpha Wolf and the Mystic Wolf. And you, Dream Wolf,"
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
    assert "You can talk now. You have 1 hour, 2 minutes, 1 second." in lines(discussion="1:02:01")


@pytest.mark.parametrize(
    ("seconds", "marks"), [(300, [150, 60, 30, 10]), (120, [60, 30, 10]), (60, [30, 10]), (20, [10]), (5, [])]
)
def test_warnings_suit_the_length(seconds, marks):
    assert [left for left, _ in Countdown(seconds, seconds).warnings()] == marks


NINE_CALLS = "doppelganger, 2 werewolves, minion, 2 masons, seer, robber, troublemaker, drunk, insomniac"
REGULARS = "doppelganger, sentinel, alpha wolf, mystic wolf, minion, PI, witch, robber, revealer, curator, bodyguard"


def test_first_timers_hear_which_roles_are_in_the_deck():
    assert said("2 werewolves, seer, robber, 2 villagers")[1] == (
        "The roles in this game are the Werewolf, the Seer, the Robber and the Villager."
    )
    assert "the Dream Wolf" in said("alpha wolf, seer, 4 villagers", center_wolf="dream wolf")[1]


def test_a_house_role_that_is_never_spoken_of_still_needs_no_engine():
    assert "Baker" not in " ".join(said("2 werewolves, seer, baker, 2 villagers", custom_roles={"baker": {}}))


def test_the_votes_roles_are_explained_before_it_and_the_ending_is_in_order():
    lines = said("2 werewolves, minion, doppelganger, curator, hunter, bodyguard, prince, cursed")
    dawn, vote = places(lines, "The sun is up", "point at one other player")
    assert all(role in " ".join(lines[dawn:vote]) for role in ("Hunter", "Bodyguard", "Prince", "Cursed", "void"))
    ending = ("Doppelganger card", "The void", "Cursed", "Bodyguard", "Prince", "most votes", "Hunter", "village wins")
    order = places(lines[vote:], *ending, "the Minion wins", "Tanner died")
    assert order == sorted(set(order))


def test_the_doppelganger_is_told_one_thing_about_a_copied_werewolf_and_the_shield_is_not_harped_on():
    lines = said(REGULARS)
    order = places(lines, "The Mystic Wolf may look", "any kind of werewolf, wake up", "Apart from that, wake only")
    assert order == sorted(order) and not any("keep your eyes shut when I call it" in line for line in lines)
    assert sum("shielded card" in line or "shield is on" in line for line in lines) == 2


@given(role_sets())
def test_quick_has_the_same_calls_with_every_name_and_shorter_pauses(role_set):
    source = dict(role_set.source)
    brief, quick = (
        narrator.get_script(narrator.load_role_set(source | {"style": s}), seed=0) for s in ("brief", "quick")
    )
    for usual, call in zip(brief["calls"], quick["calls"], strict=True):
        assert (call["name"], call["lines"][0].split(". ")[0]) == (usual["name"], usual["lines"][0].split(". ")[0])
        if call["name"] not in (*EYES_SHUT, "marks"):
            assert call["lines"][-1] == "Close your eyes." and 3 <= call["pause"] < usual["pause"]
            assert ("thumbs down" in " ".join(usual["lines"])) == ("Thumbs down." in call["lines"])


def test_quick_leaves_at_most_86_seconds_that_are_not_time_to_act():
    role_set = narrator.load_role_set({"roles": NINE_CALLS, "style": "quick", "discussion": 0})
    (script,) = role_set.scripts().values()
    length = Announcer.aloud(role_set, Reporter()).timeline(framed(script)).length / RATE
    assert length - sum(call.pause for call in role_set.calls()) <= 86


def test_a_sets_own_lines_and_pauses_beat_a_styles():
    settings = {"style": "quick", "lines": {"any.sleep": "Sleep, {role}."}, "pauses": {"seer": 9}}
    (_, seer) = narrator.get_script(narrator.load_role_set({"roles": "wolf, seer, 4 villagers", **settings}))["calls"]
    assert (seer["lines"][-1], seer["pause"]) == ("Sleep, Seer.", 9)
    own = {"doppelganger.act-now": "Go, {roles}!", "outcome.helper-survives": "Stay alive."}
    lines = said("doppelganger, wolf, minion, seer, robber, villager", lines=own)
    assert {"Go, the Seer or the Robber!", "Stay alive."} <= set(lines)


def test_village_calls():
    roles = "2 werewolves, knight, medium, fortune teller, incompetent fortune teller, madman"
    script = narrator.get_script(narrator.load_role_set({"game": "village", "roles": roles}))
    names = ["medium", "werewolf", "knight", "fortune-teller", "second-fortune-teller"]
    assert [call["name"] for call in script["calls"]] == names
    assert script["calls"][3]["lines"][0] == "Now the first Fortune Teller. Open your eyes."
    assert script["discussion"] == 90
    assert "ncompetent" not in " ".join(script["lines"])
