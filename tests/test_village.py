import random
from dataclasses import replace

import pytest
from decks import village_set
from hypothesis import given
from hypothesis import strategies as st

import narrator
from narrator.engine.flow import Mode
from narrator.engine.state import random_play
from narrator.games.village import story
from narrator.games.village.flow import VillageFlow
from narrator.games.village.state import Phase

SEEDS = st.integers(0, 10**9)
TELLER, INCOMPETENT, WEREWOLF = "fortune-teller", "incompetent-fortune-teller", "werewolf"


def deck_of(*cards, **rules):
    return narrator.load_role_set({"game": "village", "roles": cards, "rules": rules}).deck


def random_game(chance, must_have=()):
    """The role set, the first state, and then each answer with the state that it led to."""
    role_set = village_set(chance, must_have)
    first = role_set.deck.start(role_set.players, chance)
    return role_set, first, list(random_play(first, chance))


@given(SEEDS)
def test_games_with_a_death_each_round_end(seed):
    chance = random.Random(seed)
    _, game, _ = random_game(chance)
    for _ in range(2 * len(game.players)):
        if game.phase is Phase.OVER:
            break
        victim = chance.choice(game.living)
        for player, _, _, (*targets, _) in game.pending():
            game = game.picking(player, victim if victim in targets else chance.choice(targets))
        game = game.closed()
    assert game.phase is Phase.OVER and game.winners and len(set(game.dead)) == len(game.dead)


@given(SEEDS)
def test_a_player_knows_the_pack_only_if_the_rules_say_so(seed):
    role_set, game, _ = random_game(random.Random(seed))
    for player, role in game.dealt.items():
        told = role == WEREWOLF or (role == "madman" and game.rules["madman_knows_wolves"])
        known = role_set.words(story.hand(game, player, False, {}).known)
        wolves = [other for other in game.players if game.dealt[other] == WEREWOLF and other != player]
        assert any(mark in known for mark in ("pack", "only Werewolf", "Werewolves:")) == told
        assert not told or all(wolf in known for wolf in wolves)


@given(SEEDS, st.sampled_from([Mode.ROUND, Mode.CALLS, Mode.PHONES]))
def test_every_scene_sounds_the_same_for_any_deal(seed, mode):
    chance = random.Random(seed)
    role_set, _, steps = random_game(chance)
    for game in (game for _, game in steps if not game.picks and not game.winner):
        redealt = dict(zip(game.players, chance.sample(list(game.dealt.values()), len(game.players)), strict=True))
        for name in ("dusk", "night") if game.at_night else ("day", "vote"):
            flow = VillageFlow(role_set.deck, game.players, role_set.pacing, mode, game, name)
            assert replace(flow, settled=replace(game, dealt=redealt)).scene == flow.scene


@given(SEEDS)
def test_nothing_tells_the_incompetent_fortune_teller_what_he_is(seed):
    role_set, first, steps = random_game(random.Random(seed), (TELLER, INCOMPETENT))
    me, real = (next(p for p in first.players if first.dealt[p] == role) for role in (INCOMPETENT, TELLER))
    for game in (game for _, game in steps if not game.winner):
        hand, other = story.hand(game, me, False, {}), story.hand(game, real, False, {})
        assert (hand.role, hand.about) == (other.role, other.about)
        assert "ncompetent" not in role_set.words([*hand.about, *story.public_story(game)])
        assert "is a Werewolf" not in role_set.words([*hand.known, hand.result or ""])


def test_either_holder_may_be_the_incompetent_one_under_either_number():
    deck, held = deck_of(TELLER, INCOMPETENT, WEREWOLF), {"A": TELLER, "B": TELLER, "C": WEREWOLF}
    games = [deck.start("ABC", random.Random(seed), held) for seed in range(40)]
    expected = {(role, number) for role in (TELLER, INCOMPETENT) for number in (1, 2)}
    assert {(game.dealt["A"], game.numbers["A"]) for game in games} == expected


def test_random_white():
    deck = deck_of(TELLER, INCOMPETENT, WEREWOLF, "madman", random_white=True)
    games = [deck.start("ABCD", random.Random(seed)) for seed in range(60)]
    named = {(game.dealt[teller], game.dealt[target]) for game in games for teller, target in game.first_night.items()}
    assert {target for teller, target in named if teller == TELLER} == {INCOMPETENT, "madman"}
    assert (INCOMPETENT, WEREWOLF) in named
    assert {game.phase for game in games} == {Phase.VOTE}


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        (
            "days:\n- votes: {A: E, B: E, C: E}\n  night: {}\n- votes: {E: A}",
            "line 7: day 2: E is dead, and cannot vote",
        ),
        ("days:\n- votes: {}\n  night: {C: C}", "the night of day 1: C cannot guard themselves"),
        ("days:\n- votes: {A: B, B: A, C: A, D: B}\n  night: {}", "day 1: A and B are tied, and the runoff is missing"),
        ("days:\n- votes: {A: B, B: A, C: A, D: B}\n  runoff: {A: C}", "the runoff is between A and B"),
        ("days:\n- votes: {A: B, C: B, D: B}\n  runoff: {A: B}", "there was no tie"),
        ("days:\n- votes: {B: A, C: A, D: A}\n  night: {B: C}", "the village had already won"),
        ("days:\n- votes: {A: E, B: E, C: E}\n  night: {A: E}", "A cannot attack E, who is dead"),
        ("days:\n- votes: {A: A}", "day 1: A cannot vote for themselves"),
        ("first_night: {A: B}", "A is no fortune teller"),
        ("first_night: {B: A}\nrules: {first_day_divination: no}", "first_day_divination is off"),
        ("first_night: {B: A}\nrules: {random_white: yes}", "not A to B"),
    ],
)
def test_an_impossible_record_is_refused_naming_the_day_and_player(write, more, expected):
    dealt = "{A: werewolf, B: fortune teller, C: knight, D: madman, E: villager}"
    head = f"game: village\nplayers: [A, B, C, D, E]\ndealt: {dealt}\n"
    with pytest.raises(narrator.InputError, match=expected):
        narrator.judge(write(head + more))
