"""What the script has people do at night leaves nothing on the table, or in the air, that gives a secret away.

The second reading of the rules plays each night. The table is laid out, and tidied, only as the English words direct.
"""

import random
import re
from collections import Counter, defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import narrator
from narrator.engine.cues import Say, Style, says
from tests.oracles.plain_roles import DUSK, MARKS
from tests.oracles.random_games import RandomGame, RandomNight
from tests.support.examples import examples
from tests.support.one_night import calls, said

SEEDS = st.integers(0, 10**9)
CARDS, OWN_MARKS, MIDDLE = "your card", "beside it", "middle"  # the parts of the table, in the narrator's words


class WatchedNight(RandomNight):
    """A random night that notes what each call touches, and which spare marks it takes."""

    def play(self):
        self.touched, self.taken = defaultdict(set), []
        self.marks = WatchedMarks(self.marks, self.mark_changes)
        super().play()

    def call(self, name):
        self.calling, self.actor = name, None
        super().call(name)

    def act(self, player, role):
        self.actor = player
        super().act(player, role)

    def choose(self, players, key, options, must=False):
        choice = super().choose(players, key, options, must)
        if choice and key in ("copy", "look", "peek", "swap", "reveal", "meddle"):
            places = choice if isinstance(choice, list) else [choice]
            self.touched[self.calling] |= {CARDS if place in self.players else MIDDLE for place in places}
        elif choice and key in ("read", "trade"):
            self.touched[self.calling].add(OWN_MARKS)
        return choice

    def mark_changes(self, mark):
        if self.calling not in ("pickpocket", "gremlin"):
            self.touched[self.calling] |= {OWN_MARKS, MIDDLE}
            self.taken.append((self.actor in self.copied, mark))


class WatchedMarks(dict):
    def __init__(self, marks, report):
        super().__init__(marks)
        self.report = report

    def __setitem__(self, player, mark):
        self.report(mark)
        super().__setitem__(player, mark)


def played(seed, style=Style.FULL, **wishes):
    """Return a random role set with its draws, and a night that was played with it."""
    game = RandomGame(seed, **wishes)
    cards = game.deck[: len(game.players) + 3]
    extra = {"center_wolf": game.deck[-1]} if "alpha-wolf" in cards else {}
    source = {"roles": cards, "rules": game.rules | {"any_deck": True}, "style": style.value, **extra}
    role_set = narrator.load_role_set(source).drawn(seed)
    table = game.players, game.dealt, game.center, role_set.deck.draws(), game.rules["lone_wolf"]
    return role_set, WatchedNight(random.Random(seed), *table)


def marks_to_lay_out(role_set):
    return {role_set.words(heading): role_set.words(text) for heading, text in role_set.deck.layout()}.get("Marks", "")


def spares(role_set):
    """Read the lay-out. Return the spare marks that lie apart for the Doppelganger, and the others."""
    parts = marks_to_lay_out(role_set).split("; ")

    def counted(words):
        found = re.findall(r"Mark of (?:the )?(\w+) \((\d+)\)", " ".join(part for part in parts if words in part))
        return Counter({name.lower(): int(count) for name, count in found})

    hers = counted("apart for the Doppelganger")
    return hers, counted("face down in the middle, each in its own place") - hers


@settings(max_examples=examples(400))
@given(SEEDS, st.sampled_from([[], ["doppelganger", "priest"], ["copycat", "mirror-man"], ["doppelganger", "copycat"]]))
def test_whoever_gives_a_mark_finds_a_fresh_spare_in_a_place_of_their_own(seed, cards):
    role_set, night = played(seed, boxes=["vampire"], cards=cards)
    hers, others = spares(role_set)
    assert {*hers, *others} <= set(MARKS)
    assert Counter(mark for is_hers, mark in night.taken if is_hers) <= hers
    assert Counter(mark for is_hers, mark in night.taken if not is_hers) <= others


@pytest.mark.parametrize(
    ("roles", "hers", "others"),
    [
        ("vampire, priest, seer", {}, {"vampire": 1, "clarity": 2}),
        ("vampire, priest, doppelganger", {"clarity": 2}, {"vampire": 1, "clarity": 2}),
        ("vampire, master, count", {}, {"vampire": 1, "fear": 1}),
        ("werewolf, assassin, apprentice assassin", {}, {"assassin": 1}),
        ("werewolf, marksman, doppelganger", {}, {}),
    ],
)
def test_no_more_spares_are_laid_out_than_can_be_given(roles, hers, others):
    assert spares(narrator.load_role_set({"roles": f"{roles}, 3 villagers"})) == (hers, others)


def test_a_house_role_that_gives_the_same_mark_has_its_own_spare():
    house = {"roles": "count, baron, 4 villagers", "custom_roles": {"Baron": {"like": "count"}}}
    text = marks_to_lay_out(narrator.load_role_set(house))
    assert "Mark of Fear (2)" in text and "Mark of Fear (1) apart for the Baron" in text


def test_check_the_lesson_and_each_call_say_that_a_mark_is_exchanged(run):
    assert "where the new one lay" in " ".join(run("check", "vampire-7").out.split())
    assert any("Put the old one where the new one lay" in line for line in said("vampire, 5 villagers"))
    told = calls([*DUSK, "doppelganger"])
    silent = [role for role in DUSK if "where the new one lay" not in told.get(role, "")]
    assert silent == ["master"]  # who has no call of his own
    assert "lie apart for you" in told["doppelganger"]
    assert "spares" not in calls("doppelganger, vampire, 4 villagers")["doppelganger"]


@settings(max_examples=examples(300))
@given(SEEDS, st.sampled_from(Style))
def test_nothing_that_was_touched_lies_askew_when_everyone_opens_their_eyes(seed, style):
    role_set, night = played(seed, style)
    askew, looks = set(), 0
    for section in role_set.scripts()[""]:
        for line in (role_set.language.line(say).text.lower() for say in says([section])):
            if re.search(r"everyone[,.] open your eyes", line):
                assert not askew, section.name
                looks += 1
            elif "nudge" in line:
                askew = {part for part in askew if part not in line}
        askew |= night.touched[section.name]
    assert looks == 1 + any(card in DUSK for card in night.deal.values())


@settings(max_examples=examples(300))
@given(SEEDS, st.sampled_from(Style))
def test_every_hand_is_down_and_every_eye_shut_after_a_call_even_if_it_is_skipped(seed, style):
    role_set, _ = played(seed, style)
    for section in role_set.calls():
        is_raised = is_awake = False
        for say in (cue for cue in section.cues if isinstance(cue, Say)):
            line = role_set.language.line(say).text.lower()
            if say.closing:
                is_raised &= not re.search(r"(thumbs|hands) down", line)
                is_awake &= "close your eyes" not in line
            elif not say.key.endswith(".copied"):  # which is about a later call
                is_raised |= bool(re.search(r"hold up a thumb|hold out a fist|(and|also) point at", line))
                is_awake |= bool(re.search(r"open your eyes|wake up now", line))
        assert not is_raised and not is_awake, section.name


def test_whoever_answers_is_told_not_to_move_the_device():
    assert "Leave the device where it is" in calls("werewolf, nostradamus, 4 villagers")["nostradamus"]
