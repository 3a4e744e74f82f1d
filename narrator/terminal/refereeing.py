"""Refereeing One Night by asking: first what the verdict needs, then, if the table likes, the night."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from narrator.engine.questions import Ask, Option, Question, seats
from narrator.errors import NarratorError, RuleError
from narrator.files import saved_games
from narrator.files.role_set import RoleSet
from narrator.games.one_night.deck import OneNightDeck
from narrator.games.one_night.interview import Interview
from narrator.games.one_night.record import Action, Record
from narrator.games.one_night.referee import Verdict, judge
from narrator.terminal import prompts, reports
from narrator.terminal.stage import Stage


def referee(stage: Stage, deck: OneNightDeck, show: Callable[[str], None] = print) -> Verdict:
    role_set = stage.role_set
    interview, name = Interview(deck, role_set.players), saved_games.new_name()
    answers: list[str] = []
    prompts.tell("Answer with a number or the first letters of a name. Type u to undo.")
    while True:
        verdict = judge(prompts.interview(interview.outcome, answers))
        show(f"\n{reports.verdict(verdict)}\n")
        _save(name, verdict, role_set)
        if stage.audible:
            stage.play((verdict.announcement(),))  # spoken while the next question waits
        if (wanted := prompts.confirm("Replay the night from what everyone says they did?", undo=True)) is not None:
            break
        del answers[-1:]
    if wanted and (replayed := _replay(interview, verdict.record)):
        show(f"\n{reports.night(replayed)}\n")
        _save(name, replayed, role_set)
    stage.finish()
    return verdict


def _save(name: str, verdict: Verdict, role_set: RoleSet) -> None:
    try:
        prompts.tell(f"Saved as {saved_games.save(name, verdict, role_set)}")
    except NarratorError as error:
        prompts.tell(f"The game was not saved: {error}")


def _replay(interview: Interview, record: Record) -> Verdict | None:
    """None if the table gives up. The verdict does not depend on this."""

    def accounts(ask: Ask, players: tuple[str, ...]) -> dict[str, Action]:
        return {player: interview.night(ask, player, record.artifacts) for player in players}

    everyone = Option("", "Nobody: keep the verdict and stop", "0", ("none",))
    whose = Question("Whose account should change?", (*seats(record.players, record.players), everyone))
    night: dict[str, Action] = {}
    to_ask = record.players
    try:
        while all(to_ask):
            night |= prompts.interview(partial(accounts, players=to_ask))
            try:
                return judge(replace(record, night=night))
            except RuleError as error:
                prompts.tell(reports.paragraph("\nThat cannot all be true:", (f"{fault}." for fault in error.faults)))
            to_ask = (prompts.interview(lambda ask: ask(whose)),)
    except prompts.EndOfInputError:
        prompts.tell("The replay was left unfinished. The verdict stands.")
    return None
