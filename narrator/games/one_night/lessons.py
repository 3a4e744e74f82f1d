"""What the full style teaches outside the calls: the game, the vote, and how to tell who won."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from narrator.engine.cues import Kind, Say, Section, Wait
from narrator.engine.roles import built_in
from narrator.games.one_night.boxes import ARTIFACTS
from narrator.games.one_night.boxes.teams import SETTINGS
from narrator.games.one_night.definitions import Power, Role, Roles
from narrator.games.one_night.effects import ARTIFACT
from narrator.games.one_night.goals import creature_teams

if TYPE_CHECKING:
    from narrator.games.one_night.deck import OneNightDeck

DECK = "opening.deck"
_LOOK_AT_CARD, _HOLD_VOTE = 8.0, 4.0


def _lessons(roles: Iterable[Role], topic: str) -> list[Say]:
    return [Say(f"{role.id}.{topic}") for role in roles if topic in role.lessons]


def opening(deck: "OneNightDeck") -> Section:
    goals = [Say(key) for team in creature_teams(deck.roles, deck.cards) for key in team.opening]
    lesson = (Say("opening.welcome"), *_cast(deck), *goals, *_lessons(deck.in_play, "goal"), Say("opening.look"))
    return Section("opening", Kind.LESSON, (*lesson, Wait(_LOOK_AT_CARD), Say("opening.calls")))


def _cast(deck: "OneNightDeck") -> Iterator[Say]:
    """A house role that no other line names is not named here, so that its deck still needs no speech engine."""
    spoken_of = [role for role in deck.present if role.wakes or role.dreams or role.lessons]
    named = tuple(role.id for role in deck.in_play if not role.title or role in spoken_of)
    if len(named) > 1:
        yield Say(DECK, roles=named)
        yield from [Say("opening.house")] * (len(named) < len(deck.in_play))
        yield Say("opening.center")


def before_the_vote(deck: "OneNightDeck") -> list[Say]:
    return _lessons(deck.in_play, "vote")


def outcome(deck: "OneNightDeck") -> Section:
    """In the order in which `deaths.py` and `goals.py` apply the rules."""
    roles = list(deck.in_play)
    lines = [Say("outcome.reveal"), *_lessons(roles, "change")]
    if ARTIFACT in deck.effects:
        lines.append(Say("outcome.artifacts"))
        roles += [role for kind in ARTIFACTS.values() if kind and (role := built_in(deck.roles, kind)) not in roles]
    lines += _lessons((role for role in roles if role.turns_for), "power")
    lines += _lessons((role for role in roles if role.power in (Power.IMMUNE, Power.PROTECTS)), "power")
    lines += [Say("outcome.deaths"), *_lessons((role for role in roles if role.power is Power.SHOOTS), "power")]
    for team in creature_teams(deck.roles, deck.cards):
        lines += map(Say, team.ending)
        helpers = (role for role in roles if role.team.id == team.id and _helps(role))
        lines += (_unserved(role, str(deck.rules[team.helper_rule])) for role in helpers)
    rest = sorted((role for role in roles if not (role.turns_for or role.power)), key=lambda role: role.follows)
    return Section("outcome", Kind.LESSON, (Wait(_HOLD_VOTE), *lines, *_lessons(rest, "power")))


def _helps(role: Role) -> bool:
    return bool(role.team.helper_rule and role.kind) and not role.creature


def _unserved(helper: Role, rule: str) -> Say:
    """How a helper wins when no player is its creature."""
    rule = rule.replace("_", "-")
    return Say(f"{helper.id}.alone-{rule}", f"outcome.helper-{rule}", helper.id)


def role_lines(roles: Roles) -> Iterator[Say]:
    choices = {setting.key: setting.choices for setting in SETTINGS}
    for role in filter(_helps, roles.values()):
        yield from (_unserved(role, rule) for rule in choices[role.team.helper_rule])
