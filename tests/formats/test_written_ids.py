"""A record's list of exact ids is read by a shortcut, which must give what the whole reader gives."""

import random

import pytest

from narrator import games
from narrator.parsing import card_lists
from narrator.parsing.fields import FieldReader
from narrator.parsing.role_names import RoleNames
from narrator.parsing.yaml_tree import from_data, parse
from narrator.wording import built_in


@pytest.mark.parametrize("code", built_in.codes())
def test_ids_mean_the_same_to_the_whole_reader(code):
    roles, chance = list(games.get("one-night").roles), random.Random(code)
    names = RoleNames(games.get("one-night").roles, built_in.language(code))
    lists = [[role] for role in roles] + [chance.choices(roles, k=size) for size in (2, 3, 4, 13, 43, 44)]
    for cards in (*lists, [], ["seer", "2 masons"], ["seer", ["robber"]], ["seer", None]):
        for node in (from_data(cards, "record"), parse(str(cards).replace("'", ""), "record")):
            quick, whole = FieldReader(), FieldReader()
            assert card_lists.read_cards(quick, node, names) == card_lists.read_counted_list(whole, node, names).cards
            assert (quick.faults, quick.warnings, quick.ignored) == (whole.faults, whole.warnings, whole.ignored)
