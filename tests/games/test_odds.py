"""What to expect of a deck: the exact chances, the simulated games, and the warning of a lopsided one."""

import json
import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, cycle, zip_longest

import pytest
import yaml

import narrator
from narrator.engine.odds import Share
from narrator.formats import presets
from narrator.games.village.advice import odds
from narrator.games.village.advice.simulator import Simulator
from narrator.games.village.advice.strategies import Informed
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.engine import dealing, deaths
from narrator.games.village.model.house_rules import KNOWS_THE_PACK
from narrator.games.village.model.powers.base import Power
from narrator.games.village.model.powers.charms import CHARMED
from narrator.games.village.model.powers.potions import Poison
from narrator.games.village.model.role import Role
from narrator.games.village.model.roles import TEAMS, VILLAGE
from tests.games.village.boxes import BOXES
from tests.support.examples import examples
from tests.support.odds import finished
from tests.support.random_decks import village_set


def odds_of(run, *arguments):
    result = run("odds", "--json", "--seed", "1", *arguments)
    assert result.status == 0, result.err
    return json.loads(result.out)


@pytest.mark.parametrize("name", ["starter-3", "starter-5", "daybreak-8", "lone-wolf", "epic-battle"])
@pytest.mark.slow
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
    """Return the village's exact chance by Migdał's recurrence. The werewolves win once they are half of the living."""
    if not wolves or wolves >= others:
        return Fraction(not wolves)
    if not by_day:
        return village_wins(wolves, others - 1, True)
    hit = Fraction(wolves, wolves + others)
    return hit * village_wins(wolves - 1, others, False) + (1 - hit) * village_wins(wolves, others - 1, False)


@pytest.mark.sampled
@pytest.mark.parametrize(("wolves", "others"), [(1, 2), (1, 5), (2, 5), (2, 10), (3, 13), (4, 16)])
@pytest.mark.parametrize("first_night_kill", [False, True])
def test_random_play_matches_the_exact_recurrence(wolves, others, first_night_kill):
    roles, rules = {"werewolf": wolves, "villager": others}, {"first_night_kill": first_night_kill}
    deck = narrator.load_role_set({"game": "village", "roles": roles, "rules": rules}).deck
    games = examples(10_000)
    won = finished(odds.wins(deck, odds.STRATEGIES["random"], games, random.Random(1)))
    exact = float(village_wins(wolves, others, not first_night_kill))
    assert abs(won["village"] / games - exact) <= 3.5 * (exact * (1 - exact) / games) ** 0.5


def simulated(role_set, strategy, chance):
    """Simulate one game. Return the winning team's id, the players who are left, and the game's record."""
    days, shots = [], {}

    def name(target):
        return role_set.players[int(target)] if target.isdigit() else target

    class Recording(Simulator):
        def _voted_out(self, table, strategy):
            days.append({"executed": name((chosen := super()._voted_out(table, strategy)) or "nobody")})
            return chosen

    class Recorded(strategy):
        def shoot(self, player):
            shots[name(player)] = name(target := super().shoot(player))
            return target

    def entry(tasks):
        if "take" in tasks and len(tasks) > 1:
            return {"take": tasks.pop("take"), "then": entry(tasks)}
        if second := tasks.pop("attack-too", None):
            tasks["attack"] = [tasks["attack"], second] if "attack" in tasks else second
        return list(tasks.values()) if {"love", "charm"} & set(tasks) else tasks

    def night(picks):
        players = {player for targets in picks.values() for player in targets}
        return {name(p): entry({task: name(to[p]) for task, to in picks.items() if p in to}) for p in players}

    simulator = Recording(role_set.deck, Recorded, chance)
    winner = simulator.play(table := simulator.deal())
    first, *later = map(night, table.nights)
    record = {
        **{key: role_set.source[key] for key in ("game", "players", "rules", "custom_roles")},
        "dealt": {name(player): card for player, card in table.dealt.items()},
        "spare": list(table.spare),
        "first_night": first,
        "shots": shots,
        "days": [day | {"night": choices or {}} for day, choices in zip_longest(days, later)],
    }
    return winner.id, list(map(name, table.living)), record


@pytest.mark.sampled
@pytest.mark.parametrize("strategy", odds.STRATEGIES)
def test_a_real_game_accepts_every_simulated_choice_and_has_the_same_end(strategy):
    winners = set()
    for seed in range(examples(400)):
        chance = random.Random(seed)
        role_set = village_set(chance, house=seed % 4 == 0, sheriff=False)
        winner, living, record = simulated(role_set, odds.STRATEGIES[strategy], chance)
        verdict = narrator.judge(record)
        assert (verdict["winner"], [p for p in role_set.players if p not in verdict["dead"]]) == (winner, living), seed
        winners.add(winner)
    rare = {"tanner", "white-werewolf", "lovers"} if examples(400) == 400 else set()
    assert winners >= {"village", "werewolves", *rare}


@pytest.mark.parametrize("strategy", odds.STRATEGIES)
def test_a_new_power_needs_no_strategy_and_is_used_by_lot_among_its_legal_targets(strategy):
    class Smite(Power):
        """Kills a player in the first night, but never one who has a plain Villager's card."""

        task = "smite"

        def is_due(self, rules, night):
            return night == 0

        def barred(self, table, player):
            return [other for other in table.living if table.role[other].id == "villager"]

        def at_dawn(self, table, harm, picks):
            harm.slain |= dict.fromkeys(picks.values(), "smitten")

    known = narrator.load_role_set("village-5").deck
    roles = {**known.roles, "smiter": Role("smiter", pause=5, team=VILLAGE, powers=(Smite(),))}
    deck = VillageDeck(("smiter", "werewolf", "madman", "villager", "villager"), known.rules, roles)
    simulator, first_to_die = Simulator(deck, odds.STRATEGIES[strategy], random.Random(1)), Counter()
    for _ in range(400):
        simulator.play(table := simulator.deal())
        first_to_die[table.dealt[next(iter(table.fates))]] += 1
    assert first_to_die.keys() == {"werewolf", "madman"} and abs(first_to_die["werewolf"] - 200) < 35


def village_share(roles):
    deck = narrator.load_role_set({"game": "village", "roles": roles}).deck
    return finished(odds.wins(deck, Informed, 2500, random.Random(1)))["village"] / 2500


@pytest.mark.slow
def test_informed_players_gain_only_from_what_someone_can_know():
    blind = float(village_wins(2, 8, True))
    assert abs(village_share("2 wolves, 8 villagers") - blind) < 0.03
    assert abs(village_share("2 wolves, madman, lycan, 6 villagers") - blind) < 0.03
    with_a_seer = village_share("2 wolves, seer, 7 villagers")
    assert blind + 0.1 < with_a_seer < village_share("2 wolves, seer, knight, 6 villagers") - 0.02
    assert village_share("2 wolves, seer, madman, 6 villagers") < with_a_seer - 0.03


def test_the_medium_hears_only_of_the_executed():
    voted_out, heard = set(), []

    class Listening(Informed):
        def vote_out(self):
            voted_out.add(chosen := super().vote_out())
            return chosen

        def see_deaths(self):
            super().see_deaths()
            heard.extend(player in voted_out for player, _ in self._executed)

    deck = narrator.load_role_set({"game": "village", "roles": "2 wolves, cupid, medium, hunter, 4 villagers"}).deck
    simulator = Simulator(deck, Listening, random.Random(0))
    for _ in range(50):
        voted_out.clear()
        simulator.play(simulator.deal())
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


def test_check_answers_before_it_simulates_any_game(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Simulator, "play", interrupt)
    result = run("check", "ultimate-30")
    assert result.status == 130 and "is playable" in result.out and "Discussion" in result.out


@pytest.mark.slow
def test_no_ready_made_set_is_lopsided_but_the_one_that_means_to_be():
    names = [name for name in presets.presets() if not name.startswith(tuple(BOXES))]  # those have a stricter test
    lopsided = [name for name in names if finished(narrator.load_role_set(name).deck.imbalance())]
    assert lopsided == ["lone-wolf"]


@pytest.mark.parametrize(
    ("roles", "games", "warns"),
    [
        ("2 wolves, seer, knight, madman, 4 villagers", range(20, 100), False),
        ("4 wolves, 6 villagers", range(100, 1000), True),
    ],
)
def test_the_warning_plays_only_the_games_that_it_needs(monkeypatch, roles, games, warns):
    played, play = [], Simulator.play
    monkeypatch.setattr(Simulator, "play", lambda self, table: played.append(table) or play(self, table))
    warning = finished(narrator.load_role_set({"game": "village", "roles": roles}).deck.imbalance())
    assert bool(warning) == warns and len(played) in games


@pytest.mark.parametrize(("players", "games"), [(8, 2500), (12, 1700), (20, 1000), (40, 1000)])
def test_the_odds_say_how_many_games_were_played_and_how_precise_that_is(monkeypatch, players, games):
    winners = cycle(TEAMS[:2])
    monkeypatch.setattr(Simulator, "deal", lambda self: None)
    monkeypatch.setattr(Simulator, "play", lambda self, table: next(winners))
    deck = narrator.load_role_set({"game": "village", "roles": {"werewolf": 2, "villager": players - 2}}).deck
    found = finished(deck.odds(random.Random(0))).data
    assert (found["games"], found["wins"]["informed"]["village"]) == (games, 0.5)
    assert found["standard_error"]["informed"]["village"] == pytest.approx(0.5 / games**0.5)


@pytest.mark.parametrize(("error", "margin"), [(0.0004, 1), (0.007, 2), (0.01, 2), (0.0158, 4)])
def test_a_margin_is_never_shown_narrower_than_it_is(error, margin):
    assert Share("", 0.5, error).figure.values["margin"] == margin


def dealt_in_order(roles, **rules):
    """Return a table whose seats "0", "1" and so on hold these cards, and its deck."""
    deck = narrator.load_role_set({"game": "village", "roles": roles.split(), "rules": rules}).deck
    table = dealing.new_table(deck, [str(seat) for seat in range(deck.players)], roles.split())
    return table, deck


@pytest.mark.parametrize("guarded", ["0", "3"])
def test_the_witch_does_not_know_whether_she_was_guarded(guarded):
    table, deck = dealt_in_order("witch werewolf knight villager villager")
    table.picks = {"attack": {"1": "0"}, "guard": {"2": guarded}}
    assert Informed(deck, table, random.Random(0)).choose("0", Poison(), ["1", "2", "3", "4"]) != "skip"


def claims_by_day(table, deck, seed):
    """Return the claims that are made on a day when the Fortune Teller, in seat 0, has found the Werewolf in seat 1."""
    players = Informed(deck, table, random.Random(seed))
    players.choose("0", table.role["0"].powers[0], ["1"])
    players.vote_out()
    return players.suspicion.claims


@pytest.mark.parametrize("helper", ["villager", "madman"])
def test_nobody_acts_on_a_change_of_side_before_it_has_been_told(helper):
    roles = f"fortune-teller werewolf cursed {helper} villager villager"
    (table, deck), (turned, _) = (dealt_in_order(roles, **{KNOWS_THE_PACK: True}) for _ in range(2))
    table.nights = turned.nights = [{}]
    turned.turn("2")
    for seed in range(40):
        assert claims_by_day(turned, deck, seed) == claims_by_day(table, deck, seed)


@pytest.mark.parametrize(("wolves_win", "expected"), [("last", {"3", "4"}), ("parity", set("01234"))])
def test_a_pack_that_must_kill_everyone_uses_its_majority(wolves_win, expected):
    table, deck = dealt_in_order("werewolf " * 3 + "villager " * 4, wolves_win=wolves_win)
    for player in "56":
        deaths.execute(table, player)
    assert {Informed(deck, table, random.Random(seed)).vote_out() for seed in range(40)} == expected


@pytest.mark.parametrize(("charmed", "expected"), [("2345", "0167"), ("23", "01234567")])
def test_the_village_looks_for_the_piper_once_few_are_uncharmed(charmed, expected):
    table, deck = dealt_in_order("pied-piper werewolf " + "villager " * 6)
    table.nights = [{"charm": {"0": "2"}}]
    table.mark(CHARMED, *charmed)
    assert {Informed(deck, table, random.Random(seed)).vote_out() for seed in range(60)} == set(expected)


def test_the_odds_name_the_house_roles_whose_powers_they_leave_out(run, write, monkeypatch):
    monkeypatch.setattr(odds, "GAMES", 10)
    house = "{spy: {team: village, says: Look around., after: seer}, vixen: {like: fox}}"
    shown = run("odds", write(f"game: village\nroles: wolf, seer, spy, vixen, villager\ncustom_roles: {house}")).out
    assert "your own rules for the Spy." in shown and "your own rules" not in run("odds", "village-5").out


def test_a_werewolf_cannot_tell_a_madmans_claim_from_an_honest_one():
    table, deck = dealt_in_order("fortune-teller werewolf fortune-teller madman villager villager")
    table.nights = [{}]
    assert any({"1", "3"} <= claims_by_day(table, deck, seed).keys() for seed in range(40))
