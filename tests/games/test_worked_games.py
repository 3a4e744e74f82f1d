"""The worked games of One Night and Village, in `tests/data/cases/`, get the verdicts that are written beside them."""

import json

import pytest
import yaml

from tests.support.environment import ROOT
from tests.support.yaml_files import data_in

FILES = sorted((ROOT / "tests" / "data" / "cases").glob("*.yaml"))
CASES = [case for path in FILES for case in data_in(path)]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_games(case, run, write):
    name = write(yaml.safe_dump(case["record"]), "game.yaml")
    answer = json.loads(run("judge", name, "--json").out)
    assert {key: answer[key] for key in case["expect"]} == case["expect"]
    told = run("judge", name)
    assert told.status == 0 and all(player in told.out for player in case["record"]["players"])
