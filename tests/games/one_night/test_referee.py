"""The referee with the basic roles: its verdicts, how it reads a record, and what it refuses."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import narrator
from narrator.formats import records
from narrator.parsing import yaml_tree
from tests.oracles.random_basic_games import RandomBasicGame
from tests.support.examples import examples
from tests.support.one_night import judged
from tests.support.random_decks import JUNK

GAMES = st.integers(0, 10**9).map(RandomBasicGame)
VOTES = "players: [Ada, Ben, Cleo]\nvotes: {Ada: Ben, Ben: Ada, Cleo: Ben}\n"


def outcome(verdict):
    return verdict.final, set(verdict.dead), set(verdict.winners)


@settings(max_examples=examples(400))
@given(GAMES)
def test_cards_are_conserved_and_end_where_a_second_reading_of_the_rules_puts_them(game):
    verdict = judged(game.record("dealt", "center", "night"))
    at_dawn = list(verdict.audit.facts.at_dawn.values())
    assert Counter(at_dawn) == Counter(game.deck)
    assert at_dawn == [card["face"] for card in game.cards.values()]
    for player, role in game.final().items():
        assert verdict.final[player] in ((role, "werewolf") if role == "cursed" else (role,))


@settings(max_examples=examples(400))
@given(GAMES, st.sampled_from([(), ("center",), ("deck",), ("center", "deck")]))
def test_forwards_and_backwards_agree(game, extra):
    forwards = judged(game.record("dealt", "center", "night", "revealed", "artifacts"))
    backwards = judged(game.record("revealed", "night", *extra))
    assume(backwards.audit)  # somebody did something
    assert outcome(forwards) == outcome(backwards) == outcome(judged(game.record("revealed", "artifacts")))
    dealt = backwards.audit.facts.dealt
    for place, truth in forwards.audit.facts.dealt.items():
        assert dealt[place] in (truth, None), place
    if not any(
        "center" in str(action.get("swap", "")) or "alpha" in str(game.acting[p]) or "witch" in str(game.acting[p])
        for p, action in game.night.items()
    ):
        assert all(dealt[player] for player in game.players)


@given(GAMES, st.integers(1, 9))
def test_renaming_and_rotating_seats_changes_nothing(game, turn):
    record = game.record("dealt", "center", "night")
    turn %= len(game.players)
    moved = {**record, "players": game.players[turn:] + game.players[:turn]}
    renamed = json.loads(re.sub(r"P(\d)", lambda seat: f"Q{9 - int(seat[1])}", json.dumps(moved)))
    final, dead, winners = outcome(judged(renamed))
    back = {f"Q{9 - seat}": f"P{seat}" for seat in range(10)}.get
    assert ({back(p): role for p, role in final.items()}, set(map(back, dead)), set(map(back, winners))) == outcome(
        judged(record)
    )


@given(GAMES, st.sampled_from([("dealt", "center", "night"), ("revealed", "artifacts"), ("revealed", "night", "deck")]))
def test_a_saved_record_gives_the_same_verdict(game, parts):
    verdict = judged(game.record(*parts))
    again = records.judge(yaml_tree.parse(yaml_tree.dump(records.as_data(verdict, {})), "saved")).outcome
    assert (again.as_json(), again.night_report) == (verdict.as_json(), verdict.night_report)


@settings(max_examples=examples(300))
@given(GAMES, st.data())
def test_a_muddled_record_is_judged_or_refused(game, data):
    record = game.record("center", "night", "revealed", *data.draw(st.sampled_from([(), ("dealt",)])))
    place = st.sampled_from([*game.players, "center-1", "center-4"])
    value = place | st.lists(place, max_size=3) | st.sampled_from(["clockwise", "seer", {"P0": "claw"}]) | JUNK
    verbs = st.sampled_from(
        ["copy", "look", "swap", "peek", "shield", "reveal", "artifact", "shift", "saw", "was", "tap"]
    )
    record["night"][data.draw(st.sampled_from(game.players))] |= data.draw(st.dictionaries(verbs, value, max_size=2))
    try:
        assert judged(record).reasons
    except narrator.InputError as refusal:
        assert all(fault.startswith("record: ") for fault in refusal.faults)


def game_of(dealt, night="", center="werewolf, villager, villager", more=""):
    """Write the record of a game in which Ada, Ben and Cleo were dealt these roles."""
    cards = ", ".join(f"{player}: {role}" for player, role in zip(("Ada", "Ben", "Cleo"), dealt.split(), strict=True))
    return f"{VOTES}dealt: {{{cards}}}\ncenter: [{center}]\nnight: {{{night}}}\n{more}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            game_of("villager seer werewolf", "Ada: {swap: Ben}"),
            'line 5: Ada says "I robbed Ben", but the Villager cannot',
        ),
        (game_of("seer robber werewolf", "Ada: {look: [Ben, Cleo]}"), "the Seer cannot do that. The rule: May look"),
        (game_of("seer robber werewolf", "Ada: {look: Ada}"), "the Seer cannot"),
        (game_of("seer robber werewolf", "Ada: {look: [center-1, center-4]}"), "only with the Alpha Wolf"),
        (game_of("seer robber werewolf", "Ada: {look: Ben, saw: werewolf}"), "but it was the Robber then"),
        (game_of("seer robber werewolf", "Ben: {swap: Cleo, saw: seer}"), "but it was the Werewolf then"),
        (game_of("troublemaker seer werewolf", "Ada: {swap: [Ada, Ben]}"), "the Troublemaker cannot"),
        (game_of("drunk seer werewolf"), "Ada acts as the Drunk, but no `swap`"),
        (game_of("doppelganger drunk werewolf", "Ada: {copy: Ben}, Ben: {swap: center-1}"), "Ada acts as the Drunk"),
        (game_of("doppelganger seer werewolf"), "no `copy` is given for Ada"),
        (game_of("witch seer werewolf", "Ada: {look: center-1}"), "Ada acts as the Witch"),
        (game_of("witch seer werewolf", "Ada: {look: center-1, swap: [center-2, Ben]}"), "the Witch cannot"),
        (game_of("alpha-wolf seer werewolf", "Ada: {swap: Cleo}"), "not known to be a werewolf"),
        (game_of("sentinel robber werewolf", "Ada: {shield: Ben}, Ben: {swap: Cleo}"), "Ben's card is shielded"),
        (game_of("seer robber werewolf", "Cleo: {peek: center-1}"), "lone_wolf: true"),
        (game_of("seer dream-wolf werewolf", "Cleo: {peek: center-1}", more="rules: {lone_wolf: on}"), "wakes alone"),
        (game_of("P.I. tanner werewolf", "Ada: {look: [Ben, Cleo]}"), "ends the Paranormal Investigator's looking"),
        (game_of("squire seer werewolf", "Ada: {look: Ben}"), "Ben showed none"),
        (
            game_of(
                "doppelganger copycat seer",
                "Ben: {copy: center-1}, Ada: {copy: Ben, swap: Cleo}",
                "robber, thing, thing",
            ),
            "does not act",
        ),
        (
            game_of("robber seer werewolf", "Ada: {swap: Ben}", more="revealed: {Ben: seer}"),
            "Ben would hold the Robber",
        ),
        (game_of("robber seer werewolf", center="werewolf, villager"), "the center has 2 cards"),
        (game_of("robber seer werewolf", "Adda: {}"), "no player called 'Adda': did you mean Ada?"),
        (game_of("robber seer werewolf", more="format: 3"), "upgrade"),
        (game_of("robber seer werewolf").replace("Ben: Ada", "Ben: Ben"), "line 2: Ben votes for themselves"),
        (game_of("robber seer werewolf").replace("Ben: Ada, ", ""), "votes has nothing for Ben"),
        (VOTES + "revealed: {Ada: doppelganger, Ben: seer, Cleo: werewolf}", "`doppelganger as villager`"),
        (VOTES + "revealed: {Ada: seer as werewolf, Ben: seer, Cleo: werewolf}", "cannot be"),
        (
            VOTES + "revealed: {Ada: werewolf, Ben: seer, Cleo: robber}\nnight: {Ada: {swap: [Ada, Ben]}}\n"
            "deck: [2 werewolves, seer, robber, 2 villagers]",
            'Ada says "I robbed Ben", but then Ben would hold the Robber, and Ben holds the Seer',
        ),
        (VOTES, "there are no cards"),
        ("roles: [werewolf]", "not the record of a game"),
    ],
)
def test_refusals_name_the_player_and_the_rule(run, write, text, expected):
    result = run("judge", write(text))
    assert (result.status, result.out) == (2, "")
    assert expected in result.err


@pytest.mark.parametrize("saw", ["insomniac", "doppelganger", "[insomniac, doppelganger]"])
def test_saw_may_name_the_copied_card_or_the_last_one_seen(write, saw):
    text = game_of("doppelganger insomniac werewolf", f"Ada: {{copy: Ben, saw: {saw}}}")
    assert narrator.judge(write(text))["final"]["Ada"] == "insomniac"


def test_a_record_is_read_as_forgivingly_as_a_role_set(write):
    text = (
        "Players: No, 007, Zoë\r\nDealt: {no: Trouble Maker, 007: Doppelgänger, zoe: Wolf}\r\n"
        "Centre: 2 villagers, Seer\r\nNight:\r\n  NO: {Swap: '007, Zoë'}\r\n  007: {copy: Zoe}\r\n"
        "Votes: {No: 007, 007: No, Zoë: 007}"
    )
    verdict = narrator.judge(write(text.encode("cp1252")))
    assert (verdict["dead"], verdict["winners"]) == (["007"], ["No"])


@pytest.mark.parametrize(
    ("cards", "votes", "said"),
    [
        ("minion villager villager", "BCA", 'With "Another\'s death", A would lose'),
        ("hunter prince werewolf", "BAA", "we rule that the Hunter cannot kill a player who cannot die"),
        ("werewolf cursed cursed", "BCB", "we rule that a Cursed who has turned can turn another"),
        ("apprentice-tanner werewolf seer", "BAA", "we rule that with no Tanner"),
        ("tanner minion seer", "BAA", "we rule that a Tanner's death also beats"),
    ],
)
def test_a_verdict_says_when_an_open_point_applied(cards, votes, said):
    record = {
        "players": list("ABC"),
        "revealed": dict(zip("ABC", cards.split(), strict=True)),
        "votes": dict(zip("ABC", votes, strict=True)),
    }
    assert said in " ".join(narrator.judge(record)["reasons"])


def test_working_backwards_names_only_what_is_determined(run, write):
    text = VOTES + "revealed: {Ada: witch, Ben: werewolf, Cleo: seer}\nnight: {Ada: {look: center-1, swap: Ben}%s}"
    assert re.search(r"Ben +\? +Werewolf, from center-1", run("judge", write(text % "")).out)
    told = run("judge", write(text % ", Cleo: {look: Ben, saw: tanner}")).out
    assert re.search(r"Ben +Tanner +Werewolf, from center-1", told)
    assert "Ada, the Witch, looks at center card 1 and sees the Werewolf." in told


SIDES = """players: [Ada, Ben, Cleo, Dev]
dealt: {{Ada: drunk, Ben: seer, Cleo: village idiot, Dev: thing}}
center: {center}
night: {{Ada: {{swap: {0}}}, Ben: {{look: [{1}, {2}]}}, Cleo: {{shift: {3}}}, Dev: {{tap: {4}}}}}
votes: {{Ada: Ben, Ben: Ada, Cleo: Ada, Dev: Ada}}
"""


def test_left_middle_and_right(write):
    def record(*names, center="[werewolf, robber, villager]"):
        return records.judge(yaml_tree.load(Path(write(SIDES.format(*names, center=center))))).outcome.as_record()

    numbered = record("center-1", "center-2", "center-3", "clockwise", "Ada")
    assert record("left", "middle", "right", "left", "left") == numbered
    by_place = "{right: villager, left: werewolf, middle: robber}"
    assert record("Left card", "center mid", "right centre", "to the left", "cw", center=by_place) == numbered
    assert record("right", "left", "middle", "right", "right") == record(
        "center-3", "center-1", "center-2", "counterclockwise", "Cleo"
    )


@pytest.mark.parametrize("vote", ["nobody", "No one", "skip", "center", "", "'-'"])
def test_a_vote_for_nobody_is_told_how_to_spare_everyone(write, vote):
    cards = "revealed: {Ada: seer, Ben: robber, Cleo: villager}"
    with pytest.raises(narrator.InputError, match=r"line 2: Ada votes for nobody.*round the circle"):
        narrator.judge(write(VOTES.replace("Ada: Ben", f"Ada: {vote}") + cards))
