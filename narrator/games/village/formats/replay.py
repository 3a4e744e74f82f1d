"""Judging a record, by playing it through the engine."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from narrator.engine.messages import Message, RuleError
from narrator.engine.roles import setting
from narrator.games.village.engine import dealing, deaths, next_phase, night
from narrator.games.village.model.basic_types import MAIN, SKIP, SLOTS, SPARE, YES, Ballot, Phase, Picks, Slot
from narrator.games.village.model.house_rules import FIRST_KILL, FIRST_READING, SHERIFF
from narrator.games.village.model.powers import Betray, FirstLover, Heal, Power, Take, victim
from narrator.games.village.model.state import Village

if TYPE_CHECKING:
    from narrator.games.village.deck.deck import VillageDeck

BARE = ""  # in place of a task, for a name alone: the player's role says what it does
ToldNight = Mapping[str, Mapping[str, str]]  # by player, and then by task


class ToldDay(NamedTuple):
    """A day as a record tells it, with None for a part that it leaves out."""

    left: Sequence[str]
    vote: Ballot
    runoff: Ballot
    executed: str | None
    by_hands: bool
    night: ToldNight | None


class Told(NamedTuple):
    dealt: Mapping[str, str]
    spare: Sequence[str]
    first_night: ToldNight | None
    election: Ballot
    shots: Picks
    heirs: Picks
    days: Sequence[ToldDay]


@contextmanager
def _during(when: Message | None, *about: str | int) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        reasons = (Message("village.refusal.when", when=when, why=why) if when else why for why in error.reasons)
        raise RuleError(*reasons, about=(*about, *error.about)) from None


def replay(deck: "VillageDeck", told: Told) -> Village:
    """Raises RuleError, naming the day and the player, for a game that cannot have been played."""
    village, days = dealing.begun(deck.roles, deck.rules, told.dealt, told.spare, None), told.days
    if told.first_night is not None or days or told.election.chosen or not deck.rounds(0):
        village = _to_the_morning(village, told, told.first_night, _leavers(village, days, 0))
    for index in range(len(days)):
        village = _day(village, told, index)
    _check_the_unused(village, told)
    return village


def _day(village: Village, told: Told, index: int) -> Village:
    day, is_last = told.days[index], index == len(told.days) - 1
    by_day = Message("village.when.day", day=index + 1)
    has_no_vote = (not day.vote.is_counted or (village.winner and not any(day.vote))) and day.executed is None
    if day.left and is_last and has_no_vote and not any(day.runoff) and not day.night:
        return village
    with _during(by_day, "days", index, "votes"):
        _check_it_goes_on(village)
        vote = day.vote if day.vote.is_counted or day.executed else Ballot({})
        village = voted(replace(village, by_hands=day.by_hands), vote._replace(chosen=day.executed))
    with _during(by_day, "days", index, "runoff"):
        if village.phase is Phase.RUNOFF:
            if not day.runoff.is_counted and day.executed is None:
                raise RuleError(Message("village.refusal.no-runoff", tied=village.tied))
            village = voted(village, day.runoff._replace(chosen=day.executed))
        elif any(day.runoff):
            raise RuleError(Message("village.refusal.no-tie"))
    village = _owed(village, told)
    leavers = _leavers(village, told.days, index + 1)
    had_night = day.night is not None or not is_last
    if day.night or (had_night and village.phase is not Phase.OVER):
        return _to_the_morning(village, told, day.night, leavers)
    return village


def _to_the_morning(village: Village, told: Told, choices: ToldNight | None, leavers: Sequence[str]) -> Village:
    """Those who go home are taken to have seen the morning through, unless it comes out as an end with them there."""

    def played(village: Village) -> Village:
        when = Message("village.when.night" if village.days else "village.when.first-night", day=village.night)
        about: tuple[str | int, ...] = ("days", village.night - 1, "night") if village.days else ("first_night",)
        with _during(when, *about):
            _check_it_goes_on(village)
            village = _night(village, choices or {})
        return _owed(village, told)

    morning = played(village)
    if morning.phase is Phase.VOTE or not leavers:
        return next_phase.without(morning, leavers)
    return played(next_phase.without(village, leavers))


def _check_it_goes_on(village: Village) -> None:
    if village.winner:
        raise RuleError(Message("village.refusal.already-won", team=village.winner.name))
    if village.phase in (Phase.SHOT, Phase.HEIR, Phase.ELECTION):
        raise RuleError(Message(f"village.refusal.no-{village.phase}", player=deaths.chooser(village)))


def voted(village: Village, ballot: Ballot) -> Village:
    for player, target in (ballot.votes or {}).items():
        with _during(None, player):
            village = village.picking(player, target)
    return village.closed(ballot)


def _owed(village: Village, told: Told) -> Village:
    """The shots, heirs and election that are due, as far as the record has them."""
    while True:
        player, is_shot = deaths.chooser(village), village.phase is Phase.SHOT
        if village.phase in (Phase.SHOT, Phase.HEIR) and (
            target := (told.shots if is_shot else told.heirs).get(player)
        ):
            with _during(None, "shots" if is_shot else "heirs", player):
                village = village.picking(player, target).closed()
        elif village.phase is Phase.ELECTION and told.election.chosen:
            with _during(Message("village.when.election"), "sheriff"):
                village = voted(village, told.election)
        else:
            return village


def _check_the_unused(village: Village, told: Told) -> None:
    if (told.election.chosen or told.heirs) and not village.rules[SHERIFF]:
        raise RuleError(Message("village.refusal.no-sheriff", rule=setting(SHERIFF)), about=("sheriff",))
    if village.phase is Phase.SHOT:
        return  # the rest waits for it
    for player in told.shots.keys() - village.shots.keys():
        raise RuleError(Message("village.refusal.has-no-shot", player=player), about=("shots", player))
    if not village.winner:  # an heir who was named when the game was won does no harm
        for player in told.heirs.keys() - village.heirs.keys():
            raise RuleError(Message("village.refusal.has-no-heir", player=player), about=("heirs", player))


def _leavers(village: Village, days: Sequence[ToldDay], index: int) -> Sequence[str]:
    players = days[index].left if index < len(days) else ()
    with _during(Message("village.when.day", day=index + 1), "days", index, "left"):
        if players and village.winner:
            raise RuleError(Message("village.refusal.already-won", team=village.winner.name))
        if dead := [player for player in players if player in village.dead]:
            raise RuleError(Message("village.refusal.dead-leaves", players=dead))
    return players


def _night(village: Village, told: ToldNight) -> Village:
    """Choices are made in the order of their slots, whatever the record's."""
    left = {player: {task: to for task, to in tasks.items() if to != SKIP} for player, tasks in told.items()}
    for slot in SLOTS:
        for player, tasks in left.items():
            with _during(None, player):
                village = _chosen(village, player, tasks, slot)
        village = night.past_the_spares(village)
    for player, tasks in left.items():
        for task, target in tasks.items():
            if why := _why_not(village, player, task, target):
                raise RuleError(why, about=(player,))
        if (player, FirstLover.task) in village.deeds and not village.lovers:
            raise RuleError(Message("village.refusal.two-lovers", player=player), about=(player,))
    return village.closed()


def _chosen(village: Village, player: str, tasks: dict[str, str], slot: Slot) -> Village:
    """Takes what it uses out of `tasks`."""
    if player not in village.living and (tasks or slot is SPARE):
        raise RuleError(Message("village.refusal.dead-acts", player=player))
    for power in (power for power in night.powers(village, player) if power.slot is slot):
        is_bare = BARE in tasks and slot is MAIN and power.task not in tasks
        if target := tasks.pop(BARE if is_bare else power.task, None):
            village = night.picked(village, player, power.task, _meant(village, player, power, target))
    return village


def _meant(village: Village, player: str, power: Power, target: str) -> str:
    if not isinstance(power, Heal) or target == YES:
        return target
    if target != victim(village):
        raise RuleError(Message("village.refusal.not-attacked", player=player, target=target))
    return YES


def _why_not(village: Village, player: str, task: str, target: str) -> Message | None:
    """Of a choice that no power took. On a night with an attack, a name from someone with no power is only for show."""
    role = village.role(player)
    if task != BARE:
        has_it = task in (power.task for power in (*role.powers, *village.roles[village.dealt[player]].powers))
        key = "village.refusal.no-power"
        if has_it:
            key = "village.refusal.every-second-night" if task == Betray.task else "village.refusal.not-tonight"
        verb = Message("village.task.love.act" if task == FirstLover.task else f"village.task.{task}.verb")
        return Message(key, player=player, role=role.name, verb=verb)
    if tasks := [power.task for power in night.powers(village, player) if power.task != Take.task]:
        return Message("village.refusal.which-power", player=player, target=target, task=tasks[-1])
    if not village.days and any(power.reads for power in role.powers):
        return Message("village.refusal.no-first-reading", player=player, setting=FIRST_READING)
    if not village.days and not village.rules[FIRST_KILL]:
        return Message("village.refusal.no-reader", player=player, role=role.name)
    verb = Message("village.task.none.verb")
    if target in village.dead:
        return Message("village.refusal.dead-target", player=player, verb=verb, target=target)
    return Message("village.refusal.self", player=player, verb=verb) if target == player else None
