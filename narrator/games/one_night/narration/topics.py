"""The topics of a One Night deck, for a lesson on those that are new to a table. No draw affects them."""

from collections.abc import Iterator

from narrator.engine.cues import Say
from narrator.engine.lessons import ASK_THE_HOST, IN_ANOTHER_WAY, WITH_THE_VILLAGE, Topic, like, of_role
from narrator.engine.roles import built_in
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.model.effects import ARTIFACT, SHIELD
from narrator.games.one_night.model.role import Aim, Copied, Role
from narrator.games.one_night.model.tokens import Token
from narrator.games.one_night.narration import lessons

_BASICS = (Say("opening.center"), Say("lesson.cards-move"), Say("opening.calls"))
_PACKS = {team.id: Say(f"lesson.{team.id}") for team in TEAMS if team.aim is Aim.SURVIVE}


def topics(deck: DeckData) -> list[Topic]:
    """List the deck's topics in the order in which they are taught. Roles that win alike come together."""
    goal = Say(f"{deck.lines}opening.goal")
    found = [Topic("game", (Say(f"{deck.lines}opening.welcome"), goal, *_BASICS))]
    found += (Topic(f"enemy.{team.id}", (goal,)) for team in deck.enemy_teams)
    found += [Topic("epic", (goal, Say("opening.epic")))] * deck.may_be_epic
    found += [Topic("marks", (Say("opening.marks"),))] * bool(deck.marks)
    found += (topic for mark in deck.marks if not (topic := _mark(deck, mark)).roles)
    explained = [role for role in deck.in_play if role.kind or _is_called(deck, role)]
    for heading in (*_PACKS.values(), WITH_THE_VILLAGE, IN_ANOTHER_WAY):
        for role in (role for role in explained if _heading(role) == heading):
            found += [of_role(role.id, heading, *_explained(deck, role)), *_brought_by(deck, role)]
    found += (of_role(role.id, ASK_THE_HOST) for role in deck.in_play if role not in explained)
    found += [Topic("seats", (Say("opening.seats"),))] * deck.numbers_seats
    return list(dict.fromkeys(found))


def _heading(role: Role) -> Say:
    if role.creature:
        return _PACKS[role.team.id]
    return WITH_THE_VILLAGE if role.team.aim is Aim.HUNT and "goal" not in role.lessons else IN_ANOTHER_WAY


def _is_called(deck: DeckData, role: Role) -> bool:
    return role.wakes and role in deck.present


def _explained(deck: DeckData, role: Role) -> list[Say]:
    """Return a role's goal, what it does at night, and its part in the vote.

    A house role is named only if its call names it too, so that the lesson never makes a deck need a speech engine.
    """
    if not role.kind:
        return [Say("lesson.house", roles=(role.id,))]
    if role.title and not _is_called(deck, role):
        model = built_in(deck.roles, role.kind)
        return [*_explained(deck, model), like(model.id)]
    goal, vote = (lessons.on_topic(deck, [role], topic) for topic in ("goal", "vote"))
    if role.copied is Copied.AT_ONCE:  # a mimic is told what such a role does, in words that suit a lesson too
        night = [Say(lessons.key(deck, role, "copied"))]
    else:
        night = [Say(f"{role.id}.lesson")] if role.wakes or not (goal or vote) else []
    return [*goal, *night, *lessons.lone_helper(deck, role), *vote]


def _brought_by(deck: DeckData, role: Role) -> Iterator[Topic]:
    """Yield the topics that follow a role: its marks, its tokens and its rivalry."""
    yield from (_mark(deck, mark) for mark in role.marks if mark in deck.marks)
    if role.uses(SHIELD.verb):
        yield Topic("shield", (Say("shield.rule"),), (role.id,))
    if role.uses(ARTIFACT.verb):
        for token in deck.artifacts_given:
            yield Topic(f"artifact.{token.id}", (Say(f"artifact.{token.id}-means"),), (role.id,))
    rivals = [other for other in deck.in_play if other.rival] if deck.has_rivals else []
    if role in rivals[-1:]:
        yield Topic("rivals", (Say("opening.rivals"),), tuple(other.id for other in rivals))
    if role.hostage_of and rivals:
        yield Topic("peacemaker", (Say("opening.rivals", role=role.id), Say("outcome.peacemaker")), (role.id,))


def _mark(deck: DeckData, mark: Token) -> Topic:
    givers = tuple(role.id for role in deck.present if mark in role.marks)
    return Topic(f"mark.{mark.id}", (Say(f"mark.{mark.id}-means"),), givers)
