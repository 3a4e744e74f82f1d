"""Each recipe in docs/extending.md works as it is written."""

import os
import re

import pytest

from tests.project.recipes import RECIPES, ProjectCopy, examples_in
from tests.support.environment import missing

WHOLE_ROLES = ("A One Night role", "A Village role")  # the other recipes leave the icon and the tests to the reader
# The manual's command, but with whichever of Kokoro's models is at hand, since the full one is a large download.
RECORD = """
from narrator.speech import record
from narrator.speech.engines import kokoro
record.FULL = kokoro.usual_model()
record.main()
"""


@pytest.fixture
def copy(tmp_path):
    return ProjectCopy(tmp_path / "copy")


def failures(output):
    return set(re.findall(r"(?m)^(?:FAILED|ERROR) \S+::(\w+)", output))


@pytest.mark.parametrize("recipe", RECIPES)
@pytest.mark.slow
def test_the_examples_print_what_the_recipe_shows(copy, recipe):
    copy.follow(recipe)
    examples = list(examples_in(recipe))
    assert examples
    if any(arguments[0] == "render" for arguments, _ in examples):
        copy.add_recordings()
    for arguments, printed in examples:
        status, output = copy.python("-m", "narrator", *arguments)
        assert status == 0, output
        assert printed and all(line in output for line in printed), output


@pytest.mark.slow
def test_the_recipes_give_every_word_that_is_needed(copy):
    for recipe in RECIPES:
        copy.follow(recipe)
    _, output = copy.python("-m", "pytest", "tests/games/test_definitions.py", "-k", "names or texts or refer or icons")
    assert failures(output) == {"test_icons"} and " passed" in output, output


@pytest.mark.model
def test_a_new_role_in_each_game_breaks_no_test(copy):
    """In CI this is also the run of the quick tests on the newer Python, so it must leave none of them out."""
    if not os.environ.get("NARRATOR_VOICES"):
        missing("needs the neural engines, Kokoro's model in the hub's cache, and its voices in NARRATOR_VOICES")
    copy.add_recordings()
    for recipe in WHOLE_ROLES:
        copy.follow(recipe)
    status, output = copy.python("-c", RECORD)
    assert status == 0 and "Gossip" in output and "Warden" in output, output
    status, output = copy.python("-m", "pytest", "-n", "auto")
    assert status == 0, output
    print(output)
