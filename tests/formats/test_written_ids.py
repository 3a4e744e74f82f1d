"""Cards that are written as exact ids are read by a shortcut, which must give what the whole reader gives."""

import random
from collections import Counter
from unittest import mock

import pytest

from narrator import games
from narrator.parsing import card_lists
from narrator.parsing.fields import FieldReader
from narrator.parsing.role_names import RoleNames
from narrator.parsing.yaml_tree import from_data, parse
from narrator.wording import built_in

ODD_LISTS = ([], ["seer", "2 masons"], ["seer", ["robber"]], ["seer", None], [{"werewolf": 2}, "villager"])
ODD_COUNTS = ({"werewolf": count, "villager": 1} for count in (0, "02", "two", None, -1, 1.5, 42, 43, 100, [1], "٢"))
ODD_TEXTS = [*(str(cards).replace("'", "") for cards in (*ODD_LISTS, *ODD_COUNTS)), "{werewolf: 1, Werewolf: 1}"]


def read(node, names, is_counted):
    reader = FieldReader()
    cards, statements, typed = card_lists.read_card_list(reader, node, names, is_counted)
    named = [(role, text, at.where) for role, text, at in typed]
    return cards, list(statements), named, reader.faults, reader.warnings, reader.ignored


@pytest.mark.parametrize("game", games.IDS)
@pytest.mark.parametrize("code", built_in.codes())
def test_ids_mean_the_same_to_the_whole_reader(game, code):
    roles, chance = list(games.get(game).roles), random.Random(code)
    names = RoleNames(games.get(game).roles, built_in.language(code))
    lists = [chance.choices(roles, k=size) for size in (1, 2, 3, 4, 13, 43, 44)]
    written = [*lists, *(dict(Counter(cards)) for cards in lists)]
    texts = (*(str(cards).replace("'", "") for cards in written), *ODD_TEXTS)
    alone = (chance.choice(([role], {role: 2})) for role in roles)
    nodes = [*(from_data(cards, "set") for cards in (*written, *alone)), *(parse(text, "set") for text in texts)]
    assert sum(bool(card_lists._exact_ids(node, names)) for node in nodes) > len(roles)
    for node in nodes:
        quick = read(node, names, is_counted := chance.random() < 0.5)
        with mock.patch.object(card_lists, "_exact_ids", return_value=None):
            assert quick == read(node, names, is_counted)
