"""A line's wordings: how they are drawn, and what takes their place."""

import pytest

from narrator import api
from narrator.wording import built_in


@pytest.mark.parametrize("code", built_in.codes())
def test_a_script_with_no_seed_has_the_plain_lines(code: str) -> None:
    role_set = api.load_role_set({"roles": "2 werewolves, seer, robber, troublemaker, villager", "language": code})
    assert built_in.language(code).lines["nightfall"] in api.get_script(role_set)["lines"]
