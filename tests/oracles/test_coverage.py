"""The second readings cover all that One Night has, and share no code with the product."""

import ast
from pathlib import Path

import pytest

from narrator.games.one_night import boxes
from narrator.games.one_night.engine.call_order import wake_order
from tests.oracles import plain_roles, random_games
from tests.oracles.plain_night import ORDER, PlainNight

READINGS = sorted(path for path in Path(__file__).parent.glob("[a-z]*.py") if not path.name.startswith("test_"))


def names_in_the_product_and_in_the_reading():
    """Return both sets of names for each table of `plain_roles.py`."""
    cards = {f"{role} ({box})" for box, roles in plain_roles.BOXES.items() for role in roles}
    calls = {call.name for call in wake_order(boxes.ROLES) if not call.mimic}
    return {
        "BOXES": ({f"{role.id} ({role.box})" for role in boxes.ROLES.values()}, cards),
        "CALLS": (calls, {call for call in ORDER if not call.startswith("doppelganger-")}),
        "MARKS": (set(boxes.MARKS), set(plain_roles.MARKS)),
        "ARTIFACTS": (set(boxes.ARTIFACTS), set(plain_roles.ARTIFACTS)),
    }


@pytest.mark.parametrize("table", names_in_the_product_and_in_the_reading())
def test_the_tables_have_the_products_roles_calls_marks_and_artifacts(table):
    product, reading = names_in_the_product_and_in_the_reading()[table]
    assert not product - reading, f"add {sorted(product - reading)} to {table} in tests/oracles/plain_roles.py"
    assert not reading - product, f"the product lacks {sorted(reading - product)}"


def test_the_random_games_draw_every_instruction():
    roles = (*boxes.ROLES.values(), *(gathering.role for gathering in boxes.GATHERINGS))
    options = ((draw.key, option) for role in roles for draw in role.draws for option in draw.options)
    product = {(key, option.id) for key, option in options if not (option.joins or option.reach)}
    lists = {"oracle": random_games.ORACLE_DRAWS, "alien": random_games.ALIEN_DRAWS, "ripple": random_games.RIPPLES}
    assert product == {(key, str(value)) for key, values in (random_games.DRAWS | lists).items() for value in values}


def test_the_plain_night_plays_every_role_that_acts():
    def acts(role):
        return role.steps or (role.draw and any(option.steps for option in role.draw.options))

    missing = [role.id for role in boxes.ROLES.values() if acts(role) and not PlainNight.action_of(role.id)]
    assert not missing, f"add a method for {missing} to PlainNight in tests/oracles/plain_night.py"


@pytest.mark.parametrize("path", READINGS, ids=lambda path: path.name)
def test_a_reading_imports_nothing_from_the_product_or_from_the_tests_helpers(path):
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    ours = {name for name in imported if name.partition(".")[0] in ("narrator", "tests")}
    assert not {name for name in ours if not name.startswith("tests.oracles")}
