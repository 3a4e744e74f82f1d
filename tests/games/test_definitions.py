"""Every role, team and rule has all its parts. A failure here lists what is missing, and where it goes."""

import re
from functools import cache

import pytest

import narrator
from narrator import games
from narrator.engine.cues import says
from narrator.engine.scenes import Arrangement, Mode
from narrator.games.one_night.boxes.teams import TEAMS as ONE_NIGHT_TEAMS
from narrator.games.one_night.model.effects import EFFECTS
from narrator.games.one_night.model.role import HABITS
from narrator.games.village.model.roles import ENDINGS as VILLAGE_TEAMS
from narrator.wording import built_in
from tests.support.environment import ROOT
from tests.support.repertoire import wanted_recordings
from tests.support.yaml_files import texts_in

ONE_NIGHT, VILLAGE = games.every()
EVERY_ROLE = [role for game in games.every() for role in game.roles.values()]


@cache
def language_file(code):
    return texts_in(ROOT / "scripts" / "languages" / f"{code}.yaml")


def lines_that_can_be_said():
    """Yield the key of each line that is said by a deck of every role, or by a deck of one role alone."""
    for game in games.every():
        role_set = narrator.load_role_set(f"{game.starter}-{game.usual_players}")
        for switch in (False, True):
            rules = {s.key: s.choices[switch] if s.choices else switch or s.usual for s in game.settings}
            for cards in (tuple(game.roles), *((role,) * 6 for role in game.roles)):
                deck = game.deck(cards, rules, game.roles, {})
                scripts = [*deck.scripts(role_set.pacing).values()] if len(cards) > 6 or game.is_refereed else []
                scripts += [
                    deck.repertoire(role_set.pacing, Arrangement(mode)) for mode in Mode if mode is not Mode.HAND
                ]
                yield from (say.otherwise or say.key for script in scripts for say in says(script))


@pytest.fixture(scope="module")
def keys_that_can_be_said():
    return set(lines_that_can_be_said())


@pytest.mark.parametrize("code", built_in.codes())
@pytest.mark.slow
def test_names_and_spoken_lines(code, keys_that_can_be_said):
    own = language_file(code)
    missing = [f"roles: {role.id}" for role in EVERY_ROLE if role.id not in own["roles"]]
    nouns = built_in.language(code).roles
    missing += [f"roles: {role}: gender" for role in own["roles"] if code != "en" and not nouns[role].gender]
    missing += [f"lines: {key}" for key in keys_that_can_be_said if key not in own["lines"]]
    assert not missing, f"add to scripts/languages/{code}.yaml:\n  " + "\n  ".join(sorted(set(missing)))


def test_texts():
    wanted = [role.summary.key for role in EVERY_ROLE]
    for setting in (setting for game in games.every() for setting in game.settings):
        wanted += [f"rule.{setting.key}", *(f"rule.{setting.key}.{part}" for part in ("label", *setting.choices))]
    for team in (team for game in games.every() for team in game.teams):
        wanted += [f"team.{team.id}", *([f"team.{team.id}.creature"] if team.creature else [])]
    wanted += [f"box.{box.lower()}" for box in ONE_NIGHT.boxes()]
    steps = [step for role in ONE_NIGHT.roles.values() for step in (*role.steps, *role.pack_steps)]
    wanted += [f"story.{step.effect.kind}" for step in steps]
    for effect in {step.effect for step in steps if step.forms and not step.automatic}:
        assert effect.verb in EFFECTS, f"add the effect for `{effect.verb}` to EFFECTS in effects.py"
        wanted += [f"ask.{effect.verb}", f"claim.{effect.verb}"]
    for task in {power.task for role in VILLAGE.roles.values() for power in role.powers if power.task}:
        topics = ["prompt", "ask", "verb", *["told"] * (task != "love-too")]  # one sentence tells of both lovers
        wanted += [f"village.task.{task}.{topic}" for topic in topics]
    for team in VILLAGE_TEAMS:
        of_creatures = ("reading", "reading.signal", "executed", "executed.signal")
        of_creatures += ("found", "pack", "alone", "creatures")
        topics = ("headline", "result", *(of_creatures if team.plain else ()))
        wanted += [f"village.team.{team.id}.{topic}" for topic in topics]
    missing = sorted(set(wanted) - set(language_file("en")["texts"]))
    assert not missing, "add under `texts` in scripts/languages/en.yaml:\n  " + "\n  ".join(missing)


def test_definitions_refer_to_roles_that_exist_and_no_two_share_a_place_in_the_night():
    roles = ONE_NIGHT.roles.values()
    assert {team.plain for team in ONE_NIGHT_TEAMS} <= {*ONE_NIGHT.roles, ""}
    assert {kind for role in roles for kind in role.watches} <= {*ONE_NIGHT.roles, *HABITS}
    places = [role.order for role in roles if role.wakes]
    assert len(set(places)) == len(places) and max(places) < 1000, "give each waking role an `order` of its own"
    assert all(role.wakes for role in roles if role.steps), "a role with `steps` needs a `pause`"
    assert {team.plain for team in VILLAGE_TEAMS} - {""} <= set(VILLAGE.roles)


def test_icons():
    code = (ROOT / "narrator" / "rooms" / "pages" / "core" / "icons.js").read_text("utf-8")
    icons = re.findall(r'^  "?([a-z-]+)"?: \["(#\w+)", (.+)\],$', code, re.M)
    unmatched = sorted({role for role, _, _ in icons} ^ {role.id for role in EVERY_ROLE})
    assert not unmatched, f"narrator/rooms/pages/core/icons.js needs one line for each role, and no other: {unmatched}"
    assert len({colour for _, colour, _ in icons}) == len({path for _, _, path in icons}) == len(icons)


def test_recordings():
    assert all(role.id in built_in.language("en").roles for role in EVERY_ROLE), "name every role first"
    missing = [text for path, text in wanted_recordings().items() if not path.exists()]
    assert not missing, "run python -m narrator.speech.record"


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.id)
def test_worked_games(game):
    cases = "".join(path.read_text("utf-8") for path in (ROOT / "tests" / "data" / "cases").glob(f"{game.id}*.yaml"))
    missing = [role for role in game.roles if not re.search(rf"[ \[]{role}\b(?!-)", cases)]
    assert not missing, f"add a worked game with {missing} to tests/data/cases/{game.id}.yaml"
