"""The one way in which a real game moves on. Scenes, replayed records and random play all go through `apply`."""

from collections.abc import Sequence
from typing import NamedTuple

from narrator.engine.messages import Message, RuleError
from narrator.engine.state import NARRATOR, Answer, Decision, Event
from narrator.games.village.engine import (
    ballots,
    death_phases,
    intervention_effects,
    night,
    night_phase,
    shown_card,
    verdicts,
)
from narrator.games.village.engine.next_phase import next_phase
from narrator.games.village.model.basic_types import SKIP, SPARE, YES, Ballot, Phase
from narrator.games.village.model.state import Village

CLOSE = "close"  # the kind, and the only answer, of the narrator's decision that closes a phase


def pending(village: Village) -> list[Decision]:
    """Return the decisions that the game is waiting for. Once the players have none left, the narrator must close."""
    if village.phase is Phase.OVER:
        return []
    if village.at_night:
        due = night_phase.decisions(village)
    else:
        due = list(filter(None, (day_decision(village, player) for player in village.players)))
    return due or [Decision(NARRATOR, _closing_name(village), CLOSE, (CLOSE,))]


def apply(village: Village, answer: Answer, count: Ballot | None = None) -> Village:
    """Return the state after one answer, or raise RuleError with the reason why it is not allowed.

    A table does not always wait, so two kinds of answer are accepted before `pending` lists them. A player may choose
    with any of tonight's powers, since roles are called in their own order. The narrator may close a phase early, and
    whoever has not chosen then does nothing. When a vote is closed, the host's `count` replaces the players' votes.
    Showing a card by day is never listed, since the game does not wait for it.
    """
    player, name, value = answer
    if player == NARRATOR:
        if village.phase is Phase.OVER or name != _closing_name(village):
            raise RuleError(Message("refusal.not-due"))
        if value != CLOSE:
            raise RuleError(Message("refusal.no-such-choice"))
        return _closed(village, count)
    if name == shown_card.SHOW:
        return shown_card.shown(village, player, value)
    return _chosen_at_night(village, answer) if village.at_night else _chosen_by_day(village, answer)


class Playable(NamedTuple):
    """A game in the form of the `State` protocol, which code that knows neither game can play."""

    village: Village

    @property
    def events(self) -> Sequence[Event]:
        return self.village.events

    @property
    def winners(self) -> Sequence[str] | None:
        return self.village.winners

    def pending(self) -> list[Decision]:
        return pending(self.village)

    def apply(self, answer: Answer) -> tuple["Playable", Sequence[Event]]:
        after = apply(self.village, answer)
        return Playable(after), after.events[len(self.events) :]


# Shortcuts that name the decision, and pass the answer to `apply`


def use_power(village: Village, player: str, task: str, target: str) -> Village:
    """Apply a player's choice at night."""
    return apply(village, Answer(player, night_phase.decision_name(village, task), target))


def choose_by_day(village: Village, player: str, target: str) -> Village:
    """Apply a player's vote, shot, or choice of an heir or among the tied."""
    decision = day_decision(village, player)
    return apply(village, Answer(player, decision.name if decision else "", target))


def show_card(village: Village, player: str) -> Village:
    """Apply a player's choice to show their card before the vote."""
    return apply(village, Answer(player, shown_card.SHOW, YES))


def close(village: Village, count: Ballot | None = None) -> Village:
    """Apply the narrator's answer that closes the phase."""
    return apply(village, Answer(NARRATOR, _closing_name(village), CLOSE), count)


# By day


def day_decision(village: Village, player: str) -> Decision | None:
    """Return the decision that a player has yet to make in a phase of the day, if any."""
    if player in village.picks:
        return None
    if village.phase in death_phases.PHASES:
        return death_phases.decision(village, player)
    if village.phase is Phase.SETTLE:
        return verdicts.decision(village, player)
    return ballots.decision(village, player) if village.phase in ballots.PHASES else None


def day_objection(village: Village, player: str, target: str) -> Message:
    """Explain why a player cannot make this choice by day."""
    if village.phase in death_phases.PHASES:
        return death_phases.objection(village, player, target)
    if village.phase is Phase.SETTLE:
        return verdicts.objection(village, player, target)
    is_due = village.phase in ballots.PHASES and player in village.players and player not in village.picks
    return (is_due and ballots.objection(village, player, target)) or Message("refusal.not-due")


def _chosen_by_day(village: Village, answer: Answer) -> Village:
    player, name, target = answer
    decision = day_decision(village, player)
    if decision is None or target not in decision.options:
        raise RuleError(day_objection(village, player, target))
    if name != decision.name:
        raise RuleError(Message("refusal.not-due"))
    return village.but(picks={**village.picks, player: target})


# At night


def _chosen_at_night(village: Village, answer: Answer) -> Village:
    player, name, target = answer
    for power in night_phase.unused(village, player):
        if name == night_phase.decision_name(village, power.task):
            village = night_phase.with_pick(village, player, power, target)
            return _with_lots_drawn(village) if power.slot is SPARE else village
    raise RuleError(Message("refusal.not-due"))


def _takers(village: Village) -> list[tuple[str, str]]:
    """Return each player who may still take a spare card, with the task of that power."""
    players = village.living if village.spare and not village.nights else ()
    return [(p, power.task) for p in players for power in night_phase.unused(village, p) if power.slot is SPARE]


def past_the_spares(village: Village) -> Village:
    """Apply the default for whoever may take a spare card and has not chosen. Tonight's roles are then final."""
    for player, task in _takers(village):
        village = use_power(village, player, task, SKIP)
    return village


def _with_lots_drawn(village: Village) -> Village:
    """Apply the promotions and the lots, once the spare cards are settled. A replayed record has no lots to draw."""
    if _takers(village):
        return village
    village = village if village.days else night_phase.with_promotions(village)
    if village.seed is None:
        return village
    for player in village.living:
        for power in night_phase.unused(village, player):
            if power.is_drawn(village.rules, village.night):
                drawn = village.lots(player).choice(night.options(village.table, player, power) or [SKIP])
                village = use_power(village, player, power.task, drawn)
    return village


def start_of_the_night(village: Village) -> Village:
    """Return tonight's state before any player has chosen, with only the choices that are drawn by lot."""
    table, events = village.nightfall
    return _with_lots_drawn(village.but(table=table, tonight={}, events=village.events[:events]))


# Closing a phase


def _closing_name(village: Village) -> str:
    return f"{CLOSE}-{village.phase}-{village.day}-{len(village.dead)}"


def _closed(village: Village, count: Ballot | None) -> Village:
    picks = village.picks
    village = village.but(before=village, cancelled_runoff=None, news_from=len(village.events), picks={})
    if village.leaving and (village.at_night or village.phase is Phase.SHOT):
        village = village.but(missed={**dict.fromkeys(village.leaving, village.dawns_and_shots), **village.missed})
    if village.at_night:
        return next_phase(intervention_effects.after_dawn(village, night_phase.closed(past_the_spares(village))))
    if village.phase in death_phases.PHASES:
        return next_phase(death_phases.closed(village, picks))
    if village.phase is Phase.SETTLE:
        return next_phase(verdicts.settled(village, picks))
    village = verdicts.closed(village, count or Ballot({player: picks[player] for player in village.seated(picks)}))
    return village if village.tied else next_phase(village)
