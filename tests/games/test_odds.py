"""What to expect of a deck: the exact chances, the simulated games, and the warning of a lopsided one."""

import json
import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest
import yaml

import narrator
from narrator.formats import presets
from narrator.games.village.advice import odds
from narrator.games.village.advice.quick import Quick
from narrator.games.village.advice.strategies import Informed
from tests.support.odds import finished
from tests.support.random_decks import village_set


def odds_of(run, *arguments):
    result = run("odds", "--json", "--seed", "1", *arguments)
    assert result.status == 0, result.err
    return json.loads(result.out)


@pytest.mark.parametrize("name", ["starter-3", "starter-5", "daybreak-8", "lone-wolf", "epic-battle"])
def test_the_deal_is_exact(run, name):
    deck, found = narrator.load_role_set(name).deck, odds_of(run, name)
    creatures = [deck.all_roles[card].creature for card in deck.cards]
    deals = Counter(sum(creatures) - sum(center) for center in combinations(creatures, 3))
    assert [found["no_creature"], found["lone_creature"]] == pytest.approx([deals[n] / deals.total() for n in (0, 1)])
    assert max(found["standard_error"].values()) <= 0.01 and "wins" not in found


@pytest.mark.parametrize(
    ("roles", "changed", "learned"),
    [
        ("2 werewolves, 4 villagers", 0, 1 / 3),
        ("werewolf, drunk, 4 villagers", 1 / 2 * 1 / 5 / 3, 1 / 6),  # he is dealt, and takes the Werewolf
        ("werewolf, doppelganger, 4 villagers", 1 / 2 * 1 / 5 / 3, 1 / 3),  # she stays if she copies a Villager
    ],
)
def test_simulated_nights_give_the_shares_that_can_be_worked_out(run, roles, changed, learned):
    found = odds_of(run, "--roles", roles)
    for key, expected in (("changed_team", changed), ("learned", learned)):
        assert abs(found[key] - expected) <= 3.5 * found["standard_error"][key] + 1e-9


@cache
def village_wins(wolves, others, by_day):
    """Migdał's recurrence, with the werewolves winning as soon as they are as many as the rest."""
    if not wolves or wolves >= others:
        return Fraction(not wolves)
    if not by_day:
        return village_wins(wolves, others - 1, True)
    hit = Fraction(wolves, wolves + others)
    return hit * village_wins(wolves - 1, others, False) + (1 - hit) * village_wins(wolves, others - 1, False)


@pytest.mark.parametrize(("wolves", "others"), [(1, 2), (1, 5), (2, 5), (2, 10), (3, 13), (4, 16)])
@pytest.mark.parametrize("first_night_kill", [False, True])
def test_random_play_matches_the_exact_recurrence(wolves, others, first_night_kill):
    roles, rules = {"werewolf": wolves, "villager": others}, {"first_night_kill": first_night_kill}
    deck = narrator.load_role_set({"game": "village", "roles": roles, "rules": rules}).deck
    won = finished(odds.wins(deck, odds.MODELS["random"], 10_000, random.Random(1)))
    exact = float(village_wins(wolves, others, not first_night_kill))
    assert abs(won["village"] / 10_000 - exact) <= 3.5 * (exact * (1 - exact) / 10_000) ** 0.5


def as_record(role_set, game, log):
    """With the pack's one choice given for one of its living."""
    players, cards = role_set.players, [role.id for role in game.dealt]
    nights, days, shots = [{} for _ in range(game.day + 1)], [], {}
    for day, seat, task, target in log:
        name = f"spare-{target + 1}" if task == "take" else players[target]
        if task == "execute":
            days.append({"executed": name})
        elif task == "shoot":
            shots[players[seat]] = name
        else:
            nights[day].setdefault(players[seat], {})[task] = name

    def written(tasks):
        if "take" in tasks and len(tasks) > 1:
            return {"take": tasks.pop("take"), "then": written(tasks)}
        return list(tasks.values()) if "love" in tasks else tasks

    first, *later = ({player: written(tasks) for player, tasks in night.items()} for night in nights)
    return {
        **{key: role_set.source[key] for key in ("game", "players", "rules", "custom_roles")},
        "dealt": dict(zip(players, cards, strict=False)),
        "spare": cards[len(players) :],
        "first_night": first,
        "shots": shots,
        "days": [day | {"night": night} for day, night in zip(days, later, strict=True)],
    }


@pytest.mark.parametrize("model", odds.MODELS)
def test_the_engine_accepts_every_choice_of_the_simulator_and_gives_the_same_end(model):
    winners = set()
    for seed in range(400):
        chance, log = random.Random(seed), []
        role_set = village_set(chance, house=seed % 4 == 0, sheriff=False)
        game = Quick(role_set.deck, chance, log)
        winner = game.play(odds.MODELS[model](game))
        verdict = narrator.judge(as_record(role_set, game, log))
        living = [player for player in role_set.players if player not in verdict["dead"]]
        assert (verdict["winner"], living) == (winner, [role_set.players[seat] for seat in game.living]), seed
        winners.add(winner)
    assert winners >= {"village", "werewolves", "tanner", "white-werewolf", "lovers"}


def shares(roles, model=Informed, **rules):
    deck = narrator.load_role_set({"game": "village", "roles": roles, "rules": rules}).deck
    return finished(odds.wins(deck, model, 2500, random.Random(1)))["village"] / 2500


def test_informed_players_gain_only_from_what_someone_can_know():
    blind = float(village_wins(2, 8, True))
    assert abs(shares("2 wolves, 8 villagers") - blind) < 0.03
    assert abs(shares("2 wolves, madman, lycan, 6 villagers") - blind) < 0.03
    with_a_seer = shares("2 wolves, seer, 7 villagers")
    assert blind + 0.1 < with_a_seer < shares("2 wolves, seer, knight, 6 villagers") - 0.02
    assert shares("2 wolves, seer, madman, 6 villagers") < with_a_seer - 0.03


def test_the_medium_hears_only_of_the_executed():
    heard = []

    class Listening(Informed):
        def saw_die(self, player, cause):
            super().saw_die(player, cause)
            heard.append({executed for executed, _ in self._to_hear} <= {t for *_, task, t in log if task == "execute"})

    deck = narrator.load_role_set({"game": "village", "roles": "2 wolves, cupid, medium, hunter, 4 villagers"}).deck
    for seed in range(50):
        game = Quick(deck, random.Random(seed), log := [])
        game.play(Listening(game))
    assert all(heard) and len(heard) > 100


def test_village_json_and_the_tables_own_games(run, home):
    (home / "games").mkdir(parents=True)
    dealt = {"A": "werewolf", "B": "fortune-teller", "C": "villager", "D": "villager"}
    setup = {"game": "village", "roles": sorted(dealt.values(), reverse=True)}
    for number, (out, own) in enumerate((("A", setup), ("A", setup), ("B", setup), ("A", {"roles": ["werewolf"]}))):
        days = [{"executed": out, "night": {"A": "C"} if out != "A" else {}}]
        record = {"game": "village", "players": list(dealt), "dealt": dealt, "days": days, "setup": own}
        (home / "games" / f"{number}.yaml").write_text(yaml.safe_dump(record))
    found = odds_of(run, "village-4")
    assert found == odds_of(run, "village-4") and found["games"] == 2500
    assert [sum(found["wins"][model].values()) for model in ("random", "informed")] == pytest.approx([1, 1])
    assert found["saved"] == {"games": 3, "wins": {"village": 2, "werewolves": 1}}
    shown = run("odds", "village-4").out
    assert all(part in shown for part in ("model's estimates", "± 2", "your own 3 saved games", "Village: 2", "█"))


@pytest.mark.parametrize(
    ("roles", "game", "expected"),
    [
        ("werewolf, seer, robber, 4 villagers", "one-night", "no werewolf is dealt in 43% of games. Swap a Villager"),
        (
            "5 werewolves, seer, robber",
            "one-night",
            "most of the players are dealt a card of the werewolves. Swap a Werewolf",
        ),
        ("4 wolves, 6 villagers", "village", "95% to the werewolves. Swap 3 Werewolves for 3 Villagers"),
        ("wolf, seer, knight, witch, 8 villagers", "village", "to the werewolves. Swap a Villager for a Werewolf"),
    ],
)
def test_check_warns_of_a_lopsided_deck_and_names_a_change(run, roles, game, expected):
    result = run("check", "--roles", roles, "--game", game)
    assert result.status == 0 and expected in " ".join(result.out.split())


def test_no_ready_made_set_is_lopsided_but_the_one_that_means_to_be():
    lopsided = [name for name in presets.presets() if finished(narrator.load_role_set(name).deck.imbalance())]
    assert lopsided == ["lone-wolf"]
