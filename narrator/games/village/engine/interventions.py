"""The rules for a moderator who kills, saves, changes a role or ends the game by hand.

By day these act at once. At night all but the end wait for dawn, so that no call depends on them.
"""

from narrator.engine.messages import Message, RuleError
from narrator.engine.roles import built_in
from narrator.engine.state import Event
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.engine import death_phases, deaths, night_phase
from narrator.games.village.engine import intervention_effects as effects
from narrator.games.village.engine.next_phase import counted_out, ended, next_phase, won_by
from narrator.games.village.model import goals
from narrator.games.village.model.basic_types import Cause, Phase
from narrator.games.village.model.interventions import Deed, Intervention, Period, Time
from narrator.games.village.model.role import Role
from narrator.games.village.model.roles import COUPLE, ENDINGS, NO_TEAM, PLAIN
from narrator.games.village.model.state import ByHand, Village
from narrator.games.village.model.traits import Team


def times(village: Village) -> list[Time]:
    """Return the times that it may be. An evening and the night after it are one phase, so that has two."""
    if village.phase is Phase.OVER:
        return []
    if village.is_morning or village.tied:
        return [Time(village.day, Period.DAY)]
    evening, night = Time(village.night, Period.EVENING), Time(village.night + 1, Period.NIGHT)
    return [*[evening] * bool(village.days), *[night] * village.at_night]


def roles_to_give(deck: VillageDeck) -> list[Role]:
    """Return the roles that a player can be given. Any other would need a call, which would give the change away."""
    return list({role.id: role for role in (*deck.possible, built_in(deck.roles, PLAIN))}.values())


def possible_winners(village: Village) -> dict[Team, list[str]]:
    """Return each team that can be declared the winner, with its players."""
    found = {team: village.lovers if team is COUPLE else goals.members(team, village.table) for team in ENDINGS}
    return {team: players for team, players in found.items() if players} | {NO_TEAM: []}


def is_free(village: Village) -> bool:
    """Check whether the game waits for no shot, heir, election or runoff, which leave a moderator fewer choices."""
    return village.at_night or (village.phase is Phase.VOTE and not village.tied)


def objection(village: Village, what: Intervention) -> Message | None:
    """Explain why the moderator cannot do this now, or return None if they can."""
    deed, player = what.deed, what.target
    if deed is Deed.END:
        is_possible = any(team.id == what.target for team in possible_winners(village))
        return None if is_possible else Message("village.refusal.empty-team", team=Message(f"team.{what.target}"))
    if village.table.has_left(player):
        return Message("village.refusal.is-out", target=player)
    if not is_free(village):
        is_owing = village.phase in death_phases.PHASES and player == death_phases.chooser(village)
        if deed is not Deed.SAVE or not (is_owing or player in village.tied):
            return Message("village.refusal.not-by-hand-now", player=player)
    if player in village.fates and deed is not Deed.SAVE:
        return Message("village.refusal.dead-already", player=player)
    if player in village.fates and not effects.may_be_revived(village, player):
        return Message("village.refusal.no-return", player=player)
    if player in village.living and deed is Deed.SAVE and what.time.period is Period.EVENING:
        return Message("village.refusal.no-danger", player=player)
    return None


def waits(village: Village, what: Intervention) -> bool:
    """Check whether an intervention does nothing until dawn, or until the vote is settled."""
    if what.time.period is Period.NIGHT:
        return what.deed is not Deed.END
    return what.deed is Deed.SAVE and what.target in village.living


def intervened(village: Village, what: Intervention) -> Village:
    """Return the state after an intervention at one of the `times`. Raise RuleError if it is not allowed."""
    if why := objection(village, what):
        raise RuleError(why)
    if waits(village, what):
        return village.but(by_hand=(*village.by_hand, ByHand(what._replace(gone=()))), cancelled_runoff=None)
    if village.tied and village.before:  # a record has no tie without its runoff
        village = village.before.but(picks={}, missed=village.missed, by_hand=village.by_hand)
    gone = (*(village.left.get(village.day, ()) if village.is_morning else ()), *village.leaving)
    made = ByHand(what._replace(gone=gone), before=village)
    start = _before_the_night(village, what.time.period).but(by_hand=(*village.by_hand, made), cancelled_runoff=None)
    after = _done(start, what)
    has_news = any(event.audience is None for event in after.events[len(start.events) :])
    return after.but(news_from=len(start.events)) if has_news else after


def _before_the_night(village: Village, period: Period) -> Village:
    """Take back tonight's lots, and in the evening all that the night's start has done, which may have to change."""
    if not village.at_night:
        return village
    table, events = village.dusk if village.dusk and period is Period.EVENING else village.nightfall
    return village.but(phase=Phase.VOTE, table=table, tonight={}, events=village.events[:events])


def _done(village: Village, what: Intervention) -> Village:
    if what.deed is Deed.END:
        village = counted_out(village, village.leaving) if village.is_morning else village
        team, winners = next(each for each in possible_winners(village).items() if each[0].id == what.target)
        return won_by(village.with_events([Event("ended-by-hand", {})]), team, winners)
    if what.deed is Deed.CHANGE:
        village = effects.with_role(village, what.target, what.role)
        return ended(village) or (village if village.is_morning else night_phase.begun(village))
    if what.deed is Deed.SAVE:
        return next_phase(effects.revived(village, what.target))
    deaths.kill(table := village.table_to_change(), [what.target], Cause.BY_HAND)
    return next_phase(death_phases.with_deaths(village, table))
