"""The scenes of a day in which nobody votes: the discussion, a public choice, last words, dusk and the end."""

import random
from dataclasses import replace

from narrator.engine.cues import INTERJECTION, Kind, Script, Section
from narrator.engine.flow import Given
from narrator.engine.messages import Message
from narrator.engine.questions import Question, seats
from narrator.engine.scenes import Manner, Mode, Scene, Until
from narrator.games.village.deck import night_plan
from narrator.games.village.engine import apply, death_phases
from narrator.games.village.model.house_rules import NOMINATIONS
from narrator.games.village.model.state import Village
from narrator.games.village.narration import day_script, night_script
from narrator.games.village.scenes import claims
from narrator.games.village.scenes.scene_base import SceneBase, go_ahead, reads_first
from narrator.games.village.scenes.scene_state import (
    BACK,
    BY_HAND,
    CLAIM,
    DEFENCE,
    HEIR,
    LAST_WORDS,
    LEFT,
    NIGHT,
    NOMINATE,
    SETTLE,
    SHOT,
    SPEECH,
    VOTE,
    SceneState,
)

_INTERRUPTIONS = (BY_HAND, SHOT, HEIR)  # values of `after` that bring news into the middle of a day


def departures(state: SceneState) -> Script:
    return day_script.departures([state.players.index(player) for player in state.announced])


def news(state: SceneState) -> Script:
    """Return the announcement of the last phase's results and of who has gone home, unless it has been made."""
    village = state.settled
    if state.after in (SPEECH, LAST_WORDS, LEFT, BACK) or village.before is None:
        return departures(state)
    had_night = bool(village.days or night_plan.rounds(state.deck, 0)) or state.held is not None
    eyes_shut = had_night and state.mode in (Mode.CALLS, Mode.MODERATOR)
    events = village.events[village.news_from :]
    told = day_script.news(events, state.players, eyes_shut, village.night)
    if state.after == BY_HAND and not state.claimant:  # it is heard even though the timer has begun
        told = tuple(replace(section, name=INTERJECTION) for section in told)
    return *told, *departures(state)


def later_news(state: SceneState) -> Script:
    """Return what there is to announce in a day whose morning's news has been told."""
    return news(state) if state.after in _INTERRUPTIONS else departures(state)


def _awaits_nominations(state: SceneState) -> bool:
    village = state.settled
    return bool(village.rules[NOMINATIONS]) and village.nominees is None and not village.tied and state.name != VOTE


def _call(state: SceneState) -> Section:
    """Return the call for what ends the talk: the nominations, the vote or the runoff."""
    if _awaits_nominations(state):
        return day_script.nominations(state.pacing, state.mode)
    tied, nominees = ([*map(state.players.index, some or ())] for some in (state.settled.tied, state.settled.nominees))
    return day_script.vote(state.deck, state.pacing, state.mode, tied, nominees)


def _talk(state: SceneState) -> Script:
    """Return what comes before the `_call`: the news and the discussion, or the tied players' defence."""
    village, pacing = state.settled, state.pacing
    if village.tied:
        return day_script.defence(pacing, [state.players.index(player) for player in village.tied])
    is_told = village.nominees is not None or pacing.pauses.get(day_script.SPEECH)
    told = later_news(state) if is_told else news(state)
    return *told, *claims.announcement(state), *(day_script.discussion(pacing) if village.nominees is None else ())


def ballot_scene(state: SceneState) -> Scene:
    """Return a scene in which the players choose one of themselves: on their phones, or by hand for the host."""
    first = (*(departures(state) if state.again else ()), *claims.announcement(state))
    if state.mode is not Mode.PHONES:
        is_called_again = state.after in _INTERRUPTIONS and not first
        return Scene(
            state.name, Manner.KEYED, Until.DECIDED, (*news(state), _call(state)) if is_called_again else first
        )
    scene = Scene(state.name, Manner.BALLOT, Until.ANSWERED)
    if state.after in (BACK, CLAIM, NOMINATE, DEFENCE, VOTE) or state.again or state.claimant:
        return scene._replace(script=(*first, _call(state)))
    return scene._replace(script=(*_talk(state), _call(state)), carries_on=True)


class Discussion(SceneBase):
    def scene(self, state: SceneState) -> Scene:
        """Include the call to vote in the day's audio, so that it is heard even if the narrating phone has locked.

        After a claim the audio has only the rest of the talk, which the next scene could not rebuild after a restart.
        So that scene makes the call itself.
        """
        scene = Scene(state.name, Manner.LISTEN, Until.HEARD, (*_talk(state), _call(state)))
        if state.mode is not Mode.PHONES:
            return scene
        return scene._replace(script=_talk(state)) if state.claimant else scene._replace(hands_over_at=Kind.VOTE)

    def next(self, state: SceneState, chance: random.Random) -> SceneState:
        following = state.entering(state.settled, NOMINATE if _awaits_nominations(state) else VOTE)
        return replace(following, after=CLAIM) if state.claimant else following


class LastWords(SceneBase):
    def scene(self, state: SceneState) -> Scene:
        return Scene(state.name, Manner.LISTEN, Until.HEARD, (*news(state), *day_script.last_words(state.pacing)))

    def next(self, state: SceneState, chance: random.Random) -> SceneState:
        return state.entering(state.settled)


class ShotOrHeir(SceneBase):
    """One player chooses another: a dead player shoots or names the next Sheriff, or the Sheriff settles a tie.

    The choice is public, so the host may enter it for them.
    """

    def scene(self, state: SceneState) -> Scene:
        player = death_phases.chooser(state.settled)
        shot = day_script.shot_is_owed(state.settled.role(player).id, state.players.index(player))
        manner = Manner.BALLOT if state.mode is Mode.PHONES else Manner.KEYED
        if state.name == SETTLE:
            tied = [state.players.index(player) for player in state.settled.tied]
            return Scene(state.name, manner, Until.DECIDED, (day_script.choice_is_owed(tied),))
        owed = shot if state.name == SHOT else day_script.heir_is_owed()
        return Scene(state.name, manner, Until.DECIDED, (*news(state), owed))

    def village(self, state: SceneState) -> Village:
        player = death_phases.chooser(state.settled)
        target = state.answers.get(player, {}).get(state.name)
        return apply.choose_by_day(state.settled, player, target) if target else state.settled

    def question(self, state: SceneState, player: str, given: Given) -> Question | None:
        village = state.settled
        if not self.village(state).picks:
            choices = seats(state.players, village.tied or village.staying or village.living)
            prompt = Message(f"village.ask.{state.name}", player=player)
            return (
                Question(player, state.name, state.name, prompt, choices)
                if player == death_phases.chooser(village)
                else None
            )
        return None if state.mode is Mode.PHONES else go_ahead(player, given, "screen.is-this-right")

    def objection(self, state: SceneState, question: Question, value: str) -> Message:
        return apply.day_objection(state.settled, question.player, value)


class Dusk(SceneBase):
    """The day's last news is announced, and the table gets ready for the night."""

    def scene(self, state: SceneState) -> Scene:
        if state.mode is Mode.PHONES:
            return Scene(state.name, Manner.TURNS, Until.ANSWERED, (*news(state), night_script.notice("dusk")))
        if state.mode is Mode.MODERATOR:
            return Scene(state.name, Manner.KEYED, Until.DECIDED, news(state))
        return Scene(state.name, Manner.LISTEN, Until.HEARD, news(state))

    def question(self, state: SceneState, player: str, given: Given) -> Question | None:
        if state.mode is Mode.MODERATOR:
            return go_ahead(player, given, "village.ask.nightfall")
        return reads_first(state, player, given) if state.mode is Mode.PHONES else None

    def next(self, state: SceneState, chance: random.Random) -> SceneState:
        return state.entering(state.settled, NIGHT)


class Over(SceneBase):
    def scene(self, state: SceneState) -> Scene:
        village = state.settled
        assert village.winner is not None
        winners = [state.players.index(player) for player in village.winners or ()]
        if village.was_ended_by_hand:
            eyes_shut = any(spot.scene == NIGHT for spot in state.spots[-1:])
            declared = day_script.ending_by_hand(village.winner, winners, eyes_shut)
            return Scene(state.name, Manner.END, Until.SETTLED, (declared,))
        ending = day_script.ending(village.winner, village.rules, winners)
        return Scene(state.name, Manner.END, Until.SETTLED, (*news(state), ending))
