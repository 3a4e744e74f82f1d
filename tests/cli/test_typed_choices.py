"""How a typed answer picks one of the choices that a command offers."""

import pytest

from narrator.engine.questions import seats
from narrator.errors import InputError
from narrator.terminal.prompts.matching import chosen
from narrator.wording import built_in


def test_choosing_by_number_name_or_first_letters():
    players = ["Ann", "Anna", "7", "Émile Zola"]
    choices, words = seats(players, players), built_in.language("en").words
    assert [chosen(choices, typed, words).value for typed in ("ann", "2", "7", "emi", "zo")] == [
        "Ann",
        "Anna",
        "7",
        *["Émile Zola"] * 2,
    ]
    for typed in ("an", "", "9"):
        with pytest.raises(InputError):
            chosen(choices, typed, words)
