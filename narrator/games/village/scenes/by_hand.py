"""A moderator's interventions in a scene: the questions that lead to one, what becomes of the scene, and undoing it.

One that is secret leaves the scene as it is, so that nobody hears or sees that anything was done.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.engine.messages import Message, RuleError
from narrator.engine.questions import Choice, Question, numbered, ready, seats
from narrator.engine.scenes import Mode
from narrator.engine.state import NARRATOR
from narrator.games.village.engine import apply, going_home, intervention_effects, interventions
from narrator.games.village.model.basic_types import Phase
from narrator.games.village.model.interventions import Deed, Intervention, Period, Time
from narrator.games.village.model.known_dead import known_dead
from narrator.games.village.model.roles import PLAIN
from narrator.games.village.model.state import Village
from narrator.games.village.scenes import night_moderated
from narrator.games.village.scenes.scene_state import (
    BACK,
    BY_HAND,
    CARDS,
    NIGHT,
    OVER,
    ROLES,
    SCENES,
    UP_TO_THE_VOTE,
    SceneState,
    Spot,
)

_KEYS = {Deed.KILL: "k", Deed.SAVE: "s", Deed.CHANGE: "c", Deed.END: "e"}


def _time(state: SceneState) -> Time:
    return interventions.times(state.settled)[-1 if state.name == NIGHT else 0]


def _spot(state: SceneState) -> Spot:
    part = int(state.settled.nominees is not None) if state.settled.is_morning else state.part
    return Spot(state.name, part, sum(map(len, state.answers.values())), state.speaker)


def _targets(state: SceneState, deed: Deed) -> tuple[Choice, ...]:
    village = state.settled
    if deed is Deed.END:
        teams = () if night_moderated.has_unknown_cards(state) else interventions.possible_winners(village)
        return numbered((team.id, team.text("headline")) for team in teams)
    here, time = (player for player in state.players if player not in state.gone), _time(state)
    allowed = [player for player in here if not interventions.objection(village, Intervention(time, deed, player))]
    return tuple(
        choice._replace(label=Message("village.card.out", player=choice.value))
        if choice.value in village.fates
        else choice
        for choice in seats(state.players, allowed)
    )


def _questions(state: SceneState, steps: Sequence[str]) -> Iterator[Question]:
    """Yield each question in turn. The caller must have checked a question's answer before it asks for the next."""

    def asking(name: str, prompt: Message, choices: Sequence[Choice]) -> Question:
        return Question(NARRATOR, name, name, prompt, tuple(choices))

    deeds = [Choice(deed.value, Message(f"village.by-hand.{deed}"), _KEYS[deed]) for deed in Deed]
    yield asking("deed", Message("village.by-hand.ask"), [c for c in deeds if _targets(state, Deed(c.value))])
    deed = Deed(steps[0])
    yield asking("target", Message(f"village.by-hand.{deed}.ask"), _targets(state, deed))
    if deed is Deed.CHANGE:
        gone = known_dead(state.settled, state.settled.events) - {PLAIN}  # its call would come back, for all to hear
        roles = numbered(
            (role.id, role.name) for role in interventions.roles_to_give(state.deck) if role.id not in gone
        )
        yield asking("role", Message("village.by-hand.change.ask-role", player=steps[1]), roles)
    yield ready(NARRATOR)._replace(prompt=_doubt(state, _meant(state, steps)))


def _meant(state: SceneState, steps: Sequence[str]) -> Intervention:
    deed = Deed(steps[0])
    return Intervention(_time(state), deed, steps[1], steps[2] if deed is Deed.CHANGE else "")


def _described(village: Village, what: Intervention, topic: str) -> Message:
    """Return a text about an intervention on a player, in the version for when it acts and on whom."""
    deed = "revive" if what.deed is Deed.SAVE and what.target in village.fates else what.deed
    role = village.roles[what.role].name if what.role else ""
    at_dawn = "-at-dawn" if what.time.period is Period.NIGHT else ""
    return Message(f"village.by-hand.{deed}{at_dawn}.{topic}", player=what.target, role=role)


def _doubt(state: SceneState, what: Intervention) -> Message:
    village = state.settled
    if what.deed is Deed.END:
        team = next(team for team in interventions.possible_winners(village) if team.id == what.target)
        return Message("village.by-hand.end.sure", headline=team.text("headline"))
    ends = [Message("village.by-hand.ends-the-game")] if interventions.intervened(village, what).winner else []
    return Message("list.spaces", items=[_described(village, what, "sure"), *ends])


def question(state: SceneState, steps: Sequence[str]) -> Question | None:
    """Return the question that follows these answers, or None if they are complete. Raise RuleError for a wrong one."""
    if not is_offered(state):
        raise RuleError(Message("refusal.not-due"))
    questions = _questions(state, steps)
    for step in steps:
        if (asked := next(questions, None)) is None or step not in (choice.value for choice in asked.choices):
            raise RuleError(Message("refusal.no-such-choice"))
    return next(questions, None)


def is_offered(state: SceneState) -> bool:
    return state.mode is Mode.MODERATOR and state.name not in (CARDS, ROLES, OVER)


def intervened(state: SceneState, steps: Sequence[str]) -> SceneState:
    """Return the state after the intervention that these complete answers describe."""
    village = interventions.intervened(state.settled, _meant(state, steps))
    if village.news_from == state.settled.news_from and not village.winner:
        return replace(state, settled=village, spots=(*state.spots, _spot(state)))
    state = replace(state, spots=(*state.spots, _spot(state)._replace(answers=0)))
    # A night's answers are kept, so that ending the game in it can be undone.
    return replace(state.entering(village), after=BY_HAND, earlier=state.earlier)


def facts(village: Village) -> Iterator[Message]:
    """Yield what the moderator has done by hand that waits for dawn or for the vote."""
    for what in intervention_effects.for_dawn(village) if village.at_night else ():
        yield _described(village, what, "fact")
    for player in intervention_effects.pardoned(village):
        yield Message("village.by-hand.save.fact", player=player)


def is_latest(state: SceneState) -> bool:
    """Check whether the last thing that was entered is an intervention, so that undoing begins with it."""
    village = state.settled
    in_closed_phases = village.before.by_hand if village.before else ()
    if state.mode is not Mode.MODERATOR or len(village.by_hand) == len(in_closed_phases):
        return False
    if state.name in UP_TO_THE_VOTE and any(spot.part < _spot(state).part for spot in state.spots[-1:]):
        return False  # the nominees were entered after it
    return state.name == OVER or _spot(state) in state.spots[-1:] or not (state.part or state.answers)


def _spot_to_return_to(state: SceneState) -> Spot | None:
    """Return the spot of the last intervention, or the present one if the day has gone on since then."""
    spot = next(iter(state.spots[-1:]), None)
    if spot and spot.scene in UP_TO_THE_VOTE and state.name in UP_TO_THE_VOTE:
        led_to = state.resuming(state.settled, spot.scene, spot.speaker)
        return spot if (led_to.name, led_to.speaker) == (state.name, state.speaker) else _spot(state)
    return spot


def _with_what_was_said(before: Village, village: Village) -> Village:
    """Give an earlier state of today the nominees and the shown card, which a record has after the day's deeds."""
    may_show = village.shown in before.living and before.role(village.shown).shows_card
    return replace(before, nominees=village.nominees, shown=village.shown if may_show else before.shown)


def taken_back(state: SceneState) -> SceneState:
    """Return the state before the last intervention. Whoever has gone home since then stays gone."""
    village, before = state.settled, state.settled.by_hand[-1].before
    spot, state = _spot_to_return_to(state), replace(state, spots=state.spots[:-1])
    if before is None:
        return replace(state, settled=replace(village, by_hand=village.by_hand[:-1], cancelled_runoff=None))
    before = replace(before, seed=village.seed, numbers=village.numbers, missed=village.missed, will_leave=())
    before = apply.start_of_the_night(before) if before.phase is Phase.FIRST_NIGHT else before
    before = _with_what_was_said(before, village) if before.phase is Phase.VOTE else before
    before = going_home.without(replace(before, by_hands=True, cancelled_runoff=None), state.gone)
    if before.news_from == village.news_from and not (village.winner or before.winner):
        return replace(state, settled=before)
    if spot is None or spot.scene not in SCENES[before.phase]:
        return replace(state.entering(before), after=BACK)
    if spot.scene in UP_TO_THE_VOTE:
        return replace(state.resuming(before, spot.scene, spot.speaker), after=BACK)
    reopened = state.entering(before, spot.scene)
    return replace(reopened, after=BACK, part=spot.part if spot.scene == NIGHT else 0, earlier=state.earlier)
