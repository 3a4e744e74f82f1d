"""Judging a record, by playing it through the engine."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from narrator.engine.messages import Message, RuleError
from narrator.engine.roles import setting
from narrator.games.village.deck import night_plan
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.engine import apply, dealing, death_phases, going_home, night
from narrator.games.village.formats import interventions, replay_vote, rulings
from narrator.games.village.model.basic_types import MAIN, SKIP, SLOTS, SPARE, YES, Ballot, Phase, Picks, Slot
from narrator.games.village.model.house_rules import FIRST_KILL, FIRST_READING, REVENGE, SEES_VICTIM, SHERIFF
from narrator.games.village.model.interventions import Deed, Intervention, Period, Time
from narrator.games.village.model.powers.attacks import Attack, Betray, SecondAttack, victims
from narrator.games.village.model.powers.base import Power
from narrator.games.village.model.powers.charms import Charm, SecondCharm
from narrator.games.village.model.powers.first_night import FirstLover, SecondLover, Take
from narrator.games.village.model.powers.potions import Heal, HealByName
from narrator.games.village.model.state import Village
from narrator.games.village.reports import story

BARE = ""  # used in place of a task when a record gives only a name. The player's role decides the task
ParsedNight = Mapping[str, Mapping[str, str]]  # by player, and then by task
# A list of two names is read as lovers. For the holder of one of these powers, it means these tasks instead.
PAIRS = {Attack.task: (Attack.task, SecondAttack.task), Charm.task: (Charm.task, SecondCharm.task)}


class ParsedDay(NamedTuple):
    """A day as a record gives it, with None for a part that the record leaves out."""

    left: Sequence[str]
    has_shown: bool
    nominees: Sequence[str] | None
    vote: Ballot
    runoff: Ballot
    settled: str | None
    executed: str | None
    by_hands: bool
    left_before_shot: Sequence[str]
    night: ParsedNight | None


class ParsedRecord(NamedTuple):
    """A record that has been read, but not yet checked against the rules."""

    dealt: Mapping[str, str]
    spare: Sequence[str]
    first_night: ParsedNight | None
    election: Ballot
    shots: Picks
    heirs: Picks
    days: Sequence[ParsedDay]
    has_latest_rulings: bool
    by_hand: Sequence[Intervention] = ()

    @property
    def saved(self) -> list[str]:
        """The players whom the moderator saves at some time. They may go home although they have died."""
        return [each.target for each in self.by_hand if each.deed is Deed.SAVE]


@contextmanager
def _during(when: Message | None, *about: str | int) -> Iterator[None]:
    """Add the time in the game, and the path in the record, to any RuleError that is raised inside."""
    try:
        yield
    except RuleError as error:
        reasons = (Message("village.refusal.when", when=when, why=why) if when else why for why in error.reasons)
        raise RuleError(*reasons, about=(*about, *error.about)) from None


def night_after(day: int) -> Message:
    """Return the words by which a refusal names the night after this day. The first night is after day 0."""
    return Message("village.when.night" if day else "village.when.first-night", night=story.night_number(day), day=day)


def replay(deck: VillageDeck, parsed: ParsedRecord) -> Village:
    """Play a record through the engine. Raise RuleError, naming the day and the player, if it breaks a rule."""
    table = dealing.new_table(deck, list(parsed.dealt), [*parsed.dealt.values(), *parsed.spare])
    has_leavers = any(day.left or day.left_before_shot for day in parsed.days)
    cards = [deck.roles[card] for card in deck.cards]
    table.first_rulings = not parsed.has_latest_rulings and rulings.editions_can_differ(cards, has_leavers)
    interventions.check_the_roles(deck, parsed.by_hand)
    village, days = _shots_and_sheriffs(dealing.begun(table, None), parsed), parsed.days
    is_skipped = not night_plan.rounds(deck, 0) and not village.by_hand
    if parsed.first_night is not None or days or parsed.election.chosen or is_skipped:
        village = _to_the_morning(village, parsed, parsed.first_night, _leavers(village, parsed, 0))
    for index in range(len(days)):
        village = _day(village, parsed, index)
    interventions.check_all_are_played(village, parsed.by_hand)
    _check_the_unused(village, parsed)
    return village


def _day(village: Village, parsed: ParsedRecord, index: int) -> Village:
    day, is_last = parsed.days[index], index == len(parsed.days) - 1
    by_day = Message("village.when.day", day=index + 1)
    has_no_vote = (not day.vote.is_counted or (village.winner and not any(day.vote))) and day.executed is None
    stops_early = is_last and has_no_vote and not any(day.runoff) and not day.settled and not day.night
    if (day.has_shown or day.nominees is not None) and not (stops_early and day.left and village.winner):
        with _during(by_day, "days", index):
            _check_it_goes_on(village)
            village = replay_vote.led_up_to(village, day.has_shown, day.nominees)
    if stops_early and (day.left or day.has_shown or day.nominees):
        return village
    with _during(by_day, "days", index, "votes"):
        _check_it_goes_on(village)
        vote = day.vote if day.vote.is_counted or day.executed else Ballot({})
        village = voted(village.but(by_hands=day.by_hands), vote._replace(chosen=day.executed))
    with _during(by_day, "days", index, "runoff"):
        if village.phase is Phase.RUNOFF:
            if not day.runoff.is_counted and day.executed is None:
                raise RuleError(Message("village.refusal.no-runoff", tied=village.tied))
            village = voted(village, day.runoff._replace(chosen=day.executed))
        elif any(day.runoff):
            raise RuleError(replay_vote.why_no_runoff(village))
    if village.phase is Phase.SETTLE and is_last and not (day.settled or day.executed or day.night):
        return village
    with _during(by_day, "days", index):
        village = replay_vote.settled(village, day.settled, day.executed)
    village = _shots_and_sheriffs(going_home.without(village, day.left_before_shot), parsed)
    leavers = _leavers(village, parsed, index + 1)
    had_night = day.night is not None or not is_last
    if day.night or (had_night and village.phase is not Phase.OVER):
        return _to_the_morning(village, parsed, day.night, leavers)
    return village


def _to_the_morning(
    village: Village, parsed: ParsedRecord, choices: ParsedNight | None, leavers: Sequence[str]
) -> Village:
    """Play a night, and count out the players who go home before the next vote.

    By the latest rulings none of them dies in between, unless the record has their shot or their heir. They are assumed
    to leave after the morning's news. If the game has ended by then, the night is played again with them leaving
    before dawn.
    """

    def played(village: Village) -> Village:
        about: tuple[str | int, ...] = ("days", village.night - 1, "night") if village.days else ("first_night",)
        with _during(night_after(village.night), *about):
            _check_it_goes_on(village)
            village = _night(village.but(will_leave=spared), choices or {})
        return _shots_and_sheriffs(village, parsed).but(will_leave=())

    today = Time(village.night + 1, Period.DAY)
    revived = [each.target for each in parsed.by_hand if each.deed is Deed.SAVE and each.time == today]
    spared = tuple(player for player in leavers if player not in (*parsed.shots, *parsed.heirs, *revived))
    morning = played(village)
    if not morning.winner or all(map(morning.table.has_left, leavers)):
        return going_home.without(morning, leavers)
    return played(going_home.without(village, leavers))


def _check_it_goes_on(village: Village) -> None:
    if village.winner:
        raise RuleError(Message("village.refusal.already-won", team=village.winner.name))
    if village.phase in (Phase.SHOT, Phase.HEIR, Phase.ELECTION):
        raise RuleError(Message(f"village.refusal.no-{village.phase}", player=death_phases.chooser(village)))


def voted(village: Village, ballot: Ballot) -> Village:
    """Apply each vote of a ballot, and close the phase."""
    for player, target in (ballot.votes or {}).items():
        with _during(None, player):
            village = apply.choose_by_day(village, player, target)
    return apply.close(village, ballot)


def _shots_and_sheriffs(village: Village, parsed: ParsedRecord) -> Village:
    """Play the shots, the heirs, the election and the interventions that are due, as far as the record has them."""
    while True:
        player, is_shot = death_phases.chooser(village), village.phase is Phase.SHOT
        if saved := interventions.with_the_next(village, parsed.by_hand, is_stuck=False):
            village = saved
        elif village.phase in (Phase.SHOT, Phase.HEIR) and (
            target := (parsed.shots if is_shot else parsed.heirs).get(player)
        ):
            with _during(Message("village.when.day", day=village.day), "shots" if is_shot else "heirs", player):
                village = apply.close(apply.choose_by_day(village, player, target))
        elif village.phase is Phase.ELECTION and parsed.election.chosen:
            with _during(Message("village.when.election"), "sheriff"):
                village = voted(village, parsed.election)
        elif changed := interventions.with_the_next(village, parsed.by_hand, is_stuck=True):
            village = changed
        else:
            return village


def _check_the_unused(village: Village, parsed: ParsedRecord) -> None:
    """Refuse a record that has an election, a shot or an heir that the game never called for."""
    if (parsed.election.chosen or parsed.heirs) and not village.rules[SHERIFF]:
        raise RuleError(Message("village.refusal.no-sheriff", rule=setting(SHERIFF)), about=("sheriff",))
    if village.phase is Phase.SHOT:
        return  # the record stops before a shot, which the other entries may depend on
    for player in parsed.shots.keys() - village.shots.keys():
        why = Message("village.refusal.has-no-shot", player=player)
        if player in village.fates and village.role(player).shoots and not village.table.has_power(player):
            why = Message("village.refusal.shot-is-lost", player=player, rule=setting(REVENGE))
        raise RuleError(why, about=("shots", player))
    if not village.winner:  # it does no harm to name an heir after the game is won
        for player in parsed.heirs.keys() - village.heirs.keys():
            raise RuleError(Message("village.refusal.has-no-heir", player=player), about=("heirs", player))


def _leavers(village: Village, parsed: ParsedRecord, index: int) -> Sequence[str]:
    players = parsed.days[index].left if index < len(parsed.days) else ()
    with _during(Message("village.when.day", day=index + 1), "days", index, "left"):
        if players and village.winner:
            raise RuleError(Message("village.refusal.already-won", team=village.winner.name))
        if dead := [player for player in players if player in village.dead and player not in parsed.saved]:
            raise RuleError(Message("village.refusal.dead-leaves", players=dead))
    return players


def _night(village: Village, parsed: ParsedNight) -> Village:
    """Play a night's choices in the order of their slots, whatever their order in the record."""
    left = {player: {task: to for task, to in tasks.items() if to != SKIP} for player, tasks in parsed.items()}
    for slot in SLOTS:
        for player, tasks in left.items():
            if tasks or slot is SPARE:
                with _during(None, player):
                    village = _chosen(village, player, tasks, slot)
        village = apply.past_the_spares(village)
    for player, tasks in left.items():
        for task, target in tasks.items():
            if why := _why_not(village, player, task, target):
                raise RuleError(why, about=(player,))
        if (player, FirstLover.task) in village.tonight and SecondLover.task not in parsed[player]:
            raise RuleError(Message("village.refusal.two-lovers", player=player), about=(player,))
    return apply.close(village)


def _chosen(village: Village, player: str, tasks: dict[str, str], slot: Slot) -> Village:
    """Apply a player's choices for one slot, and remove them from `tasks`."""
    if player not in village.living:
        raise RuleError(Message("village.refusal.dead-acts", player=player))
    for power in village.role(player).powers if slot is MAIN else ():
        for listed, task in zip((FirstLover.task, SecondLover.task), PAIRS.get(power.task, ()), strict=False):
            tasks |= {task: tasks.pop(listed)} if listed in tasks else {}
    for power in (power for power in night.powers(village.table, player) if power.slot is slot):
        is_bare = BARE in tasks and slot is MAIN and power.task not in tasks
        if target := tasks.pop(BARE if is_bare else power.task, None):
            village = apply.use_power(village, player, power.task, _meant(village, player, power, target))
    return village


def _meant(village: Village, player: str, power: Power, target: str) -> str:
    """Return the engine's form of a target. A record may give the healing of a lone victim by name, or as YES."""
    if not isinstance(power, Heal):
        return target
    attacked, has_power = victims(village.table), village.table.has_power(player)
    if not isinstance(power, HealByName):
        if target not in (YES, *(attacked if has_power else village.living)):
            raise RuleError(Message("village.refusal.not-attacked", player=player, target=target))
        return YES
    if target != YES:
        return target
    if not village.rules[SEES_VICTIM] or (len(attacked) > 1 and has_power):
        raise RuleError(Message("village.refusal.heal-whom", player=player))
    return attacked[0] if attacked else player  # with no victim, the engine treats any name alike


def _why_not(village: Village, player: str, task: str, target: str) -> Message | None:
    """Explain why a choice that no power used is wrong.

    Return None for a legal dummy choice: a name given by a player with no power, in a night that has an attack.
    """
    role = village.role(player)
    if task == SecondAttack.task:
        return Message("village.refusal.one-victim", player=player)
    if task != BARE:
        has_it = task in (power.task for power in (*role.powers, *village.roles[village.dealt[player]].powers))
        key = "village.refusal.no-power"
        if has_it:
            key = "village.refusal.every-second-night" if task == Betray.task else "village.refusal.not-tonight"
        verb = Message("village.task.love.act" if task == FirstLover.task else f"village.task.{task}.verb")
        return Message(key, player=player, role=role.name, verb=verb)
    if tasks := [power.task for power in night.powers(village.table, player) if power.task != Take.task]:
        return Message("village.refusal.which-power", player=player, target=target, task=tasks[-1])
    if not village.days and (verbs := [power.text("verb") for power in role.powers if power.reads]):
        if village.rules[FIRST_READING]:
            return Message("village.refusal.not-tonight", player=player, verb=verbs[0])
        return Message("village.refusal.no-first-reading", player=player, setting=FIRST_READING)
    if not village.days and not village.rules[FIRST_KILL]:
        return Message("village.refusal.no-reader", player=player, role=role.name)
    verb = Message("village.task.none.verb")
    if target in village.dead:
        return Message("village.refusal.dead-target", player=player, verb=verb, target=target)
    return Message("village.refusal.self", player=player, verb=verb) if target == player else None
