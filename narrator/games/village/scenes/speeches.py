"""The scenes in which one player has the floor: a turn to speak before the discussion, or a nominee's defence.

Each turn is a scene of its own, so that it has its own timer, and a player who goes home gets no turn.
"""

import random
from collections.abc import Sequence
from dataclasses import replace

from narrator.engine.scenes import Manner, Mode, Scene, Until
from narrator.games.village.narration import day_script
from narrator.games.village.scenes import claims, day
from narrator.games.village.scenes.scene_base import SceneBase
from narrator.games.village.scenes.scene_state import DAY, DEFENCE, SPEECH, VOTE, SceneState


def _first_turn(state: SceneState, name: str, players: Sequence[str], then: str) -> SceneState:
    """Return the turn of the first of these players who is still here, or the scene `then` if none is."""
    speaker = next((player for player in players if player in state.settled.staying), "")
    return replace(state.entering(state.settled, name if speaker else then), speaker=speaker)


def defences(state: SceneState, nominees: Sequence[str]) -> SceneState:
    """Return the first of these nominees' defences, or else the call to vote, which on phones is part of the vote."""
    speakers = nominees if state.pacing.pauses.get(day_script.DEFENCE) else ()
    return _first_turn(state, DEFENCE, speakers, VOTE if state.mode is Mode.PHONES else DAY)


class Speech(SceneBase):
    def scene(self, state: SceneState) -> Scene:
        turn = day_script.speech(state.pacing, state.players.index(state.speaker))
        return Scene(state.name, Manner.LISTEN, Until.HEARD, (*day.news(state), *claims.announcement(state), *turn))

    def next(self, state: SceneState, chance: random.Random) -> SceneState:
        order = state.clockwise_from(state.openers[-1])
        return _first_turn(state, SPEECH, order[order.index(state.speaker) + 1 :], DAY)


class Defence(SceneBase):
    def scene(self, state: SceneState) -> Scene:
        turn = day_script.nominees_defence(state.pacing, state.players.index(state.speaker))
        script = (*day.later_news(state), *claims.announcement(state), *turn)
        return Scene(state.name, Manner.LISTEN, Until.HEARD, script)

    def next(self, state: SceneState, chance: random.Random) -> SceneState:
        later = state.players[state.players.index(state.speaker) + 1 :]
        return defences(state, [player for player in later if player in (state.settled.nominees or ())])
