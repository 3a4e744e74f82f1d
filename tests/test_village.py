import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import narrator
from narrator.engine.cues import Pacing
from narrator.files import records
from narrator.games.village import script, story
from narrator.games.village.game import Close, Phase, Pick, act, deal
from narrator.games.village.record import reopened, tied_votes
from narrator.games.village.roles import INCOMPETENT, TELLER, WEREWOLF, Rules, VillageDeck
from narrator.games.village.view import view
from narrator.reading import document
from narrator.terminal import village_screens

SEEDS = st.integers(0, 10**9)


def random_game(chance, must_have=()):
    others = ["villager"] * 4 + ["madman", "knight", "knight", "medium", TELLER]
    cards = [*must_have, *chance.sample(others, chance.randint(3, 9))]
    cards += [WEREWOLF] * chance.randint(1, max(1, len(cards) // 3))
    first = chance.random() < 0.8
    rules = Rules(first, first and chance.random() < 0.3, chance.random() < 0.3)
    return deal(VillageDeck(tuple(cards), rules), [f"P{seat}" for seat in range(len(cards))], chance)


def actions(game, chance, skips=0.2):
    """Each action of a random game, with the game before it."""
    while game.phase is not Phase.OVER:
        for player in game.living:
            target = None if chance.random() < skips else chance.choice(game.choices(player))
            yield game, Pick(player, target)
            game = act(game, Pick(player, target))
        yield game, Close()
        game = act(game, Close())


@given(SEEDS)
def test_games_with_a_death_each_round_end(seed):
    chance = random.Random(seed)
    game = random_game(chance)
    for _ in range(2 * len(game.players)):
        if game.phase is Phase.OVER:
            break
        victim = chance.choice(game.living)
        for player in game.living:
            choices = game.choices(player)
            game = act(game, Pick(player, victim if victim in choices else chance.choice(choices)))
        game = act(game, Close())
    assert game.phase is Phase.OVER and game.winners and len(set(game.dead)) == len(game.dead)


@given(SEEDS)
def test_what_a_player_cannot_know_never_changes_their_view(seed):
    chance = random.Random(seed)
    for game, _ in actions(random_game(chance), chance):
        me = chance.choice(game.players)
        seen = view(game, me)
        known = {me, *seen.werewolves, *(found.about for found in (*seen.learned, seen.tonight) if found)}
        hidden = [player for player in game.players if player not in known]
        shuffled = dict(zip(hidden, chance.sample([game.dealt[p] for p in hidden], len(hidden)), strict=True))

        def only_mine(picks, pack=(), me=me):
            return picks and {player: target for player, target in picks.items() if player in (me, *pack)}

        other = replace(
            game,
            dealt={**game.dealt, **shuffled},
            numbers={me: seen.number},
            first_night=only_mine(game.first_night),
            days=tuple(replace(day, night=only_mine(day.night), attacked=None) for day in game.days),
            picks=only_mine(game.picks, game.werewolves if seen.role == WEREWOLF else ()),
        )
        assert view(other, me) == seen
        assert story.public_story(other) == story.public_story(game)
        assert bool(seen.werewolves) == (
            seen.role == WEREWOLF or (seen.role == "madman" and game.rules.madman_knows_wolves)
        )


@given(SEEDS, st.sampled_from(list(script.Mode)))
def test_the_night_sounds_the_same_for_any_deal(seed, mode):
    chance, pacing = random.Random(seed), Pacing(90)

    def night(game):
        calls = [
            script.role_call(call, game.deck, pacing, mode) for call in script.night_calls(game.deck, not game.days)
        ]
        return script.news(game), calls, script.phone_night(game.deck, pacing), game.living

    for game, _ in actions(random_game(chance), chance):
        if game.at_night and not game.picks:
            redealt = dict(zip(game.players, chance.sample(list(game.dealt.values()), len(game.players)), strict=True))
            assert night(replace(game, dealt=redealt)) == night(game)


@given(SEEDS)
def test_nothing_tells_the_incompetent_fortune_teller_what_he_is(seed):
    """All that he sees is what a real one would see, if nobody he divined were a Werewolf."""
    chance = random.Random(seed)
    for game, _ in actions(random_game(chance, (TELLER, INCOMPETENT)), chance):
        me = next(player for player, role in game.dealt.items() if role == INCOMPETENT)
        seen = view(game, me)
        innocent = {found.about: "villager" for found in (*seen.learned, seen.tonight) if found}
        assert view(replace(game, dealt={**game.dealt, **innocent, me: TELLER}), me) == seen
        assert "ncompetent" not in str((seen, village_screens.card(seen, True), story.public_story(game)))


def test_either_holder_may_be_the_incompetent_one_under_either_number():
    held = {"A": TELLER, "B": TELLER, "C": WEREWOLF}
    games = [deal(VillageDeck((TELLER, INCOMPETENT, WEREWOLF)), "ABC", random.Random(seed), held) for seed in range(40)]
    assert {(game.dealt["A"], game.numbers["A"]) for game in games} == {
        (r, n) for r in (TELLER, INCOMPETENT) for n in (1, 2)
    }


def test_random_white():
    deck = VillageDeck((TELLER, INCOMPETENT, WEREWOLF, "madman"), Rules(random_white=True))
    games = [deal(deck, "ABCD", random.Random(seed)) for seed in range(60)]
    named = {(game.dealt[teller], game.dealt[target]) for game in games for teller, target in game.first_night.items()}
    assert {target for teller, target in named if teller == TELLER} == {INCOMPETENT, "madman"}
    assert (INCOMPETENT, WEREWOLF) in named
    assert {game.phase for game in games} == {Phase.VOTE}


@given(SEEDS)
def test_a_game_is_its_record_at_every_step(seed):
    chance = random.Random(seed)
    steps = [game for game, _ in actions(random_game(chance), chance)]
    for game in chance.sample(steps, 4):
        again = records.judge(document.parse(document.dump(records.as_data(game)), "saved"))
        assert replace(reopened(again, tied_votes(game), game.picks), numbers=game.numbers) == game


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
