"""Random role sets."""

from hypothesis import strategies as st

import narrator
from narrator.games.one_night.boxes import ROLES


@st.composite
def role_sets(draw):
    cards = draw(st.lists(st.sampled_from(list(ROLES)), min_size=6, max_size=20))
    rules = {"any_deck": True, "lone_wolf": draw(st.booleans())}
    rules["lone_minion"] = draw(st.sampled_from(["survives", "another_dies"]))
    style, discussion = draw(st.sampled_from(["full", "brief"])), draw(st.integers(0, 7200))
    return narrator.load_role_set({"roles": cards, "rules": rules, "style": style, "discussion": f"{discussion}s"})


def names(count):
    return [f"P{seat}" for seat in range(count)]


def one_night_set(chance, most=10, house=False):
    """Any of the cards that a box holds. With `house`, also doubles of them, and house roles of both sorts."""
    players = chance.randint(3, most)
    box = [role.id for role in ROLES.values() for _ in range(role.in_box)]
    custom = {}
    if house:
        models = chance.sample([role for role in ROLES if not ROLES[role].mimics], 4)
        custom = {f"twin {number}": {"like": model} for number, model in enumerate(models, 1)}
        custom["digger"] = {chance.choice(["after", "before"]): chance.choice([r for r in ROLES if ROLES[r].wakes])}
        box += [*custom, *custom, *chance.sample(box, 8)]
    cards = chance.sample(box, players + 3)
    extra = {"center_wolf": chance.choice([role for role in ROLES if ROLES[role].answers_to("werewolf")])}
    rules = {"any_deck": True, "lone_wolf": chance.random() < 0.7}
    settings = {"players": names(players), "roles": cards, "rules": rules, "custom_roles": custom}
    return narrator.load_role_set(settings | (extra if "alpha-wolf" in cards and chance.random() < 0.5 else {}))


def village_set(chance, must_have=(), house=False):
    """Every role that a deck may have without another, so that a new one is played too."""
    roles = narrator.load_role_set("village-5").game.roles
    others = ["villager"] * 3 + ["knight", *(r.id for r in roles.values() if not r.creature and not r.shown_as)]
    custom = {"doctor": {"like": "knight"}, "cub": {"werewolf": True}, "baker": {"team": "village"}} if house else {}
    cards = [*must_have, *chance.sample(others + ["doctor", "baker"] * house, chance.randint(3, 9))]
    creatures = [role.id for role in roles.values() if role.creature] + ["cub"] * house
    cards += chance.choices(creatures, k=chance.randint(1, max(1, len(cards) // 3)))
    first = chance.random() < 0.8
    rules = {"first_day_divination": first, "random_white": first and chance.random() < 0.3}
    rules["madman_knows_wolves"] = chance.random() < 0.3
    settings = {"game": "village", "players": names(len(cards)), "roles": cards, "rules": rules}
    return narrator.load_role_set(settings | {"custom_roles": custom})


RANDOM_SETS = {"one-night": one_night_set, "village": village_set}
