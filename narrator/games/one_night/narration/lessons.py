"""What the full style teaches outside the calls: the game, the vote, and how to tell who won."""

from collections.abc import Iterable, Iterator

from narrator.engine.cues import Cue, Kind, Say, Section, Wait
from narrator.games.one_night.boxes import USUAL_ARTIFACTS
from narrator.games.one_night.boxes.teams import NO_CREATURE, SETTINGS
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.engine.goals import MIXED
from narrator.games.one_night.model.effects import ARTIFACT
from narrator.games.one_night.model.role import Aim, Power, Role, Roles
from narrator.games.one_night.model.steps import EffectTraits
from narrator.games.one_night.model.tokens import Charm

DECK = "opening.deck"
_LOOK_AT_CARD, _HOLD_VOTE = 8.0, 4.0


def key(deck: DeckData, role: Role, topic: str) -> str:
    """Return the key of a role's line on a topic.

    A line that names the first kind of creature has another wording for decks with other kinds.
    """
    if role.turns_for:
        is_mixed = any(team.id in role.turns_for[1:] for team in deck.enemy_teams)
    else:
        minds_faces = any(step.effect.minds_faces for step in role.steps)
        is_mixed = bool(deck.lines) and (minds_faces or (role.team.aim is Aim.DIE and topic == "power"))
    return f"{MIXED * is_mixed}{role.id}.{topic}"


def on_topic(deck: DeckData, roles: Iterable[Role], topic: str) -> list[Say]:
    """Return the line on a topic for each of these roles that has one."""
    return [Say(key(deck, role, topic)) for role in roles if topic in role.lessons]


def _if(condition: object, *keys: str) -> list[Say]:
    return [Say(key) for key in keys if condition]


def _rivals(deck: DeckData, line: str) -> list[Say]:
    """Return a line about the deck's rivals, if it has any, and then the line about their team's hostage."""
    has_hostage = any(role.hostage_of for role in deck.in_play)
    return _if(deck.has_rivals, line, *["outcome.peacemaker"] * has_hostage)


def opening(deck: DeckData) -> Section:
    lesson = [Say(f"{deck.lines}opening.welcome"), *_roles_in_deck(deck), Say(f"{deck.lines}opening.goal")]
    lesson += _if(deck.may_be_epic, "opening.epic")
    for role in deck.in_play:
        lesson += [*on_topic(deck, [role], "goal"), *lone_helper(deck, role)]
    lesson += [*_rivals(deck, "opening.rivals"), *_if(deck.marks, "opening.marks")]
    lesson += _if(any(option.numbered for option in deck.drawn.values()), "opening.seats")
    return Section("opening", Kind.LESSON, (*lesson, *look_at_card(), Say("opening.calls")))


def look_at_card() -> tuple[Cue, ...]:
    return Say("opening.look"), Wait(_LOOK_AT_CARD)


def _roles_in_deck(deck: DeckData) -> Iterator[Say]:
    """Yield the lines that list the deck's roles.

    A house role that no other line names is left out, so that its deck still needs no speech engine.
    """
    spoken_of = [role for role in deck.present if role.wakes or role.dreams or role.lessons]
    named = tuple(role.id for role in deck.in_play if not role.title or role in spoken_of)
    if len(named) > 1:
        yield Say(DECK, roles=named)
        yield from [Say("opening.house")] * (len(named) < len(deck.in_play))
        yield Say("opening.center")


def at_dawn(deck: DeckData, effect: EffectTraits) -> Iterable[str]:
    if effect is not ARTIFACT:
        return effect.dawn_lessons
    if deck.artifacts == USUAL_ARTIFACTS:
        return ["dawn.artifact-explain"]
    return [f"artifact.{artifact}-means" for artifact in deck.artifacts]


def before_the_vote(deck: DeckData) -> list[Say]:
    return on_topic(deck, deck.in_play, "vote")


def outcome(deck: DeckData) -> Section:
    """Return the lesson on who dies and wins, in the order of `roles_at_dawn.py`, `deaths.py` and `goals.py`."""
    roles, charms = deck.possible_roles, deck.charms

    def powers(*among: Power) -> list[Say]:
        return on_topic(deck, (role for role in roles if role.power in among), "power")

    lines = [*_what_each_is(deck), *on_topic(deck, (role for role in roles if role.turns_for), "power")]
    lines += [*powers(Power.IMMUNE, Power.PROTECTS, Power.GUARDED), Say("outcome.deaths")]
    lines += [*_if(deck.may_be_epic, "outcome.epic-deaths"), *powers(Power.DEFLECTS), *powers(Power.SHOOTS)]
    lines += [*_if(Charm.LOVE in charms, "outcome.love"), Say(f"{deck.lines}outcome.winners")]
    lines += [*_if(deck.may_be_epic, "outcome.epic-winners"), Say(f"{deck.lines}{NO_CREATURE}")]
    lines += (line for role in roles for line in lone_helper(deck, role))
    lines += (Say(f"{role.id}.power") for role in roles if role.joins)
    rest = sorted((role for role in roles if not (role.turns_for or role.power)), key=lambda role: bool(role.follows))
    lines += [*on_topic(deck, rest, "power"), *_rivals(deck, "outcome.rivals")]
    lines += [*_if(Charm.TREASON in charms, "outcome.treason"), *powers(Power.INFECTS)]
    return Section("outcome", Kind.LESSON, (Wait(_HOLD_VOTE), *lines))


def _what_each_is(deck: DeckData) -> list[Say]:
    """Return the lines that say which role each player counts as. Later rules override earlier ones."""
    lines = [Say("outcome.reveal"), *on_topic(deck, deck.in_play, "change")]
    lines += _if(any(step.effect.recruits for role in deck.present for step in role.pack_steps), "outcome.converted")
    lines += _if(any(mark.affects_verdict for mark in deck.marks), "outcome.marks")
    lines += _if(any(mark.makes for mark in deck.marks), "outcome.bitten")
    changes_sides = any(effect.recruits for effect in deck.effects) or any(mark.makes for mark in deck.marks)
    lines += _if(changes_sides and any(role.power for role in deck.in_play), "outcome.keeps-power")
    is_usual = deck.artifacts == USUAL_ARTIFACTS
    return lines + _if(deck.artifacts_given, "outcome.artifacts" if is_usual else "outcome.any-artifacts")


def _is_helper(role: Role) -> bool:
    return bool(role.team.helper_rule and role.kind) and not role.creature


def lone_helper(deck: DeckData, role: Role) -> list[Say]:
    """Return the line for this deck's rule on a helper with no creature, or nothing if the role is no such helper."""
    return [_lone_helper_line(role, str(deck.rules[role.team.helper_rule]))] if _is_helper(role) else []


def _lone_helper_line(helper: Role, rule: str) -> Say:
    """Return the line that says how a helper wins when no player is one of its creatures."""
    rule = rule.replace("_", "-")
    return Say(f"{helper.id}.alone-{rule}", f"outcome.helper-{rule}", helper.id)


def role_lines(roles: Roles) -> Iterator[Say]:
    choices = {setting.key: setting.choices for setting in SETTINGS}
    for role in filter(_is_helper, roles.values()):
        yield from (_lone_helper_line(role, rule) for rule in choices[role.team.helper_rule])
